"""Sun, moon and weather, all computed from the clock and the seed."""

import math
import random
from enum import StrEnum
from functools import lru_cache

from msgspec import Struct

from rules.calendar import MINUTES_PER_DAY

LATITUDE = math.radians(40)
DECLINATION = math.radians(21)
SOLAR_NOON_MINUTE = 13 * 60 + 5
# A real noon sun leaves no shadows to speak of.
HEIGHT_SCALE = 0.75
# The moon is always full, low in the south, and highest soon after midnight.
MOON_DECLINATION = math.radians(-4)
MOON_NOON_MINUTE = 24 * 60 + 30

SUNSET_MINUTE = 20 * 60 + 15
NIGHT_MINUTE = 20 * 60 + 45

PERIOD_MINUTES = 3 * 60
RAIN_DRIES_MINUTES = 120


class Weather(StrEnum):
    SUN = "sun"
    CLOUD = "cloud"
    RAIN = "rain"
    FOG = "fog"


WEATHER_ODDS = {Weather.SUN: 55, Weather.CLOUD: 25, Weather.RAIN: 15, Weather.FOG: 5}
_COOLER_C = {Weather.SUN: 0, Weather.CLOUD: 2, Weather.RAIN: 4, Weather.FOG: 3}
_USUAL_C = (17, 22)
_SWING_C = 6
_WARMEST_MINUTE = 15 * 60 + 30


class Bearing(Struct, frozen=True):
    """A point in the sky, in degrees: azimuth clockwise from north, and height."""

    azimuth: float
    height: float

    def heading_from(self, facing: float) -> float:
        """In the frame of a place whose house faces this compass bearing."""
        return (self.azimuth - facing + 180) % 360


def sun_at(minute: float) -> Bearing:
    return _arc(minute - SOLAR_NOON_MINUTE, DECLINATION)


def moon_at(minute: float) -> Bearing:
    return _arc(minute - MOON_NOON_MINUTE, MOON_DECLINATION)


def _arc(minutes_past_noon: float, declination: float) -> Bearing:
    hour_angle = math.tau * minutes_past_noon / MINUTES_PER_DAY
    along = math.cos(declination) * math.cos(hour_angle)
    up = math.sin(LATITUDE) * math.sin(declination) + math.cos(LATITUDE) * along
    north = math.cos(LATITUDE) * math.sin(declination) - math.sin(LATITUDE) * along
    east = -math.cos(declination) * math.sin(hour_angle)
    return Bearing(
        math.degrees(math.atan2(east, north)) % 360, math.degrees(math.asin(up)) * HEIGHT_SCALE
    )


def weather_at(seed: int, day: int, minute: float) -> Weather:
    return _weather(seed, day, int(minute // PERIOD_MINUTES))


@lru_cache(maxsize=32)
def _weather(seed: int, day: int, period: int) -> Weather:
    if day == 1:
        return Weather.SUN
    dice = random.Random(f"{seed} weather {day} {period}")
    return dice.choices(list(WEATHER_ODDS), list(WEATHER_ODDS.values()))[0]


def next_change(seed: int, day: int, minute: float) -> tuple[int, Weather] | None:
    """When today's weather next turns, and to what. None if it holds until midnight."""
    now, first = weather_at(seed, day, minute), (int(minute) // PERIOD_MINUTES + 1) * PERIOD_MINUTES
    later = (
        (at, weather_at(seed, day, at)) for at in range(first, MINUTES_PER_DAY, PERIOD_MINUTES)
    )
    return next((turn for turn in later if turn[1] is not now), None)


def temperature_c(seed: int, day: int, minute: float) -> float:
    """Warmest in mid-afternoon, and cooler under a grey sky."""
    swing = math.cos(math.tau * (minute - _WARMEST_MINUTE) / MINUTES_PER_DAY)
    return _usual_c(seed, day) + _SWING_C * swing - _COOLER_C[weather_at(seed, day, minute)]


@lru_cache(maxsize=8)
def _usual_c(seed: int, day: int) -> float:
    return random.Random(f"{seed} warmth {day}").uniform(*_USUAL_C)


def soaked(seed: int, day: int, minute: float) -> float:
    """How wet everything is from rain, 0 to 1."""
    if weather_at(seed, day, minute) is Weather.RAIN:
        return 1.0
    rained = weather_at(seed, day, minute - PERIOD_MINUTES) is Weather.RAIN
    return max(0.0, 1 - minute % PERIOD_MINUTES / RAIN_DRIES_MINUTES) if rained else 0.0
