"""The radio tells the truth, and the back seat has its say."""

import re
from itertools import pairwise

import pytest

from rules.business.paper import forecast, paper_for
from rules.calendar import SECONDS_PER_MINUTE, weekday
from rules.ground.vehicles import Trip
from rules.sky import Weather, temperature_c, weather_at
from rules.town import radio
from rules.town.backseat import QUARRELS, quarrel
from rules.town.hours import RADIO_MINUTES

WORDS = {Weather.SUN: "clear", Weather.CLOUD: "cloud", Weather.RAIN: "rain", Weather.FOG: "fog"}
HOURS = {"nine this m": 9, "noon": 12, "three": 15, "six": 18, "nine this e": 21, "midnight": 24}


def trip_at(second, minutes=25):
    return Trip("home", "luna", second, second + minutes * SECONDS_PER_MINUTE)


@pytest.mark.parametrize("seed", range(4))
def test_all_that_is_said_is_true_as_it_is_said_and_has_been_recorded(seed):
    known, told = set(radio.sentences()), set()
    for day in range(1, 9):
        rides = (trip_at(second, 45) for second in range(7 * 3600, 26 * 3600, 1787))
        programmes = [radio.ride_programme(seed, day, trip) for trip in rides]
        for programme in radio.kitchen_programme(seed, day), *programmes:
            assert all(a.ends_s <= b.starts_s for a, b in pairwise(programme))
            for starts_s, _, words in (item for item in programme if item.words):
                assert words in known
                minute = starts_s / SECONDS_PER_MINUTE
                if words.startswith("Right now"):
                    told.add(weather := weather_at(seed, day, minute))
                    assert WORDS[weather] in words
                elif words.startswith("From "):
                    hour = next(h for name, h in HOURS.items() if words.startswith(f"From {name}"))
                    assert minute < hour * 60 + 2
                    assert WORDS[weather_at(seed, day, hour * 60)] in words
                elif "no change" in words:
                    rest = range(int(minute), 24 * 60)
                    assert len({weather_at(seed, day, later) for later in rest}) <= 1
                elif degrees := re.fullmatch(r"It's (\d+) degrees\.", words):
                    assert int(degrees[1]) == round(temperature_c(seed, day, minute))
    assert told == set(Weather)


def test_the_kitchen_hears_the_papers_forecast_and_headline_before_eight():
    for day in range(1, 16):
        programme = radio.kitchen_programme(3, day)
        said = [item.words for item in programme]
        ahead = [words for words in said if words.startswith("From ")]
        turns = [b for a, b in pairwise(forecast(3, day)) if a.weather != b.weather][:4]
        for words, period in zip(ahead, turns * 2, strict=True):
            assert WORDS[period.weather] in words
        assert ("And no change before midnight." in said) == (not turns)
        assert {f"It's {weekday(day)}.", f"{paper_for(3, day).headline}."} <= set(said)
        assert programme[-1].ends_s <= RADIO_MINUTES.stop * SECONDS_PER_MINUTE


@pytest.mark.parametrize("minutes", [1, 8, 15, 25, 60])
def test_a_ride_has_the_weather_and_a_quarrel_in_turn_and_cuts_neither_short(minutes):
    for leaves_s in range(8 * 3600, 20 * 3600, 500):
        trip = trip_at(leaves_s, minutes)
        programme, retorts = radio.ride_programme(1, 2, trip), quarrel(1, 2, trip, (0, 2, 3))
        turns = sorted(turn[:2] for turn in (*programme, *retorts))
        assert all(a[1] <= b[0] for a, b in pairwise([*turns, (trip.arrives_s,)]))
        assert any(re.match("From |And no change", item.words) for item in programme) == (
            minutes >= 8
        )
        assert bool(retorts) == (minutes >= 15)


def test_two_riders_take_turns_whoever_is_asked_and_one_rides_in_peace():
    heard = set()
    for leaves_s in range(8 * 3600, 20 * 3600, 300):
        first, second, third = retorts = quarrel(1, 2, trip := trip_at(leaves_s), (3, 1, 0))
        assert retorts == quarrel(1, 2, trip, (0, 1, 3))
        assert first.sibling == second.at == third.sibling != second.sibling == first.at
        assert not quarrel(1, 2, trip, (0,))
        heard.add(first.words)
    assert len(heard) == len(QUARRELS)
