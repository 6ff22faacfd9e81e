"""A shape as a graphics card takes it."""

import numpy as np
from numpy.typing import NDArray

from render.scene.kit.forms.shape import Shape

VERTEX = np.dtype([("position", "f4", 3), ("normal", "i1", 4), ("paint", "u1", 4)])
_HALVES = np.array([(0, 1, 2), (0, 2, 3)], np.uint32)


def triangulated(shape: Shape) -> tuple[NDArray[np.void], NDArray[np.uint32], NDArray[np.intp]]:
    """Its vertices, its triangles, and how many of those come before each face and after all."""
    corners = shape.corners
    vertices = np.zeros(corners.shape[:2], VERTEX)
    vertices["position"], vertices["paint"] = corners, shape.paint
    vertices["normal"][..., :3] = (shape.normals() * 127).round()[:, None]
    halves = corners[:, _HALVES]
    real = (halves != halves[:, :, (1, 2, 0)]).any(axis=3).all(axis=2)
    indices = np.arange(len(corners), dtype=np.uint32)[:, None, None] * 4 + _HALVES
    return vertices, indices[real], np.concatenate([[0], real.sum(axis=1).cumsum()])
