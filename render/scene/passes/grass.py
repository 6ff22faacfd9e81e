"""A lawn: its cells as a texture, the turf that they colour, and the blades that stand on it."""

import numpy as np
from pyglet import gl

from render.scene.camera import Camera
from render.scene.gl.buffers import Vertices
from render.scene.gl.mesh import Mesh
from render.scene.gl.program import CELLS_UNIT, Program
from render.scene.gl.targets import bind_texture, new_texture
from render.scene.kit.forms.shape import Floats
from render.scene.kit.forms.solids import sheet
from rules.grass.lawn import BAND_ROWS, HEIGHT, LAY, SHORT_MM
from rules.grass.plot import CELL_M, EDGE, NO_GRASS, Plot, plot_of
from rules.ground.geometry import Box

_BLADE = np.dtype([("root", "f4", 2), ("traits", "u1", 4)])
# A tile is as deep as half a band, so that a band's upload settles which tiles are tall.
_TILE_CELLS = BAND_ROWS // 2
_BLADES_PER_TILE = 400
# Every blade is drawn up to this distance. Past it their share falls as its power of 1.5.
_LUSH_M = 1.9
_STUBBLE_M = 7.0

_ANGLES = (np.arange(256) - 1) / 255 * np.pi * 2
_LAYS = (np.stack([np.sin(_ANGLES), np.cos(_ANGLES)], axis=1) * 127 + 128).round().astype(np.uint8)
_LAYS[0] = 128


def _tones(plot: Plot) -> Floats:
    """Each cell's own brightness: patchy, grainy, and darker against whatever stands there."""
    xs, ys = plot.xs, plot.ys[:, None]
    patches = np.sin(xs * 1.3 + 2 * np.sin(ys * 0.9)) * np.sin(ys * 1.7 + 1.5 * np.sin(xs * 0.6))
    grain = np.random.default_rng(0).normal(0, 1, plot.zones.shape)
    return (0.8 + 0.045 * patches + 0.022 * grain - 0.1 * (plot.zones == EDGE)).astype(np.float32)


class Grass:
    def __init__(self, place: str) -> None:
        plot = plot_of(place)
        rows, columns = plot.zones.shape
        x0, y0 = plot.first_column * CELL_M, plot.first_row * CELL_M
        self.ground = Box(x0, y0, x0 + columns * CELL_M, y0 + rows * CELL_M)
        self._turf = Mesh(sheet("turf", self.ground, 0.012, 0.9))
        self._texture = new_texture(CELLS_UNIT, gl.GL_RGBA8, gl.GL_RGBA, columns, rows)
        self._tones = (_tones(plot) * 255).clip(0, 255).astype(np.uint8)
        self._bands: tuple[bytes, ...] = ()
        self._tall = np.zeros((-(-rows // _TILE_CELLS), -(-columns // _TILE_CELLS)), bool)
        self._sow(plot)

    def _sow(self, plot: Plot) -> None:
        """Each tile's blades lie together in order of rank, so any first few are a fair sample."""
        dice, tiles = np.random.default_rng(1), self._tall.size
        corners = np.stack(np.divmod(np.arange(tiles), self._tall.shape[1])[::-1], axis=1)
        # Steps of the plastic number's powers cover a square evenly, however few are taken.
        even = np.arange(_BLADES_PER_TILE)[:, None] * (0.7548777, 0.5698403)
        jitter = dice.random((tiles, _BLADES_PER_TILE, 2), np.float32) * 0.06
        within = (even.astype(np.float32) + dice.random((tiles, 1, 2), np.float32) + jitter) % 1
        cells = (corners[:, None].astype(np.float32) + within) * _TILE_CELLS
        columns, rows = cells.astype(np.intp).transpose(2, 0, 1)
        grassy = np.pad(plot.zones, (0, _TILE_CELLS + 1))[rows, columns] != NO_GRASS

        ranks = (grassy.cumsum(axis=1) / grassy.sum(axis=1, keepdims=True).clip(1))[grassy]
        blades = np.empty((len(ranks), 3), _BLADE)
        blades["root"] = (cells[grassy] * CELL_M + self.ground[:2])[:, None]
        blades["traits"][..., 0] = (0, 2, 1)
        blades["traits"][..., 1] = (np.sqrt(ranks) * 230)[:, None]
        blades["traits"][..., 2:] = dice.integers(0, 256, (len(ranks), 1, 2), np.uint8)
        self._blades = Vertices(blades)
        self._sown = grassy.sum(axis=1)
        self._firsts = ((self._sown.cumsum() - self._sown) * 3).astype(np.int32)
        side_m = _TILE_CELLS * CELL_M
        middles = np.pad((corners + 0.5) * side_m + self.ground[:2], ((0, 0), (0, 1)))
        self._middles = middles.astype(np.float32)
        self._half = np.array([[side_m / 2 + 0.15, side_m / 2 + 0.15, 0.38]], np.float32)

    def show(self, bands: tuple[bytes, ...]) -> None:
        bind_texture(CELLS_UNIT, self._texture)
        columns = self._tones.shape[1]
        for number, band in enumerate(bands):
            if self._bands and band is self._bands[number]:
                continue
            cells = np.frombuffer(band, np.uint8).reshape(-1, columns, 4)
            top, rows = number * BAND_ROWS, len(cells)
            texels = np.dstack(
                [cells[..., HEIGHT], _LAYS[cells[..., LAY]], self._tones[top:][:rows]]
            )
            area = 0, top, columns, rows
            gl.glTexSubImage2D(
                gl.GL_TEXTURE_2D, 0, *area, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, texels.tobytes()
            )
            tall = cells[..., HEIGHT] > SHORT_MM
            for axis, size in enumerate(tall.shape):
                tall = np.logical_or.reduceat(tall, range(0, size, _TILE_CELLS), axis)
            self._tall[top // _TILE_CELLS :][: len(tall)] = tall
        self._bands = bands

    def _use(self, program: Program) -> None:
        x0, y0, x1, y1 = self.ground
        program.use()
        gl.glUniform4f(program.location("plot"), x0, y0, 1 / (x1 - x0), 1 / (y1 - y0))

    def draw_blades(self, program: Program, camera: Camera) -> None:
        gaps = np.linalg.norm(self._middles - camera.at + (0, 0, 1), axis=1) - 0.4
        wanted = self._tall.ravel() | (gaps < _STUBBLE_M)
        seen = np.flatnonzero(camera.view.touches(self._middles, self._half) & wanted)
        seen = seen[np.argsort(gaps[seen])]
        shares = (_LUSH_M / gaps[seen].clip(_LUSH_M)) ** 1.5
        counts = np.ceil(self._sown[seen] * shares).astype(np.int32) * 3
        self._use(program)
        gl.glUniform1f(program.location("lush_m"), _LUSH_M)
        self._blades.bind()
        firsts, counts = (np.ctypeslib.as_ctypes(array) for array in (self._firsts[seen], counts))
        gl.glMultiDrawArrays(gl.GL_TRIANGLES, firsts, counts, len(seen))

    def draw_turf(self, program: Program) -> None:
        self._use(program)
        self._turf.draw()

    def release(self) -> None:
        self._turf.release()
        self._blades.release()
        gl.glDeleteTextures(1, gl.GLuint(self._texture))
