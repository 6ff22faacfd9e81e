"""Soft round marks, blended over the picture: glows, stars, rain, clippings, small shadows."""

import numpy as np
from numpy.typing import ArrayLike
from pyglet import gl

from render.scene.camera import Camera
from render.scene.gl.buffers import Vertices
from render.scene.gl.program import Program
from render.scene.kit.forms.shape import Floats

_FIELDS = {"middle": 3, "across": 3, "along": 3, "ink": 4, "hardness": 1}
_SPECK = np.dtype([(name, "f4", (size,)) for name, size in _FIELDS.items()])


def ovals(
    middles: ArrayLike, across: ArrayLike, along: ArrayLike, ink: ArrayLike, hardness: float = 1.0
) -> Floats:
    """`ink` is premultiplied: with no alpha it only adds light. A hardness of 1 is a blur."""
    spots = np.reshape(middles, (-1, 3))
    rows = np.empty((len(spots), sum(_FIELDS.values())), np.float32)
    rows[:, :3], rows[:, 3:6], rows[:, 6:9] = spots, across, along
    rows[:, 9:13], rows[:, 13] = ink, hardness
    return rows


def dots(
    camera: Camera, middles: ArrayLike, radii: ArrayLike, ink: ArrayLike, hardness: float = 1.0
) -> Floats:
    """Ovals that face the camera."""
    sizes = np.reshape(radii, (-1, 1))
    return ovals(middles, camera.right * sizes, camera.up * sizes, ink, hardness)


class Specks:
    def __init__(self) -> None:
        self._program = Program(("speck.vert",), ("speck.frag",))
        self._vertices = Vertices(np.zeros(6, _SPECK))

    def draw(self, specks: list[Floats]) -> None:
        if not specks:
            return
        corners = np.concatenate(specks).repeat(6, axis=0)
        self._program.use()
        self._vertices.bind()
        self._vertices.replace(corners)
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFuncSeparate(gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ZERO, gl.GL_ONE)
        gl.glDepthMask(gl.GL_FALSE)
        gl.glDrawArrays(gl.GL_TRIANGLES, 0, len(corners))
        gl.glDepthMask(gl.GL_TRUE)
        gl.glDisable(gl.GL_BLEND)
