"""The sun's shadows. One map is shown while the next is drawn, a few casters each frame."""

import math
from collections.abc import Callable

import numpy as np
from pyglet import gl

from render.scene.camera import View
from render.scene.gl.buffers import new_name
from render.scene.gl.program import SHADOW_UNIT, Program
from render.scene.gl.targets import bind_texture, drawing_into, new_texture
from render.scene.kit.forms.shape import Floats, placing
from render.scene.passes.scenery import Drawn

_TEXELS = 2048
_TALLEST_M = 11.0
_DEPTH_M = 110.0
_PLANE_STEP_DEG = 12.0
# A map takes this many frames, or fewer when the sun runs ahead of it by more than the angle.
_FRAMES = 18
_LAG_RAD = math.radians(0.06)
_FEWEST_FRAMES = 2
_SAME_SUN_RAD = math.radians(1)
_TO_TEXTURE = np.array([(0.5, 0, 0, 0.5), (0, 0.5, 0, 0.5), (0, 0, 0.5, 0.5), (0, 0, 0, 1)])

Casters = Callable[[View], list[Drawn]]


def _projection(to_key: Floats, focus: Floats, reach_m: float) -> Floats:
    """Along the light, onto a plane that only roughly faces it and so seldom has to turn.

    The texels stay put on that plane, so an edge moves only as its shadow does and cannot shimmer.
    """
    angles = math.atan2(to_key[0], to_key[1]), math.asin(to_key[2])
    heading, pitch = (round(math.degrees(a) / _PLANE_STEP_DEG) * _PLANE_STEP_DEG for a in angles)
    right, normal, up = placing(heading=heading, pitch=pitch)[:3, :3].T.astype(float)
    rise = math.radians(pitch + _PLANE_STEP_DEG / 4)
    halves = reach_m, reach_m * math.sin(rise) + _TALLEST_M * math.cos(rise) * 0.75
    depth = normal / (normal @ to_key)
    matrix = np.identity(4)
    matrix[:3, :3] = (
        (right - depth * (right @ to_key)) / halves[0],
        (up - depth * (up @ to_key)) / halves[1],
        -depth / _DEPTH_M,
    )
    matrix[:3, 3] = -matrix[:3, :3] @ focus
    matrix[:2, 3] = (matrix[:2, 3] * _TEXELS / 2).round() / (_TEXELS / 2)
    return matrix.astype(np.float32)


class ShadowMap:
    def __init__(self) -> None:
        self._texture = new_texture(
            SHADOW_UNIT, gl.GL_DEPTH_COMPONENT16, gl.GL_DEPTH_COMPONENT, _TEXELS, _TEXELS
        )
        mode = gl.GL_COMPARE_REF_TO_TEXTURE
        gl.glTexParameteri(gl.GL_TEXTURE_2D, gl.GL_TEXTURE_COMPARE_MODE, mode)
        self.framebuffer = new_name(gl.glGenFramebuffers)
        with drawing_into(self.framebuffer, _TEXELS, _TEXELS):
            gl.glFramebufferTexture(gl.GL_FRAMEBUFFER, gl.GL_DEPTH_ATTACHMENT, self._texture, 0)
            gl.glDrawBuffer(gl.GL_NONE)
            gl.glReadBuffer(gl.GL_NONE)
        self.projection = placing()
        self.to_key: Floats = np.zeros(3, np.float32)

    def bind(self) -> Floats:
        """Returns the matrix from the world to the map."""
        bind_texture(SHADOW_UNIT, self._texture)
        return _TO_TEXTURE @ self.projection


class Shadows:
    def __init__(self) -> None:
        self._program = Program(("caster.vert",), ("caster.frag",))
        self._shown, self._next = ShadowMap(), ShadowMap()
        self._waiting: list[Drawn] = []
        self._work = 0

    def at_once(self, to_key: Floats, focus: Floats, reach_m: float, casters: Casters) -> ShadowMap:
        """A whole map for one picture. The one on screen is left as it is."""
        self._begin(to_key, focus, reach_m, casters)
        self._draw(math.inf)
        return self._next

    def borrow(self, to_key: Floats, focus: Floats, reach_m: float, casters: Casters) -> ShadowMap:
        """For another picture of the place on screen: its map will do, if the sun is the same."""
        if np.linalg.norm(to_key - self._shown.to_key) < _SAME_SUN_RAD:
            return self._shown
        return self.at_once(to_key, focus, reach_m, casters)

    def keep_up(
        self, to_key: Floats, focus: Floats, reach_m: float, casters: Casters, *, afresh: bool
    ) -> ShadowMap:
        """The map for this frame. `afresh` says that the last one is of no use."""
        lag = float(np.linalg.norm(to_key - self._shown.to_key))
        if afresh or not self._waiting:
            self._begin(to_key, focus, reach_m, casters)
        frames = min(_FRAMES, max(_FEWEST_FRAMES, _FRAMES * _LAG_RAD * 2 / (lag or 1e-9)))
        self._draw(math.inf if afresh else self._work / frames)
        if not self._waiting:
            self._shown, self._next = self._next, self._shown
        return self._shown

    def _begin(self, to_key: Floats, focus: Floats, reach_m: float, casters: Casters) -> None:
        self._next.to_key = to_key
        self._next.projection = _projection(to_key, focus, reach_m)
        self._waiting = casters(View(self._next.projection))
        self._work = sum(drawn.mesh.triangles(drawn.smallest_m) for drawn in self._waiting)
        with drawing_into(self._next.framebuffer, _TEXELS, _TEXELS):
            gl.glClear(gl.GL_DEPTH_BUFFER_BIT)

    def _draw(self, triangles: float) -> None:
        self._program.use()
        gl.glEnable(gl.GL_POLYGON_OFFSET_FILL)
        gl.glPolygonOffset(1.2, 2)
        with drawing_into(self._next.framebuffer, _TEXELS, _TEXELS):
            while self._waiting and triangles >= 0:
                mesh, matrix, smallest_m, _ = self._waiting.pop()
                self._program.place(self._next.projection @ matrix)
                mesh.draw(smallest_m)
                triangles -= mesh.triangles(smallest_m)
        gl.glDisable(gl.GL_POLYGON_OFFSET_FILL)
