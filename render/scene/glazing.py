"""Where the glass is that a stone from the lawn could go through."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from render.scene.kit.forms.shape import Finish, Shape, Spot
from rules.ground.geometry import Point, Pose, heading_to
from rules.ground.places import PROP_KINDS, STOREY_M, Place

# Smaller faces that light up with a window are its curtains.
_LEAST_M2 = 0.8
_GREENHOUSE_BAY_M = 0.7
_GREENHOUSE_SILL_Z, _GREENHOUSE_EAVES_Z = 0.45, 1.95


class Window(NamedTuple):
    middle: Spot
    # The way that it looks out.
    heading: float
    width: float
    height: float


def windows_in(shape: Shape) -> Iterator[Window]:
    """Those of the ground floor, found among the faces so that any style of house will do."""
    glass = shape.only(shape.paint[:, 0, 3] >= Finish.PARLOUR)
    for corners, normal in zip(glass.corners, glass.normals(), strict=True):
        x, y, z = corners.mean(axis=0).tolist()
        width, height = math.hypot(*np.ptp(corners[:, :2], axis=0)), float(np.ptp(corners[:, 2]))
        area = np.linalg.norm(np.cross(corners[2] - corners[0], corners[3] - corners[1])) / 2
        if z < STOREY_M and area > _LEAST_M2:
            yield Window((x, y, z), heading_to((0, 0), normal[:2].tolist()), width, height)


def greenhouse_panes(place: Place) -> Iterator[Window]:
    length, depth, _ = PROP_KINDS["greenhouse"].size
    low, high = _GREENHOUSE_SILL_Z, _GREENHOUSE_EAVES_Z
    for prop in (prop for prop in place.props if prop.kind == "greenhouse"):
        for turn, side_m, out_m in (0, length, depth), (90, depth, length):
            bays = int(side_m / _GREENHOUSE_BAY_M - 1) // 2
            for heading in (prop.at.heading + turn, prop.at.heading + turn + 180):
                side = Pose(*prop.at.point, heading % 360)
                for bay in range(-bays, bays + 1):
                    x, y = side.beside(bay * _GREENHOUSE_BAY_M, out_m / 2 - 0.05)
                    middle = x, y, (low + high) / 2
                    yield Window(middle, side.heading, _GREENHOUSE_BAY_M, high - low)


def nearest_window(windows: Sequence[Window], point: Point) -> Window:
    return min(windows, key=lambda window: math.dist(window.middle[:2], point))
