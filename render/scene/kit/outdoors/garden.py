"""Fences, paving and the things that stand about in gardens."""

import math

import numpy as np

from render.scene.kit.forms.palette import Colour, blend, darker, paler
from render.scene.kit.forms.shape import Finish, Floats, Shape, faces, join
from render.scene.kit.forms.solids import (
    ball,
    box,
    card,
    cone,
    cushion,
    disc,
    drum,
    extrusion,
    lathe,
    legs,
    polygon,
    rod,
    sheet,
    slab,
)
from render.scene.kit.moving.cars import wheel
from rules.ground.geometry import Box

GRAVEL = blend("sand", "stone", 0.55)


def fence(line: Box, colour: Colour = "white", *, flat: bool = False) -> Shape:
    """Pickets along a line. `flat` ones have no edges, which will do across the street."""
    x0, y0, x1, y1 = line
    length = math.hypot(x1 - x0, y1 - y0)
    outline = ((-0.055, 0.06), (0.055, 0.06), (0.055, 0.8), (0, 0.89), (-0.055, 0.8))
    picket = (
        polygon(colour, [(0, y, z) for y, z in outline]).two_sided()
        if flat
        else extrusion(colour, outline, -0.012, 0.012).only(np.arange(9) != 0)
    )
    post = join(box(colour, (0.12, 0.12, 0.98)), cone(colour, 0.115, 0.09, (0, 0, 0.98), 4))
    bays = max(1, round(length / 2.2))
    ys = np.linspace(0, length, bays * 10 + 1)
    return join(
        picket.scattered([(0.03, y, 0) for i, y in enumerate(ys) if i % 10]),
        post.scattered([(0, y, 0) for y in ys[::10]]),
        box(colour, (0.035, length, 0.07)).scattered([(0, length / 2, z) for z in (0.24, 0.6)]),
    ).at(x0, y0, 0, 90 if x1 > x0 else 0)


def garden_wall(ground: Box, height: float, colour: Colour = "stone") -> Shape:
    """In lengths, so that lamplight can vary along it."""
    lengths = sheet(colour, ground, 0, 3.0).corners[:, ::2, :2].reshape(-1, 4).tolist()
    return join(
        *(slab(colour, Box(*each), 0, height - 0.08).finished(Finish.BOARDS) for each in lengths),
        *(
            slab(paler(colour, 0.6), Box(*each).grown(0.04), height - 0.08, height)
            for each in lengths
        ),
    )


def pebbles(spots: Floats, z: float) -> Shape:
    pebble = cone("white", 0.05, 0.025, (0, 0, z), 4).only(slice(4)).seen_as(0.07)
    return pebble.scattered(spots).shaded(
        np.resize((0.6, 0.95, 0.75), len(spots)).repeat(4)[:, None]
    )


def flagged(tiles: Shape) -> Shape:
    """Makes level tiles into flagstones. Each darkens toward one corner, which draws the joints."""
    return tiles.mottled(0.022).shaded([[0.94, 0.985, 1.025, 0.985]])


def paving(colour: Colour, ground: Box, z: float, stone_m: float) -> Shape:
    return flagged(sheet(colour, ground, z, stone_m))


def post(colour: Colour = "white") -> Shape:
    collars = box(colour, (0.22, 0.22, 0.14)).scattered([(0, 0, 0), (0, 0, 2.46)])
    return join(box(colour, (0.15, 0.15, 2.6)), collars)


def mailbox(colour: Colour = "blue") -> Shape:
    arch = ((-0.12, 0), (0.12, 0), (0.12, 0.15), (0.06, 0.23), (-0.06, 0.23), (-0.12, 0.15))
    return join(
        box("wood", (0.09, 0.09, 0.98)),
        extrusion(colour, arch, -0.22, 0.22).at(0, 0, 0.97, 90),
        box("red", (0.015, 0.025, 0.24), (0.13, 0.08, 1.08)),
        box("red", (0.015, 0.11, 0.08), (0.13, 0.02, 1.24)),
    )


def birdbath(colour: Colour = "stone") -> Shape:
    profile = ((0.24, 0), (0.22, 0.1), (0.09, 0.2), (0.08, 0.62), (0.34, 0.76), (0.36, 0.83))
    return join(
        lathe(colour, profile, sides=10),
        drum("sky", 0.3, 0.01, (0, 0, 0.83), 10),
        bird("red").at(0.3, 0, 0.88, 250),
    )


def bird(colour: Colour) -> Shape:
    return join(
        ball(colour, (0.045, 0.065, 0.045), (0, 0, 0)),
        ball(colour, 0.034, (0, 0.05, 0.05)),
        cone("orange", 0.013, 0.04, sides=4).at(0, 0.075, 0.05, pitch=-90),
        ball("black", 0.007, (0.022, 0.068, 0.06)).paired(),
        rod(darker(colour), 0.018, (0, -0.04, 0.01), (0, -0.12, 0.05)),
    )


def gnome(colour: Colour = "red") -> Shape:
    return join(
        lathe("navy" if colour != "blue" else "red", ((0.14, 0), (0.15, 0.16), (0.08, 0.34))),
        ball("fair", 0.095, (0, 0.01, 0.37), 1),
        ball("rose", 0.028, (0, 0.105, 0.37)),
        ball("black", 0.012, (0.038, 0.092, 0.395)).paired(),
        cone("white", 0.085, 0.2).at(0, 0.075, 0.35, pitch=-165),
        cone(colour, 0.11, 0.27, (0, 0, 0.41)),
        ball("fair", 0.035, (0.145, 0.04, 0.2)).paired(),
    )


def flamingo(colour: Colour = "pink") -> Shape:
    return join(
        rod("black", 0.01, (0.03, 0, 0), (0.03, 0, 0.52)).paired(),
        ball(colour, (0.1, 0.2, 0.11), (0, -0.02, 0.58), 1),
        rod(colour, 0.026, (0, 0.13, 0.6), (0, 0.2, 0.72), (0, 0.12, 0.86), (0, 0.16, 0.96)),
        ball(colour, 0.05, (0, 0.18, 0.97)),
        cone("black", 0.025, 0.11, sides=4).at(0, 0.21, 0.97, pitch=-130),
    )


def sandpit(colour: Colour = "pine") -> Shape:
    side = box(colour, (1.84, 0.16, 0.27), (0.08, 0.92, 0))
    return join(
        *(side.at(heading=turn) for turn in (0, 90, 180, 270)),
        box("sand", (1.7, 1.7, 0.18)),
        lathe("sand", ((0.45, 0.18), (0.2, 0.34), (0.16, 0.52)), (0.25, 0.2, 0)),
        lathe("red", ((0.09, 0.18), (0.12, 0.38)), (-0.45, -0.35, 0)),
        rod("blue", 0.02, (0.4, -0.5, 0.18), (0.55, -0.4, 0.55)),
        ball("yellow", 0.14, (-0.45, 0.45, 0.3), 1),
    )


def doghouse(colour: Colour = "red") -> Shape:
    gable = ((-0.48, 0), (0.48, 0), (0.48, 0.68), (0, 1.05), (-0.48, 0.68))
    return join(
        extrusion(colour, gable, -0.58, 0.58).finished(Finish.BOARDS).at(heading=90),
        box("white", (0.8, 1.36, 0.06), (0.38, 0, -0.03)).at(0, 0, 1.09, roll=38).paired(),
        card("black", 0.44, 0.42, (0, 0.59, 0)),
        disc("black", 0.45, 0.45, (0, 0.59, 0.42)),
    )


def tricycle(colour: Colour = "red") -> Shape:
    return join(
        wheel(0.19, 0.05).at(0, 0.2, 0.19),
        wheel(0.11, 0.05).at(0.21, -0.25, 0.11).paired(),
        rod(colour, 0.03, (0, 0.2, 0.2), (0, 0.12, 0.62)),
        rod(colour, 0.035, (0, 0.15, 0.46), (0, -0.25, 0.15)),
        box(colour, (0.38, 0.12, 0.04), (0, -0.25, 0.12)),
        rod("steel", 0.02, (0, 0.12, 0.62), (0.21, 0.07, 0.64)).paired(),
        cushion("white", (0.18, 0.22, 0.06), (0, -0.09, 0.36)),
    )


def bench(colour: Colour = "teal") -> Shape:
    return join(
        legs(darker(colour), (1.8, 0.52, 0.62), 0.07),
        box(colour, (1.72, 0.11, 0.04)).scattered(
            [(0, y, 0.42) for y in (-0.17, -0.03, 0.11, 0.24)]
        ),
        box(colour, (1.8, 0.04, 0.1)).scattered([(0, -0.25, z) for z in (0.55, 0.69, 0.83)]),
        box(colour, (0.09, 0.58, 0.04), (0.865, 0, 0.62)).paired(),
        box(darker(colour), (0.07, 0.04, 0.32), (0.865, -0.28, 0.6)).paired(),
        cushion("rose", (0.36, 0.12, 0.32), (0.6, -0.15, 0.46)),
    )


def mat(colour: Colour = "pine") -> Shape:
    ground = Box(-0.45, -0.27, 0.45, 0.27)
    return join(slab("walnut", ground, 0, 0.075), sheet(colour, ground.grown(-0.05), 0.08))


def newspaper(colour: Colour = "red") -> Shape:
    """Rolled up in a band."""
    rounds = (("white", 0.065, 0.42), ("steel", 0.04, 0.43), (colour, 0.069, 0.04))
    roll = (drum(paint, radius, long, (0, 0, -long / 2)) for paint, radius, long in rounds)
    print_ = drum("slate", 0.066, 0.012).scattered([(0, 0, z) for z in (0.07, 0.11, 0.15, -0.12)])
    return join(*roll, print_).at(z=0.112, roll=90).seen_as(0.3)


def bin_(colour: Colour = "moss") -> Shape:
    body = lathe(colour, ((0.22, 0), (0.27, 0.8)))
    lid = lathe(paler(colour, 0.15), ((0.3, 0.8), (0.29, 0.86), (0.06, 0.92), (0.06, 0.97)))
    return join(body, lid)


def hydrant(colour: Colour = "red") -> Shape:
    profile = ((0.14, 0), (0.1, 0.08), (0.1, 0.48), (0.14, 0.5), (0.1, 0.62), (0.02, 0.7))
    return join(lathe(colour, profile), rod("white", 0.055, (-0.17, 0, 0.38), (0.17, 0, 0.38)))


def parasol(colour: Colour = "red") -> Shape:
    rim = [
        (1.3 * math.cos(i * math.tau / 8), 1.3 * math.sin(i * math.tau / 8), 2) for i in range(9)
    ]
    top = (0, 0, 2.5)
    gores = (faces(colour if i % 2 else "white", (*rim[i : i + 2], top, top), 2) for i in range(8))
    table = drum("white", 0.55, 0.05, (0, 0, 0.7))
    return join(join(*gores).two_sided(), drum("white", 0.035, 2.55, sides=4), table)


def lounger(colour: Colour = "sky") -> Shape:
    """Whoever lies on it has their hips over the origin."""
    return join(
        legs("white", (0.62, 1.1, 0.28), 0.05).at(y=0.3),
        box(colour, (0.66, 1.1, 0.06), (0, 0.35, 0.27)).finished(Finish.STRIPES),
        box(colour, (0.66, 0.06, 1.05)).finished(Finish.STRIPES).at(0, -0.18, 0.27, pitch=52),
    )


def swing(colour: Colour = "red") -> Shape:
    frame = rod(colour, 0.06, (1.2, -0.8, 0), (1.1, 0, 2.2), (1.2, 0.8, 0))
    return join(
        join(frame, rod("steel", 0.02, (0.25, 0, 0.5), (0.25, 0, 2.2))).paired(),
        rod("yellow", 0.06, (-1.2, 0, 2.2), (1.2, 0, 2.2)),
        box("blue", (0.6, 0.22, 0.05), (0, 0, 0.47)),
    )
