"""Draws a lawn. Neither turf nor blades have vertices: shaders make them from their numbers."""

import numpy as np
from numpy.typing import NDArray
from pyglet import gl

from render.scene.camera import Camera
from render.scene.gl.buffers import new_name
from render.scene.gl.program import Program
from render.scene.passes.lamps import Lighting
from render.scene.passes.sward import TILE_M, TILES_A_ROW, Sward
from render.scene.quality import GrassDetail

_MOST_BLADES_A_TILE = 1024
# Cut grass is blades for this many times the lush distance.
_STUBBLE = 3.7
# Seen from lower than this, tall blades hide the turf under them.
_HIDING_EYE_M = 2.2
# Grass at one's feet counts as this much nearer than it is, as it does in the shader.
_LOOKING_DOWN_M = np.array([0, 0, 0.8], np.float32)
NUMBERING = {
    "TILE_M": TILE_M,
    "TILES_A_ROW": TILES_A_ROW,
    "MOST_BLADES": _MOST_BLADES_A_TILE,
    "STUBBLE": _STUBBLE,
}


def blades_in(gaps: NDArray[np.floating], detail: GrassDetail) -> NDArray[np.int32]:
    """How many a tile has, this far off. `blade.vert.glsl` shrinks the last few by the same law."""
    shares = (detail.lush_m / gaps.clip(detail.lush_m)) ** 1.75
    return np.ceil(detail.blades_per_m2 * TILE_M**2 * shares).astype(np.int32)


def _draw(tiles: NDArray[np.int32], stride: int, counts: NDArray[np.int32]) -> None:
    """`stride` is how many vertices each tile has numbers for."""
    if size := len(tiles):
        firsts, lengths = ((gl.GLint * size).from_buffer(a.data) for a in (tiles * stride, counts))
        gl.glMultiDrawArrays(gl.GL_TRIANGLES, firsts, lengths, size)


class Grass:
    def __init__(self) -> None:
        self._blades = Program(("light", "cells", "blade.vert"), ("tint.frag",), **NUMBERING)
        self._turfs = [
            Program(("light", "cells", "turf.vert"), fragment, HIDDEN=hidden, **NUMBERING)
            for hidden, fragment in enumerate((("cells", "turf.frag"), ("tint.frag",)))
        ]
        self._no_vertices = new_name(gl.glGenVertexArrays)

    def draw(self, sward: Sward, camera: Camera, detail: GrassDetail, lighting: Lighting) -> None:
        seen = np.flatnonzero(camera.view.touches(sward.boxes))
        away = sward.boxes[:3, seen].T - camera.at + _LOOKING_DOWN_M
        gaps = np.sqrt((away * away).sum(axis=1)) - TILE_M * 0.4
        order = gaps.argsort()
        seen, gaps = seen[order], gaps[order]
        tiles = sward.tiles[seen]
        gl.glBindVertexArray(self._no_vertices)

        bladed = sward.any_tall[seen] | (gaps < detail.lush_m * _STUBBLE)
        self._use(self._blades, sward, lighting)
        self._blades.set("sowing", detail.blades_per_m2 * TILE_M**2, detail.lush_m, 0, 0)
        _draw(tiles[bladed], _MOST_BLADES_A_TILE * 3, blades_in(gaps[bladed], detail) * 3)
        hidden = sward.all_tall[seen] & (camera.at[2] < _HIDING_EYE_M)
        for program, these in zip(self._turfs, (tiles[~hidden], tiles[hidden]), strict=True):
            self._use(program, sward, lighting)
            _draw(these, 6, np.full_like(these, 6))

    def _use(self, program: Program, sward: Sward, lighting: Lighting) -> None:
        x0, y0, x1, y1 = sward.ground
        program.use()
        program.light(*lighting)
        program.set("plot", x0, y0, 1 / (x1 - x0), 1 / (y1 - y0))
