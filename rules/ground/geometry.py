"""Poses and boxes on the ground.

Every place has its own frame, in metres: the street runs along x, the lot lies at y > 0, z is up.
A heading is in degrees, clockwise from +y.
"""

import math
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

Metres = Annotated[float, Meta(ge=-1000, le=1000)]
Point = tuple[float, float]


class Pose(Struct, frozen=True, array_like=True):
    x: Metres
    y: Metres
    heading: Annotated[float, Meta(ge=0, le=360)] = 0.0

    @property
    def point(self) -> Point:
        return self.x, self.y

    def ahead(self, metres: float) -> Point:
        angle = math.radians(self.heading)
        return self.x + metres * math.sin(angle), self.y + metres * math.cos(angle)

    def beside(self, right: float, forward: float) -> Point:
        """A point that is given as this pose sees it."""
        return Pose(*self.ahead(forward), self.heading + 90).ahead(right)


class Box(NamedTuple):
    """A rectangle along the axes."""

    x0: float
    y0: float
    x1: float
    y1: float

    def holds(self, x: float, y: float) -> bool:
        return self.x0 <= x <= self.x1 and self.y0 <= y <= self.y1

    def grown(self, metres: float) -> Box:
        return Box(self.x0 - metres, self.y0 - metres, self.x1 + metres, self.y1 + metres)

    def closest(self, x: float, y: float) -> Point:
        return min(max(x, self.x0), self.x1), min(max(y, self.y0), self.y1)

    def crossed_by(self, start: Point, end: Point) -> bool:
        enters, leaves = 0.0, 1.0
        for at, to, low, high in (
            (start[0], end[0], self.x0, self.x1),
            (start[1], end[1], self.y0, self.y1),
        ):
            if max(at, to) <= low or min(at, to) >= high:
                return False
            if at != to:
                first, second = (low - at) / (to - at), (high - at) / (to - at)
                enters, leaves = max(enters, min(first, second)), min(leaves, max(first, second))
        return enters < leaves


def box_around(pose: Pose, width: float, depth: float) -> Box:
    """The ground under something that faces along an axis."""
    across, along = (width, depth) if round(pose.heading / 90) % 2 == 0 else (depth, width)
    return Box(pose.x - across / 2, pose.y - along / 2, pose.x + across / 2, pose.y + along / 2)


def heading_to(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[0] - start[0], end[1] - start[1])) % 360


def turn_between(start: float, end: float) -> float:
    """The shortest turn from one heading to another, from -180 to 180."""
    return (end - start + 180) % 360 - 180
