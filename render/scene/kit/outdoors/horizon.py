"""What is too far off to come any nearer: hills, the mansion, clouds and the sky. North is +y."""

import math
import random

import numpy as np

from render.scene.kit.buildings.joinery import gable_roof
from render.scene.kit.forms.palette import blend
from render.scene.kit.forms.shape import NOTHING, Finish, Shape, join, placing
from render.scene.kit.forms.solids import ball, box, card, cone, drum, lathe, lattice

_DOME_M = 930.0
_CLOUDS_M = 640.0
_MANSION_BEARING = 82


def _rings(profile: list[tuple[float, float]], sides: int) -> np.ndarray:
    """Circles of each radius and height, as a lattice that is seen from their axis."""
    angles = np.linspace(0, math.tau, sides + 1)
    return np.array(
        [np.stack([r * np.sin(angles), r * np.cos(angles), 0 * angles + z], 1) for r, z in profile]
    )


def _mansion() -> Shape:
    panes = [(x * 4.2, 6.1, z) for x in range(-5, 6) for z in (2, 7.5)]
    tower = join(drum("white", 4, 18), cone("slate", 5, 9, (0, 0, 18))).at(26, 2)
    return join(
        box("white", (50, 12, 12)),
        gable_roof(50, 12, 6, "slate", "white").at(z=12),
        gable_roof(20, 15, 5, "slate", "cream").at(0, 1, 12, 90),
        drum("cream", 0.8, 12, sides=5).scattered([(x, 10, 0) for x in (-6.3, -2.1, 2.1, 6.3)]),
        card("navy", 1.9, 3).scattered(panes).finished(Finish.PARLOUR),
        tower.paired(),
    )


def countryside(*, mansion: bool) -> Shape:
    """Round the eye. It begins where nearer ground is sure to have ended."""
    dice = random.Random(4)
    hills = _rings(
        [(17, -0.2), (45, -0.2), (90, -0.2), (160, -0.2), (240, 6), (330, 20), (420, 34)], 48
    )
    angles = np.linspace(0, math.tau, 49)
    for ring in (4, 5, 6):
        hills[ring, :, 2] *= (
            1 + 0.4 * np.sin(angles * 5 + ring * 2) + 0.25 * np.sin(angles * 11 + ring)
        )
    woods = (
        ball("hedge", (9, 9, dice.uniform(8, 14)), (0, dice.uniform(175, 215), 4)).at(
            heading=turn * 5
        )
        for turn in range(72)
    )
    mount = lathe(blend("turf", "hedge", 0.4), ((125, 0), (85, 30), (58, 47), (40, 52)), sides=11)
    firs = (
        cone("fir", 5, 17, (0, 52 + i % 3 * 17, 44 - i % 3 * 11), 5).at(heading=i * 47 + 35)
        for i in range(15)
    )
    estate = join(_mansion().at(z=52), mount, *firs).at(0, 370, 0, 180).at(heading=_MANSION_BEARING)
    standing = join(estate if mansion else NOTHING, *woods).seen_from((0, 0, 4))
    return join(standing, lattice(blend("turf", "hedge", 0.3), hills, 500))


def dome() -> Shape:
    heights = np.radians([-1, 3, 7, 12, 19, 28, 42, 62, 90])
    rings = _rings([(_DOME_M * math.cos(up), _DOME_M * math.sin(up)) for up in heights], 20)
    return lattice("sky", rings, _DOME_M)


def _clouds(count: int, seed: int, size: float) -> Shape:
    """Their paint holds the way that each corner faces, so that they shade softly."""
    dice, unit = random.Random(seed), ball("white", 1, (0, 0, 0), 1)
    facings = unit.corners.copy()
    unit.corners[..., 2] = np.maximum(unit.corners[..., 2], -0.3)
    banks = []
    for number in range(count):
        scale, up = (
            size * dice.uniform(0.7, 1.3),
            math.radians(9 + 34 * (number * 0.618 % 1) ** 1.7),
        )
        puffs = [
            (
                (r * 1.25, r, r * 0.85),
                (x + dice.uniform(-0.2, 0.2), dice.uniform(-0.5, 0.5), r * 0.25),
            )
            for x, r in (
                (-1.9, 0.5),
                (-0.9, dice.uniform(0.7, 1)),
                (0.3, 1.1),
                (1.5, dice.uniform(0.5, 0.8)),
            )
        ]
        bearing = (number + dice.random() * 0.6) * 360 / count
        unit.paint[..., :3] = facings @ placing(heading=bearing)[:3, :3].T * 127 + 128
        bank = join(*(unit.scaled(radii).at(*middle) for radii, middle in puffs))
        for radii, middle in puffs:
            buried = (((bank.corners - middle) / radii) ** 2).sum(axis=2).max(axis=1) < 0.8
            bank = bank.only(~buried | (bank.corners[..., 2].min(axis=1) < 0))
        bank = bank.scaled(scale).at(0, _CLOUDS_M * math.cos(up), _CLOUDS_M * math.sin(up))
        banks.append(bank.at(heading=bearing))
    return join(*banks).seen_from((0, 0, 0)).finished(Finish.LEAVES)


def fair_clouds() -> Shape:
    return _clouds(15, 2, 27)


def heavy_clouds() -> Shape:
    return _clouds(17, 5, 58)
