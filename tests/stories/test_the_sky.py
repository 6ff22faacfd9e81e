"""The sun is real. The pixels are checked in tests/render/scene."""

import pytest


@pytest.mark.parametrize(
    ("time", "azimuth", "height"),
    [
        ("9:00", 90.99, 26.29),
        ("13:05", 180, 53.25),
        ("18:00", 276.78, 19.12),
        ("19:45", 292.39, 4.57),
    ],
)
async def test_the_sun_follows_the_clock(household, louis, time, azimuth, height):
    await household.until(time)
    assert (await louis.state())["sun"] == {"azimuth": azimuth, "height": height}


async def test_dew_lies_longer_on_a_shady_lawn(household, louis):
    wet = {}
    for place, time in (("home", "7:01"), ("higgins", "10:30"), ("parkers", "11:00")):
        if place != "home":
            await louis.travel(place)
        await household.until(time)
        wet[place] = (await louis.state())["lawn"]["wet"]
    assert wet["home"] > 0.79
    assert wet["higgins"] < wet["parkers"] / 2
    await household.until("11:45")
    assert (await louis.state())["lawn"]["wet"] == 0
