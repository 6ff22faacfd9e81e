"""One lawn on the graphics card: its cells and its dew, as textures."""

import numpy as np
from numpy.typing import NDArray
from pyglet import gl

from render.scene.gl.program import CELLS_UNIT, DEW_UNIT
from render.scene.gl.targets import bind_texture, new_texture, paint_texture
from render.scene.kit.forms.shape import Floats
from rules.grass.dew import DRY_IN_SHADE_MINUTE, dew, dry_minutes
from rules.grass.lawn import (
    BAND_ROWS,
    CLUMP,
    CROSSED,
    HEIGHT,
    LAY,
    MAX_SIDE_CELLS,
    ROLLED,
    SHORT_MM,
    TORN,
    TRACES,
    Cells,
)
from rules.grass.plot import CELL_M, EDGE, NO_GRASS, Plot, plot_of
from rules.ground.geometry import Box
from rules.town.sprinklers import sprinkled

# A tile is as deep as half a band, so that a band's upload settles which tiles are tall.
_TILE_CELLS = BAND_ROWS // 2
TILE_M = _TILE_CELLS * CELL_M
TILES_A_ROW = MAX_SIDE_CELLS // _TILE_CELLS
# Blades lean out of their tile, and stand above it.
_HALF_TILE_M = (TILE_M / 2 + 0.08, TILE_M / 2 + 0.08, 0.19)
_JUNGLE_MM = 130

# A tone under this is torn grass, which has this share of the tone that it would have had.
TORN_UNDER = 0.5
_TORN_TONE = 0.2


def _looks() -> tuple[NDArray[np.uint8], Floats]:
    """By traces and lay: the lay as the shaders take it, and what the tone is multiplied by."""
    traces, lays = np.indices((CROSSED * 2, 256))
    angles = (lays - 1) / 255 * np.pi * 2
    crossed, rolled, torn = (traces & trace > 0 for trace in (CROSSED, ROLLED, TORN))
    # Where two passes cross, the four ways that the grass can lie are two pairs of opposites.
    squares = (2 * np.sin(2 * angles + np.pi / 4)).clip(-1, 1)
    lengths = (lays > 0) * np.where(crossed, 0.04 + 0.1 * rolled, 0.5 + 0.5 * rolled)
    ways = np.stack([np.sin(angles), np.cos(angles)], axis=-1) * lengths[..., None]
    tones = np.where(torn, _TORN_TONE, 1) * np.where(
        crossed, 0.98 + (0.24 + 0.11 * rolled) * squares, 1
    )
    return (ways * 127 + 128).round().astype(np.uint8), tones.astype(np.float32)


_LAYS, _TONING = _looks()


def _tones(plot: Plot) -> NDArray[np.uint8]:
    """Each cell's own brightness: patchy, grainy, and darker against whatever stands there."""
    xs, ys = plot.xs, plot.ys[:, None]
    patches = np.sin(xs * 1.3 + 2 * np.sin(ys * 0.9)) * np.sin(ys * 1.7 + 1.5 * np.sin(xs * 0.6))
    grain = np.random.default_rng(0).normal(0, 1, plot.zones.shape)
    tones = 0.8 + 0.045 * patches + 0.022 * grain - 0.1 * (plot.zones == EDGE)
    return (tones * 255).clip(0, 255).astype(np.uint8)


def _in_each_tile(marked: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Whether any of its cells is."""
    for axis, size in enumerate(marked.shape):
        marked = np.logical_or.reduceat(marked, range(0, size, _TILE_CELLS), axis)
    return marked


class Sward:
    def __init__(self, place: str) -> None:
        self.plot = plot = plot_of(place)
        rows, columns = plot.zones.shape
        x0, y0 = plot.first_column * CELL_M, plot.first_row * CELL_M
        self.ground = Box(x0, y0, x0 + columns * CELL_M, y0 + rows * CELL_M)
        self._cells = new_texture(CELLS_UNIT, gl.GL_RGBA8, gl.GL_RGBA, columns, rows)
        self._dew = new_texture(DEW_UNIT, gl.GL_RGBA8, gl.GL_RGBA, columns, rows)
        self._place, self._tones, self._dry_at = place, _tones(plot), dry_minutes(place)
        self._bands: tuple[bytes, ...] = ()
        self._when: tuple[int, int, int] | None = None
        # By cell: the height in millimetres, the dew from 0 to 1, and whether a clump lies there.
        self.heights = np.zeros((rows, columns), np.uint8)
        self.dew: Floats | None = None
        self.clumped = np.zeros((rows, columns), bool)

        # Of the tiles that have grass: each one's number and its box.
        grassy = _in_each_tile(plot.zones != NO_GRASS)
        self._talls = np.zeros((2, *grassy.shape), bool)
        self._grassy = np.flatnonzero(grassy)
        down, across = np.nonzero(grassy)
        self.tiles = (down * TILES_A_ROW + across).astype(np.int32)
        middles = x0 + (across + 0.5) * TILE_M, y0 + (down + 0.5) * TILE_M
        sizes = (np.full(len(down), size) for size in (_HALF_TILE_M[2], *_HALF_TILE_M))
        self.boxes = np.array([*middles, *sizes], np.float32)

    def tallness(self, tiles: NDArray[np.intp]) -> NDArray[np.bool_]:
        """Two rows for these indices into `tiles`: whether any of each is tall, and whether all."""
        return self._talls.reshape(2, -1)[:, self._grassy[tiles]]

    def bind(self) -> None:
        bind_texture(DEW_UNIT, self._dew)
        bind_texture(CELLS_UNIT, self._cells)

    def show(self, bands: tuple[bytes, ...], seed: int, day: int, minute: float) -> None:
        if self._when != (when := (seed, day, min(int(minute), DRY_IN_SHADE_MINUTE))):
            self._when = when
            self._show_dew(*when)
        if bands is self._bands:
            return
        bind_texture(CELLS_UNIT, self._cells)
        if not self._bands:
            self._show_cells(0, 0, self._cells_of(b"".join(bands)))
        for number, (band, before) in enumerate(zip(bands, self._bands, strict=False)):
            if band is not before:
                self._show_change(number * BAND_ROWS, band, before)
        self._bands = bands

    def _show_dew(self, seed: int, day: int, minute: int) -> None:
        watered = sprinkled(seed, day, self._place)
        wet = dew(minute, self._dry_at, watered)
        bind_texture(DEW_UNIT, self._dew)
        # The shaders read only the red and the green of each four bytes.
        red, green = ((share * 255).astype("<u4") for share in (wet, wet * watered))
        paint_texture(0, 0, (red | green << 8)[..., None].view(np.uint8))
        self.dew = wet if wet.any() else None

    def _cells_of(self, rows: bytes) -> Cells:
        return np.frombuffer(rows, np.uint8).reshape(-1, len(self.plot.xs), 4)

    def _show_change(self, top: int, band: bytes, before: bytes) -> None:
        """Only the tiles that differ, so that a stroke costs the same however wide the lawn is."""
        changed = np.flatnonzero(np.frombuffer(band, np.uint32) != np.frombuffer(before, np.uint32))
        if len(changed):
            tiles = changed % len(self.plot.xs) // _TILE_CELLS
            left, right = int(tiles.min()) * _TILE_CELLS, (int(tiles.max()) + 1) * _TILE_CELLS
            self._show_cells(top, left, self._cells_of(band)[:, left:right])

    def _show_cells(self, top: int, left: int, cells: Cells) -> None:
        area = np.s_[top : top + len(cells), left : left + cells.shape[1]]
        heights = self.heights[area] = cells[..., HEIGHT]
        self.clumped[area] = cells[..., TRACES] & CLUMP
        looks = cells[..., TRACES] & CROSSED * 2 - 1, cells[..., LAY]
        tones = (self._tones[area] * _TONING[looks]).clip(max=255).astype(np.uint8)
        paint_texture(top, left, np.dstack([heights, _LAYS[looks], tones]))
        tall = _in_each_tile(heights > SHORT_MM)
        open_ = _in_each_tile((heights > 0) & (heights < _JUNGLE_MM))
        talls = self._talls[:, top // _TILE_CELLS :, left // _TILE_CELLS :]
        talls[:, : len(tall), : tall.shape[1]] = tall, ~open_

    def release(self) -> None:
        for texture in self._cells, self._dew:
            gl.glDeleteTextures(1, gl.GLuint(texture))
