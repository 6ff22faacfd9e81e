"""The morning paper. All that it says follows from the seed and the day."""

import random

from msgspec import Struct

from rules.business.week import kind_of
from rules.calendar import weekday
from rules.script import SCRIPT
from rules.sky import PERIOD_MINUTES, Weather, temperature_c, weather_at

_FORECAST_MINUTES = range(6 * 60, 24 * 60, PERIOD_MINUTES)


class Period(Struct, frozen=True):
    """Three hours from `minute`, with the temperature at their middle."""

    minute: int
    weather: Weather
    temperature_c: int


class Paper(Struct, frozen=True):
    day: int
    weekday: str
    headline: str
    story: str
    # What sets today apart, and tomorrow.
    notes: tuple[str, str]
    today: tuple[Period, ...]
    tomorrow: tuple[Period, ...]


def forecast(seed: int, day: int) -> tuple[Period, ...]:
    return tuple(
        Period(
            minute,
            weather_at(seed, day, minute),
            round(temperature_c(seed, day, minute + PERIOD_MINUTES / 2)),
        )
        for minute in _FORECAST_MINUTES
    )


def paper_for(seed: int, day: int) -> Paper:
    stories = random.Random(f"{seed} paper").sample(SCRIPT.stories, len(SCRIPT.stories))
    notes = kind_of(day).note, kind_of(day + 1).note
    headline, story = stories[day % len(stories)]
    return Paper(
        day, weekday(day), headline, story, notes, forecast(seed, day), forecast(seed, day + 1)
    )
