"""The cars met on a ride: a pure function of the trip, the seed and the clock.

Each goes straight on for ever and halts at every stop sign, in step with the rider. Those going
east or west pull away on the even beats of a leg and the others on the odd, so they never meet.
Any that would ever come near the rider is left at home.
"""

import math
import random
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

# How far a car can be seen along a street, and how far up a side street before houses hide it.
_SIGHT_M = 135.0
_ROUND_A_CORNER_M = 38.0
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
        self._about: tuple[int, list[tuple[_Car, int]]] | None = None

    def about(self, second: float) -> list[tuple[_Car, int]]:
        """All that may be in sight during this beat, each with its variety."""
        beat = math.floor(self.rhythm.legs_at(second) * self.beats)
        if self._about is None or self._about[0] != beat:
            self._about = beat, self._muster((beat + 0.5) / self.beats)
        return self._about[1]

    def _muster(self, legs: float) -> list[tuple[_Car, int]]:
        rider = car_pose(self._trip, self._trip.leaves_s + legs * self.rhythm.leg_s).point
        # What the rider, and what a car, can cover in half a beat, with some to spare.
        slack_m, found = BLOCK_M * 0.3, []
        for axis, way in product((0, 1), (-1, 1)):
            for street in self._streets[1 - axis]:
                aside_m = abs(street * BLOCK_M - rider[1 - axis]) - slack_m
                if aside_m > _SIGHT_M:
                    continue
                reach_m = (_SIGHT_M if aside_m < _ROUND_A_CORNER_M else _ROUND_A_CORNER_M) + slack_m
                level = (legs - (rider[axis] * way + STOP_M) / BLOCK_M) * self.beats / 2
                spread = (reach_m + slack_m) / BLOCK_M * self.beats / 2 + 1
                for number in range(math.floor(level - spread), math.ceil(level + spread)):
                    car = _Car(axis, street, way, number)
                    if (variety := self._variety(car)) is not None:
                        found.append((car, variety))
        return found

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
    for car, variety in journey.about(second):
        legs_back, beat = divmod(car.beats_behind, journey.beats)
        along, across = (driven_m[beat] - legs_back * BLOCK_M - STOP_M) * car.way, car.across_m
        gaps = abs(along - rider[car.axis]), abs(across - rider[1 - car.axis])
        if max(gaps) < _SIGHT_M and min(gaps) < _ROUND_A_CORNER_M:
            pose = (
                Pose(across, along, 90 - 90 * car.way)
                if car.axis
                else Pose(along, across, 180 - 90 * car.way)
            )
            passers.append(
                Passer(car, "car", pose, speeds[beat], braking=slowing[beat], variety=variety)
            )
    return tuple(passers)
