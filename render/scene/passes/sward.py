"""One lawn on the graphics card: its cells and its dew as textures, and the clumps lying on it."""

import numpy as np
from numpy.typing import NDArray
from pyglet import gl

from render.scene.gl.mesh import Mesh
from render.scene.gl.program import CELLS_UNIT, DEW_UNIT
from render.scene.gl.targets import bind_texture, new_texture, paint_texture
from render.scene.kit.forms.shape import Floats
from render.scene.kit.outdoors.plants import clump
from rules.grass.dew import dew, dry_minutes
from rules.grass.lawn import BAND_ROWS, CLUMP, HEIGHT, LAY, MAX_SIDE_CELLS, SHORT_MM, TRACES
from rules.grass.plot import CELL_M, EDGE, NO_GRASS, Plot, plot_of
from rules.ground.geometry import Box

# A tile is as deep as half a band, so that a band's upload settles which tiles are tall.
_TILE_CELLS = BAND_ROWS // 2
TILE_M = _TILE_CELLS * CELL_M
TILES_A_ROW = MAX_SIDE_CELLS // _TILE_CELLS
# Blades lean out of their tile, and stand above it.
_HALF_TILE_M = (TILE_M / 2 + 0.08, TILE_M / 2 + 0.08, 0.19)
_JUNGLE_MM = 130

_ANGLES = (np.arange(256) - 1) / 255 * np.pi * 2
_LAYS = (np.stack([np.sin(_ANGLES), np.cos(_ANGLES)], axis=1) * 127 + 128).round().astype(np.uint8)
_LAYS[0] = 128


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
        self._tones, self._dry_at = _tones(plot), dry_minutes(place)
        self._bands: tuple[bytes, ...] = ()
        self._minute: int | None = None
        # By cell: the height in millimetres, and the dew from 0 to 1.
        self.heights = np.zeros((rows, columns), np.uint8)
        self.dew: Floats | None = None
        # By band: where its clumps lie, and their mesh.
        self._clumps: dict[int, tuple[bytes, Mesh]] = {}

        # Of the tiles that have grass: each one's number, its box, and how tall it is.
        self._grassy = _in_each_tile(plot.zones != NO_GRASS)
        self._talls = np.zeros((2, *self._grassy.shape), bool)
        down, across = np.nonzero(self._grassy)
        self.tiles = (down * TILES_A_ROW + across).astype(np.int32)
        middles = x0 + (across + 0.5) * TILE_M, y0 + (down + 0.5) * TILE_M
        sizes = (np.full(len(down), size) for size in (_HALF_TILE_M[2], *_HALF_TILE_M))
        self.boxes = np.array([*middles, *sizes], np.float32)
        self.any_tall, self.all_tall = self._talls[:, self._grassy]

    @property
    def clumps(self) -> list[Mesh]:
        return [mesh for _, mesh in self._clumps.values()]

    def show(self, bands: tuple[bytes, ...], minute: float) -> None:
        bind_texture(DEW_UNIT, self._dew)
        if self._minute != int(minute):
            self._show_dew(int(minute))
        bind_texture(CELLS_UNIT, self._cells)
        if bands is not self._bands:
            for number, band in enumerate(bands):
                if not self._bands or band is not self._bands[number]:
                    self._show_band(number, band)
            self._bands = bands
            self.any_tall, self.all_tall = self._talls[:, self._grassy]

    def _show_dew(self, minute: int) -> None:
        wet = dew(minute, self._dry_at)
        if self._minute is None or self.dew is not None or wet.any():
            paint_texture(0, (wet * 255).astype(np.uint8)[..., None].repeat(4, axis=2))
        self._minute, self.dew = minute, wet if wet.any() else None

    def _show_band(self, number: int, band: bytes) -> None:
        cells = np.frombuffer(band, np.uint8).reshape(-1, len(self.plot.xs), 4)
        rows = slice(number * BAND_ROWS, number * BAND_ROWS + len(cells))
        heights = self.heights[rows] = cells[..., HEIGHT]
        paint_texture(rows.start, np.dstack([heights, _LAYS[cells[..., LAY]], self._tones[rows]]))
        tall = _in_each_tile(heights > SHORT_MM)
        open_ = _in_each_tile((heights > 0) & (heights < _JUNGLE_MM))
        self._talls[:, rows.start // _TILE_CELLS :][:, : len(tall)] = tall, ~open_

        lying = np.flatnonzero(cells[..., TRACES] & CLUMP)
        lay, mesh = self._clumps.get(number, (b"", None))
        if lying.tobytes() == lay:
            return
        if mesh:
            self._clumps.pop(number)[1].release()
        if len(lying):
            down, across = np.divmod(lying, cells.shape[1])
            spots = np.stack([self.plot.xs[across], self.plot.ys[rows][down], 0 * down], axis=1)
            self._clumps[number] = lying.tobytes(), Mesh(clump(number).scattered(spots))

    def release(self) -> None:
        for mesh in self.clumps:
            mesh.release()
        for texture in self._cells, self._dew:
            gl.glDeleteTextures(1, gl.GLuint(texture))
