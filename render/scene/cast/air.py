"""What is in the air. Every speck is a function of the time, so none of them is remembered."""

import math
from collections.abc import Iterator
from functools import cache

import numpy as np
from numpy.typing import NDArray

from render.scene.camera import Camera
from render.scene.daylight import Daylight
from render.scene.kit.forms.shape import Floats
from render.scene.passes.specks import dots, ovals
from render.scene.passes.sward import Sward
from render.scene.shot import Shot
from render.scene.stage import Stage
from render.scene.town.street import ground_z
from rules.grass.plot import cells_under
from rules.ground.geometry import Box
from rules.ground.places import PLACES, PROP_KINDS

_CHANCE = np.random.default_rng(7).random((600, 6)).astype(np.float32)
_HEAVENS_M = 860.0
_STARS = np.random.default_rng(8).normal(size=(320, 3))
_STARS[:, 2] = abs(_STARS[:, 2]) + 0.12
_STARS *= _HEAVENS_M / np.linalg.norm(_STARS, axis=1, keepdims=True)
_RAIN_BOX_M = np.array([16.0, 16.0, 7.0])
_RAIN_M_S = np.array([1.0, 0.4, -9.0])
_DEW_BOX_M = np.full(3, 9, np.float32)
_DROPS = _CHANCE[:, :3] * _DEW_BOX_M
_PEERING_IN_M = 3.0
_SPLASHES = 110
_HALOS_M = 90.0
_FIREFLIES = 36
_FOOTING_INK = (0.01, 0.02, 0.07, 0.29)


def specks(shot: Shot, stage: Stage, camera: Camera, light: Daylight) -> Iterator[Floats]:
    yield from heavens(camera, light, shot.time_s)
    if stage.place and stage.place.house.box.grown(_PEERING_IN_M).holds(shot.eye.x, shot.eye.y):
        yield _under_furniture(shot.place)
    if light.lamps:
        yield halos(camera, light, stage.scenery.lamps)
    if light.night and stage.sward:
        yield fireflies(camera, light, stage.sward.ground, shot.time_s)
    indoors = any(room.holds(shot.eye.x, shot.eye.y) for room in stage.roofed)
    if stage.sward and stage.sward.dew is not None and light.casts_shadows and not indoors:
        yield glints(camera, light, stage.sward, stage.sward.dew, shot.time_s)
    if light.rain:
        yield from rain(camera, light, stage.roofed, shot.time_s)


@cache
def _under_furniture(name: str) -> Floats:
    """Soft shadows, as the sun's do not reach indoors."""
    place = PLACES[name]
    heavy = (p for p in place.props if PROP_KINDS[p.kind].solid and place.indoors(p.at))
    lows, highs = np.array([prop.box for prop in heavy]).reshape(-1, 2, 2).swapaxes(0, 1)
    middles = np.pad((lows + highs) / 2, ((0, 0), (0, 1)), constant_values=0.045)
    width, depth = ((highs - lows) * 0.72 + 0.14).T[..., None]
    return ovals(middles, width * (1, 0, 0), depth * (0, 1, 0), (0.03, 0.01, 0.04, 0.3), 2.6)


def headlights(light: Daylight, body: Floats) -> Floats:
    """Their pool on the road."""
    ink = np.array([0.5, 0.42, 0.16, 0]) * light.lamps
    return ovals(body[:3] @ (0, 11, 0.05, 1), body[:3, 0] * 3.6, body[:3, 1] * 10, ink, 1.3)


def _round_the_eye(camera: Camera, spots: Floats, size: Floats) -> Floats:
    """Spots that repeat for ever in every direction, and so stay put as the eye moves."""
    corner = camera.at + camera.forward * size[0] * 0.32 - size / 2
    return spots - np.floor((spots - corner) / size) * size


def glints(camera: Camera, light: Daylight, sward: Sward, dew: Floats, time_s: float) -> Floats:
    """A drop flashes as the eye moves past it, or the wind stirs its blade."""
    drops = _round_the_eye(camera, _DROPS, _DEW_BOX_M)
    east, north, _ = (drops - camera.at).T
    gaps = np.sqrt(east * east + north * north + 2)
    flash = np.sin((east + north) / gaps * 30 + _CHANCE[:, 3] * 40 + time_s * 1.4) * 2 - 0.6
    rows, columns, on_grass = cells_under(sward.plot, drops[:, 0], drops[:, 1])
    flash *= np.sqrt(dew[rows, columns]) * on_grass * (1.3 - gaps / 6).clip(0, 1)
    seen = np.flatnonzero(flash > 0.05)
    drops = drops[seen]
    drops[:, 2] = sward.heights[rows[seen], columns[seen]] * 0.001 + 0.02
    ink = flash[seen, None] * np.array([*light.colours[0] * 0.5 + 0.75, 0])
    size = (0.008 + gaps[seen, None] * 0.009) * flash[seen, None].clip(max=1)
    rays = (camera.right, camera.up), (camera.up, camera.right)
    return np.vstack([ovals(drops, a * size, b * size * 0.28, ink, 1.3) for a, b in rays])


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
    if not camera.view.reaches(sun[0], sun[1], sun[2], 170):
        return
    yield dots(
        camera, sun, 170, np.array([*light.colours[5] * 0.45, 0.15]) * clear * (1 - light.night)
    )
    yield dots(camera, sun, 34, np.array([1, 0.98, 0.86, 1]) * clear, 7)


def halos(camera: Camera, light: Daylight, lamps: Floats) -> Floats:
    outdoors = lamps[abs(lamps[:, :2] - camera.at[:2]).max(axis=1) < _HALOS_M]
    away = outdoors[:, :3] - camera.at
    distances = np.linalg.norm(away, axis=1, keepdims=True)
    strength = light.lamps * (1.5 - 1.5 * distances / _HALOS_M).clip(0, 1)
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


def _unroofed(spots: Floats, roofed: list[Box]) -> NDArray[np.bool_]:
    xs, ys, _ = spots.T
    under = np.zeros(len(spots), bool)
    for x0, y0, x1, y1 in roofed:
        under |= (xs > x0) & (xs < x1) & (ys > y0) & (ys < y1)
    return ~under


def rain(camera: Camera, light: Daylight, roofed: list[Box], time_s: float) -> Iterator[Floats]:
    drops = _round_the_eye(camera, _CHANCE[:, :3] * _RAIN_BOX_M + _RAIN_M_S * time_s, _RAIN_BOX_M)
    drops = drops[(np.linalg.norm(drops - camera.at, axis=1) > 1.6) & _unroofed(drops, roofed)]
    ink = np.array([*light.colours[4] * 1.25, 1]) * 0.5 * light.rain
    yield ovals(drops, camera.right * 0.011, _RAIN_M_S * 0.03, ink, 1.6)

    chance = _CHANCE[:_SPLASHES]
    count, age = np.divmod(time_s * 3 + chance[:, 3:4], 1)
    spots = _round_the_eye(camera, (chance[:, :3] + count * chance[:, 3:]) * _DEW_BOX_M, _DEW_BOX_M)
    spots[:, 2] = ground_z(spots[:, 1]) + 0.03
    outside = _unroofed(spots, roofed)
    size, faded = 0.02 + 0.08 * age[outside], ink * (1 - age[outside]) * 1.4
    yield ovals(spots[outside], size * (1, 0, 0), size * (0, 1, 0), faded, 2.5)


def footing(light: Daylight, matrix: Floats, width: float, depth: float, height: float) -> Floats:
    """The soft shadow under something that moves, which leans away from the sun."""
    (right_x, ahead_x, _, x), (right_y, ahead_y, _, y), (*_, z), _ = matrix.tolist()
    sun_x, sun_y, sun_z = light.key.tolist()
    wide, deep, thick = width * 0.75, depth * 0.75, width * 0.6 / math.hypot(sun_x, sun_y)
    lean = -height / 2 / max(sun_z, 0.6) * (1 - light.overcast)
    under = x, y, z + 0.065, right_x * wide, right_y * wide, 0, ahead_x * deep, ahead_y * deep, 0
    middle = x + sun_x * lean, y + sun_y * lean, z + 0.065
    cast = *middle, sun_y * thick, -sun_x * thick, 0, sun_x * lean * 1.4, sun_y * lean * 1.4, 0
    return np.array([(*under, *_FOOTING_INK, 2.2), (*cast, *_FOOTING_INK, 2.5)], np.float32)
