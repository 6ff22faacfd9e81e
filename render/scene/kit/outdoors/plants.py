"""Trees, hedges and flowers."""

import math
import random
from functools import cache

import numpy as np

from render.scene.kit.forms.palette import Colour, darker
from render.scene.kit.forms.shape import Finish, Shape, Spot, join
from render.scene.kit.forms.solids import ball, cone, faces, lathe, lattice, loft, rod, slab
from rules.ground.geometry import Box
from rules.ground.places import PROP_KINDS

_BLOOMS = ("red", "yellow", "pink", "white", "violet", "orange")


def foliage(shape: Shape) -> Shape:
    return shape.graded(0.74, 1.14).mottled(0.04).finished(Finish.LEAVES)


def _crown(kind: str, colour: Colour, fine: int) -> Shape:
    """The first `fine` clumps are rounder than the rest."""
    clumps = []
    for number, (x, y, z, radius, half) in enumerate(PROP_KINDS[kind].crown):
        size = radius, radius, half
        rough, round_ = (ball(colour, size, (x, y, z), splits, 0.07) for splits in (0, 1))
        clumps.append(round_.far_off(rough, 0.8 if number else 1.3) if number < fine else rough)
    return foliage(join(*clumps))


@cache
def tree(colour: Colour = "leaf") -> Shape:
    return join(
        lathe("bark", ((0.3, 0), (0.2, 0.4), (0.15, 3.4)), sides=6).only(slice(12)),
        rod("bark", 0.09, (1.1, 0.3, 3.2), (0, 0, 2.0)).only(slice(4)),
        rod("bark", 0.08, (-0.5, -0.9, 3.2), (0, 0, 2.3)).only(slice(4)),
        _crown("tree", colour, 4),
    )


def _trunk() -> Shape:
    return cone("bark", 0.26, 5, sides=5).only(slice(5))


@cache
def round_tree(colour: Colour = "leaf") -> Shape:
    """A cheaper tree, for back gardens."""
    return join(_trunk(), _crown("round_tree", colour, 1))


@cache
def poplar(colour: Colour = "leaf") -> Shape:
    return join(_trunk(), _crown("poplar", colour, 2))


@cache
def fir(colour: Colour = "fir") -> Shape:
    tiers = (
        cone(colour, radius * 1.3, half * 2.7, (x, y, z - half), 7)
        for x, y, z, radius, half in PROP_KINDS["fir"].crown
    )
    return join(_trunk(), foliage(join(*tiers)))


@cache
def bush(colour: Colour = "hedge") -> Shape:
    return foliage(
        join(ball(colour, (0.6, 0.55, 0.55), (0, 0, 0.4)), ball(colour, 0.4, (0.45, 0.1, 0.3)))
    )


def shrub(colour: Colour = "hedge") -> Shape:
    return bush(colour).at(-0.15)


def ground_cover(colour: Colour) -> Shape:
    """A rosette of broad leaves."""
    leaf = faces(colour, ((0, 0, 0), (0.17, -0.1, 0.17), (0.36, 0, 0.16), (0.17, 0.1, 0.17)), 0.3)
    return foliage(join(*(leaf.at(heading=turn * 60, roll=turn % 2 * -16) for turn in range(6))))


def climber(colour: Colour, spots: list[Spot]) -> Shape:
    """A clump of leaves in bloom at each spot."""
    blooms = [(0.1, 0.24, 0.08), (-0.14, -0.22, 0.1), (0.2, -0.14, -0.14), (-0.2, 0.17, -0.1)]
    clump = join(
        foliage(ball("hedge", 0.31, (0, 0, 0))),
        ball(colour, 0.085, (0, 0, 0)).scattered(blooms).seen_as(0.3).finished(Finish.LEAVES),
    )
    return join(*(clump.at(*spot, roll=number * 67) for number, spot in enumerate(spots)))


def roses(colour: Colour = "pink") -> Shape:
    """Up the corner of a house."""
    return climber(colour, [(0.2 * math.sin(up * 2), 0.1, 0.4 + up * 0.38) for up in range(7)])


@cache
def palm(colour: Colour = "leaf") -> Shape:
    spine = ((0.1, 0, 0.04), (0.7, 0.45, 0.34), (1.5, 0.4, 0.36), (2.2, -0.1, 0.2), (2.5, -0.7, 0))
    rows = [
        [(side * half, y, z - abs(side) * half / 2) for side in (-1, 0, 1)] for y, z, half in spine
    ]
    frond = lattice(colour, rows, 2.5).two_sided()
    fronds = (frond.at(heading=turn * 40, pitch=turn % 3 * 17 - 12) for turn in range(9))
    joint = lathe("wood", ((0.14, 0), (0.2, 0.66)), sides=6).graded(0.8, 1.1).seen_as(2)
    nuts = ball("walnut", 0.14, (0, 0, 0)).scattered([(0.2, 0, -0.15), (-0.1, 0.18, -0.2)])
    return join(
        joint.scattered([(0.011 * up * up, 0, up * 0.62) for up in range(8)]),
        join(foliage(join(*fronds)), nuts).at(0.56, 0, 5),
    )


def hedge(ground: Box, height: float = 1.25, step: float = 0.55) -> Shape:
    """Clipped, but not lately."""
    x0, y0, x1, y1 = ground
    length, thick = max(x1 - x0, y1 - y0), min(x1 - x0, y1 - y0) / 2
    outline = [(1, 0), (1.04, 0.5), (0.95, 0.87), (0.5, 1), (-0.5, 1), (-0.95, 0.87), (-1.04, 0.5)]
    xs = np.linspace(-length / 2, length / 2, max(2, round(length / step)))
    rings = np.array([[(x, y * thick, z * height) for y, z in (*outline, (-1, 0))] for x in xs])
    rings[1:-1, 1:-1] += np.random.default_rng(len(xs)).normal(0, 0.045, rings[1:-1, 1:-1].shape)
    plain = rings[[0, -1]][:, (0, 2, 5, 7)] * (1, 0.9, 1.06)
    clipped = foliage(loft("hedge", rings, length).far_off(loft("hedge", plain, length), 0.5))
    return clipped.at((x0 + x1) / 2, (y0 + y1) / 2, 0, 0 if x1 - x0 > y1 - y0 else 90)


@cache
def flower(colour: Colour) -> Shape:
    """A bloom on a tuft of leaves, 45 cm tall."""
    bloom = lathe(colour, ((0, 0.34), (0.085, 0.44)), sides=5).graded(0.8, 1.05)
    eye = cone("yellow" if colour != "yellow" else "orange", 0.032, 0.025, (0, 0, 0.44), 3)
    blade = faces("leaf", ((0, 0, 0), (0.1, -0.05, 0.2), (0.2, 0, 0.3), (0.1, 0.05, 0.2)), 0.07)
    leaves = join(*(blade.at(heading=turn) for turn in (0, 130, 250))).two_sided().graded(0.7, 1.1)
    stem = cone(darker("leaf"), 0.014, 0.42, sides=3)
    head = join(bloom.seen_as(0.2), eye.seen_as(0.04), stem.seen_as(0.05))
    return join(head, leaves).finished(Finish.LEAVES)


def flower_bed(ground: Box, per_m2: float = 6.0) -> Shape:
    """Drifts of flowers among low shrubs."""
    dice = random.Random(sum(ground))
    x0, y0, x1, y1 = ground.grown(-0.14)
    area = (x1 - x0) * (y1 - y0)
    colours = dice.sample(_BLOOMS, 4)
    plants = [slab("soil", ground, 0, 0.07)]
    for _ in range(round(area * per_m2)):
        x, y = dice.uniform(x0, x1), dice.uniform(y0, y1)
        bloom = flower(colours[math.floor((x + y) * 0.9 + dice.random() * 0.7) % len(colours)])
        lean = dice.uniform(0, 360), dice.uniform(0, 18)
        plants.append(bloom.scaled(dice.uniform(1.0, 1.7)).at(x, y, 0.03, *lean))
    x0, y0, x1, y1 = ground.grown(-0.4)
    for _ in range(round(area * 0.8)):
        shrub = bush(dice.choice(("hedge", "leaf"))).scaled(dice.uniform(0.4, 0.62))
        plants.append(shrub.at(dice.uniform(x0, x1), dice.uniform(y0, y1), 0, dice.uniform(0, 360)))
    return join(*plants)


@cache
def potted_plant(colour: Colour = "terracotta") -> Shape:
    frond = faces("leaf", ((0, 0, 0), (0.14, -0.09, 0.4), (0.3, 0, 0.62), (0.14, 0.09, 0.4)), 0.3)
    fronds = (frond.at(0, 0, 0.3, turn * 137, 0, 22 - turn * 5) for turn in range(9))
    pot = lathe(colour, ((0.13, 0), (0.18, 0.28), (0.2, 0.28), (0.2, 0.34)))
    return join(pot, foliage(join(*fronds).two_sided()))
