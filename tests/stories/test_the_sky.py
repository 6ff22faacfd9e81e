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


async def test_dew_dries_sooner_in_the_sun(household, louis):
    wet = []
    for time in ("7:01", "10:29", "10:30", "11:44", "11:45"):
        await household.until(time)
        wet.append((household.world.sky.wet_in_sun > 0, household.world.sky.wet_in_shade > 0))
    assert wet == [(True, True), (True, True), (False, True), (False, True), (False, False)]
