"""The values that every shader shares, laid out as `shaders/frame.glsl` declares them."""

import numpy as np
from pyglet import gl

from render.scene.camera import Camera
from render.scene.daylight import Daylight
from render.scene.gl.buffers import fill, new_name
from render.scene.gl.program import FRAME_BINDING, MAX_LAMPS
from render.scene.kit.forms.shape import Floats
from render.scene.shot import Shot

_OUTDOOR_LAMP = np.array([1.5, 1.02, 0.36])
_INDOOR_LAMP = np.array([0.5, 0.41, 0.24])
_DAYTIME_INDOOR_SHARE = 0.55
# A float keeps its fractions for this long; the wind skips once when it wraps.
_WRAP_S = 3600.0


def _nearest_lamps(lamps: Floats, camera: Camera, light: Daylight) -> Floats:
    """Where they are and their colours, as two tables. The farthest fade rather than pop."""
    indoors = lamps[:, 4] > 0
    distances = np.linalg.norm(lamps[:, :3] - (camera.at + camera.forward * 8), axis=1)
    distances[~indoors & (light.lamps == 0)] = np.inf
    order = np.argsort(distances)
    cutoff = min(60.0, *distances[order[MAX_LAMPS:]], np.inf)
    order = order[distances[order] < cutoff][:MAX_LAMPS]
    near, indoors = lamps[order], indoors[order]
    indoor_share = _DAYTIME_INDOOR_SHARE + (1 - _DAYTIME_INDOOR_SHARE) * light.lamps
    colours = np.where(indoors[:, None], _INDOOR_LAMP * indoor_share, _OUTDOOR_LAMP * light.lamps)
    tables = np.zeros((2, len(order), 4), np.float32)
    tables[0, :, :3] = near[:, :3]
    tables[0, :, 3] = np.where(indoors, -1, 1) / near[:, 3] ** 2
    tables[1, :, :3] = colours * ((cutoff - distances[order, None]) / 6).clip(0, 1)
    return tables


class Frame:
    def __init__(self) -> None:
        self._buffer = new_name(gl.glGenBuffers)

    def share(
        self, shot: Shot, camera: Camera, light: Daylight, to_shadow: Floats, lamps: Floats
    ) -> None:
        near = _nearest_lamps(lamps, camera, light)
        rows = np.zeros((18 + 2 * MAX_LAMPS, 4), np.float32)
        rows[:4], rows[4:8] = camera.matrix, to_shadow
        rows[8:12, :3] = camera.at, light.key, light.sun, light.windows
        rows[12:18, :3] = light.colours
        rows[8:12, 3] = shot.time_s % _WRAP_S, light.night, light.lamps, near.shape[1]
        rows[12:16, 3] = light.overcast, light.fog, light.rain, shot.highlight
        rows[18:].reshape(2, MAX_LAMPS, 4)[:, : near.shape[1]] = near
        fill(gl.GL_UNIFORM_BUFFER, self._buffer, rows, gl.GL_STREAM_DRAW)
        gl.glBindBufferBase(gl.GL_UNIFORM_BUFFER, FRAME_BINDING, self._buffer)
