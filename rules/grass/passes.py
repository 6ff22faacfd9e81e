"""How the console mows: straight passes up and down, then the trimmer for whatever is left."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rules.grass.lawn import CLUMP, CROSSED, CUT_MM, HEIGHT, ROLLED, SHORT_MM, TRACES, ZONE, Cells
from rules.grass.plot import CELL_M, OPEN, plot_of
from rules.grass.tools import ToolKind, blade_pose
from rules.ground.geometry import Box, Point, Pose
from rules.ground.obstacles import obstacles_at
from rules.ground.places import CLIENTS, PLACES
from rules.ground.walking import BODY_RADIUS_M, DECK_RADIUS_M

_OVERLAP_M = 0.05
# A stretch of tall grass shorter than this is left to the trimmer.
_WORTH_A_PASS_M = 1.2
# A pass carries on across a gap, such as a path, up to this wide.
_GAP_M = 2.5
# Wildflowers keep at least this far inside their patch.
_FLOWERS_WITHIN_M = 0.4

# Which of some cells want the tool.
Wanted = Callable[[Cells], NDArray[np.bool_]]


def tall(cells: Cells) -> NDArray[np.bool_]:
    return cells[..., HEIGHT] > SHORT_MM


def unmown(cells: Cells) -> NDArray[np.bool_]:
    """Since the morning."""
    return cells[..., HEIGHT] > CUT_MM


def uncrossed(cells: Cells) -> NDArray[np.bool_]:
    return cells[..., TRACES] & CROSSED == 0


def unrolled(cells: Cells) -> NDArray[np.bool_]:
    return ~tall(cells) & (cells[..., TRACES] & ROLLED == 0)


def clumped(cells: Cells) -> NDArray[np.bool_]:
    return cells[..., TRACES] & CLUMP > 0


def is_chequered(place: str) -> bool:
    return place in CLIENTS and CLIENTS[place].pattern == "chequer"


def stripes_along_x(place: str) -> bool:
    """As the client wants them, or else along the lawn's length."""
    plot, pattern = plot_of(place), CLIENTS[place].pattern if place in CLIENTS else "any"
    return {"along": True, "towards": False}.get(pattern, len(plot.xs) >= len(plot.ys))


def _keep_off(place: str, tool: ToolKind) -> list[Box]:
    """Where the middle of a running blade must not go."""
    margins = {"gravel": CELL_M} if tool.motor else {}
    if tool.does in ("mow", "trim"):
        margins["wildflowers"] = tool.width_m / 2 - _FLOWERS_WITHIN_M
    return [p.box.grown(margins[p.kind]) for p in PLACES[place].patches if p.kind in margins]


def can_swing(place: str, tool: ToolKind, start: Pose, end: Pose) -> bool:
    """Whether the blade can be left running from one stance to the other."""
    blades = [blade_pose(pose, tool).point for pose in (start, end)]
    bulge_m = math.dist(*blades) / 2
    return not any(box.grown(bulge_m).crossed_by(*blades) for box in _keep_off(place, tool))


class Lane(NamedTuple):
    """A line across the lawn: along x or y, where it lies on the other axis, and which way."""

    along_x: bool
    at: float
    forwards: bool


class Pass(NamedTuple):
    start: Pose
    end: Point


def lanes(place: str, tool: ToolKind, *, along_x: bool) -> list[Lane]:
    """Side by side, from the low side to the high."""
    plot = plot_of(place)
    across = plot.ys if along_x else plot.xs
    margin = tool.width_m / 2 + CELL_M
    low, high = float(across[0]) + margin, float(across[-1]) - margin
    count = math.ceil((high - low) / (tool.width_m - _OVERLAP_M)) + 1
    return [Lane(along_x, low + (high - low) * n / (count - 1), n % 2 == 0) for n in range(count)]


def passes(place: str, cells: Cells, tool: ToolKind, lane: Lane, wants: Wanted) -> Iterator[Pass]:
    """The stretches of a lane that want the tool, and have room for both sibling and tool."""
    plot = plot_of(place)
    along, across = (plot.xs, plot.ys) if lane.along_x else (plot.ys, plot.xs)
    strip = np.compress(abs(across - lane.at) < tool.width_m / 2, cells, 0 if lane.along_x else 1)
    wanted = (wants(strip) & (strip[..., ZONE] == OPEN)).mean(axis=0 if lane.along_x else 1) > 0.3
    if not wanted.any():
        return

    sign = 1 if lane.forwards else -1
    room = np.ones(len(along), bool)
    for box in obstacles_at(place, ()).boxes:
        low, side_low, high, side_high = box if lane.along_x else (box.y0, box.x0, box.y1, box.x1)
        if side_low - DECK_RADIUS_M < lane.at < side_high + DECK_RADIUS_M:
            ahead, behind = DECK_RADIUS_M, tool.reach_m + BODY_RADIUS_M + CELL_M / 2
            before, after = (ahead, behind) if lane.forwards else (behind, ahead)
            room &= (along < low - before) | (along > high + after)
    for box in _keep_off(place, tool):
        low, side_low, high, side_high = box if lane.along_x else (box.y0, box.x0, box.y1, box.x1)
        if side_low < lane.at < side_high:
            room &= (along < low) | (along > high)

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
    """The cells that are left, for a tool to chase."""

    def __init__(self, place: str, cells: Cells, tool: ToolKind, wants: Wanted) -> None:
        self._wants, self._width_m = wants, tool.width_m
        plot = plot_of(place)
        in_reach = (cells[..., ZONE] == OPEN) | (not tool.wheeled)
        self._rows, self._columns = np.nonzero(wants(cells) & in_reach)
        self._points: NDArray[np.float64] = np.stack(
            [plot.xs[self._columns], plot.ys[self._rows]], axis=1
        )
        self._untried = np.ones(len(self._points), bool)

    def next(self, cells: Cells, blade: Point) -> Point | None:
        """The far end of the tall grass beside the blade, or else the closest tuft. Each is
        given once, so that one out of reach is not chased for ever."""
        left = np.flatnonzero(self._untried & self._wants(cells[self._rows, self._columns]))
        if not len(left):
            return None
        distances = np.hypot(*(self._points[left] - blade).T)
        beside = distances <= distances.min() + self._width_m * 0.6
        chosen = left[np.argmax(distances * beside)]
        self._untried[chosen] = False
        x, y = self._points[chosen].tolist()
        return x, y
