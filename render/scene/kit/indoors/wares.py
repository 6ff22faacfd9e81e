"""The hardware store's stock and fittings."""

import random

from render.scene.kit.forms.palette import Colour, darker, paler
from render.scene.kit.forms.shape import Finish, Shape, join
from render.scene.kit.forms.signwriting import lettering
from render.scene.kit.forms.solids import ball, box, card, cushion, drum, lathe, legs, polygon, rod
from render.scene.kit.moving.cars import wheel
from render.scene.kit.outdoors.plants import flower

_LABELS = ("red", "teal", "yellow", "navy", "green", "orange", "blue", "plum")


def _tin(colour: Colour) -> Shape:
    return join(drum("steel", 0.095, 0.22, sides=6), drum(colour, 0.1, 0.13, (0, 0, 0.04), 6))


def _carton(colour: Colour) -> Shape:
    return join(box(colour, (0.2, 0.22, 0.28)), card("cream", 0.13, 0.11, (0, 0.112, 0.11)))


def _bottle(colour: Colour) -> Shape:
    return lathe(colour, ((0.07, 0), (0.07, 0.18), (0.025, 0.24), (0.025, 0.3)), sides=5)


def _can(colour: Colour) -> Shape:
    spout = rod(colour, 0.015, (0, 0.05, 0.05), (0, 0.2, 0.22))
    return join(lathe(colour, ((0.09, 0), (0.075, 0.2)), sides=6), spout)


def goods(colour: Colour = "cream", text: str = "") -> Shape:
    """Stocked shelves, under the name of what they hold."""
    dice, rows = random.Random(text), []
    for z in (0.16, 0.58, 1.0, 1.42):
        rows.append(box(colour, (2.3, 0.4, 0.04), (0, 0.03, z - 0.04)))
        for start in (-1.0, 0.12):
            ware = dice.choice((_tin, _carton, _carton, _bottle, _can))(dice.choice(_LABELS))
            count = dice.randint(3, 4)
            rows.append(ware.scattered([(start + i * 0.27, 0.08, z) for i in range(count)]))
    return join(
        box(darker(colour, 0.25), (2.3, 0.05, 1.85), (0, -0.19, 0)),
        box(colour, (0.05, 0.45, 1.85), (1.175, 0, 0)).paired(),
        box("green", (2.4, 0.45, 0.28), (0, 0, 1.85)),
        lettering("white", text, 2.0, 0.19).at(0, 0.23, 1.99),
        *rows,
    )


def tool_wall(colour: Colour = "sand") -> Shape:
    """Rakes and spades, hung with their backs to y = 0."""
    tines = box("steel", (0.015, 0.02, 0.1)).scattered([(x * 0.05, 0, 0) for x in range(-3, 4)])
    heads = (
        join(tines, box("red", (0.34, 0.03, 0.04), (0, 0, 0.1))),
        box("slate", (0.16, 0.02, 0.28), (0, 0, -0.14), 1.35),
        box("yellow", (0.34, 0.05, 0.24), (0, 0, -0.1), 0.45),
    )
    hung = (
        join(heads[i % 3], box("walnut", (0.035, 0.035, 1.25), (0, 0, 0.14))).at(i * 0.42 - 1.26)
        for i in range(7)
    )
    return join(box(colour, (3.1, 0.03, 1.85), (0, 0.01, 0.5)), join(*hung).at(0, 0.07, 0.8))


def bunting(colour: Colour = "red") -> Shape:
    """A string of flags under a ceiling, 6 m along x."""
    flags = (
        polygon(
            (colour, "yellow", "white", "teal")[i % 4], ((0.13, 0, 0), (0, 0, -0.26), (-0.13, 0, 0))
        ).at(x, 0, 2.36 + x * x * 0.024, roll=-x * 2.7)
        for i, x in enumerate(step * 0.3 - 2.85 for step in range(20))
    )
    return join(*flags).two_sided()


def till(colour: Colour = "green") -> Shape:
    register = join(
        box("charcoal", (0.42, 0.38, 0.12)),
        box("cream", (0.38, 0.32, 0.16), (0, 0, 0.12), 0.75),
        box("charcoal", (0.24, 0.05, 0.12), (0, 0.1, 0.28)),
        card("mint", 0.19, 0.06, (0, 0.128, 0.31)).finished(Finish.SHADE),
    )
    seeds = (card(c, 0.09, 0.13).at(i * 0.11, 0, 0, 0, 15) for i, c in enumerate(_LABELS[:5]))
    return join(
        box(colour, (2.6, 0.66, 0.92)).finished(Finish.STRIPES),
        box("pine", (2.75, 0.8, 0.06), (0, 0, 0.92)),
        lettering("white", "pay here", 1.3, 0.2).at(0, 0.335, 0.62),
        register.at(0.75, 0, 0.98),
        join(*seeds).two_sided().at(-1.15, 0.2, 0.98),
        lathe("gold", ((0.06, 0), (0.05, 0.04), (0.01, 0.07)), (-0.25, 0.2, 0.98)),
    )


def sacks(colour: Colour = "green") -> Shape:
    """Compost, on a pallet."""
    sack = join(
        cushion(colour, (0.55, 0.9, 0.18), bevel=0.07), card("cream", 0.3, 0.07, (0, 0.452, 0.055))
    )
    spots = [(x, 0, 0.14 + row * 0.17) for row in range(4) for x in (-0.29, 0.29)][:-1]
    return join(box("pine", (1.25, 1.0, 0.14)), sack.scattered(spots).mottled(0.015))


def plant_stand(colour: Colour = "wood") -> Shape:
    steps = []
    for row, blooms in enumerate(("yellow", "red", "violet")):
        pot = join(
            lathe("terracotta", ((0.08, 0), (0.11, 0.16)), sides=6),
            flower(blooms).scaled(0.9).at(z=0.08),
        )
        y, z = 0.28 - row * 0.28, 0.3 + row * 0.25
        steps += [
            join(legs(colour, (1.9, 0.26, z), 0.05), box(colour, (2, 0.27, 0.04), (0, 0, z))).at(
                y=y
            ),
            pot.scattered([(x * 0.32 - 0.8, y, z + 0.04) for x in range(6)]),
        ]
    return join(*steps)


def wheelbarrow(colour: Colour = "red") -> Shape:
    frame = rod("wood", 0.025, (0.06, 0.55, 0.2), (0.28, -0.75, 0.55))
    return join(
        box(colour, (0.42, 0.6, 0.28), (0, 0, 0.36), 1.5),
        ball("soil", (0.28, 0.4, 0.12), (0, 0, 0.63)),
        join(frame, rod("steel", 0.018, (0.2, -0.25, 0.42), (0.22, -0.35, 0))).paired(),
        wheel(0.19, 0.08, paler(colour)).at(0, 0.55, 0.19),
    )
