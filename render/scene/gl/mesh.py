"""A shape on the graphics card, with its largest solids first: drawing less of it is coarser."""

from bisect import bisect_right
from ctypes import byref
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from pyglet import gl

from render.scene.gl.buffers import Vertices
from render.scene.kit.forms.shape import Shape
from render.scene.kit.forms.triangles import triangulated

# The smallest solid that each level of detail keeps, in metres.
LEVELS_M = (0.0, *(0.02 * 1.3**step for step in range(24)))


class Runs(NamedTuple):
    """Stretches of a mesh's indices, with C pointers to their lengths and to their byte offsets."""

    counts: Any
    offsets: Any
    size: int
    triangles: int


def runs_of(counts: NDArray[np.int32], offsets: NDArray[np.intp], starts: list[int]) -> list[Runs]:
    """The stretches, divided into lists that begin at each of `starts`."""
    if not len(counts):
        return [Runs(None, None, 0, 0) for _ in starts]
    count, offset = gl.GLsizei.from_buffer(counts.data), gl.GLintptr.from_buffer(offsets.data)
    triangles = (np.add.reduceat(counts, starts) // 3).tolist()
    return [
        Runs(
            byref(count, at * counts.itemsize),
            byref(offset, at * offsets.itemsize),
            end - at,
            total,
        )
        for at, end, total in zip(starts, [*starts[1:], len(counts)], triangles, strict=True)
    ]


class Mesh:
    def __init__(self, shape: Shape, groups: NDArray[np.intp] | None = None) -> None:
        """`groups` numbers each face from 0. A group's faces can be drawn without the rest."""
        groups = np.zeros(len(shape.bulk), np.intp) if groups is None else groups
        # Within a group: stand-ins, the last to appear first, then solids from large to small.
        # Whatever a level draws is then all in one run.
        levels, span = np.arange(len(LEVELS_M)), len(LEVELS_M) * 2 + 1
        sizes = np.searchsorted(LEVELS_M, abs(shape.bulk), "right")
        ranks = groups * span - sizes - (shape.bulk < 0) * len(LEVELS_M)
        order = np.argsort(ranks, kind="stable")
        vertices, indices, before = triangulated(shape.only(order))
        self._vertices = Vertices(vertices, indices)
        lasts = np.arange(groups.max(initial=0) + 1)[:, None] * span - levels
        starts, ends = before[np.searchsorted(ranks[order], (lasts - len(LEVELS_M), lasts))] * 3
        # By group and level: where its indices start, and how many there are.
        self.offsets: NDArray[np.intp] = starts * indices.itemsize
        self.counts = (ends - starts).astype(np.int32)
        self._wholes: dict[int, Runs] = {}

    def whole(self, smallest_m: float = 0.0) -> Runs:
        """Every group, without the solids that are smaller than this."""
        level = bisect_right(LEVELS_M, smallest_m) - 1
        if level not in self._wholes:
            counts = self.counts[:, level]
            drawn = counts > 0
            (self._wholes[level],) = runs_of(counts[drawn], self.offsets[drawn, level], [0])
        return self._wholes[level]

    def draw(self, runs: Runs) -> None:
        self._vertices.bind()
        counts, offsets, size, _ = runs
        gl.glMultiDrawElements(gl.GL_TRIANGLES, counts, gl.GL_UNSIGNED_INT, offsets, size)

    def release(self) -> None:
        self._vertices.release()
