"""Pools, the lake, and what floats on them."""

import math
import random

import numpy as np

from render.scene.kit.forms.palette import Colour, blend, darker, paler
from render.scene.kit.forms.shape import Finish, Shape, join
from render.scene.kit.forms.solids import (
    ball,
    box,
    cone,
    drum,
    lattice,
    loft,
    polygon,
    rod,
    sheet,
    slab,
)
from rules.ground.geometry import Box

LAKE_Z = -0.16
_POOL_Z = 0.07
_LAKE_HALF_M = 60.0
_LAKE_ACROSS_M = 75.0


def _ripples(colour: Colour, water: Box, z: float, count: int, long_m: float) -> Shape:
    dice = random.Random(count)
    outline = ((-1, 0, 0), (0, -0.07, 0), (1, 0, 0), (0, 0.07, 0))
    spots = [
        (dice.uniform(water.x0, water.x1), dice.uniform(water.y0, water.y1), z)
        for _ in range(count)
    ]
    return polygon(colour, outline).scaled(long_m / 2).seen_as(long_m).scattered(spots)


def pool(ground: Box) -> Shape:
    """Lit from under the water after dark."""
    x0, y0, x1, y1 = ground
    water = sheet(blend("glass", (40, 200, 220), 0.7), ground.grown(-0.28), _POOL_Z, 0.8)
    middle = np.array([x0 + x1, y0 + y1]) / 2
    out = (abs(water.corners[..., :2] - middle) / (middle - (x0, y0))).max(axis=2)
    rims = (
        ground._replace(y1=y0 + 0.3),
        ground._replace(y0=y1 - 0.3),
        Box(x0, y0 + 0.3, x0 + 0.3, y1 - 0.3),
        Box(x1 - 0.3, y0 + 0.3, x1, y1 - 0.3),
    )
    glints = _ripples(paler("sky", 0.6), ground.grown(-0.8), _POOL_Z + 0.01, 14, 0.8)
    return join(
        join(water.shaded(0.74 + 0.24 * out**2), glints).finished(Finish.BULB),
        *(slab("white", rim, 0, 0.15) for rim in rims),
    )


def lake(shore_y: float) -> Shape:
    """From a sandy bank along x to the far shore. It deepens away from the bank."""
    xs = np.linspace(-_LAKE_HALF_M, _LAKE_HALF_M, 49)
    waves = 0.3 * np.sin(xs * 0.9) + 0.2 * np.sin(xs * 0.37)
    bank = [
        np.stack([xs, shore_y + out + waves * share, 0 * xs + z], axis=1)
        for out, share, z in ((-1.5, 1, 0.026), (-0.1, 0.2, 0.026), (1.1, 1, LAKE_Z - 0.02))
    ]
    outs = np.array([0, 1.5, 4, 9, 18, 32, 50, _LAKE_ACROSS_M])
    rows = [[(x, shore_y + out, LAKE_Z) for x in xs[::4]] for out in outs]
    water = lattice("glass", rows, 50)
    deep = np.interp(water.corners[..., 1] - shore_y, (0, 4, 18, 75), (0, 0.7, 1, 0.55))[..., None]
    water.paint[..., :3] = np.array(paler("mint", 0.1)) * (1 - deep) + deep * (62, 140, 205)
    near, far = Box(-30, shore_y + 2, 14, shore_y + 16), Box(-50, shore_y + 16, 40, shore_y + 60)
    glint = paler("sky", 0.45)
    return join(
        lattice("sand", bank, 50),
        water,
        _ripples(glint, near, LAKE_Z + 0.01, 60, 1.1),
        _ripples(glint, far, LAKE_Z + 0.02, 70, 3.6),
    )


def far_shore(shore_y: float) -> Shape:
    dice = random.Random(shore_y)
    firs = (
        cone(dice.choice(("fir", "hedge")), 3, dice.uniform(7, 13), sides=5).at(
            x * 3.4, shore_y + _LAKE_ACROSS_M + dice.uniform(1, 7), -0.2
        )
        for x in range(-20, 21)
    )
    return join(*firs).graded(0.8, 1.15).finished(Finish.LEAVES)


def jetty(colour: Colour = "wood") -> Shape:
    """The piles and the rope beside a deck that runs along y."""
    ys = (-3.2, -1.0, 1.2, 3.4)
    pile = drum(darker(colour), 0.1, 0.95, (0.92, 0, LAKE_Z), 6)
    slack = [(0.92, y + aside, z) for y in ys[:-1] for aside, z in ((0, 0.7), (1.1, 0.5))]
    side = join(
        pile.scattered([(0, y, 0) for y in ys]),
        rod("cream", 0.02, *slack, (0.92, ys[-1], 0.7)).seen_as(0.4),
        box(colour, (0.06, 7.2, 0.14), (0.9, 0, -0.08)),
    )
    return join(side.paired(), rubber_ring("red").scaled(0.55).at(0.92, 3.32, 0.5, pitch=90))


def _hull(colour: Colour, beam: float, length: float, height: float) -> Shape:
    half = [(0.36, -0.5), (0.5, -0.15), (0.42, 0.22), (0.02, 0.5)]
    outline = np.array([*half, *((-x, y) for x, y in half[::-1])]) * (beam, length)

    def rim(share: float, z: float) -> list[tuple[float, float, float]]:
        return [(x * share, y * share, z) for x, y in outline.tolist()]

    outside = loft(colour, [rim(0.72, 0), rim(1, height)], length).only(slice(8))
    gunwale = [rim(1, height), rim(1.03, height + 0.05), rim(0.9, height + 0.05)]
    inside = loft("pine", [rim(0.9, height + 0.05), rim(0.7, 0.08)], length)
    return join(
        outside,
        loft("white", gunwale, length).only(slice(16)),
        inside.only(slice(8)),
        polygon("wood", rim(0.7, 0.08)),
    ).at(z=LAKE_Z)


def rowing_boat(colour: Colour = "red") -> Shape:
    oar = join(
        rod("pine", 0.025, (0.15, -0.5, 0.3), (0.95, 0.5, 0.2)),
        box("white", (0.14, 0.5, 0.02)).at(1.08, 0.66, 0.17, 39),
    )
    thwarts = box("wood", (1.0, 0.26, 0.04)).scattered([(0, y, 0.16) for y in (-0.9, 0.2)])
    return join(_hull(colour, 1.3, 3.2, 0.42), thwarts, oar.paired())


def sailing_boat(colour: Colour = "navy") -> Shape:
    main = polygon("white", ((0, 0.3, 0.9), (0.5, -2.2, 0.9), (0, 0.3, 5.8)))
    jib = polygon("red", ((0, 2.1, 0.6), (0.3, 0.45, 0.8), (0, 0.45, 5.0)))
    mast = drum("wood", 0.06, 6, (0, 0.38, 0), 4).seen_as(2)
    return join(_hull(colour, 1.8, 4.5, 0.6), join(main, jib).two_sided(), mast)


def duck(colour: Colour = "white") -> Shape:
    return join(
        ball(colour, (0.14, 0.22, 0.12), (0, 0, 0.06)),
        ball(colour, 0.09, (0, 0.16, 0.24)),
        cone("orange", 0.04, 0.1, sides=4).at(0, 0.23, 0.23, pitch=-90),
    )


def ducks(colour: Colour = "white") -> Shape:
    young = duck("yellow").scaled(0.5).scattered([(i % 2 * 0.12, -i * 0.4, 0) for i in (0, 1, 2)])
    return join(duck(colour).at(y=0.6), young).at(z=LAKE_Z).seen_as(0.5)


def reeds(colour: Colour = "lime") -> Shape:
    dice, stems = random.Random(1), []
    for number in range(18):
        tall = dice.uniform(0.9, 1.5)
        stem = cone(colour, 0.04, tall, sides=3).graded(0.65, 1.1)
        if number % 2:
            stem = join(stem, drum("walnut", 0.035, 0.2, (0, 0, tall * 0.75), 4))
        spot = dice.uniform(-0.9, 0.9), dice.uniform(-0.4, 0.4), LAKE_Z
        stems.append(stem.at(*spot, dice.uniform(0, 360), dice.uniform(0, 12)))
    return join(*stems).seen_as(0.4).finished(Finish.LEAVES)


def rubber_ring(colour: Colour = "pink") -> Shape:
    section = [
        (0.4 + 0.15 * math.cos(i * math.tau / 6), math.sin(i * math.tau / 6)) for i in range(7)
    ]
    turn = math.tau / 12
    rows = [
        [(r * math.cos(a), r * math.sin(a), 0.14 + up * 0.13) for a in (0, turn)]
        for r, up in section
    ]
    return join(
        *(lattice(colour if i % 3 else "white", rows, 0.8).at(heading=i * 30) for i in range(12))
    )


def pool_steps(colour: Colour = "steel") -> Shape:
    """The handrails, with the water in front."""
    bend = ((0.28, -0.1, 0), (0.28, -0.1, 0.7), (0.28, 0.2, 0.85), (0.28, 0.5, 0.7), (0.28, 0.5, 0))
    return rod(colour, 0.03, *bend).paired().seen_as(0.4)
