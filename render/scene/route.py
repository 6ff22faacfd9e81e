"""Where the car is on a ride: a pure function of the trip and the clock."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from render.scene.town.blocks import BLOCK_M, Corner, blocks_round
from render.scene.town.piece import Placement
from render.scene.town.street import HALF_ROAD_M
from rules.calendar import BEATS_PER_S, SECONDS_PER_MINUTE
from rules.ground.geometry import Pose, heading_to, turn_between
from rules.ground.places import PLACES, ride_minutes
from rules.ground.vehicles import Trip

# In game seconds: from one stop sign to the next, and the wait at each.
_LEG_S = 10 * BEATS_PER_S
_WAIT_S = 1.3 * BEATS_PER_S
# From the middle of a crossroads to the middle of a car that has stopped at it.
STOP_M = 9.5
LANE_M = HALF_ROAD_M / 2
_TOP_SPEED_M_S = 16.0
# A metre of a bend takes as long as this many of a straight.
_BEND_EFFORT = 2.4
_SAMPLE_M = 0.25

_Floats = NDArray[np.float64]


@dataclass(frozen=True)
class _Leg:
    """From one standstill to the next."""

    points: _Floats
    # The share of the leg's effort that is spent on reaching each point.
    effort: _Floats

    @cached_property
    def indices(self) -> _Floats:
        return np.arange(len(self.effort), dtype=float)


class Rhythm(NamedTuple):
    """A ride pulls away from a stop sign once a leg, and waits at the next for the last of it."""

    leaves_s: int
    legs: int
    leg_s: float

    def legs_at[Seconds: (float, np.ndarray)](self, second: Seconds) -> Seconds:
        return (second - self.leaves_s) / self.leg_s

    def blocks_after(self, legs: float | _Floats) -> _Floats:
        """How many whole legs have been driven by then, and what share of the next."""
        moving = legs % 1 * self.leg_s / max(1, self.leg_s - _WAIT_S)
        return legs // 1 + (1 - np.cos(np.pi * np.minimum(1, moving))) / 2


@lru_cache(maxsize=2)
def rhythm_of(trip: Trip) -> Rhythm:
    """The way is no longer in rush hour or by bicycle: it is only gone more slowly."""
    takes_s = trip.arrives_s - trip.leaves_s
    by_car_s = max(ride_minutes(trip.origin, trip.destination) * SECONDS_PER_MINUTE, 2 * _LEG_S)
    legs = max(1, round(min(takes_s, by_car_s) / _LEG_S))
    return Rhythm(trip.leaves_s, legs, (takes_s + _WAIT_S) / legs)


def crossings(trip: Trip) -> list[Corner]:
    """The crossroads behind the car as it leaves, those it stops at, and the one ahead at last."""
    (x0, y0), (x1, y1) = PLACES[trip.origin].town, PLACES[trip.destination].town
    east, north = (1 if x1 >= x0 else -1, 0), (0, 1 if y1 >= y0 else -1)
    corners = [(0, 0)]
    for leg in range(rhythm_of(trip).legs):
        (x, y), (dx, dy) = corners[-1], (east, north, east, east, north)[leg % 5]
        corners.append((x + dx, y + dy))
    return corners


def town_along(trip: Trip) -> Iterator[Placement]:
    """A journey always passes the same landmarks, and another passes others."""
    return blocks_round(crossings(trip), crc32(f"{trip.origin} {trip.destination}".encode()))


def _leg(through: list[_Floats], *, bends: bool) -> _Leg:
    line = np.array(through)
    along = np.concatenate([[0], np.linalg.norm(np.diff(line, axis=0), axis=1).cumsum()])
    metres = np.linspace(0, along[-1], round(along[-1] / _SAMPLE_M))
    points = np.stack([np.interp(metres, along, axis) for axis in line.T], axis=1)
    care = np.interp(metres, (along[-2] * 0.8, along[-2] + 14), (_BEND_EFFORT if bends else 1, 1))
    effort = care.cumsum() - care[0]
    return _Leg(points, effort / effort[-1])


@lru_cache(maxsize=2)
def _legs(trip: Trip) -> list[_Leg]:
    corners = np.array(crossings(trip), float)
    legs: list[_Leg] = []
    came = None
    for start, end in pairwise(corners):
        way = end - start
        lane = np.array([way[1], -way[0]]) * LANE_M
        entry, stop = start * BLOCK_M + way * STOP_M + lane, end * BLOCK_M - way * STOP_M + lane
        if len(legs) == len(corners) - 2:
            stop -= way * BLOCK_M * 0.25
        if came is None:
            legs.append(_leg([entry + way * BLOCK_M * 0.1, stop], bends=False))
        else:
            waited = legs[-1].points[-1]
            apex = waited + came * (np.dot(entry - waited, came) / (1 + np.dot(came, way)))
            bend = [
                waited * (1 - share) ** 2 + apex * 2 * share * (1 - share) + entry * share**2
                for share in np.linspace(0, 1, 40)
            ]
            legs.append(_leg([*bend, stop], bends=not np.dot(came, way)))
        came = way
    return legs


def _whereabouts(trip: Trip, second: float) -> tuple[_Leg, float]:
    """The leg being driven, and how far along it the car is, counted in its points."""
    rhythm = rhythm_of(trip)
    legs = min(rhythm.legs, max(0.0, rhythm.legs_at(second)))
    number = min(rhythm.legs - 1, math.floor(legs))
    leg, eased = _legs(trip)[number], rhythm.blocks_after(legs) - number
    return leg, float(np.interp(eased, leg.effort, leg.indices))


def track(trip: Trip, seconds: np.ndarray) -> tuple[_Floats, _Floats]:
    """For many moments at once: a row of x and y for where the car is, and one for its way."""
    legs, rhythm = _legs(trip), rhythm_of(trip)
    efforts = np.concatenate([leg.effort + number for number, leg in enumerate(legs)])
    points = np.concatenate([leg.points for leg in legs])
    ways = np.concatenate([np.gradient(leg.points, axis=0) for leg in legs])
    ways /= np.linalg.norm(ways, axis=1, keepdims=True)
    driven = rhythm.blocks_after(rhythm.legs_at(seconds))
    found = np.stack([np.interp(driven, efforts, row) for row in (*points.T, *ways.T)], axis=1)
    return found[:, :2], found[:, 2:]


def _point(leg: _Leg, index: float) -> tuple[float, float]:
    before = min(max(0, int(index)), len(leg.points) - 2)
    (x0, y0), (x1, y1) = leg.points[before : before + 2].tolist()
    share = min(max(0.0, index - before), 1.0)
    return x0 + (x1 - x0) * share, y0 + (y1 - y0) * share


def _heading(leg: _Leg, index: float) -> float:
    # Looking both ways smooths it, but the two ends of a leg have to agree with their neighbours.
    reach = min(6.0, index + 0.05)
    return heading_to(_point(leg, index - reach), _point(leg, index + reach))


@lru_cache(maxsize=8)
def car_pose(trip: Trip, second: float) -> Pose:
    leg, index = _whereabouts(trip, second)
    return Pose(*_point(leg, index), _heading(leg, index))


def car_speed(trip: Trip, second: float) -> float:
    """From 0, standing still, to 1."""
    metres = math.dist(car_pose(trip, second - 0.5).point, car_pose(trip, second + 0.5).point)
    return min(1.0, metres * BEATS_PER_S / _TOP_SPEED_M_S)


def steering(trip: Trip, second: float) -> float:
    """How far the wheel is turned to the right, in degrees."""
    leg, index = _whereabouts(trip, second)
    behind, ahead = max(0, index - 10), min(index + 10, len(leg.points) - 1)
    bend = turn_between(_heading(leg, behind), _heading(leg, ahead))
    return bend * 1.5 * min(1.0, index / 6)
