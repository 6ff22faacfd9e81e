"""A shape on the graphics card, with its largest solids first: drawing less of it is coarser."""

from bisect import bisect_right

import numpy as np
from pyglet import gl

from render.scene.gl.buffers import Vertices
from render.scene.kit.forms.shape import Shape

_VERTEX = np.dtype([("position", "f4", 3), ("normal", "i1", 4), ("paint", "u1", 4)])
_HALVES = np.array([(0, 1, 2), (0, 2, 3)], np.uint32)
_BULKS_M = (0.0, *(0.02 * 1.3**step for step in range(22)))


class Mesh:
    def __init__(self, shape: Shape) -> None:
        shape = shape.only(np.argsort(-shape.bulk, kind="stable"))
        corners = shape.corners
        normals = np.cross(corners[:, 2] - corners[:, 0], corners[:, 3] - corners[:, 1])
        normals /= np.maximum(np.linalg.norm(normals, axis=1, keepdims=True), 1e-12)
        vertices = np.zeros(corners.shape[:2], _VERTEX)
        vertices["position"], vertices["paint"] = corners, shape.paint
        vertices["normal"][..., :3] = (normals * 127).round()[:, None]

        halves = corners[:, _HALVES]
        real = (halves != halves[:, :, (1, 2, 0)]).any(axis=3).all(axis=2)
        indices = np.arange(len(corners), dtype=np.uint32)[:, None, None] * 4 + _HALVES
        self._vertices = Vertices(vertices, indices[real])
        ends = np.concatenate([[0], real.sum(axis=1).cumsum()])
        self._counts = ends[np.searchsorted(-shape.bulk, -np.array(_BULKS_M), "right")].tolist()

    def triangles(self, smallest_m: float) -> int:
        return self._counts[bisect_right(_BULKS_M, smallest_m) - 1]

    def draw(self, smallest_m: float = 0.0) -> None:
        """Leaves out the solids that are smaller than this."""
        if count := self.triangles(smallest_m):
            self._vertices.bind()
            gl.glDrawElements(gl.GL_TRIANGLES, count * 3, gl.GL_UNSIGNED_INT, 0)

    def release(self) -> None:
        self._vertices.release()
