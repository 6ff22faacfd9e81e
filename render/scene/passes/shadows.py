"""The sun's shadows. One map is shown while the next is drawn, a few casters a frame.

Software takes so long over a map that it would step, so there it seeps in by scattered rows.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from pyglet import gl

from render.scene.camera import View
from render.scene.gl.program import Program
from render.scene.kit.forms.shape import Floats
from render.scene.passes.shadow_map import BAND_TEXELS, ShadowMap, projection_for
from render.scene.passes.solids import Drawn

_TEXELS = 4096
THRIFTY_TEXELS = 2048
# A map is hurried once the shadow of something this tall is out by this much, or the car is.
_CASTER_M = 6.0
_CREEP_M = 0.15
_STRAY_M = 14.0
_MOST_FRAMES = 60
_FEWEST_FRAMES = 5
_GPU_FRAMES = 4
_SAME_SUN_RAD = math.radians(1)
# Steps of the golden ratio scatter evenly, however few are taken.
_BANDS = (np.arange(THRIFTY_TEXELS // BAND_TEXELS) * 0.618034 % 1).argsort().tolist()


class Aim(NamedTuple):
    to_key: Floats
    # The middle of the ground that gets shadows, and how far they reach from it.
    focus: Floats
    reach_m: float
    casters: Callable[[View], list[Drawn]]


class Shadows:
    def __init__(self, *, thrifty: bool) -> None:
        self._program = Program(("caster.vert",), ("caster.frag",))
        texels = THRIFTY_TEXELS if thrifty else _TEXELS
        self._shown, self._next = ShadowMap(texels), ShadowMap(texels)
        self._seeping = ShadowMap(texels) if thrifty else None
        self._bands: list[int] = []
        self._waiting: list[Drawn] = []
        # In triangles: the whole of the next map, and how far the last frame overshot its share.
        self._work = self._ahead = 0.0

    def forget(self) -> None:
        """For a new stage, which then has no shadows for the few frames that its map takes."""
        self._waiting, self._bands = [], []
        self._shown.clear()

    def at_once(self, aim: Aim) -> ShadowMap:
        """A whole map for one picture. The one on screen is left as it is."""
        self._begin(aim)
        self._draw(math.inf)
        return self._next

    def borrow(self, aim: Aim) -> ShadowMap:
        """For another picture of the place on screen: its map will do, if the sun is the same."""
        return self._shown if self._same_sun(aim.to_key) else self.at_once(aim)

    def keep_up(self, aim: Aim, *, at_once: bool) -> ShadowMap:
        """The map for this frame."""
        if at_once or not self._waiting:
            self._begin(aim)
        share = 1 if at_once else 1 / self._frames(aim)
        self._seep(math.ceil(len(_BANDS) * share))
        self._draw(self._work * share if share < 1 else math.inf)
        if self._waiting:
            return self._shown
        self._seep(len(_BANDS))
        finished = self._next
        alike = self._same_sun(finished.to_key) and (finished.focus == self._shown.focus).all()
        if self._seeping and alike and not at_once:
            self._seeping, self._next, self._bands = finished, self._seeping, _BANDS
        else:
            self._shown, self._next = finished, self._shown
        return self._shown

    def _same_sun(self, to_key: Floats) -> bool:
        return math.dist(to_key, self._shown.to_key) < _SAME_SUN_RAD

    def _seep(self, count: int) -> None:
        if self._seeping and (bands := self._bands[:count]):
            self._shown.take(self._seeping, bands, len(bands) / len(self._bands))
            self._bands = self._bands[count:]

    def _frames(self, aim: Aim) -> float:
        """How many a map may take. The lower the sun, the farther a shadow falls and creeps."""
        if not self._seeping:
            return _GPU_FRAMES if self._same_sun(aim.to_key) else 1
        fall_m = _CASTER_M / float(aim.to_key[2]) ** 2
        crept = math.dist(aim.to_key, self._shown.to_key) * fall_m / _CREEP_M
        strayed = math.dist(aim.focus, self._shown.focus) / _STRAY_M
        return max(_FEWEST_FRAMES, _MOST_FRAMES / max(1, crept, strayed) ** 2)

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
