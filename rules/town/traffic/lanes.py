"""The two lanes of a place's street, which bends away behind a tall hedge at each end."""

import math

import numpy as np

from rules.ground.geometry import Box, Pose
from rules.ground.neighbours import BEND_RADIUS_M, LOT_M, STREET_END_X
from rules.ground.places import FAR_LOTS_Y
from rules.town.timetable import BUS_STANDS_AT

MIDDLE_Y = FAR_LOTS_Y / 2
# Both bends turn round a point at this y.
BEND_Y = MIDDLE_Y - BEND_RADIUS_M
# The hedge at the +x end. Behind it, and its twin, traffic comes and goes unseen.
SCREEN = Box(STREET_END_X + 1.0, BEND_Y - LOT_M, STREET_END_X + 2.6, BEND_Y + 1.0)
SCREEN_HEIGHT_M = 3.8
# The near lane runs outside the parked cars. Past the last, it swings wide to let a bus turn.
NEAR_LANE_Y = -5.27
_WIDE_Y = -3.75
_SWINGS_X = (54.0, 74.0)
_SIDE_STREET_M = 16.0
_SAMPLE_M = 0.5


class Lane:
    """Metres count along it, from where traffic comes."""

    def __init__(self, way: int, y: float, y_at_bends: float) -> None:
        """`way` is the sign of x that it runs towards."""
        self.way, self.y = way, y
        radius = y_at_bends - BEND_Y
        xs, turns = np.linspace(0, STREET_END_X, 78), np.linspace(0, math.pi / 2, 60)[1:]
        swung = (1 - np.cos(np.interp(xs, _SWINGS_X, (0, math.pi)))) / 2
        bend = STREET_END_X + BEND_Y * 1j + radius * (np.sin(turns) + np.cos(turns) * 1j)
        half = np.concatenate(
            [xs + (y + (y_at_bends - y) * swung) * 1j, bend, [bend[-1] - _SIDE_STREET_M * 1j]]
        )
        line = np.concatenate([-half[:0:-1].conj(), half])[::way]
        along = np.concatenate([[0], abs(np.diff(line)).cumsum()])
        self.length_m = float(along[-1])
        # Where the first bend begins and ends. The second mirrors it.
        self.bend_m = _SIDE_STREET_M, _SIDE_STREET_M + radius * math.pi / 2
        self._steps = round(self.length_m / _SAMPLE_M)
        points = np.interp(np.linspace(0, self.length_m, self._steps + 1), along, line)
        ahead = np.gradient(points)
        headings = np.unwrap(np.degrees(np.arctan2(ahead.real, ahead.imag)), period=360)
        self._poses: list[list[float]] = np.stack([points.real, points.imag, headings], 1).tolist()

    def metres_at(self, x: float) -> float:
        """Along the straight that the lot stands on."""
        return self.length_m / 2 + x * self.way

    def pose(self, metres: float) -> Pose:
        at = metres / self.length_m * self._steps
        before = min(int(at), self._steps - 1)
        (x0, y0, h0), (x1, y1, h1), share = *self._poses[before : before + 2], at - before
        return Pose(x0 + (x1 - x0) * share, y0 + (y1 - y0) * share, (h0 + (h1 - h0) * share) % 360)


NEAR_LANE = Lane(-1, NEAR_LANE_Y, _WIDE_Y)
FAR_LANE = Lane(1, BUS_STANDS_AT.y, BUS_STANDS_AT.y)
LANES = (NEAR_LANE, FAR_LANE)
# The painted line between them.
DIVIDE_Y = -6.42
