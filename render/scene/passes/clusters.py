"""Sorts a piece's faces into clusters, each of which is skipped, thinned and shaded as one."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from render.scene.kit.forms.shape import PATTERNS, Finish, Floats, Shape

_CELL_M = 7.4
# Most of what is above this is above the eye, so that its top cannot be seen.
_OVERHEAD_M = 2.2
# A shadow's edge can be seen to cross a face this long. Leaves are better without one.
_BROAD_M = 0.55
_BROAD_LEAVES_M = 2.5
_AXES = np.array([(0, 0, 0), *np.identity(3), *-np.identity(3)], np.float32)


class Clusters(NamedTuple):
    """A column or an entry for each."""

    # As `camera.View` takes them.
    boxes: Floats
    # The way that all its faces look, if they look along one axis, and otherwise zero.
    normals: Floats
    # From a point whose product with the normal is no more than this, only backs are seen.
    planes: Floats
    broad: NDArray[np.bool_]
    patterned: NDArray[np.bool_]
    ground: NDArray[np.bool_]

    def moved(self, matrix: Floats) -> Clusters:
        turn, shift = matrix[:3, :3], matrix[:3, 3]
        normals = turn @ self.normals
        boxes = np.vstack([turn @ self.boxes[:3] + shift[:, None], abs(turn) @ self.boxes[3:]])
        return self._replace(boxes=boxes, normals=normals, planes=self.planes + shift @ normals)


def clustered(shape: Shape, ground: NDArray[np.bool_]) -> tuple[NDArray[np.intp], Clusters]:
    """`ground` marks the faces that are. Also returns the number of each face's cluster."""
    first, *rest = shape.corners.transpose(1, 0, 2)
    low, high = np.minimum.reduce([first, *rest]), np.maximum.reduce([first, *rest])
    finish = shape.paint[:, 0, 3]
    length = np.maximum.reduce(list((high - low).T))
    broad = length > np.where(finish == Finish.LEAVES, _BROAD_LEAVES_M, _BROAD_M)
    patterned = np.isin(finish, PATTERNS)
    axis = (shape.normals() @ _AXES.T > 0.9999).argmax(axis=1)
    x, y = np.rint((low + high)[:, :2].T / (2 * _CELL_M)).astype(np.intp)
    traits = ((low[:, 2] > _OVERHEAD_M) * 2 + broad) * 4 + patterned * 2 + ground
    keys = ((x * 1024 + y) * len(_AXES) + axis) * 16 + traits
    _, samples, numbers, sizes = np.unique(keys, True, True, True)

    order, starts = np.argsort(numbers, kind="stable"), sizes.cumsum() - sizes
    planes = np.where(axis, (first * _AXES[axis]).sum(axis=1), -1).astype(np.float32)
    low, high = np.minimum.reduceat(low[order], starts), np.maximum.reduceat(high[order], starts)
    return numbers, Clusters(
        np.hstack([high + low, high - low]).T.astype(np.float32) / 2,
        _AXES[axis[samples]].T,
        np.minimum.reduceat(planes[order], starts),
        broad[samples],
        patterned[samples],
        ground[samples],
    )
