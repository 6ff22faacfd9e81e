"""What is in the air. Every speck is a function of the time, so none of them is remembered."""

from collections.abc import Iterator

import numpy as np

from render.scene.camera import Camera
from render.scene.daylight import Daylight
from render.scene.kit.forms.shape import Floats, placing
from render.scene.passes.specks import dots, ovals
from rules.ground.geometry import Box, Pose

_CHANCE = np.random.default_rng(7).random((600, 6)).astype(np.float32)
_HEAVENS_M = 860.0
_STARS = np.random.default_rng(8).normal(size=(320, 3))
_STARS[:, 2] = abs(_STARS[:, 2]) + 0.12
_STARS *= _HEAVENS_M / np.linalg.norm(_STARS, axis=1, keepdims=True)
_RAIN_BOX_M = np.array([16.0, 16.0, 7.0])
_RAIN_M_S = np.array([1.0, 0.4, -9.0])
_CLIPPINGS = 170
_FIREFLIES = 36


def heavens(camera: Camera, light: Daylight, time_s: float) -> Iterator[Floats]:
    clear = (1 - light.overcast) ** 2
    if light.night:
        size, phase = _CHANCE[: len(_STARS), :2].T
        twinkle = (0.7 + 0.3 * np.sin(time_s * 2 + phase * 60)) * light.night**2 * clear
        yield dots(
            camera,
            camera.at + _STARS,
            1.9 + 2.6 * size**4,
            twinkle[:, None] * (0.9, 0.9, 1, 0),
            1.5,
        )
        moon, shine = camera.at + light.moon * (_HEAVENS_M - 30), light.night * clear
        yield dots(camera, moon, 130, np.array([0.16, 0.18, 0.26, 0]) * shine)
        yield dots(camera, moon, 30, np.array([1, 0.98, 0.88, 1]) * shine, 14)
        seas = moon + np.array([(-9, 8), (9, -2), (-4, -12)]) @ (camera.right, camera.up)
        yield dots(camera, seas, (8, 10, 5), np.array([0.2, 0.21, 0.24, 0.3]) * shine, 4)
    sun = camera.at + light.sun * _HEAVENS_M
    yield dots(
        camera, sun, 170, np.append(light.colours[5] * 0.45, 0.15) * clear * (1 - light.night)
    )
    yield dots(camera, sun, 34, np.array([1, 0.98, 0.86, 1]) * clear, 7)


def halos(camera: Camera, light: Daylight, lamps: Floats) -> Floats:
    outdoors = lamps[lamps[:, 4] == 0]
    away = outdoors[:, :3] - camera.at
    distances = np.linalg.norm(away, axis=1, keepdims=True)
    strength = light.lamps * (1.5 - distances / 60).clip(0, 1)
    # Drawn a little short of the bulb, or the lamp's own shade would cut it.
    middles = outdoors[:, :3] - away / distances * 0.4
    return dots(camera, middles, outdoors[:, 3] ** 2 * 0.013, strength * (0.8, 0.58, 0.24, 0.1))


def fireflies(camera: Camera, light: Daylight, lawn: Box, time_s: float) -> Floats:
    chance = _CHANCE[:_FIREFLIES]
    homes = chance[:, :3] * (lawn.x1 - lawn.x0, lawn.y1 - lawn.y0, 1.1) + (lawn.x0, lawn.y0, 0.6)
    middles = homes + np.sin(time_s * (0.2 + 0.4 * chance[:, 3:]) + chance[:, :3] * 40) * (
        0.6,
        0.6,
        0.25,
    )
    blink = (np.sin(time_s * 1.3 + chance[:, 3:4] * 50) + 0.5).clip(0, 1)
    ink = blink * light.night * (1 - light.rain) * (1.2, 1.4, 0.35, 0)
    return dots(camera, middles, 0.075, ink)


def rain(camera: Camera, light: Daylight, roofed: list[Box], time_s: float) -> Floats:
    corner = camera.at + camera.forward * 5 - _RAIN_BOX_M / 2
    drops = (_CHANCE[:, :3] * _RAIN_BOX_M + _RAIN_M_S * time_s - corner) % _RAIN_BOX_M + corner
    drops = drops[np.linalg.norm(drops - camera.at, axis=1) > 1.6]
    for x0, y0, x1, y1 in roofed:
        xs, ys, _ = drops.T
        drops = drops[(xs < x0) | (xs > x1) | (ys < y0) | (ys > y1)]
    ink = np.append(light.colours[4] * 1.25, 1) * 0.5 * light.rain
    return ovals(drops, camera.right * 0.011, _RAIN_M_S * 0.03, ink, 1.6)


def clippings(camera: Camera, light: Daylight, blade: Pose, load: float, time_s: float) -> Floats:
    """Thrown up and out to the blade's right."""
    chance = _CHANCE[: round(_CLIPPINGS * min(1.0, load * 1.6))]
    age_s = (time_s * 1.5 + chance[:, :1]) % 1 * 0.62
    thrown = chance[:, 1:4] * (2.0, 2.2, 1.9) + (0.5, -1.2, 1.1)
    local = (0.27, 0.1, 0.16) + thrown * age_s - (0, 0, 4.4) * age_s**2
    matrix = placing(blade.x, blade.y, 0, blade.heading)
    spin = chance[:, 4:5] * 40 + time_s * 14
    along = camera.right * np.cos(spin) + camera.up * np.sin(spin)
    across = camera.up * np.cos(spin) - camera.right * np.sin(spin)
    green = (0.4, 0.66, 0.2) + chance[:, 5:] * (0.36, 0.26, 0.18)
    ink = np.pad(
        green * (light.colours[1] + light.colours[0] * 0.8), ((0, 0), (0, 1)), constant_values=1
    )
    return ovals(local @ matrix[:3, :3].T + matrix[:3, 3], across * 0.007, along * 0.026, ink, 4)


def footing(light: Daylight, matrix: Floats, width: float, depth: float, height: float) -> Floats:
    """The soft shadow under something that moves, which leans away from the sun."""
    lean = -light.key * (1, 1, 0) / max(light.key[2], 0.6) * height / 2 * (1 - light.overcast)
    middle, across, along = matrix[:3, 3] + (0, 0, 0.065), matrix[:3, 0], matrix[:3, 1]
    ink = np.array([0.01, 0.02, 0.07, 0.3])
    under = ovals(middle, across * width * 0.75, along * depth * 0.75, ink, 2.2)
    sideways = np.array([light.key[1], -light.key[0], 0]) / np.hypot(*light.key[:2]) * width * 0.6
    return np.concatenate([under, ovals(middle + lean, sideways, lean * 1.4, ink * 0.9, 2.5)])
