"""The whole 3D picture. Needs a current OpenGL 3.3 context."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from typing import NamedTuple

from pyglet import gl

from messages.settings import Settings
from messages.world import World
from render.scene.camera import Camera, View
from render.scene.cast import air
from render.scene.cast.cast import car_matrix, eye_matrix, gather
from render.scene.cast.picture import STILL, Picture
from render.scene.cast.siblings import lit_torches
from render.scene.cast.street import hosts, street
from render.scene.cast.strides import Stride, stride_on
from render.scene.daylight import WEATHERS, daylight
from render.scene.gl.mesh import Mesh
from render.scene.gl.recent import Recent
from render.scene.gl.targets import Smoother, offscreen, read_picture
from render.scene.houselights import houselights
from render.scene.passes.frame import Frame, frame_values
from render.scene.passes.grass import Grass
from render.scene.passes.shadow_map import ShadowMap
from render.scene.passes.shadows import Aim, Shadows
from render.scene.passes.sky import Sky
from render.scene.passes.solids import Drawn, Shading, Solids
from render.scene.passes.specks import Specks
from render.scene.quality import quality_for
from render.scene.shot import Eye, Shot
from render.scene.stage import Stage, Stages, setting_of
from render.scene.still import photo_eye
from rules.calendar import SECONDS_PER_MINUTE
from rules.saving import PHOTO_SIZE

# A photo is drawn this many times too wide and too high, then shrunk.
_PHOTO_SAMPLES = 2
_WEATHER_CHANGE_PER_S = 0.7
# Frames farther apart than this are separate pictures, and nothing eases from one to the next.
_CUT_S = 1.0
_THROUGH_THE_DOOR_S = 1.2


class _Eased(NamedTuple):
    """What catches up with the world over a few frames."""

    weather: tuple[float, ...]
    strides: dict[int, Stride]
    stepped_out: float


def _at_once(shot: Shot) -> _Eased:
    return _Eased(WEATHERS[shot.world.sky.weather], {}, hosts.wanted_out(shot))


def _toward(now: float, goal: float, most: float) -> float:
    return min(now + most, max(now - most, goal))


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
    def __init__(self, renderer: str | None = None) -> None:
        """It draws as suits the `renderer` of that name, or else the one in use."""
        self._renderer = renderer or gl.gl_info.get_renderer()
        self.follow(Settings())
        with _three_dimensions():
            self._frame, self._shadows = Frame(), Shadows(thrifty=self.quality.thrifty)
            self._solids, self._grass = Solids(), Grass()
            self._sky, self._specks = Sky(), Specks()
        self._smoother, self._stages = Smoother(), Stages()
        self._models = cache(lambda make, *arguments: Mesh(make(*arguments)))
        self._stage: Stage | None = None
        self._time_s = -math.inf
        self._eased = _Eased((), {}, 0)
        self._recent = Recent()
        self._rehearsal: Iterator[object] = iter(())

    def follow(self, settings: Settings) -> None:
        self.quality = quality_for(settings, self._renderer)

    def draw(self, shot: Shot, width: int, height: int) -> None:
        """Into the framebuffer that is bound, which needs a depth buffer."""
        cut, size = self._ease(shot), (width, height)
        with _three_dimensions(), self._smoother.smoothing(size, self.quality.samples):
            before, self._stage = self._stage, self._stages.ready(setting_of(shot))
            if self._stage is not before:
                self._shadows.forget()
                if self._stage.place:
                    self._rehearsal = street.rehearsal(self._models, shot.place)
            shadows = partial(self._shadows.keep_up, at_once=cut)
            self._picture(shot, self._stage, size, self._eased, shadows)
            self._stages.let_go(shot)
            if self._stage is before:
                self._stages.prepare(shot)
                next(self._rehearsal, None)

    def photograph(
        self, world: World, place: str, minute: float | None = None, eye: Eye | None = None
    ) -> bytes:
        """From `eye` or the place's photo spot, as RGB at PHOTO_SIZE, top row first."""
        second = world.clock.second if minute is None else minute * SECONDS_PER_MINUTE
        shot = Shot(world, place, eye or photo_eye(place), second, time_s=0)
        size = PHOTO_SIZE[0] * _PHOTO_SAMPLES, PHOTO_SIZE[1] * _PHOTO_SAMPLES
        with _three_dimensions(), offscreen(*size):
            stage = self._stages.ready(place)
            shadows = self._shadows.borrow if stage is self._stage else self._shadows.at_once
            self._picture(shot, stage, size, _at_once(shot), shadows)
            return read_picture(*size).reduce(_PHOTO_SAMPLES).tobytes()

    def _ease(self, shot: Shot) -> bool:
        """Moves all that eases on to this frame. Returns whether it is a cut."""
        seconds, self._time_s = shot.time_s - self._time_s, shot.time_s
        was, goal = self._eased, _at_once(shot)
        if not 0 < seconds < _CUT_S:
            self._eased = goal
            return True
        most = _WEATHER_CHANGE_PER_S * seconds
        self._eased = _Eased(
            tuple(_toward(*pair, most) for pair in zip(was.weather, goal.weather, strict=True)),
            {
                sibling.number: stride_on(was.strides.get(sibling.number), sibling, seconds)
                for sibling in shot.world.siblings
            },
            _toward(was.stepped_out, goal.stepped_out, seconds / _THROUGH_THE_DOOR_S),
        )
        return False

    def _picture(
        self,
        shot: Shot,
        stage: Stage,
        size: tuple[int, int],
        eased: _Eased,
        shadows: Callable[[Aim], ShadowMap],
    ) -> None:
        weather, strides, stepped_out = eased
        car, scenery, thrifty = car_matrix(shot), stage.scenery, self.quality.thrifty
        minute = shot.second / SECONDS_PER_MINUTE
        camera = Camera(eye_matrix(shot, car), shot.eye.field_of_view, size, thrifty=thrifty)
        light = daylight(round(minute, 1), stage.facing, weather)
        lawn = shot.world.lawns.get(shot.place)
        if stage.sward and lawn:
            stage.sward.show(lawn.bands, shot.world.seed, shot.world.clock.day, minute)
        torches = lit_torches(shot, camera, light, strides)
        cast = Picture(shot, camera, light, stage, self._models, self._recent, torches, stepped_out)
        gather(cast, car, strides)
        focus, reach_m = stage.shadowed(car)

        def casters(view: View) -> list[Drawn]:
            return [*scenery.casters(view, light.key, focus), *cast.casters]

        to_shadow = shadows(Aim(light.key, focus, reach_m, casters)).bind()
        self._frame.share(frame_values(shot, camera, light, to_shadow, torches))
        gl.glViewport(0, 0, *size)
        # Only a crack between two grounds shows this.
        gl.glClearColor(*[*light.colours[2] * 0.6, 1])
        gl.glClear(gl.GL_COLOR_BUFFER_BIT | gl.GL_DEPTH_BUFFER_BIT)

        self._solids.draw(cast.drawn)
        if (sward := stage.sward) and (clumps := stage.clumps) and lawn:
            lighting = stage.lot_lighting
            if runs := clumps.seen_by(camera, sward.clumped):
                shading = Shading.TORCH if torches else Shading.NOTHING
                self._solids.draw([Drawn(clumps.mesh, runs, STILL, lighting, shading)])
            self._grass.draw(sward, camera, self.quality.grass, lighting, torchlit=bool(torches))
        still = scenery.seen_by(camera, light, torches, houselights(shot, light))
        self._solids.draw([*still, self._sky.far_off(camera, stage)])
        self._sky.draw(light, shot.time_s)
        gl.glDisable(gl.GL_CULL_FACE)
        self._specks.draw([*air.specks(shot, stage, camera, light), *cast.specks])
