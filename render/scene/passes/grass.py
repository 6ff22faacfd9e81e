"""Draws a lawn. Neither turf nor blades have vertices: shaders make them from their numbers."""

import numpy as np
from numpy.typing import NDArray
from pyglet import gl

from render.scene.camera import Camera
from render.scene.gl.buffers import new_name
from render.scene.gl.program import Program
from render.scene.passes.lamps import Lighting
from render.scene.passes.sward import TILE_M, TILES_A_ROW, TORN_UNDER, Sward
from render.scene.passes.torches import BEAM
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


def _programs(*, torches: bool) -> tuple[Program, Program, Program]:
    """For blades, for turf, and for the turf that tall blades hide."""
    constants = {**NUMBERING, **BEAM, "TORN_UNDER": TORN_UNDER, "TORCHES": int(torches)}
    shared = "light", "cells", "torch"
    return (
        Program((*shared, "blade.vert"), ("tint.frag",), **constants),
        Program((*shared, "turf.vert"), ("cells", "torch", "turf.frag"), HIDDEN=0, **constants),
        Program((*shared, "turf.vert"), ("tint.frag",), HIDDEN=1, **constants),
    )


class Grass:
    def __init__(self) -> None:
        self._programs = [_programs(torches=torches) for torches in (False, True)]
        self._no_vertices = new_name(gl.glGenVertexArrays)

    def draw(
        self,
        sward: Sward,
        camera: Camera,
        detail: GrassDetail,
        lighting: Lighting,
        *,
        torchlit: bool,
    ) -> None:
        blades, *turfs = self._programs[torchlit]
        sward.bind()
        seen = np.flatnonzero(camera.view.touches(sward.boxes))
        away = sward.boxes[:3, seen].T - camera.at + _LOOKING_DOWN_M
        gaps = np.sqrt((away * away).sum(axis=1)) - TILE_M * 0.4
        order = gaps.argsort()
        seen, gaps = seen[order], gaps[order]
        tiles = sward.tiles[seen]
        gl.glBindVertexArray(self._no_vertices)

        any_tall, all_tall = sward.tallness(seen)
        bladed = any_tall | (gaps < detail.lush_m * _STUBBLE)
        self._use(blades, sward, lighting)
        blades.set("sowing", detail.blades_per_m2 * TILE_M**2, detail.lush_m, 0, 0)
        _draw(tiles[bladed], _MOST_BLADES_A_TILE * 3, blades_in(gaps[bladed], detail) * 3)
        hidden = all_tall & (camera.at[2] < _HIDING_EYE_M)
        for program, these in zip(turfs, (tiles[~hidden], tiles[hidden]), strict=True):
            self._use(program, sward, lighting)
            _draw(these, 6, np.full_like(these, 6))

    def _use(self, program: Program, sward: Sward, lighting: Lighting) -> None:
        x0, y0, x1, y1 = sward.ground
        program.use()
        program.light(*lighting)
        program.set("plot", x0, y0, 1 / (x1 - x0), 1 / (y1 - y0))
