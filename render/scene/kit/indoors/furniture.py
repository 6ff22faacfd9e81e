"""Grandma's furniture, at the sizes in `props.toml`."""

import random

from render.scene.kit.forms.palette import Colour, darker, paler
from render.scene.kit.forms.shape import Finish, Shape, join
from render.scene.kit.forms.solids import ball, box, card, cushion, disc, drum, lathe, legs, rod
from render.scene.kit.outdoors.plants import flower

_ODDS_AND_ENDS = ("red", "teal", "yellow", "navy", "cream", "green", "plum", "orange")


def _seating(colour: Colour, width: float, seats: int) -> Shape:
    each = (width - 0.36) / seats
    spots = [((i - (seats - 1) / 2) * each, 0, 0) for i in range(seats)]
    pads = join(
        cushion(paler(colour, 0.15), (each, 0.66, 0.16), (0, 0.1, 0.32)),
        cushion(paler(colour, 0.15), (each, 0.2, 0.46), (0, -0.2, 0.46), 0.07),
        card("white", 0.26, 0.16, (0, -0.096, 0.69)),
    )
    return join(
        legs("walnut", (width - 0.1, 0.75, 0.12)),
        cushion(colour, (width - 0.1, 0.82, 0.24), (0, 0, 0.1)),
        cushion(colour, (width - 0.1, 0.18, 0.62), (0, -0.34, 0.24)),
        cushion(colour, (0.2, 0.86, 0.5), (width / 2 - 0.1, 0, 0.14), 0.07).paired(),
        pads.scattered(spots),
    )


def sofa(colour: Colour = "rose") -> Shape:
    pillow = cushion("yellow", (0.36, 0.12, 0.34)).at(0.68, 0.02, 0.47, -20, 15)
    return join(_seating(colour, 2.1, 3), pillow.paired())


def armchair(colour: Colour = "teal") -> Shape:
    return _seating(colour, 0.85, 1)


def bed(colour: Colour = "blue") -> Shape:
    """The pillow is at the back."""
    return join(
        legs("wood", (1.0, 2.0, 0.7), 0.08),
        box("wood", (0.94, 1.94, 0.14), (0, 0, 0.18)),
        cushion("wood", (0.96, 0.06, 0.75), (0, -0.96, 0.25)),
        box("wood", (0.9, 0.05, 0.36), (0, 0.96, 0.26)),
        cushion("white", (0.92, 1.88, 0.18), (0, 0, 0.3)),
        cushion(colour, (1.0, 1.4, 0.28), (0, 0.23, 0.25), 0.06).finished(Finish.STRIPES),
        cushion(paler(colour, 0.7), (1.02, 0.22, 0.28), (0, -0.42, 0.265), 0.06),
        cushion("white", (0.6, 0.34, 0.13), (0, -0.73, 0.47), 0.06),
    )


def quilted_sleeper(colour: Colour) -> Shape:
    """The hump that someone makes in a bed, from the pillow."""
    return join(
        cushion(colour, (0.74, 1.3, 0.34), (0, 0.86, 0.42), 0.15),
        cushion(paler(colour, 0.7), (0.8, 0.26, 0.34), (0, 0.28, 0.44), 0.11),
    )


def _fronts(colour: Colour, width: float, height: float, spots: list[tuple[float, ...]]) -> Shape:
    """Drawers or cupboard doors, each with its knob."""
    knob = ball("gold", 0.022, (0, 0.025, height - 0.1))
    return join(box(colour, (width, 0.03, height)), knob).scattered(spots)


def _shade(radius: float, z: float) -> Shape:
    profile = ((radius, z), (radius * 0.6, z + radius * 1.25))
    return lathe("lamplight", profile, sides=10).graded(1.05, 0.85).finished(Finish.SHADE)


def table_lamp() -> Shape:
    return join(lathe("teal", ((0.05, 0), (0.09, 0.1), (0.02, 0.25))), _shade(0.16, 0.24))


def floor_lamp() -> Shape:
    stand = lathe("walnut", ((0.16, 0), (0.15, 0.06), (0.02, 0.1), (0.02, 1.45)))
    return join(stand, _shade(0.26, 1.4))


def _vase() -> Shape:
    blooms = ("red", "yellow", "pink")
    stems = (
        flower(colour).scaled(0.7).at(0, 0, 0.1, i * 120, 16) for i, colour in enumerate(blooms)
    )
    return join(lathe("blue", ((0.04, 0), (0.07, 0.08), (0.035, 0.2))), *stems)


def dresser(colour: Colour = "wood") -> Shape:
    drawers = [(0, 0.21, 0.13 + row * 0.24) for row in range(3)]
    return join(
        box(colour, (0.96, 0.42, 0.86)),
        box(darker(colour), (1.0, 0.46, 0.04), (0, 0, 0.86)),
        _fronts(paler(colour, 0.15), 0.86, 0.21, drawers),
        table_lamp().at(0.28, 0, 0.9),
        _books(0.3, 1).at(-0.25, 0, 0.9),
    )


def nightstand(colour: Colour = "wood") -> Shape:
    return join(
        legs(colour, (0.4, 0.36, 0.4), 0.04),
        box(colour, (0.42, 0.38, 0.2), (0, 0, 0.38)),
        _fronts(paler(colour, 0.15), 0.34, 0.15, [(0, 0.19, 0.405)]),
        table_lamp().at(0, 0, 0.58),
    )


def _books(width: float, seed: int) -> Shape:
    dice, count = random.Random(seed), round(width / 0.06)
    return join(
        *(
            box(dice.choice(_ODDS_AND_ENDS), (0.052, 0.2, dice.uniform(0.18, 0.28))).at(x * 0.06)
            for x in range(-count // 2 + 1, count // 2)
        )
    )


def _shelving(colour: Colour, width: float, depth: float) -> Shape:
    return join(
        box(colour, (0.04, depth, 1.9), (width / 2 - 0.02, 0, 0)).paired(),
        card(darker(colour, 0.3), width, 1.9, (0, 0.02 - depth / 2, 0)),
        *(box(colour, (width - 0.08, depth, 0.04), (0, 0, 0.06 + i * 0.45)) for i in range(5)),
    )


def bookcase(colour: Colour = "walnut") -> Shape:
    rows = (_books(1.05 - i % 2 * 0.3, i).at(i % 2 * 0.12, 0.04, 0.1 + i * 0.45) for i in range(4))
    return join(_shelving(colour, 1.2, 0.35), *rows)


def shelves(colour: Colour = "steel") -> Shape:
    dice = random.Random(3)
    stores = (
        (
            drum(dice.choice(_ODDS_AND_ENDS), 0.11, 0.22)
            if dice.random() < 0.55
            else box("pine", (0.36, 0.32, dice.uniform(0.18, 0.33)))
        ).at(column * 0.42 - 0.63, 0.03, 0.1 + row * 0.45)
        for row in range(4)
        for column in range(4)
    )
    return join(_shelving(colour, 1.8, 0.45), *stores)


def television(colour: Colour = "walnut") -> Shape:
    return join(
        legs(colour, (0.8, 0.42, 0.36), 0.05),
        cushion(colour, (0.9, 0.5, 0.62), (0, 0, 0.34), 0.03),
        cushion("slate", (0.58, 0.06, 0.46), (0.09, 0.24, 0.42), 0.03).graded(0.7, 1.3),
        disc("gold", 0.07, 0.07, (-0.32, 0.255, 0)).scattered([(0, 0, 0.8), (0, 0, 0.68)]),
        rod("steel", 0.007, (0, 0, 0.96), (0.22, 0, 1.35)).paired(),
    )


def desk(colour: Colour = "wood") -> Shape:
    return join(
        legs(colour, (1.24, 0.6, 0.72)),
        box(colour, (1.3, 0.65, 0.05), (0, 0, 0.71)),
        cushion("cream", (0.44, 0.38, 0.38), (0.1, -0.08, 0.78), 0.03),
        card("teal", 0.33, 0.25, (0.1, 0.115, 0.85)).finished(Finish.SHADE),
        box("cream", (0.42, 0.14, 0.025), (0.1, 0.22, 0.76)),
        drum("red", 0.045, 0.1, (-0.42, 0.1, 0.76)),
    )


def album_table(colour: Colour = "wood") -> Shape:
    """A coffee table, with the album on it."""
    album = join(
        box("cream", (0.4, 0.3, 0.06), (0.005, 0, 0)),
        box("brick", (0.43, 0.33, 0.012)).scattered([(0, 0, 0), (0, 0, 0.06)]),
        box("gold", (0.03, 0.335, 0.076), (-0.21, 0, 0)),
        box("white", (0.17, 0.2, 0.003), (0.02, 0, 0.072)),
        box("turf", (0.14, 0.13, 0.003), (0.02, 0.02, 0.074)),
    )
    return join(
        legs(darker(colour), (0.88, 0.48, 0.38), 0.05),
        cushion(colour, (0.95, 0.55, 0.05), (0, 0, 0.37), 0.02),
        album.at(0.1, 0, 0.42, 12),
        lathe("white", ((0.07, 0), (0.03, 0.012), (0.045, 0.07)), (-0.32, 0.08, 0.42)),
    )


def counter(colour: Colour = "mint") -> Shape:
    doors = [(x * 0.58 - 0.87, 0.29, 0.14) for x in range(4)]
    kettle = lathe("red", ((0.1, 0), (0.11, 0.08), (0.06, 0.16), (0.01, 0.2)))
    rings = [(x, y, 0.92) for x in (0.58, 0.9) for y in (-0.13, 0.14)]
    return join(
        box(darker(colour, 0.12), (2.36, 0.56, 0.87)),
        box("pine", (2.4, 0.62, 0.05), (0, 0, 0.87)),
        _fronts(colour, 0.54, 0.68, doors),
        box("steel", (0.6, 0.42, 0.012), (-0.55, 0, 0.92)),
        box("slate", (0.5, 0.32, 0.004), (-0.55, 0.01, 0.932)),
        rod("steel", 0.018, (-0.55, -0.22, 0.92), (-0.55, -0.22, 1.16), (-0.55, -0.06, 1.13)),
        drum("black", 0.11, 0.015).scattered(rings),
        kettle.at(0.58, 0.14, 0.935),
        drum("cream", 0.06, 0.16).scattered([(x, -0.18, 0.92) for x in (-0.05, 0.1, 0.25)]),
        box(darker(colour, 0.12), (2.36, 0.3, 0.66), (0, -0.14, 1.55)),
        _fronts(colour, 0.54, 0.6, doors).at(0, -0.28, 1.44),
    )


def fridge(colour: Colour = "white") -> Shape:
    def polaroid(photo: Colour) -> Shape:
        return join(
            card("cream", 0.12, 0.145),
            card(photo, 0.1, 0.095, (0, 0.002, 0.038)),
            ball("red", 0.014, (0, 0.004, 0.14)),
        )

    return join(
        cushion(colour, (0.75, 0.66, 1.72), (0, 0, 0.03), 0.07),
        card("slate", 0.62, 0.012, (0, 0.333, 1.25)),
        box("steel", (0.03, 0.05, 0.24)).scattered([(0.26, 0.35, 0.92), (0.26, 0.35, 1.32)]),
        polaroid("turf").at(-0.15, 0.334, 1.0, roll=8),
        polaroid("navy").at(0.04, 0.334, 0.9, roll=-7),
        polaroid("sky").at(-0.08, 0.334, 1.4, roll=-4),
    )


def table(colour: Colour = "red") -> Shape:
    cloth = lathe(paler(colour, 0.35), ((0.57, 0.58), (0.55, 0.76)), sides=14).mottled(0.04)
    plate = join(
        drum("white", 0.11, 0.012, (0.34, 0, 0.76), 10), ball("pine", 0.04, (0.34, 0, 0.79))
    )
    foot = lathe("walnut", ((0.3, 0), (0.06, 0.12), (0.06, 0.6)))
    return join(foot, cloth, plate.paired(), _vase().at(0, 0, 0.76))


def chair(colour: Colour = "pine") -> Shape:
    return join(
        legs(colour, (0.4, 0.4, 0.44), 0.04),
        cushion("red", (0.42, 0.42, 0.06), (0, 0, 0.43), 0.02),
        box(colour, (0.035, 0.035, 0.45)).scattered(
            [(x * 0.12 - 0.18, -0.18, 0.45) for x in range(4)]
        ),
        box(colour, (0.44, 0.045, 0.09), (0, -0.18, 0.86)),
    )


def rug(colour: Colour = "plum") -> Shape:
    """Braided, in rings."""
    rings = (colour, "cream", paler(colour, 0.3), "gold", colour, "cream")
    ovals = (
        disc(ring, 2.3 - i * 0.3, 1.7 - i * 0.27, (0, 0.036 + i * 0.001, 0), 20)
        for i, ring in enumerate(rings)
    )
    return join(*ovals).at(pitch=90)


def runner(colour: Colour = "brick") -> Shape:
    layers = ((colour, 0.0), ("gold", 0.16), (darker(colour), 0.24))
    lengths = (
        card(layer, 1.1 - inset, 6.6 - inset, (0, 0.036 + inset * 0.01, inset / 2 - 3.3))
        for layer, inset in layers
    )
    motif = disc("cream", 0.4, 0.6, (0, 0.04, 0), 4).scaled(0.7).at(0, 0.013, 0, roll=45)
    return join(*lengths, motif.scattered([(0, 0, z * 0.8 - 2.8) for z in range(8)])).at(pitch=90)
