"""All that is due down a place's street, so spaced that nobody has to brake for anybody.

Times are in real seconds, which is the clock's reading over its speed.
"""

import math
import random
from collections.abc import Container, Iterator
from functools import lru_cache
from typing import NamedTuple

from rules.calendar import BEATS_PER_S, SECONDS_PER_MINUTE
from rules.ground.geometry import Pose
from rules.ground.places import PLACES
from rules.town.hours import PAPER_FLIES_S, PAPER_LANDS_MINUTE, Happening, programme
from rules.town.timetable import BUS_EVERY_MINUTES, BUS_STANDS_AT, BUS_STANDS_S, bus_leaves_s
from rules.town.traffic.drives import Drive, drive_of, headway_s, queueing_behind
from rules.town.traffic.flow import SECLUDED_SHARE, busyness
from rules.town.traffic.lanes import FAR_LANE, LANES, NEAR_LANE, Lane
from rules.town.traffic.passers import CAR_VARIETIES, Passer

CHILDREN_ON_BIKES = 4

_MINUTE_S = SECONDS_PER_MINUTE / BEATS_PER_S
# The schedule is made up one bus's worth at a time.
_SPELL_S = BUS_EVERY_MINUTES * _MINUTE_S
_LONGEST_RUN_S = 3 * _SPELL_S
# Each gap in a lane may have a car in it, which comes up to this late.
_GAPS_A_SPELL = 13
_DAWDLES_S = 0.45
_LONGEST_QUEUE = 3
_CAR_M_S = 8.6
_BUS_M_S = 8.0
_BIKE_M_S = 5.0
_ICE_CREAM_M_S = 3.8
# Clear of where the car and the van park.
_PULLS_UP_X = -4.0
_SCHOOL_BUS_STANDS_S = 7.0
_ICE_CREAM_STANDS_S = 22.0
# Where the van has got to at its minute.
_ICE_CREAM_HEARD_X = 22.0


class Street(NamedTuple):
    """One place's street on one day of one game."""

    seed: int
    day: int
    place: str


class Run(NamedTuple):
    """One vehicle's journey down the street."""

    drive: Drive
    comes_s: float
    variety: int = 0

    def passer(self, into_s: float) -> Passer:
        """As it is this far into its drive."""
        drive = self.drive
        metres, speed, gain = drive.at(into_s)
        pose = drive.lane.pose(metres)
        if drive.right_m:
            pose = Pose(*pose.beside(drive.right_m, 0), pose.heading)
        key, stands = (drive.lane.way, self.comes_s), not speed and not gain
        doors_open, braking = stands and drive.kind != "car", stands or gain < 0
        return Passer(
            key, drive.kind, pose, speed, False, doors_open, braking, self.variety, metres
        )

    def clears(self, other: Run) -> bool:
        first, second = (self, other) if self.comes_s < other.comes_s else (other, self)
        return second.comes_s - first.comes_s >= headway_s(first.drive, second.drive)


def _passing(drive: Drive, x: float, time_s: float) -> Run:
    return Run(drive, time_s - drive.passes_s(drive.lane.metres_at(x)))


def _behind(first: Run, drive: Drive, variety: int) -> Run:
    return Run(drive, first.comes_s + headway_s(first.drive, drive), variety)


def _chance(street: Street, run: Run) -> float:
    """That a car is on the road then, judged by when it would go by the lot."""
    minute = (run.comes_s + run.drive.takes_s / 2) / _MINUTE_S
    return busyness(street.day, minute) * (SECLUDED_SHARE if PLACES[street.place].secluded else 1)


def _with_its_queue(street: Street, first: Run) -> list[Run]:
    dice, runs = random.Random(f"{street} {first.comes_s:.0f}"), [first]
    varieties = dice.sample(range(CAR_VARIETIES), _LONGEST_QUEUE)
    while varieties and dice.random() < _chance(street, first):
        runs.append(_behind(runs[-1], queueing_behind(runs[-1].drive), varieties.pop()))
    return runs


@lru_cache(maxsize=16)
def _town_bus(street: Street, spell: int) -> list[Run]:
    """The one that leaves the stop in that spell."""
    drive = drive_of("bus", FAR_LANE, _BUS_M_S, BUS_STANDS_AT.x, BUS_STANDS_S / BEATS_PER_S)
    leaves_s = bus_leaves_s(street.place, spell * _SPELL_S * BEATS_PER_S) / BEATS_PER_S
    return _with_its_queue(street, _passing(drive, BUS_STANDS_AT.x, leaves_s))


@lru_cache(maxsize=4)
def _rounds(street: Street) -> list[Run]:
    """Those who come by at their own time of day. They all keep to the near lane."""
    times = {what: minute * _MINUTE_S for what, minute in programme(street.day).items()}
    paper_bike = drive_of("paper_bike", NEAR_LANE, _BIKE_M_S)
    thrown_s = PAPER_LANDS_MINUTE * _MINUTE_S - PAPER_FLIES_S / BEATS_PER_S
    runs = [_passing(paper_bike, PLACES[street.place].house.door_x, thrown_s)]
    if Happening.SCHOOL_BUS in times:
        bus = drive_of("school_bus", NEAR_LANE, _BUS_M_S, _PULLS_UP_X, _SCHOOL_BUS_STANDS_S)
        there, back = (
            _passing(bus, _PULLS_UP_X, times[what] + _SCHOOL_BUS_STANDS_S * 0.7)
            for what in (Happening.SCHOOL_BUS, Happening.SCHOOL_OUT)
        )
        runs += [*_with_its_queue(street, there), back]
        for child in range(CHILDREN_ON_BIKES):
            runs.append(_behind(runs[-1], drive_of("bike", NEAR_LANE, _BIKE_M_S), child))
    van = drive_of("ice_cream_van", NEAR_LANE, _ICE_CREAM_M_S, _PULLS_UP_X, _ICE_CREAM_STANDS_S)
    return [*runs, _passing(van, _ICE_CREAM_HEARD_X, times[Happening.ICE_CREAM_VAN])]


def _cars(street: Street, spell: int, timed: list[Run]) -> Iterator[Run]:
    """In the gaps that those with a time to keep have left."""
    dice = random.Random(f"{street} spell {spell}")
    # Dealt from a pack, so that no car follows its twin.
    varieties = dice.sample(range(CAR_VARIETIES), CAR_VARIETIES)
    for lane in LANES:
        drive = drive_of("car", lane, _CAR_M_S)
        others = [run for run in timed if run.drive.lane is lane]
        for gap in range(_GAPS_A_SPELL):
            comes_s = (spell + gap / _GAPS_A_SPELL) * _SPELL_S + dice.random() * _DAWDLES_S
            car = Run(drive, comes_s, varieties[gap - (lane.way > 0) * CAR_VARIETIES // 2])
            if dice.random() < _chance(street, car) and all(map(car.clears, others)):
                yield car


@lru_cache(maxsize=8)
def _spell(street: Street, spell: int) -> list[Run]:
    buses = (run for near in range(spell - 1, spell + 3) for run in _town_bus(street, near))
    timed = [*buses, *_rounds(street)]
    coming = (run for run in timed if run.comes_s // _SPELL_S == spell)
    return sorted([*coming, *_cars(street, spell, timed)], key=lambda run: run.comes_s)


def runs_coming(street: Street, after_s: float, until_s: float) -> Iterator[Run]:
    """In the order that they come."""
    for spell in range(math.floor(after_s / _SPELL_S), math.floor(until_s / _SPELL_S) + 1):
        yield from (run for run in _spell(street, spell) if after_s < run.comes_s <= until_s)


def runs_under_way(street: Street, now_s: float) -> Iterator[Run]:
    begun = runs_coming(street, now_s - _LONGEST_RUN_S, now_s)
    return (run for run in begun if now_s < run.comes_s + run.drive.takes_s)


def as_scheduled(
    street: Street, second: float, lanes: Container[Lane] = LANES
) -> tuple[Passer, ...]:
    """The street at that second of the clock, if nothing has been in the way."""
    now_s = second / BEATS_PER_S
    runs = runs_under_way(street, now_s)
    return tuple(run.passer(now_s - run.comes_s) for run in runs if run.drive.lane in lanes)
