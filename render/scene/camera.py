"""The point of view of one picture."""

import math

import numpy as np
from numpy.typing import NDArray

from render.scene.kit.forms.shape import Floats

_NEAR_M = 0.06
_FAR_M = 1000.0


class Camera:
    def __init__(self, placed: Floats, field_of_view: float, width: int, height: int) -> None:
        """`placed` stands the camera in the world as it would a model, looking along its +y."""
        self.right, self.forward, self.up, self.at = placed[:3].T
        zoom = 1 / math.tan(math.radians(field_of_view) / 2)
        depth = (_FAR_M + _NEAR_M) / (_FAR_M - _NEAR_M)
        lens = (
            (zoom * height / width, 0, 0, 0),
            (0, 0, zoom, 0),
            (0, depth, 0, -(depth + 1) * _NEAR_M),
            (0, 1, 0, 0),
        )
        self.matrix = np.array(lens) @ np.linalg.inv(placed.astype(float))
        self.view = View(self.matrix)


class View:
    """The part of the world between the four sides of a projection."""

    def __init__(self, matrix: NDArray[np.floating]) -> None:
        self._sides = np.concatenate([matrix[3] + matrix[:2], matrix[3] - matrix[:2]]).T

    def touches(self, middles: Floats, halves: Floats) -> NDArray[np.bool_]:
        """For each box along the axes, given its middle and half its size."""
        normals, offsets = self._sides[:3], self._sides[3]
        return (middles @ normals + halves @ abs(normals) + offsets > 0).all(axis=1)
