"""The cat on the wall. What it is at follows from the clock and the seed."""

import random
from enum import StrEnum, auto
from functools import cache, lru_cache
from typing import NamedTuple

from rules.calendar import BEATS_PER_S, SECONDS_PER_MINUTE
from rules.ground.geometry import Pose
from rules.ground.places import PLACES, PROP_KINDS
from rules.sky import NIGHT_MINUTE, Weather, weather_at
from rules.town.hours import LUNCH_MINUTES

NAP_MINUTES = range(LUNCH_MINUTES.start, 14 * 60)
# It thinks of something else to do this often.
_WHIM_S = 10 * SECONDS_PER_MINUTE
# In real seconds, as is all that it does within a whim.
STRETCH_S = 4
_PROWL_M_S = 0.42
# It keeps to this much of a wall, starting this far from the end.
_BEAT_M, _END_M = 2.4, 1.4
_STAYS_PUT_ODDS = 0.35


class Mood(StrEnum):
    SITTING = auto()
    WASHING = auto()
    STRETCHING = auto()
    WALKING = auto()
    SLEEPING = auto()
    # Its head follows whoever is looking.
    WATCHING = auto()


class Cat(NamedTuple):
    mood: Mood
    pose: Pose
    z: float
    # Real seconds since it began.
    for_s: float


@cache
def perch_at(place: str) -> tuple[float, float, float] | None:
    """The low-x end of the top of a stretch of front wall, where there is one."""
    lot = PLACES[place]
    for prop in lot.props:
        if prop.kind == "brick_wall":
            return prop.box.x0, prop.at.y, PROP_KINDS[prop.kind].size[2]
    walls = (b for b in lot.borders if b.kind == "wall" and b.line.y1 < 1 and b.line.x0 > 0)
    return next(((wall.line.x0, wall.line.y0, wall.height) for wall in walls), None)


@lru_cache(maxsize=8)
def _whim(seed: int, day: int, place: str, number: int) -> tuple[float, Mood]:
    """How far along its beat it settles, and to what."""
    dice = random.Random(f"{seed} cat {day} {place} {number}")
    minute = number * _WHIM_S // SECONDS_PER_MINUTE
    if minute in NAP_MINUTES:
        return _BEAT_M / 3, Mood.SLEEPING
    if minute == NAP_MINUTES.stop:
        return _BEAT_M / 3, Mood.STRETCHING
    by_day = (Mood.SITTING, Mood.WASHING, Mood.STRETCHING, Mood.WATCHING)
    mood = Mood.WATCHING if minute >= NIGHT_MINUTE else dice.choice(by_day)
    return 0 if dice.random() < _STAYS_PUT_ODDS else dice.uniform(1, _BEAT_M), mood


def cat_at(seed: int, day: int, place: str, second: float) -> Cat | None:
    """None where there is no wall. It sleeps out the rain on the porch."""
    if not (perch := perch_at(place)):
        return None
    number, into_s = divmod(second, _WHIM_S)
    for_s = into_s / BEATS_PER_S
    if weather_at(seed, day, second / SECONDS_PER_MINUTE) is Weather.RAIN:
        porch = PLACES[place].porch
        return Cat(Mood.SLEEPING, Pose(porch.x1 - 0.7, porch.y0 + 0.6, 250), 0.05, for_s)
    (was_m, _), (goal_m, mood) = (_whim(seed, day, place, int(number) + n) for n in (-1, 0))
    x, y, z = perch[0] + _END_M, *perch[1:]
    way = 1 if goal_m >= was_m else -1
    walk_s, heading = abs(goal_m - was_m) / _PROWL_M_S, 180 - 90 * way
    if for_s < walk_s:
        return Cat(Mood.WALKING, Pose(x + was_m + way * for_s * _PROWL_M_S, y, heading), z, for_s)
    for_s -= walk_s
    if mood is Mood.STRETCHING and for_s > STRETCH_S:
        mood = Mood.SITTING
    return Cat(mood, Pose(x + goal_m, y, heading), z, for_s)
