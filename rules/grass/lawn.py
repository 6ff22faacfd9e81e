"""A lawn that is cut, remembers, and grows back.

A cell is four bytes, ready to be a texture: HEIGHT in millimetres, LAY (0 for none, or 1-255 for
the heading it was mown in), ZONE as in `plot`, and TRACES, of what the day's work left on it.
"""

import hashlib
import math
from typing import Annotated, NamedTuple

import numpy as np
from msgspec import Meta, Struct
from numpy.typing import NDArray

from rules.grass.plot import NO_GRASS, OPEN, plot_of
from rules.grass.tools import TOOL_KINDS, blade_pose
from rules.ground.geometry import Box, Point, Pose
from rules.ground.people import Pattern
from rules.ground.places import CLIENTS, PLACES

HEIGHT, LAY, ZONE, TRACES = range(4)
# A heap of clippings; pressed by the roller; cut by a dull blade; mown both ways, for a chequer.
CLUMP, ROLLED, TORN, CROSSED = 1, 2, 4, 8
CUT_MM = 40
GROWTH_MM = 30
TALLEST_MM = 250
# One night's growth still passes for cut.
SHORT_MM = CUT_MM + GROWTH_MM
STRIPES_FADE_MM = 140
# A mower chokes on grass this tall, and leaves clumps until it crosses them again or night falls.
CLUMPING_MM = 180
# So it does on shorter grass, from this wet.
WET_CLUMPING_MM = 100
WET_TENTHS = 3
_CROSSING_LAY = 32
_QUARTER_LAY = 64
# Nobody hunts for the last tuft: past this share, the rest lies down by itself.
ALL_CUT = 0.98

# A lawn is shown in bands of rows, so that a stroke copies and uploads only those it touched.
BAND_ROWS = 16
MAX_SIDE_CELLS = 1024

Cells = NDArray[np.uint8]
_Side = Annotated[int, Meta(ge=1, le=MAX_SIDE_CELLS)]
_Offset = Annotated[int, Meta(ge=-10_000, le=10_000)]


class Stroke(NamedTuple):
    """A blade's path in whole centimetres, so that every machine cuts the very same cells."""

    tool: str
    x_cm: _Offset
    y_cm: _Offset
    dx_cm: _Offset
    dy_cm: _Offset
    lay: Annotated[int, Meta(ge=1, le=255)]
    wet_tenths: Annotated[int, Meta(ge=0, le=10)] = 0
    dull: bool = False

    @property
    def metres(self) -> float:
        return math.hypot(self.dx_cm, self.dy_cm) / 100

    @property
    def end(self) -> Point:
        return (self.x_cm + self.dx_cm) / 100, (self.y_cm + self.dy_cm) / 100

    def gap_to(self, x: float, y: float) -> float:
        """In metres, from the nearest point of the path."""
        x_cm, y_cm = x * 100 - self.x_cm, y * 100 - self.y_cm
        along = (x_cm * self.dx_cm + y_cm * self.dy_cm) / (self.dx_cm**2 + self.dy_cm**2 or 1)
        along = max(0.0, min(1.0, along))
        return math.hypot(x_cm - along * self.dx_cm, y_cm - along * self.dy_cm) / 100


def stroke_of(
    tool: str, before: Pose, after: Pose, wet: float = 0.0, *, dull: bool = False
) -> Stroke:
    """The stroke of someone who steps from one pose to the other with that tool at work."""
    start, end = (blade_pose(pose, TOOL_KINDS[tool]) for pose in (before, after))
    x0, y0, x1, y1 = (round(metres * 100) for metres in (*start.point, *end.point))
    lay = 1 + round(end.heading / 360 * 255) % 255
    return Stroke(tool, x0, y0, x1 - x0, y1 - y0, lay, round(wet * 10), dull)


class LawnMemory(Struct, frozen=True):
    """A lawn as a save keeps it: a byte a cell in each of its planes, row by row.

    It says where it lay, so it still fits when a lot changes shape.
    """

    first_row: _Offset
    first_column: _Offset
    rows: _Side
    columns: _Side
    heights: bytes
    lays: bytes
    # All the traces, of which a clump is the first. Empty where there are none.
    clumps: bytes = b""

    def __post_init__(self) -> None:
        planes = self.heights, self.lays, self.clumps or self.lays
        if any(len(plane) != self.rows * self.columns for plane in planes):
            raise ValueError("the grass does not fill the lawn's rows and columns")


class Lawn:
    def __init__(self, place: str, memory: LawnMemory | None = None) -> None:
        self.place = place
        self.pattern: Pattern = CLIENTS[place].pattern if place in CLIENTS else "any"
        zones = plot_of(place).zones
        self.cells: Cells = np.zeros((*zones.shape, 4), np.uint8)
        self.cells[..., ZONE] = zones
        self.cells[..., HEIGHT] = PLACES[place].grass_cm * 10
        if memory:
            self._recall(memory)
        self._grass_cells = int(np.count_nonzero(zones))
        self._recount()

    @property
    def cut(self) -> float:
        return 1 - self._tall_cells / self._grass_cells

    def bands(self) -> tuple[bytes, ...]:
        return self._bands

    def memory(self) -> LawnMemory:
        return memory_of(self.place, self.cells)

    def grow(self) -> None:
        heights = self.cells[..., HEIGHT]
        heights[...] = np.minimum(heights, TALLEST_MM - GROWTH_MM) + GROWTH_MM
        self.cells[heights >= STRIPES_FADE_MM, LAY] = 0
        self.cells[..., TRACES] = 0
        self._recount()

    def stroke(self, stroke: Stroke) -> int | None:
        """Works along the tool's path. Returns the millimetres cut off, or None off the grass."""
        tool = TOOL_KINDS[stroke.tool]
        plot, radius = plot_of(self.place), tool.width_m / 2
        x, y, dx, dy = (cm / 100 for cm in (stroke.x_cm, stroke.y_cm, stroke.dx_cm, stroke.dy_cm))
        (x0, x1), (y0, y1) = sorted((x, x + dx)), sorted((y, y + dy))
        rows, columns = plot.window(Box(x0, y0, x1, y1).grown(radius))
        cells = self.cells[rows, columns]
        squared = dx * dx + dy * dy
        xs, ys = plot.xs[columns] - x, plot.ys[rows, None] - y
        if squared:
            along = (xs * (dx / squared) + ys * (dy / squared)).clip(0, 1)
            xs, ys = xs - along * dx, ys - along * dy
        zones = cells[..., ZONE]
        reached = zones == OPEN if tool.wheeled else zones != NO_GRASS
        swept = reached & (xs * xs + ys * ys <= radius * radius)
        if tool.does == "roll":
            swept &= cells[..., HEIGHT] <= SHORT_MM
        under = cells[swept]
        if not len(under):
            return None

        heights = under[:, HEIGHT].copy()
        if tool.does == "blow":
            under[:, TRACES] &= 255 - CLUMP
        elif tool.does == "roll":
            self._lay(under, stroke.lay)
            under[:, TRACES] |= ROLLED
        else:
            if tool.does == "mow":
                self._mow(under, stroke, plot.clumpy[rows, columns][swept])
            under[:, HEIGHT] = CUT_MM
            self._tall_cells -= int(np.count_nonzero(heights > SHORT_MM))
        cells[swept] = under
        if self._tall_cells and self.cut >= ALL_CUT:
            self.cells[self.cells[..., HEIGHT] > SHORT_MM, HEIGHT] = CUT_MM
            self._recount()
        else:
            self._reband(rows)
        return int((heights - under[:, HEIGHT]).sum())

    def _mow(self, under: Cells, stroke: Stroke, clumpy: NDArray[np.bool_]) -> None:
        heights, traces = under[:, HEIGHT], under[:, TRACES]
        chokes_mm = WET_CLUMPING_MM if stroke.wet_tenths >= WET_TENTHS else CLUMPING_MM
        traces[abs(_turns(under, stroke.lay)) > _CROSSING_LAY] &= 255 - CLUMP
        traces &= 255 - TORN - ROLLED
        traces[(heights >= chokes_mm) & clumpy] |= CLUMP
        if stroke.dull:
            traces |= TORN
        self._lay(under, stroke.lay)

    def _lay(self, under: Cells, lay: int) -> None:
        """A bowling green is fine enough to keep both ways it was mown, and lies between them."""
        if self.pattern != "chequer":
            under[:, LAY] = lay
            return
        turns, open_to_it = _turns(under, lay), under[:, TRACES] & CROSSED == 0
        mown = (under[:, HEIGHT] == CUT_MM) & (under[:, LAY] > 0)
        crossing = open_to_it & mown & (abs(abs(turns) - _QUARTER_LAY) < _CROSSING_LAY)
        under[open_to_it, LAY] = (1 + (lay - 1 + turns // 2 * crossing) % 255)[open_to_it]
        under[crossing, TRACES] |= CROSSED

    def _recall(self, memory: LawnMemory) -> None:
        plot = plot_of(self.place)
        rows = np.arange(len(plot.ys)) + plot.first_row - memory.first_row
        columns = np.arange(len(plot.xs)) + plot.first_column - memory.first_column
        in_rows = (rows >= 0) & (rows < memory.rows)
        in_columns = (columns >= 0) & (columns < memory.columns)
        heights, lays, clumps = (
            np.frombuffer(plane, np.uint8).reshape(memory.rows, -1)[
                np.ix_(rows[in_rows], columns[in_columns])
            ]
            for plane in (memory.heights, memory.lays, memory.clumps or bytes(len(memory.lays)))
        )
        shared = np.ix_(in_rows, in_columns)
        fresh = self.cells[..., HEIGHT][shared]
        self.cells[..., HEIGHT][shared] = np.where(heights, heights.clip(CUT_MM, TALLEST_MM), fresh)
        self.cells[..., LAY][shared] = lays
        self.cells[..., TRACES][shared] = clumps & (CLUMP | ROLLED | TORN | CROSSED)

    def _recount(self) -> None:
        self.cells[self.cells[..., ZONE] == NO_GRASS] = 0
        self._tall_cells = int(np.count_nonzero(self.cells[..., HEIGHT] > SHORT_MM))
        tops = range(0, len(self.cells), BAND_ROWS)
        self._bands = tuple(self.cells[top : top + BAND_ROWS].tobytes() for top in tops)

    def _reband(self, rows: slice) -> None:
        bands = list(self._bands)
        for band in range(rows.start // BAND_ROWS, min(len(bands), -(-rows.stop // BAND_ROWS))):
            bands[band] = self.cells[band * BAND_ROWS : (band + 1) * BAND_ROWS].tobytes()
        self._bands = tuple(bands)


def _turns(under: Cells, lay: int) -> NDArray[np.int16]:
    """From that lay to each cell's, the shorter way round."""
    return (under[:, LAY].astype(np.int16) - lay + 127) % 255 - 127


def cells_from(place: str, bands: tuple[bytes, ...]) -> Cells:
    """The whole grid again, read-only, from the bands of a view."""
    return np.frombuffer(b"".join(bands), np.uint8).reshape(*plot_of(place).zones.shape, 4)


def memory_of(place: str, cells: Cells) -> LawnMemory:
    plot = plot_of(place)
    heights, lays = cells[..., HEIGHT].tobytes(), cells[..., LAY].tobytes()
    clumps = cells[..., TRACES].tobytes() if cells[..., TRACES].any() else b""
    rows, columns = plot.zones.shape
    return LawnMemory(plot.first_row, plot.first_column, rows, columns, heights, lays, clumps)


def digest_of(bands: tuple[bytes, ...]) -> str:
    return hashlib.blake2b(b"".join(bands), digest_size=8).hexdigest()
