"""What the neighbours are doing. It follows from the clock, so every sibling sees the same."""

import math
from enum import Enum, auto
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from rules.calendar import BEATS_PER_S
from rules.ground.geometry import Point, Pose, heading_to, turn_between
from rules.ground.neighbours import HOUSEHOLDS, LOT_M, neighbour_plan

_HOUR_S = 3600
_PACE_M_S = {"mow": 0.8, "stroll": 1.2, "sit": 1.0, "nap": 1.0}
_STROLL_M = 2 * LOT_M
# A corner is turned over this much of the way after it.
_TURN_M = 0.7


class Doing(Enum):
    WALKING = auto()
    MOWING = auto()
    SITTING = auto()
    SLEEPING = auto()


class Outing(NamedTuple):
    """In the frame of the neighbour's own lot."""

    doing: Doing
    pose: Pose
    walked_m: float = 0.0


def _length(way: list[Point]) -> float:
    return sum(math.dist(*leg) for leg in pairwise(way))


def _along(way: list[Point], metres: float) -> Pose:
    before = heading_to(*way[-2:]) if way[0] == way[-1] else heading_to(*way[:2])
    for start, end in pairwise(way):
        heading = heading_to(start, end)
        if metres <= math.dist(start, end):
            turned = before + turn_between(before, heading) * min(1.0, metres / _TURN_M)
            return Pose(*Pose(*start, heading).ahead(metres), turned % 360)
        metres, before = metres - math.dist(start, end), heading
    return Pose(*way[-1], before)


@cache
def _ways(variety: int) -> tuple[list[Point], list[Point]]:
    """From the front door to where the pastime is, and round and round there."""
    plan = neighbour_plan(variety)
    x, side = plan.house.door_x, plan.side
    out: list[Point] = [(x, plan.house.box.y0 + 0.3), (x, plan.chair.y - 0.6)]
    match HOUSEHOLDS[variety].pastime:
        case "sit":
            return [*out, (plan.chair.x, out[1][1]), plan.chair.point], []
        case "nap":
            return [*out, (x, plan.lounger.y), plan.lounger.point], []
        case "mow":
            near, far = x + side * 1.4, side * (LOT_M / 2 - 2.2)
            lap = [(near, 1.5), (far, 1.5), (far, 2.3), (near, 2.3), (near, 1.5)]
        case "stroll":
            ends = (x + _STROLL_M, -0.6), (x + _STROLL_M, -1.4), (x - _STROLL_M, -1.4)
            lap = [(x, -0.6), *ends, (x - _STROLL_M, -0.6), (x, -0.6)]
    return list(dict.fromkeys([*out, (x, 1.5), lap[0]])), lap


def outing(variety: int, second: float, quiet_until_s: float = 0) -> Outing | None:
    """None while they are indoors. They walk out, and back in again by their hour.

    Whoever would be out before the morning's quiet is over stays in until it is, and runs late.
    """
    household = HOUSEHOLDS[variety]
    late_s = max(0, quiet_until_s - household.hours[0] * _HOUR_S)
    leaves_s, returns_s = (hour * _HOUR_S + late_s for hour in household.hours)
    if not leaves_s <= second < returns_s:
        return None
    (out, lap), pace = _ways(variety), _PACE_M_S[household.pastime] / BEATS_PER_S
    walked_m, out_m = (second - leaves_s) * pace, _length(out)
    stay_m = (returns_s - leaves_s) * pace - 2 * out_m
    if lap:
        stay_m -= stay_m % _length(lap)
    if walked_m < out_m:
        return Outing(Doing.WALKING, _along(out, walked_m), walked_m)
    if (back_m := walked_m - out_m - stay_m) >= 0:
        return Outing(Doing.WALKING, _along(out[::-1], back_m), back_m) if back_m < out_m else None
    if lap:
        doing = Doing.MOWING if household.pastime == "mow" else Doing.WALKING
        return Outing(doing, _along(lap, (walked_m - out_m) % _length(lap)), walked_m)
    plan = neighbour_plan(variety)
    if household.pastime == "sit":
        return Outing(Doing.SITTING, plan.chair)
    return Outing(Doing.SLEEPING, plan.lounger)
