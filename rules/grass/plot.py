"""The shape of a lawn on its grid of 10 cm cells. Row 0 is at the street; columns run along x."""

import math
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from rules.ground.geometry import Box, Point
from rules.ground.places import PLACES

CELL_M = 0.1
# Grass this close to something solid is out of a mower's reach.
EDGE_M = 0.2
CELLS_A_CLUMP = 350

NO_GRASS = 0
OPEN = 128
EDGE = 255


@dataclass(frozen=True, eq=False)
class Plot:
    # Where cell (0, 0) lies, counted in cells from the place's origin.
    first_row: int
    first_column: int
    # The middle of each column and row, in metres.
    xs: NDArray[np.float64]
    ys: NDArray[np.float64]
    # NO_GRASS, OPEN or EDGE for each cell.
    zones: NDArray[np.uint8]
    # The cells on which a clump falls, if one does.
    clumpy: NDArray[np.bool_]

    @property
    def area_m2(self) -> int:
        return round(np.count_nonzero(self.zones) * CELL_M**2)

    def cell_near(self, x: float, y: float) -> tuple[int, int]:
        row, column = int(y // CELL_M) - self.first_row, int(x // CELL_M) - self.first_column
        return max(0, min(len(self.ys) - 1, row)), max(0, min(len(self.xs) - 1, column))

    def window(self, box: Box) -> tuple[slice, slice]:
        """The rows and columns that a box touches."""
        x0, y0, x1, y1 = (math.floor(side / CELL_M) for side in box)
        return (
            slice(max(0, y0 - self.first_row), max(0, y1 + 1 - self.first_row)),
            slice(max(0, x0 - self.first_column), max(0, x1 + 1 - self.first_column)),
        )


@cache
def plot_of(place: str) -> Plot:
    lot = PLACES[place]
    outlines = [outline.points() for outline in lot.lawn]
    corners = np.concatenate(outlines) / CELL_M
    first_column, first_row = (round(low) for low in corners.min(axis=0))
    last_column, last_row = (round(high) for high in corners.max(axis=0))
    xs = (np.arange(first_column, last_column) + 0.5) * CELL_M
    ys = (np.arange(first_row, last_row) + 0.5) * CELL_M

    def under(box: Box) -> tuple[slice, slice]:
        return (
            slice(ys.searchsorted(box.y0, "right"), ys.searchsorted(box.y1)),
            slice(xs.searchsorted(box.x0, "right"), xs.searchsorted(box.x1)),
        )

    grassy = np.logical_xor.reduce([_inside(outline, xs, ys) for outline in outlines])
    zones = np.where(grassy, OPEN, NO_GRASS).astype(np.uint8)
    solids = lot.solids()
    for box in solids:
        beside = zones[under(box.grown(EDGE_M))]
        beside[beside == OPEN] = EDGE
    for box in (*solids, *(patch.box for patch in lot.patches)):
        zones[under(box)] = NO_GRASS
    zones.flags.writeable = False
    # Whole numbers, so that every machine scatters them alike.
    scatter = np.arange(zones.size, dtype=np.int64).reshape(zones.shape) ** 2 * 7919 % 1_000_003
    return Plot(first_row, first_column, xs, ys, zones, scatter % CELLS_A_CLUMP == 0)


def cells_under(
    plot: Plot, xs: NDArray[np.floating], ys: NDArray[np.floating]
) -> tuple[NDArray[np.intp], NDArray[np.intp], NDArray[np.bool_]]:
    """The row and column nearest to each point, and whether the point is on grass."""
    rows = (ys // CELL_M).astype(np.intp) - plot.first_row
    columns = (xs // CELL_M).astype(np.intp) - plot.first_column
    row, column = rows.clip(0, len(plot.ys) - 1), columns.clip(0, len(plot.xs) - 1)
    return row, column, (row == rows) & (column == columns) & (plot.zones[row, column] != NO_GRASS)


def _inside(
    outline: list[Point], xs: NDArray[np.float64], ys: NDArray[np.float64]
) -> NDArray[np.bool_]:
    inside = np.zeros((len(ys), len(xs)), bool)
    for (x0, y0), (x1, y1) in zip(outline, (*outline[1:], outline[0]), strict=True):
        if y0 != y1:
            crossing = x0 + (ys - y0) * (x1 - x0) / (y1 - y0)
            inside ^= ((y0 > ys) != (y1 > ys))[:, None] & (xs < crossing[:, None])
    return inside
