"""What a family leaves standing in its garden."""

import math

from render.scene.kit.buildings.joinery import closed_door, gable_roof, porthole
from render.scene.kit.forms.palette import Colour, darker, paler
from render.scene.kit.forms.shape import Finish, Shape, join
from render.scene.kit.forms.signwriting import lettering
from render.scene.kit.forms.solids import (
    ball,
    box,
    card,
    cone,
    cushion,
    extrusion,
    lattice,
    ring,
    rod,
)
from render.scene.kit.moving.cars import wheel
from render.scene.kit.outdoors.plants import climber


def notice(text: str, colour: Colour = "teal") -> Shape:
    face = lettering("white", text, 1.1, 0.3).at(0, 0.045, 1.02).seen_as(0.4)
    return join(
        box("wood", (0.07, 0.05, 1.3), (0.5, -0.04, 0)).paired(),
        cushion(colour, (1.3, 0.08, 0.5), (0, 0, 0.77), 0.03),
        face,
    )


def arbour(colour: Colour = "pink") -> Shape:
    """An arch over a gate, with a climber on it."""
    turns = [step * math.pi / 6 for step in range(7)]
    arch = [(1.35 * math.cos(turn), 0.0, 2.0 + 0.85 * math.sin(turn)) for turn in turns]
    hoop = rod("white", 0.045, (1.35, 0, 0), *arch, (-1.35, 0, 0))
    uprights = [(x, 0.0, z) for x in (-1.42, 1.42) for z in (0.7, 1.15, 1.6)]
    return join(hoop.at(y=0.22), hoop.at(y=-0.22), climber(colour, [*uprights, *arch]))


def hammock(colour: Colour = "orange") -> Shape:
    def band(paint: Colour, near: float) -> Shape:
        xs = [step / 3 - 1 for step in range(7)]
        rows = [
            [(x * 1.3, y * (1 - x**4), 0.5 + 0.6 * x * x + y * y * (1 - x * x)) for x in xs]
            for y in (near, near + 0.16)
        ]
        return lattice(paint, rows, 1.5).two_sided()

    bands = (band("cream" if i % 2 else colour, i * 0.16 - 0.4) for i in range(5))
    stand = join(
        rod("wood", 0.06, (0, 0, 0.08), (1.0, 0, 0.08), (1.55, 0, 1.25)),
        rod("cream", 0.015, (1.3, 0, 1.1), (1.53, 0, 1.2)),
        box("wood", (0.1, 0.8, 0.09), (0.9, 0, 0)),
    )
    return join(*bands, stand.paired())


def tree_house(colour: Colour = "teal") -> Shape:
    """Built round the trunk of a tree that stands on the same spot."""
    rungs = box("pine", (0.45, 0.05, 0.05)).scattered([(0, 0, z * 0.32) for z in range(1, 7)])
    ladder = join(rungs, box("cream", (0.03, 0.03, 2.1), (0.22, 0, 0)).paired())
    return join(
        box("wood", (2.2, 2.6, 0.12), (0, 0.5, 2.05)),
        rod("wood", 0.06, (0.1, 0, 1.2), (0.9, 1.4, 2.05)).paired(),
        box(colour, (1.7, 1.5, 1.15), (0, 0.75, 2.17)).finished(Finish.BOARDS),
        gable_roof(1.5, 1.7, 0.6, "red", colour).at(0, 0.75, 3.32, 90),
        card("black", 0.5, 0.85, (0.35, 1.51, 2.17)),
        porthole(Finish.UNLIT).scaled(0.65).at(-0.42, 1.5, 2.85),
        ladder.at(0.35, 1.8),
    )


def caravan(colour: Colour = "red") -> Shape:
    """A painted wagon with a bowed roof."""
    turns = [step * math.pi / 6 for step in range(7)]
    bow = [(math.cos(turn), 1.75 + 1.1 * math.sin(turn)) for turn in turns]
    body = [(-0.8, 0.65), (0.8, 0.65), *((y * 0.93, z - 0.05) for y, z in bow)]
    side = join(
        wheel(0.5, 0.08, "yellow", 12).scattered([(0.92, y, 0.5) for y in (-1, 1)]),
        box("yellow", (0.08, 3.3, 0.12), (0.95, 0, 1.66)),
        porthole(Finish.PARLOUR).scaled(0.75).at(0.88, 0, 1.3, 90, -7),
    )
    return join(
        extrusion(colour, body, -1.5, 1.5).finished(Finish.BOARDS).at(heading=90),
        lattice("teal", [[(x, y, z) for x, z in bow] for y in (1.75, -1.75)], 3).two_sided(),
        side.paired(),
        closed_door("yellow").scaled(0.75).at(0, 1.5, 0.7),
        box("wood", (0.8, 0.3, 0.35), (0, 1.65, 0)),
        rod("charcoal", 0.07, (0.5, -0.9, 2.5), (0.5, -0.9, 3.3)),
    )


def pram(colour: Colour = "navy") -> Shape:
    turns = [step * math.pi / 8 for step in range(6)]
    hood = [
        [(x, -0.08 - r * math.cos(turn), 0.74 + r * math.sin(turn)) for turn in turns]
        for x, r in ((-0.25, 0), (-0.25, 0.36), (0.25, 0.36), (0.25, 0))
    ]
    side = join(
        wheel(0.19, 0.035, "white", 12).scattered([(0.27, y, 0.19) for y in (-0.26, 0.26)]),
        rod("steel", 0.014, (0.22, -0.26, 0.19), (0.22, 0.4, 0.7), (0.22, 0.56, 1.02)),
        rod("steel", 0.014, (0.22, 0.26, 0.19), (0.22, -0.2, 0.5)),
    )
    baby = join(
        ball("fair", 0.09, (0, -0.16, 0.82), 1),
        card("black", 0.03, 0.007, (0.035, -0.075, 0.845)).paired(),
        ball("pink", (0.19, 0.23, 0.09), (0, 0.12, 0.76), 1),
    )
    return join(
        cushion(colour, (0.5, 0.86, 0.32), (0, 0, 0.44), 0.1),
        lattice(paler(colour, 0.2), hood, 0.8).two_sided(),
        side.paired(),
        rod("white", 0.022, (-0.24, 0.56, 1.02), (0.24, 0.56, 1.02)),
        baby,
    )


def stork(colour: Colour = "pink") -> Shape:
    """With its bundle: it tells the street that the baby has come."""
    return join(
        rod("orange", 0.016, (0.05, 0, 0), (0.05, 0, 0.8)).paired(),
        ball("white", (0.16, 0.3, 0.18), (0, -0.04, 0.92), 1),
        ball("black", (0.03, 0.22, 0.09), (0.15, -0.16, 0.92)).paired(),
        rod("white", 0.045, (0, 0.18, 0.98), (0, 0.2, 1.48), sides=6),
        ball("white", 0.09, (0, 0.22, 1.52), 1),
        ball("black", 0.015, (0.075, 0.26, 1.55)).paired(),
        cone("orange", 0.035, 0.4, sides=4).at(0, 0.29, 1.51, pitch=-95),
        cone(colour, 0.11, 0.3, (0, 0.56, 1.2)),
        ball(colour, 0.13, (0, 0.56, 1.15), 1),
    )


def _romper(colour: Colour) -> Shape:
    half = join(
        card(colour, 0.13, 0.34, (0.065, 0, -0.34)),
        card(colour, 0.12, 0.11, (0.19, 0, -0.11)),
        card(colour, 0.09, 0.2, (0.085, 0, -0.54)),
    )
    return join(half.paired(), ring("white", 0.05, 0.05, 6).at(0, 0.004, -0.16)).two_sided()


def washing_line(colour: Colour = "white") -> Shape:
    def sag(x: float) -> float:
        return 1.78 + 0.03 * x * x

    washed = enumerate(("pink", "yellow", "sky", "white", "mint", "peach", "lilac"))
    hung = (
        _romper(paint).at(x := i * 0.6 - 1.8, 0, sag(x), 0, 8 + i % 3 * 7).seen_as(0.5)
        for i, paint in washed
    )
    return join(
        box(colour, (0.09, 0.09, 2.05), (2.42, 0, 0)).paired(),
        rod("cream", 0.012, *((x * 0.8, 0, sag(x * 0.8)) for x in range(-3, 4))).seen_as(0.4),
        *hung,
        box(darker("pine", 0.1), (0.5, 0.3, 0.26), (1.6, 0, 0), 1.2).finished(Finish.STRIPES),
    )
