"""The point of view of one picture."""

import math

import numpy as np
from numpy.typing import NDArray

from render.scene.kit.forms.shape import Floats

NEAR_M = 0.06
FAR_M = 1000.0
# A solid is left out once it is smaller than this on the screen.
_DETAIL_PIXELS = 3.7
# Where thrift is needed that size doubles this far off, as haze hides what is lost.
_HAZY_M = 50.0


def _undone(placed: Floats) -> Floats:
    matrix = np.identity(4)
    matrix[:3, :3] = placed[:3, :3].T
    matrix[:3, 3] = -matrix[:3, :3] @ placed[:3, 3]
    return matrix


class Camera:
    def __init__(
        self, placed: Floats, field_of_view: float, size: tuple[int, int], *, thrifty: bool
    ) -> None:
        """`placed` stands the camera in the world as it would a model, looking along its +y."""
        self.right, self.forward, self.up, self.at = placed[:3].T
        (width, height), zoom = size, 1 / math.tan(math.radians(field_of_view) / 2)
        depth = (FAR_M + NEAR_M) / (FAR_M - NEAR_M)
        lens = (
            (zoom * height / width, 0, 0, 0),
            (0, 0, zoom, 0),
            (0, depth, 0, -(depth + 1) * NEAR_M),
            (0, 1, 0, 0),
        )
        self.matrix = np.array(lens) @ _undone(placed)
        self.view = View(self.matrix)
        self._detail = _DETAIL_PIXELS * 2 / (zoom * height)
        self._haze = thrifty / _HAZY_M

    def smallest_m[Gap: (float, Floats)](self, gap_m: Gap) -> Gap:
        """The size of the smallest solid that is worth drawing this far off."""
        return gap_m * (1 + gap_m * self._haze) * self._detail


class View:
    """The part of the world between the four sides of a projection.

    Boxes lie along the axes, one to a column: x, y and z of the middle, then half of each size.
    """

    def __init__(self, matrix: NDArray[np.floating]) -> None:
        sides = np.concatenate([matrix[3] + matrix[:2], matrix[3] - matrix[:2]]).astype(np.float32)
        self._reaches, self._offsets = np.hstack([sides[:, :3], abs(sides[:, :3])]), -sides[:, 3:]
        self._sides = [(*side, math.hypot(*side[:3])) for side in sides.tolist()]

    def touches(self, boxes: Floats) -> NDArray[np.bool_]:
        return np.logical_and.reduce(self._reaches @ boxes > self._offsets)

    def reaches(self, x: float, y: float, z: float, radius: float) -> bool:
        """For one ball, which is quicker without numpy."""
        for a, b, c, d, length in self._sides:
            if a * x + b * y + c * z + d + radius * length <= 0:
                return False
        return True


def gaps_to(boxes: Floats, point: Floats) -> Floats:
    outside = np.maximum(abs(boxes[:3] - point[:, None]) - boxes[3:], 0)
    return np.sqrt((outside * outside).sum(axis=0))
