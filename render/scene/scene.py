"""The whole 3D picture. Needs a current OpenGL 3.3 context."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial

from pyglet import gl

from messages.world import World
from render.scene.camera import Camera, View
from render.scene.cast import air
from render.scene.cast.cast import Cast, car_matrix, eye_matrix
from render.scene.cast.strides import Stride, stride_on
from render.scene.daylight import WEATHERS, Daylight, daylight
from render.scene.gl.mesh import Mesh
from render.scene.gl.program import Program
from render.scene.gl.targets import offscreen, read_picture
from render.scene.kit.forms.shape import Floats, placing
from render.scene.kit.outdoors.horizon import countryside
from render.scene.passes.frame import Frame
from render.scene.passes.scenery import Built, Drawn
from render.scene.passes.shadows import Casters, ShadowMap, Shadows
from render.scene.passes.sky import Sky
from render.scene.passes.specks import Specks
from render.scene.shot import Shot
from render.scene.stage import Stage, setting_of
from render.scene.still import photo_eye
from rules.calendar import SECONDS_PER_MINUTE
from rules.saving import PHOTO_SIZE

# A photo is drawn this many times too wide and too high, then shrunk.
_PHOTO_SAMPLES = 2
_WEATHER_CHANGE_PER_S = 0.7
# Frames farther apart than this are separate pictures, and nothing eases from one to the next.
_CUT_S = 1.0
# A software driver fills no pixel until a flush, and can then do so while more vertices are shaded.
_FLUSH_TRIANGLES = 6000


@contextmanager
def _three_dimensions() -> Iterator[None]:
    """Afterwards OpenGL is as pyglet's flat drawing expects it."""
    gl.glDisable(gl.GL_BLEND)
    gl.glEnable(gl.GL_DEPTH_TEST)
    gl.glEnable(gl.GL_CULL_FACE)
    try:
        yield
    finally:
        gl.glDisable(gl.GL_DEPTH_TEST)
        gl.glDisable(gl.GL_CULL_FACE)
        gl.glActiveTexture(gl.GL_TEXTURE0)
        gl.glBindVertexArray(0)
        gl.glUseProgram(0)


class Scene:
    def __init__(self) -> None:
        self._solid = Program(("light", "solid.vert"), ("solid.frag",))
        self._turf = Program(("light", "turf.vert"), ("cells", "turf.frag"))
        self._blades = Program(("light", "cells", "blade.vert"), ("tint.frag",))
        with _three_dimensions():
            self._frame, self._shadows = Frame(), Shadows()
            self._sky, self._specks = Sky(), Specks()
        self._models = cache(lambda make, *arguments: Mesh(make(*arguments)))
        self._stock = cache(lambda make, variety: Built(make(variety)))
        self._stage: Stage | None = None
        self._time_s = -math.inf
        self._weather: tuple[float, ...] = ()
        self._strides: dict[int, Stride] = {}

    def draw(self, shot: Shot, width: int, height: int) -> None:
        """Into the framebuffer that is bound, which needs a depth buffer."""
        afresh = self._ease(shot)
        with _three_dimensions():
            if self._stage is None or self._stage.setting != setting_of(shot):
                if self._stage:
                    self._stage.release()
                self._stage, afresh = Stage(setting_of(shot), self._stock), True
            shadows = partial(self._shadows.keep_up, afresh=afresh)
            self._picture(shot, self._stage, (width, height), self._weather, self._strides, shadows)

    def photograph(self, world: World, place: str, minute: float | None = None) -> bytes:
        """From the place's photo spot, as RGB at PHOTO_SIZE, top row first."""
        second = world.clock.second if minute is None else minute * SECONDS_PER_MINUTE
        shot = Shot(world, place, photo_eye(place), second, time_s=0)
        size = PHOTO_SIZE[0] * _PHOTO_SAMPLES, PHOTO_SIZE[1] * _PHOTO_SAMPLES
        with _three_dimensions(), offscreen(*size):
            on_screen = self._stage and self._stage.setting == place and self._stage
            stage = on_screen or Stage(place, self._stock)
            shadows = self._shadows.borrow if on_screen else self._shadows.at_once
            self._picture(shot, stage, size, WEATHERS[world.sky.weather], {}, shadows)
            if not on_screen:
                stage.release()
            return read_picture(*size).reduce(_PHOTO_SAMPLES).tobytes()

    def _ease(self, shot: Shot) -> bool:
        """Moves the weather and the siblings on to this frame. Returns whether it is a cut."""
        seconds, self._time_s = shot.time_s - self._time_s, shot.time_s
        weather = WEATHERS[shot.world.sky.weather]
        if not 0 < seconds < _CUT_S:
            self._weather, self._strides = weather, {}
            return True
        most = _WEATHER_CHANGE_PER_S * seconds
        self._weather = tuple(
            min(now + most, max(now - most, goal))
            for now, goal in zip(self._weather, weather, strict=True)
        )
        self._strides = {
            sibling.number: stride_on(self._strides.get(sibling.number), sibling, seconds)
            for sibling in shot.world.siblings
        }
        return False

    def _picture(
        self,
        shot: Shot,
        stage: Stage,
        size: tuple[int, int],
        weather: tuple[float, ...],
        strides: dict[int, Stride],
        shadows: Callable[[Floats, Floats, float, Casters], ShadowMap],
    ) -> None:
        car = car_matrix(shot)
        camera = Camera(eye_matrix(shot, car), shot.eye.field_of_view, *size)
        light = daylight(shot.second / SECONDS_PER_MINUTE, stage.facing, weather)
        cast = Cast(shot, camera, light, car, self._models, strides)
        lawn = shot.world.lawns.get(shot.place)
        grass = stage.grass if lawn else None
        if grass and lawn:
            grass.show(lawn.bands)
        focus, reach_m = stage.shadowed(car)

        def casters(view: View) -> list[Drawn]:
            return [*stage.scenery.casters(view, focus), *cast.casters]

        to_shadow = shadows(light.key, focus, reach_m, casters).bind()
        self._frame.share(shot, camera, light, to_shadow, stage.scenery.lamps)
        gl.glViewport(0, 0, *size)
        gl.glClear(gl.GL_DEPTH_BUFFER_BIT)

        standing, ground = stage.scenery.seen_by(camera)
        self._solids([*cast.drawn, *standing])
        if grass:
            grass.draw_blades(self._blades, camera)
            grass.draw_turf(self._turf)
            gl.glFlush()
        x, y, _ = camera.at
        far_off = Drawn(self._models(countryside), placing(x, y, 0, 180 - stage.facing))
        self._solids([*ground, far_off])
        self._sky.draw(light, shot.time_s)
        gl.glDisable(gl.GL_CULL_FACE)
        self._specks.draw([*_in_the_air(shot, stage, camera, light), *cast.specks])

    def _solids(self, solids: list[Drawn]) -> None:
        self._solid.use()
        location, unsent = self._solid.location("carried_in"), 0
        for mesh, matrix, smallest_m, carried_in in solids:
            if triangles := mesh.triangles(smallest_m):
                gl.glUniform1f(location, carried_in)
                self._solid.place(matrix)
                mesh.draw(smallest_m)
                if (unsent := unsent + triangles) > _FLUSH_TRIANGLES:
                    gl.glFlush()
                    unsent = 0
        gl.glFlush()


def _in_the_air(shot: Shot, stage: Stage, camera: Camera, light: Daylight) -> Iterator[Floats]:
    yield from air.heavens(camera, light, shot.time_s)
    if light.lamps:
        yield air.halos(camera, light, stage.scenery.lamps)
    if light.night and stage.grass:
        yield air.fireflies(camera, light, stage.grass.ground, shot.time_s)
    if light.rain:
        yield air.rain(camera, light, stage.roofed, shot.time_s)
