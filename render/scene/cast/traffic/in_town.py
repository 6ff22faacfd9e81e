"""The cars met on a ride: a pure function of the trip, the seed and the clock.

Each goes straight on for ever and halts at every stop sign, in step with the rider. Those going
east or west pull away on the even beats of a leg and the others on the odd, so they never meet.
Any that would ever come near the rider is left at home.
"""

import math
import random
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from render.scene.route import LANE_M, STOP_M, Rhythm, car_pose, crossings, rhythm_of, track
from render.scene.town.blocks import BLOCK_M
from rules.calendar import BEATS_PER_S, SECONDS_PER_MINUTE
from rules.ground.geometry import Pose
from rules.ground.places import CAR_LENGTH, CAR_WIDTH
from rules.ground.vehicles import Trip
from rules.town.timetable import BUS_SIZE
from rules.town.traffic.flow import busyness
from rules.town.traffic.passers import CAR_VARIETIES, Passer

# Houses hide the rest: how far a car is seen along its street, from up to so far aside of that.
_SIGHT_M = ((22.0, 115.0), (48.0, 48.0), (115.0, 22.0))
# In game seconds. In a shorter leg, a third car would run into the one waiting at a stop sign.
_THREE_A_LEG_FROM_S = 310
# The town's streets are busier than a place's own, but never full.
_BUSIER, _BUSIEST = 2.0, 0.9
# In game seconds.
_WATCH_EVERY_S = 3
# Kept from the line along the rider's middle, which is taken to be a bus's.
_ROOM_ASIDE_M = (CAR_WIDTH + BUS_SIZE[0]) / 2 + 0.5
_ROOM_AHEAD_M = CAR_LENGTH / 2 + 3.0


class _Car(NamedTuple):
    # It runs along x or y, on that street of the grid, towards that sign.
    axis: int
    street: int
    way: int
    # Its place in the stream. Two in a row are two beats apart.
    number: int

    @property
    def beats_behind(self) -> int:
        return 2 * self.number + self.axis

    @property
    def across_m(self) -> float:
        return self.street * BLOCK_M + LANE_M * self.way * (1 if self.axis else -1)


class _Nearby(NamedTuple):
    car: _Car
    variety: int
    # The beat that it pulls away on, and how far it is behind the first that does.
    turn: int
    back_m: float
    across_m: float


def _sight_m(aside_m: float) -> float:
    for within_m, along_m in _SIGHT_M:
        if aside_m < within_m:
            return along_m
    return 0.0


class _Journey:
    def __init__(self, trip: Trip, seed: int, day: int) -> None:
        self.rhythm: Rhythm = rhythm_of(trip)
        self.beats = 6 if self.rhythm.leg_s >= _THREE_A_LEG_FROM_S else 4
        self._trip, self._name = trip, f"{seed} {day} {trip.leaves_s}"
        minute = trip.leaves_s / SECONDS_PER_MINUTE
        self._chance = min(_BUSIEST, busyness(day, minute) * _BUSIER)
        seconds = np.arange(trip.leaves_s, trip.arrives_s + _WATCH_EVERY_S, _WATCH_EVERY_S)
        self._legs = self.rhythm.legs_at(seconds)
        middles, ahead = track(trip, seconds)
        self._rider = middles + ahead * np.linspace(-0.5, 0.5, 7)[:, None, None] * BUS_SIZE[1]
        self._streets = [set(numbers) for numbers in zip(*crossings(trip), strict=True)]
        self._varieties: dict[_Car, int | None] = {}
        self._about: tuple[int, list[_Nearby]] | None = None

    def about(self, second: float) -> list[_Nearby]:
        """All that may be in sight during this beat."""
        beat = math.floor(self.rhythm.legs_at(second) * self.beats)
        if self._about is None or self._about[0] != beat:
            self._about = beat, list(self._muster(beat))
        return self._about[1]

    def _muster(self, beat: int) -> Iterator[_Nearby]:
        rhythm, ends = self.rhythm, np.array([beat, beat + 1]) / self.beats
        seconds = (rhythm.leaves_s + ends * rhythm.leg_s).tolist()
        # The rider never turns back, and so stays between these.
        spans = [
            sorted(s) for s in zip(*(car_pose(self._trip, s).point for s in seconds), strict=True)
        ]
        for axis, way in product((0, 1), (-1, 1)):
            (low, high), (left, right) = spans[axis], spans[1 - axis]
            for street in self._streets[1 - axis]:
                aside_m = max(left - street * BLOCK_M, street * BLOCK_M - right) - LANE_M
                if reach_m := _sight_m(aside_m):
                    back, front = sorted(((low - reach_m) * way, (high + reach_m) * way))
                    for number in self._numbers_between(ends, back, front):
                        car = _Car(axis, street, way, number)
                        if (variety := self._variety(car)) is not None:
                            legs_back, turn = divmod(car.beats_behind, self.beats)
                            back_m = legs_back * BLOCK_M + STOP_M
                            yield _Nearby(car, variety, turn, back_m, car.across_m)

    def _numbers_between(self, legs: np.ndarray, back_m: float, front_m: float) -> range:
        # Stopping and starting leave a car no farther than this from where an even pace would.
        slack_m = BLOCK_M * 0.22
        blocks = (np.array([front_m + slack_m, back_m - slack_m]) + STOP_M) / BLOCK_M
        first, last = ((legs - blocks) * self.beats / 2).tolist()
        return range(math.floor(first), math.floor(last) + 1)

    def _variety(self, car: _Car) -> int | None:
        if car not in self._varieties:
            dice = random.Random(f"{self._name} {car}")
            out = dice.random() < self._chance and not self._meets_the_rider(car)
            self._varieties[car] = dice.randrange(CAR_VARIETIES) if out else None
        return self._varieties[car]

    def _meets_the_rider(self, car: _Car) -> bool:
        blocks = self.rhythm.blocks_after(self._legs - car.beats_behind / self.beats)
        along_m = (blocks * BLOCK_M - STOP_M) * car.way
        level = abs(self._rider[..., car.axis] - along_m) < _ROOM_AHEAD_M
        in_lane = abs(self._rider[..., 1 - car.axis] - car.across_m) < _ROOM_ASIDE_M
        return bool((level & in_lane).any())


_journey = lru_cache(maxsize=2)(_Journey)


@lru_cache(maxsize=1)
def met_on(trip: Trip, seed: int, day: int, second: float) -> tuple[Passer, ...]:
    journey = _journey(trip, seed, day)
    # The rider stands still before leaving and after arriving, and no car has allowed for that.
    second = min(max(second, trip.leaves_s), trip.arrives_s)
    rhythm, rider = journey.rhythm, car_pose(trip, second).point
    legs = rhythm.legs_at(second)
    # Every car is at one of only so many points of its leg.
    shares = legs - np.arange(journey.beats) / journey.beats
    tick = 1 / rhythm.leg_s
    before, now, after = rhythm.blocks_after(np.add.outer((-tick, 0, tick), shares)) * BLOCK_M
    speeds = ((after - before) / 2 * BEATS_PER_S).tolist()
    slowing, driven_m = (after - now <= now - before).tolist(), now.tolist()
    passers = []
    for car, variety, turn, back_m, across in journey.about(second):
        axis, _, way, _ = car
        along = (driven_m[turn] - back_m) * way
        if abs(along - rider[axis]) < _sight_m(abs(across - rider[1 - axis])):
            pose = (
                Pose(across, along, 90 - 90 * way) if axis else Pose(along, across, 180 - 90 * way)
            )
            passers.append(
                Passer(car, "car", pose, speeds[turn], False, False, slowing[turn], variety)
            )
    return tuple(passers)
