"""How the console mows: straight passes up and down, then the trimmer for whatever is left."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rules.grass.lawn import HEIGHT, SHORT_MM, ZONE, Cells
from rules.grass.plot import CELL_M, OPEN, plot_of
from rules.grass.tools import ToolKind
from rules.ground.geometry import Point, Pose
from rules.ground.obstacles import obstacles_at
from rules.ground.walking import BODY_RADIUS_M, DECK_RADIUS_M

_OVERLAP_M = 0.05
# A stretch of tall grass shorter than this is left to the trimmer.
_WORTH_A_PASS_M = 1.2
# A pass carries on across a gap, such as a path, up to this wide.
_GAP_M = 2.5


class Lane(NamedTuple):
    """A line across the lawn: along x or y, where it lies on the other axis, and which way."""

    along_x: bool
    at: float
    forwards: bool


class Pass(NamedTuple):
    start: Pose
    end: Point


def lanes(place: str, tool: ToolKind, near: Point, *, crosswise: bool) -> list[Lane]:
    """Side by side along the lawn's length, or across it, beginning at the side that is nearer."""
    plot = plot_of(place)
    along_x = (len(plot.xs) >= len(plot.ys)) != crosswise
    across = plot.ys if along_x else plot.xs
    margin = tool.width_m / 2 + CELL_M
    low, high = float(across[0]) + margin, float(across[-1]) - margin
    count = math.ceil((high - low) / (tool.width_m - _OVERLAP_M)) + 1
    found = [Lane(along_x, low + (high - low) * n / (count - 1), n % 2 == 0) for n in range(count)]
    return found if near[along_x] < (low + high) / 2 else found[::-1]


def passes(place: str, cells: Cells, tool: ToolKind, lane: Lane) -> Iterator[Pass]:
    """The stretches of a lane that have tall grass, and room for both sibling and tool."""
    plot = plot_of(place)
    along, across = (plot.xs, plot.ys) if lane.along_x else (plot.ys, plot.xs)
    strip = np.compress(abs(across - lane.at) < tool.width_m / 2, cells, 0 if lane.along_x else 1)
    tall = (strip[..., HEIGHT] > SHORT_MM) & (strip[..., ZONE] == OPEN)
    wanted = tall.mean(axis=0 if lane.along_x else 1) > 0.3

    sign = 1 if lane.forwards else -1
    room = np.ones(len(along), bool)
    for box in obstacles_at(place, ()).boxes:
        low, side_low, high, side_high = box if lane.along_x else (box.y0, box.x0, box.y1, box.x1)
        if side_low - DECK_RADIUS_M < lane.at < side_high + DECK_RADIUS_M:
            ahead, behind = DECK_RADIUS_M, tool.reach_m + BODY_RADIUS_M + CELL_M / 2
            before, after = (ahead, behind) if lane.forwards else (behind, ahead)
            room &= (along < low - before) | (along > high + after)

    usable = np.flatnonzero(wanted & room)
    obstructed = np.diff(np.cumsum(~room)[usable]) > 0
    breaks = np.flatnonzero(obstructed | (np.diff(usable) > _GAP_M / CELL_M)) + 1
    for run in np.split(usable, breaks)[::sign]:
        if len(run) >= _WORTH_A_PASS_M / CELL_M:
            first, last = (float(along[run[::sign][end]]) - sign * tool.reach_m for end in (0, -1))
            if lane.along_x:
                yield Pass(Pose(first, lane.at, 180 - 90 * sign), (last, lane.at))
            else:
                yield Pass(Pose(lane.at, first, 90 - 90 * sign), (lane.at, last))


class Tufts:
    """The tall cells that are left, for a tool to chase."""

    def __init__(self, place: str, cells: Cells, tool: ToolKind) -> None:
        plot = plot_of(place)
        in_reach = (cells[..., ZONE] == OPEN) | (not tool.wheeled)
        self._rows, self._columns = np.nonzero((cells[..., HEIGHT] > SHORT_MM) & in_reach)
        self._points: NDArray[np.float64] = np.stack(
            [plot.xs[self._columns], plot.ys[self._rows]], axis=1
        )
        self._untried = np.ones(len(self._points), bool)

    def next(self, cells: Cells, blade: Point, tool: ToolKind) -> Point | None:
        """The far end of the tall grass beside the blade, or else the closest tuft. Each is
        given once, so that one out of reach is not chased for ever."""
        left = np.flatnonzero(self._untried & (cells[self._rows, self._columns, HEIGHT] > SHORT_MM))
        if not len(left):
            return None
        distances = np.hypot(*(self._points[left] - blade).T)
        beside = distances <= distances.min() + tool.width_m * 0.6
        chosen = left[np.argmax(distances * beside)]
        self._untried[chosen] = False
        x, y = self._points[chosen].tolist()
        return x, y
