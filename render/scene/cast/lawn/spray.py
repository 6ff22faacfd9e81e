"""What tools throw into the air. Each speck is a function of the time."""

import numpy as np

from render.scene.cast.picture import Picture
from render.scene.kit.forms.shape import Floats, placing
from render.scene.passes.specks import dots, ovals
from rules.ground.geometry import Pose

_CHANCE = np.random.default_rng(7).random((170, 6)).astype(np.float32)
_BLOWN = 70
_WISPS = 9
_PUFFS = 16
_PUFF_S = 1.9
_SHARDS = 26
_SHARDS_S = 0.7
_GREEN, _TO_STRAW = (0.4, 0.66, 0.2), (0.36, 0.26, 0.18)
_TORCHLIGHT = np.array([0.6, 0.45, 0.1])


def _light_on(picture: Picture) -> Floats:
    key, sky, *_ = picture.light.colours
    return sky + key * 0.45 + _TORCHLIGHT * picture.light.night * bool(picture.torches)


def _tumbling(picture: Picture, middles: Floats, colours: Floats, size: float = 1) -> Floats:
    camera = picture.camera
    spin = _CHANCE[: len(middles), 4:5] * 40 + picture.shot.time_s * 14
    along = camera.right * np.cos(spin) + camera.up * np.sin(spin)
    across = camera.up * np.cos(spin) - camera.right * np.sin(spin)
    ink = np.ones((len(middles), 4))
    ink[:, :3] = colours * _light_on(picture)
    return ovals(middles, across * (0.007 * size), along * (0.026 * size), ink, 4)


def clippings(picture: Picture, blade: Pose, width_m: float, load: float) -> Floats:
    """Thrown up and out to the blade's right."""
    chance = _CHANCE[: round(len(_CHANCE) * min(1.0, load * 1.6))]
    age_s = (picture.shot.time_s * 1.5 + chance[:, :1]) % 1 * 0.62
    thrown = chance[:, 1:4] * (2.0, 2.2, 1.9) + (0.5, -1.2, 1.1)
    local = (width_m * 0.45, 0.1, 0.16) + thrown * age_s - (0, 0, 4.4) * age_s**2
    matrix = placing(blade.x, blade.y, 0, blade.heading)
    middles = local @ matrix[:3, :3].T + matrix[:3, 3]
    return _tumbling(picture, middles, _GREEN + chance[:, 5:] * _TO_STRAW)


def blown(picture: Picture, nozzle: Floats) -> Floats:
    """Bits of grass and leaf, fanning out ahead."""
    chance = _CHANCE[:_BLOWN]
    age = (picture.shot.time_s * 1.7 + chance[:, :1]) % 1
    flight = chance[:, 1:4] * (2.6, 1.8, 0.8) + (-1.3, 1.0, 0.1)
    local = (0, 0.1, 0.1) + flight * age * (2 - age)
    middles = local @ nozzle[:3, :3].T + nozzle[:3, 3]
    return _tumbling(picture, middles, (0.6, 0.72, 0.25) + chance[:, 5:] * (0.4, 0.15, 0.2), 1.7)


def _smoke(picture: Picture, middles: Floats, radii: Floats, cover: Floats, grey: float) -> Floats:
    ink = np.array([*_light_on(picture) * grey, 1]) * cover
    return dots(picture.camera, middles, radii, ink, 1.9)


def wisps(picture: Picture, exhaust: Floats) -> Floats:
    """The thin smoke of a damaged motor."""
    age = (picture.shot.time_s * 0.8 + np.arange(_WISPS)[:, None] / _WISPS) % 1
    drift = _CHANCE[:_WISPS, :3] * (0.3, 0.3, 0.3) + (-0.1, -0.1, 0.6)
    return _smoke(picture, exhaust + drift * age, 0.05 + 0.17 * age, 0.5 * (1 - age), 0.55)


def puff(picture: Picture, exhaust: Floats, age_s: float) -> Floats:
    """The black cough of a stall."""
    chance = _CHANCE[:_PUFFS]
    age = (age_s / _PUFF_S * (1 + chance[:, 3:4] * 0.7)).clip(0, 1)
    spread = np.sqrt(age)
    middles = exhaust + (chance[:, :3] - (0.5, 0.5, 0)) * (0.8, 0.8, 0.4) * spread
    middles += age * (0.15, 0.1, 0.7)
    return _smoke(picture, middles, 0.08 + 0.26 * spread, 0.75 * (1 - age), 0.3)


def shards(picture: Picture, pane: Floats, age_s: float) -> Floats:
    """Falling from a pane that has just been hit. The matrix looks out of it."""
    chance = _CHANCE[: _SHARDS * (age_s < _SHARDS_S)]
    local = (chance[:, :3] * (2.4, 1.8, 2.4) - (1.2, -0.2, 0.6)) * age_s - (0, 0, 4.4 * age_s**2)
    return _tumbling(picture, local @ pane[:3, :3].T + pane[:3, 3], np.array([1.1, 1.1, 1.15]), 2.6)
