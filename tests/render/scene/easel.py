"""Draws shots with the real scene, and finds spots of the world among their pixels."""

import dataclasses

import numpy as np
from msgspec.structs import replace

from benchmarks.shots import changing, view
from render.scene.camera import Camera
from render.scene.kit.forms.shape import placing

SIZE = (640, 360)


def from_above(place, minute, x, y, height=14, **more):
    return view(place, minute, (x, y - 0.01, height), (x, y, 0), **more)


def on_day(shot, day):
    return changing(shot, clock=replace(shot.world.clock, day=day))


def brightness(colours):
    return colours @ (0.3, 0.6, 0.1)


def changed(one, other, by=12):
    """The share of pixels that differ."""
    return (abs(one - other).max(axis=-1) > by).mean()


def roughness(pixels):
    """How much neighbours in a row differ."""
    return abs(np.diff(brightness(pixels), axis=1)).mean()


class Easel:
    def __init__(self, renderer="llvmpipe"):
        from render.scene.scene import Scene

        self.scene = Scene(renderer)

    def paint(self, shot, size=SIZE):
        """Rows of RGB, top first. A shot at the same `time_s` as the last stands alone."""
        from render.scene.gl.targets import offscreen, read_picture

        with offscreen(*size):
            self.scene.draw(shot, *size)
            return np.asarray(read_picture(*size), float)

    def film(self, shot, frames, game_s_a_frame):
        for frame in range(frames):
            second = shot.second + frame * game_s_a_frame
            yield self.paint(dataclasses.replace(shot, second=second, time_s=1000 + frame / 30))

    def colours(self, shot, *spots, reach=2):
        """The mean colour round each x, y, z."""
        eye, pixels = shot.eye, self.paint(shot)
        stood = placing(eye.x, eye.y, eye.z, eye.heading, eye.pitch)
        clip = np.pad(spots, ((0, 0), (0, 1)), constant_values=1)
        clip = clip @ Camera(stood, eye.field_of_view, SIZE, thrifty=True).matrix.T
        assert (abs(clip[:, :2]) < clip[:, 3:]).all(), "a spot is out of the picture"
        found = ((clip[:, :2] / clip[:, 3:] * (1, -1) + 1) / 2 * SIZE).astype(int)
        patches = (pixels[y - reach : y + reach + 1, x - reach : x + reach + 1] for x, y in found)
        return np.array([patch.mean(axis=(0, 1)) for patch in patches])
