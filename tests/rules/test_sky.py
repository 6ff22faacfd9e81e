from collections import Counter

import pytest

from rules.sky import HEIGHT_SCALE, WEATHER_ODDS, Weather, moon_at, sun_at, weather_at


@pytest.mark.parametrize("minute", [5 * 60 + 55, 20 * 60 + 15])
def test_the_sun_is_at_the_roofs_at_sunrise_and_sunset(minute):
    assert sun_at(minute).height / HEIGHT_SCALE == pytest.approx(0.88, abs=0.01)


def test_the_moon_is_up_all_night():
    assert all(moon_at(minute).height > 5 for minute in range(20 * 60 + 15, 26 * 60))


def test_the_first_day_is_sunny_and_the_rest_follow_the_odds():
    assert {weather_at(seed, 1, 900) for seed in range(100)} == {Weather.SUN}
    days = Counter(weather_at(7, day, 900) for day in range(2, 4002))
    assert {weather: count / 40 for weather, count in days.items()} == pytest.approx(
        WEATHER_ODDS, abs=2
    )
