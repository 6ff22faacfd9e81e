"""The way from one point to another, for a sibling whom the console walks."""

import heapq
import math
from collections.abc import Iterator
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from rules.ground.geometry import Point, Pose
from rules.ground.obstacles import Obstacles
from rules.ground.walking import BODY_RADIUS_M, NARROWEST_M

_BERTH_M = BODY_RADIUS_M + 0.001
# Someone who stands tucked against a corner leaves it with this much to spare.
_SQUEEZE_M = BODY_RADIUS_M * 0.55
_OUTWARDS = np.array([-1, -1, 1, 1])

Floats = NDArray[np.float64]


@cache
def _boxes(obstacles: Obstacles) -> Floats:
    return np.array(obstacles.boxes, float)


def _holding(boxes: Floats, points: Floats) -> NDArray[np.bool_]:
    """For each point and each box, whether the point is inside."""
    inside = (points[:, None] > boxes[:, :2]) & (points[:, None] < boxes[:, 2:])
    return inside[..., 0] & inside[..., 1]


@cache
def _corners(obstacles: Obstacles) -> Floats:
    """A shortest path bends only at the corners of what it goes round."""
    rounded = _boxes(obstacles) + _OUTWARDS * _BERTH_M
    corners = np.concatenate([rounded[:, pair] for pair in ((0, 1), (0, 3), (2, 1), (2, 3))])
    return corners[~_holding(_boxes(obstacles) + _OUTWARDS * NARROWEST_M, corners).any(axis=1)]


def _in_sight(obstacles: Obstacles, start: Point, ends: Floats) -> NDArray[np.bool_]:
    boxes, origin = _boxes(obstacles), np.array([start])
    wide = boxes + _OUTWARDS * NARROWEST_M
    held = _holding(wide, np.concatenate([origin, ends]) if len(ends) == 1 else origin)
    x0, y0, x1, y1 = np.where(held.sum(axis=0)[:, None], boxes + _OUTWARDS * _SQUEEZE_M, wide).T
    offsets = ends - origin
    per_x, per_y = (1 / np.where(offsets == 0, 1e-12, offsets)).T[:, :, None]
    ax, bx = (x0 - start[0]) * per_x, (x1 - start[0]) * per_x
    ay, by = (y0 - start[1]) * per_y, (y1 - start[1]) * per_y
    enters = np.maximum(np.minimum(ax, bx), np.minimum(ay, by)).clip(0, None)
    leaves = np.minimum(np.maximum(ax, bx), np.maximum(ay, by)).clip(None, 1)
    return ~(enters < leaves).any(axis=1)


@lru_cache(maxsize=2048)
def _corners_in_sight(obstacles: Obstacles, point: Point) -> list[Point]:
    corners = _corners(obstacles)
    return [(x, y) for x, y in corners[_in_sight(obstacles, point, corners)].tolist()]


def path(obstacles: Obstacles, start: Point, goal: Point) -> list[Point] | None:
    """The points to walk through, ending at `goal`, or None where there is no way."""
    if _in_sight(obstacles, start, np.array([goal]))[0]:
        return [goal]
    last_corners = set(_corners_in_sight(obstacles, goal))
    done: set[Point] = set()
    frontier: list[tuple[float, float, Point, tuple[Point, ...]]] = [(0.0, 0.0, start, ())]
    while frontier:
        _, walked_m, point, route = heapq.heappop(frontier)
        if point in last_corners:
            return [*route, goal]
        if point not in done:
            done.add(point)
            for corner in _corners_in_sight(obstacles, point):
                if corner not in done:
                    so_far_m = walked_m + math.dist(point, corner)
                    estimate_m = so_far_m + math.dist(corner, goal)
                    heapq.heappush(frontier, (estimate_m, so_far_m, corner, (*route, corner)))
    return None


def stances(
    obstacles: Obstacles, walls: Obstacles, target: Point, distance_m: float, heading: float
) -> Iterator[Pose]:
    """Where one could stand facing `target` from that far, the closest to `heading` first.

    None of `walls` is between the two.
    """
    for turn in (0, 25, -25, 50, -50, 90, -90, 135, -135, 180):
        facing = (heading + turn) % 360
        spot = Pose(*target, facing).ahead(-distance_m)
        if obstacles.fits(spot, BODY_RADIUS_M) and not walls.block(spot, target):
            yield Pose(*spot, facing)
