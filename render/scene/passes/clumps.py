"""The heaps of clippings on a lawn. Every heap that could fall is built once, and only shown."""

import numpy as np
from numpy.typing import NDArray

from render.scene.camera import Camera, gaps_to
from render.scene.gl.mesh import LEVELS_M, Mesh, Runs, runs_of
from render.scene.kit.forms.shape import join
from render.scene.kit.occasional.litter import clump
from rules.grass.plot import NO_GRASS, Plot

_VARIETIES = 4
_HALF_M = 0.3


class Clumps:
    def __init__(self, plot: Plot) -> None:
        self._rows, self._columns = np.nonzero(plot.clumpy & (plot.zones != NO_GRASS))
        count = len(self._rows)
        spots = np.stack([plot.xs[self._columns], plot.ys[self._rows], np.zeros(count)], axis=1)
        self._boxes = np.vstack([spots.T, np.full((3, count), _HALF_M)]).astype(np.float32)
        heaps = [(clump(n), np.arange(n, count, _VARIETIES)) for n in range(_VARIETIES)]
        self.mesh = Mesh(
            join(*(heap.scattered(spots[numbers]) for heap, numbers in heaps)),
            np.concatenate([numbers.repeat(len(heap.bulk)) for heap, numbers in heaps]),
        )

    def seen_by(self, camera: Camera, clumped: NDArray[np.bool_]) -> Runs | None:
        """`clumped` marks the cells that have one."""
        lying = np.flatnonzero(clumped[self._rows, self._columns])
        if not len(lying):
            return None
        seen = lying[camera.view.touches(self._boxes[:, lying])]
        smallest_m = camera.smallest_m(gaps_to(self._boxes[:, seen], camera.at))
        levels = np.searchsorted(LEVELS_M, smallest_m, "right") - 1
        counts, offsets = self.mesh.counts[seen, levels], self.mesh.offsets[seen, levels]
        (runs,) = runs_of(counts[counts > 0], offsets[counts > 0], [0])
        return runs if runs.triangles else None
