"""The values that every shader shares, laid out as `shaders/frame.glsl` declares them."""

import numpy as np
from pyglet import gl

from render.scene.camera import Camera
from render.scene.daylight import Daylight
from render.scene.gl.buffers import fill, new_name
from render.scene.gl.program import FRAME_BINDING
from render.scene.kit.forms.shape import Floats
from render.scene.passes.torches import Torch
from render.scene.shot import Shot

# A float keeps its fractions for this long; the wind skips once when it wraps.
_WRAP_S = 3600.0


def frame_values(
    shot: Shot, camera: Camera, light: Daylight, to_shadow: Floats, torches: list[Torch]
) -> Floats:
    rows = np.zeros((30, 4), np.float32)
    rows[:4], rows[4:8] = camera.matrix, to_shadow
    rows[8:11, :3] = camera.at, light.key, light.sun
    rows[12:18, :3], rows[18:22, :3] = light.colours, light.house_colours
    rows[8:11, 3] = shot.time_s % _WRAP_S, light.night, light.lamps
    rows[11, 0] = shot.world.sky.soaked
    rows[12:18, 3] = light.overcast, light.fog, light.rain, shot.highlight, *light.haze
    for number, torch in enumerate(torches):
        rows[22 + number], rows[26 + number] = (*torch.at, len(torches)), (*torch.aim, light.night)
    return rows


class Frame:
    def __init__(self) -> None:
        self._buffer = new_name(gl.glGenBuffers)

    def share(self, values: Floats) -> None:
        fill(gl.GL_UNIFORM_BUFFER, self._buffer, values, gl.GL_STREAM_DRAW)
        gl.glBindBufferBase(gl.GL_UNIFORM_BUFFER, FRAME_BINDING, self._buffer)
