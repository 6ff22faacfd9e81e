"""The sun's shadows. One map is shown while the next is drawn, a few casters each frame."""

import math
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import NamedTuple

import numpy as np
from pyglet import gl

from render.scene.camera import View
from render.scene.gl.buffers import new_name
from render.scene.gl.program import SHADOW_UNIT, Program
from render.scene.gl.targets import bind_texture, drawing_into, new_texture
from render.scene.kit.forms.shape import Floats, placing
from render.scene.passes.solids import Drawn

_TEXELS = 4096
THRIFTY_TEXELS = 2048
_TALLEST_M = 11.0
_DEPTH_M = 110.0
_PLANE_STEP_DEG = 12.0
# A map is hurried once the shadow of something this tall is out by this much, or the car is.
_CASTER_M = 6.0
_CREEP_TEXELS = 1.2
_STRAY_M = 14.0
_MOST_FRAMES = 60
_FEWEST_FRAMES = 5
_SAME_SUN_RAD = math.radians(1)
_NOWHERE: Floats = np.zeros(3, np.float32)
TO_TEXTURE = np.array([(0.5, 0, 0, 0.5), (0, 0.5, 0, 0.5), (0, 0, 0.5, 0.5), (0, 0, 0, 1)])


class Aim(NamedTuple):
    to_key: Floats
    # The middle of the ground that gets shadows, and how far they reach from it.
    focus: Floats
    reach_m: float
    casters: Callable[[View], list[Drawn]]


def projection_for(to_key: Floats, focus: Floats, reach_m: float, texels: int) -> Floats:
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
    matrix[:2, 3] = (matrix[:2, 3] * texels / 2).round() / (texels / 2)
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

    def bind(self) -> Floats:
        """Returns the matrix from the world to the map."""
        bind_texture(SHADOW_UNIT, self._texture)
        return TO_TEXTURE @ self.projection


class Shadows:
    def __init__(self, *, thrifty: bool) -> None:
        self._program = Program(("caster.vert",), ("caster.frag",))
        texels = THRIFTY_TEXELS if thrifty else _TEXELS
        self._shown, self._next = ShadowMap(texels), ShadowMap(texels)
        self._thrifty = thrifty
        self._waiting: list[Drawn] = []
        # In triangles: the whole of the next map, and how far the last frame overshot its share.
        self._work = self._ahead = 0.0

    def forget(self) -> None:
        """For a new stage, which then has no shadows for the few frames that its map takes."""
        self._waiting = []
        self._shown.clear()

    def at_once(self, aim: Aim) -> ShadowMap:
        """A whole map for one picture. The one on screen is left as it is."""
        self._begin(aim)
        self._draw(math.inf)
        return self._next

    def borrow(self, aim: Aim) -> ShadowMap:
        """For another picture of the place on screen: its map will do, if the sun is the same."""
        same = math.dist(aim.to_key, self._shown.to_key) < _SAME_SUN_RAD
        return self._shown if same else self.at_once(aim)

    def keep_up(self, aim: Aim, *, at_once: bool) -> ShadowMap:
        """The map for this frame."""
        if at_once or not self._waiting:
            self._begin(aim)
        self._draw(math.inf if at_once or not self._thrifty else self._work / self._frames(aim))
        if not self._waiting:
            self._shown, self._next = self._next, self._shown
        return self._shown

    def _frames(self, aim: Aim) -> float:
        """How many a map may take. The lower the sun, the farther a shadow falls and creeps."""
        shown = self._shown
        fall_m = _CASTER_M / float(aim.to_key[2])
        crept = math.dist(aim.to_key, shown.to_key) * fall_m / (2 * aim.reach_m / shown.texels)
        strayed = math.dist(aim.focus, shown.focus) / _STRAY_M
        return max(_FEWEST_FRAMES, _MOST_FRAMES / max(1, crept / _CREEP_TEXELS, strayed) ** 2)

    def _begin(self, aim: Aim) -> None:
        self._next.clear()
        self._next.to_key, self._next.focus = aim.to_key, aim.focus
        self._next.projection = projection_for(
            aim.to_key, aim.focus, aim.reach_m, self._next.texels
        )
        self._waiting = aim.casters(View(self._next.projection))
        self._work, self._ahead = sum(drawn.runs.triangles for drawn in self._waiting), 0

    def _draw(self, triangles: float) -> None:
        self._ahead -= triangles
        if self._ahead > 0:
            return
        self._program.use()
        gl.glEnable(gl.GL_POLYGON_OFFSET_FILL)
        gl.glPolygonOffset(1.2, 2)
        with self._next.drawn_into():
            while self._waiting and self._ahead <= 0:
                mesh, runs, matrix, *_ = self._waiting.pop()
                self._program.place(self._next.projection @ matrix)
                mesh.draw(runs)
                self._ahead += runs.triangles
        gl.glDisable(gl.GL_POLYGON_OFFSET_FILL)
