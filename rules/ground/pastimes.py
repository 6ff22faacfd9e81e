"""Where a neighbour goes for each pastime. Ways keep to gardens, open gates and the pavement."""

import math
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from rules.ground.geometry import Point, Pose, heading_to, turn_between
from rules.ground.neighbours import LOT_M, STREET_END_X, Neighbour
from rules.ground.places import STREET_REACH_X

# Whoever leaves the street on foot is lost from sight here.
WALKS_END_X = STREET_END_X - 2
# From the front fences: where people stand, and where they walk toward +x and toward -x.
_STANDING_M, _INNER_LANE_M, _OUTER_LANE_M = 0.35, 0.87, 1.45
# A lap of the pavement goes this far from the gate, by way of the middle of the street.
_LAP_M = 39.0
_BEHIND_THE_DOOR_M = 0.4
# A corner is turned over this much of the way after it.
_TURN_M = 0.7


class Pastime(StrEnum):
    PAPER = auto()
    JOG = auto()
    TO_WORK = auto()
    FROM_WORK = auto()
    POST = auto()
    PEG = auto()
    UNPEG = auto()
    SWEEP = auto()
    WATER = auto()
    MOW = auto()
    PRAM = auto()
    STROLL = auto()
    DOG = auto()
    BUBBLES = auto()
    NAP = auto()
    SIT = auto()
    ICE_CREAM = auto()
    CATCH = auto()
    KITE = auto()
    GRILL = auto()
    BINS = auto()


_STANDS_OUT_M = {Pastime.ICE_CREAM: _OUTER_LANE_M, Pastime.POST: _INNER_LANE_M}

Way = list[Point]


@dataclass(frozen=True)
class Route:
    """To a spot and away from it, or with no spot, one way that is walked without stopping."""

    there: Way
    spot: Pose | None = None
    back: Way | None = None

    @cached_property
    def there_m(self) -> float:
        return length_m(self.there)


def length_m(way: Way) -> float:
    return sum(math.dist(*leg) for leg in pairwise(way))


def along(way: Way, metres: float) -> Pose:
    before = heading_to(*way[:2])
    for start, end in pairwise(way):
        heading, leg_m = heading_to(start, end), math.dist(start, end)
        if metres <= leg_m:
            turned = before + turn_between(before, heading) * min(1.0, metres / min(_TURN_M, leg_m))
            return Pose(*Pose(*start, heading).ahead(metres), turned % 360)
        metres, before = metres - leg_m, heading
    return Pose(*way[-1], before)


class Garden(NamedTuple):
    """A neighbour's lot, with all its spots in the frame of the place that it is near."""

    plan: Neighbour
    front: Pose

    def put(self, pose: Pose) -> Pose:
        return Pose(*self.front.beside(*pose.point), (pose.heading + self.front.heading) % 360)

    @property
    def door(self) -> Pose:
        """On the wall, looking out."""
        return self.put(Pose(self.plan.house.door_x, self.plan.house.box.y0, 180))

    @property
    def washing_line(self) -> Pose:
        """Beyond the drive, where no tree hides it."""
        return self.put(Pose(-9.1 * self.plan.side, 3.2, 180))

    @property
    def barbecue(self) -> Pose:
        return self.put(Pose(-1.7 * self.plan.side, 1.85, 180))

    def _pavement(self, x: float, from_fence_m: float) -> Point:
        return x, self.front.ahead(-from_fence_m)[1]

    def _indoors_to(self, *points: Point) -> Way:
        """Down the path until level with the first of these points of the lot, then by each."""
        x, y = self.plan.house.door_x, self.plan.house.box.y0 + _BEHIND_THE_DOOR_M
        way = dict.fromkeys([(x, y), (x, points[0][1]), *points])
        return [self.front.beside(*point) for point in way]

    def _down_the_street(self, start_x: float, end_x: float) -> Way:
        """Each way has its lane, except far off, where the outer one has hydrants in it."""
        way, low, high = math.copysign(1, end_x - start_x), *sorted((start_x, end_x))
        low, high = max(low, -STREET_REACH_X), min(high, STREET_REACH_X)
        steps = [(start_x, _INNER_LANE_M), (end_x, _INNER_LANE_M)]
        if way < 0 and high - low > 3:
            outer = (high - 1, _OUTER_LANE_M), (low + 1, _OUTER_LANE_M)
            steps[1:1] = (high, _INNER_LANE_M), *outer, (low, _INNER_LANE_M)
        return [self._pavement(*step) for step in steps]

    def route(self, pastime: Pastime, at: tuple[float, float] | None, mown_m: float) -> Route:
        """`at` is an x on the pavement and a heading there, or else it is beside the gate.

        A mower makes as many laps as come nearest to `mown_m`.
        """
        plan, side, gate_x = self.plan, self.plan.side, self.door.x
        indoors = self._indoors_to((plan.house.door_x, 0))[:1]
        onward = -1 if self.front.x > 0 else 1
        match pastime:
            case Pastime.SIT:
                way = self._indoors_to((plan.chair.x, plan.chair.y - 0.6), plan.chair.point)
                return _and_back(way, self.put(plan.chair))
            case Pastime.NAP:
                return _and_back(self._indoors_to(plan.lounger.point), self.put(plan.lounger))
            case Pastime.PEG | Pastime.UNPEG:
                way = [*self._indoors_to((-9.1 * side, 1.1)), self.washing_line.ahead(0.55)]
                return _and_back(way, Pose(*way[-1], self.front.heading))
            case Pastime.GRILL:
                way = self._indoors_to((-1.7 * side, 2.6))
                return _and_back(way, Pose(*way[-1], self.barbecue.heading))
            case Pastime.WATER:
                way = self._indoors_to((plan.house.door_x - 2.4 * side, plan.porch.y0 - 0.6))
                return _and_back(way, Pose(*way[-1], (self.front.heading - 60 * side) % 360))
            case Pastime.MOW:
                near, far = plan.house.door_x + side * 0.9, side * (LOT_M / 2 - 2.2)
                corners = (far, 1.5), (far, 2.3), (near, 2.3), (near, 1.5)
                way, lap = self._indoors_to((near, 1.5)), [self.front.beside(*c) for c in corners]
                laps = max(1, round((mown_m - 2 * length_m(way)) / length_m(lap + lap[:1])))
                return Route(_joined(way, lap * laps, way[::-1]))
            case Pastime.JOG | Pastime.PRAM | Pastime.STROLL | Pastime.DOG:
                turn_x = gate_x + onward * _LAP_M
                lap = self._down_the_street(gate_x, turn_x) + self._down_the_street(turn_x, gate_x)
                return Route(_joined(indoors, lap * (1 + (pastime is Pastime.JOG)), indoors))
            case Pastime.TO_WORK | Pastime.FROM_WORK:
                way = _joined(indoors, self._down_the_street(gate_x, onward * WALKS_END_X))
                home = _joined(self._down_the_street(onward * WALKS_END_X, gate_x), indoors)
                return Route(way if pastime is Pastime.TO_WORK else home)
            case _:
                x, heading = at or (gate_x + 1.3, self.door.heading)
                spot = Pose(*self._pavement(x, _STANDS_OUT_M.get(pastime, _STANDING_M)), heading)
                ends = (-WALKS_END_X, WALKS_END_X) if pastime is Pastime.POST else (gate_x,) * 2
                home = [] if pastime is Pastime.POST else indoors
                there = _joined(home, self._down_the_street(ends[0], x), [spot.point])
                back = _joined([spot.point], self._down_the_street(x, ends[1]), home)
                return Route(there, spot, back)


def _and_back(way: Way, spot: Pose) -> Route:
    return Route(way, spot, way[::-1])


def _joined(*ways: Way) -> Way:
    points = [point for way in ways for point in way]
    return [points[0], *(end for start, end in pairwise(points) if math.dist(start, end) > 1e-6)]
