"""A map of the ground that holds, for each spot, the height of what is between it and the sun."""

from collections.abc import Iterable
from contextlib import AbstractContextManager

import numpy as np
from pyglet import gl

from render.scene.gl.buffers import new_name
from render.scene.gl.program import SHADOW_UNIT
from render.scene.gl.targets import bind_texture, drawing_into, new_texture
from render.scene.kit.forms.shape import Floats, placing

TO_TEXTURE = np.array([(0.5, 0, 0, 0.5), (0, 0.5, 0, 0.5), (0, 0, 0.5, 0.5), (0, 0, 0, 1)])
BAND_TEXELS = 4
_HEIGHTS_M = 30.0
# Askew to every wall and hedge, whose shadows would otherwise move a whole texel at once.
# It is seen from below, so that the faces drawn into it are those with their backs to the sun.
_AXES = placing(heading=27)[:2, :2].T * ((1,), (-1,))
_NOWHERE: Floats = np.zeros(3, np.float32)


def projection_for(to_key: Floats, focus: Floats, reach_m: float, texels: int) -> Floats:
    """Along the light, onto the ground. Its texels stay put there, so an edge cannot shimmer."""
    matrix = np.identity(4)
    matrix[:2, :2] = _AXES / reach_m
    matrix[:2, 2] = -matrix[:2, :2] @ to_key[:2] / to_key[2]
    matrix[:2, 3] = (-matrix[:2, :2] @ focus[:2] * texels / 2).round() / (texels / 2)
    matrix[2, 2] = -1 / _HEIGHTS_M
    return matrix.astype(np.float32)


class ShadowMap:
    def __init__(self, texels: int) -> None:
        self.texels = texels
        self._texture = new_texture(
            SHADOW_UNIT, gl.GL_DEPTH_COMPONENT16, gl.GL_DEPTH_COMPONENT, texels, texels
        )
        mode = gl.GL_COMPARE_REF_TO_TEXTURE
        gl.glTexParameteri(gl.GL_TEXTURE_2D, gl.GL_TEXTURE_COMPARE_MODE, mode)
        self._framebuffer = new_name(gl.glGenFramebuffers)
        with self.drawn_into():
            gl.glFramebufferTexture(gl.GL_FRAMEBUFFER, gl.GL_DEPTH_ATTACHMENT, self._texture, 0)
            gl.glDrawBuffer(gl.GL_NONE)
            gl.glReadBuffer(gl.GL_NONE)
        self.projection = placing()
        self.to_key = self.focus = _NOWHERE

    def drawn_into(self) -> AbstractContextManager[None]:
        return drawing_into(self._framebuffer, self.texels, self.texels)

    def clear(self) -> None:
        self.to_key = _NOWHERE
        with self.drawn_into():
            gl.glClear(gl.GL_DEPTH_BUFFER_BIT)

    def take(self, newer: ShadowMap, bands: Iterable[int], share: float) -> None:
        """Copies these bands of rows, and moves this share of the way to its sun."""
        self.projection = self.projection + (newer.projection - self.projection) * share
        self.to_key = newer.to_key
        with self.drawn_into():
            gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, newer._framebuffer)
            for band in bands:
                area = 0, band * BAND_TEXELS, self.texels, (band + 1) * BAND_TEXELS
                gl.glBlitFramebuffer(*area, *area, gl.GL_DEPTH_BUFFER_BIT, gl.GL_NEAREST)

    def bind(self) -> Floats:
        """Returns the matrix from the world to the map."""
        bind_texture(SHADOW_UNIT, self._texture)
        return TO_TEXTURE @ self.projection
