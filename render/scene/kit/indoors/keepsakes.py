"""What hangs on grandma's walls. Each has its back to y = 0 and hangs at its own height."""

import math

from render.scene.kit.forms.palette import Colour, darker, paler
from render.scene.kit.forms.shape import Shape, Spot, join
from render.scene.kit.forms.solids import ball, box, card, disc, extrusion, lathe, polygon, rod
from render.scene.kit.outdoors.garden import bird

PORTRAIT_EYES: tuple[Spot, Spot] = ((-0.068, 0.034, 1.705), (0.068, 0.034, 1.705))
PUPIL_TRAVEL_M = 0.024
CLOCK_DIAL: Spot = (0, 0.106, 1.72)
CUCKOO_DOOR: Spot = (0, 0.02, 1.93)
PENDULUM_PIVOT: Spot = (0, 0.03, 1.55)


def _framed(colour: Colour, width: float, height: float, z: float, rail: float) -> Shape:
    sides = box(colour, (rail, 0.06, height), ((width - rail) / 2, 0.01, z)).paired()
    rails = box(colour, (width - 2 * rail, 0.06, rail), (0, 0.01, z))
    return join(sides, rails, rails.at(z=height - rail))


def _painted(*strokes: tuple[Colour, float, float, float, float]) -> Shape:
    """Ovals of paint, each over the last: colour, width, height, x, z."""
    return join(
        *(
            disc(colour, width, height, (x, 0.004 + layer * 0.0005, z), 20)
            for layer, (colour, width, height, x, z) in enumerate(strokes)
        )
    )


def portrait() -> Shape:
    hair, cardigan = paler("lilac", 0.62), "plum"
    curls = [
        (
            hair if i % 2 else darker(hair, 0.07),
            0.13,
            0.13,
            0.155 * math.cos(turn),
            1.72 + 0.15 * math.sin(turn),
        )
        for i, turn in enumerate(step * math.pi / 7 for step in range(8))
    ]
    pearls = [
        ("white", 0.028, 0.028, 0.095 * math.sin(turn), 1.49 - 0.095 * math.cos(turn))
        for turn in (step * 0.32 for step in range(-4, 5))
    ]
    shoulders = [
        (0.31, 1.16),
        (-0.31, 1.16),
        (-0.27, 1.38),
        (-0.1, 1.48),
        (0.1, 1.48),
        (0.27, 1.38),
    ]
    likeness = _painted(
        (paler("moss", 0.2), 0.58, 0.76, 0, 1.64),
        (darker(hair, 0.12), 0.19, 0.16, 0, 1.94),
    )
    features = _painted(
        (darker("fair", 0.1), 0.14, 0.2, 0, 1.5),
        *pearls,
        ("gold", 0.085, 0.1, 0, 1.3),
        ("teal", 0.055, 0.07, 0, 1.3),
        ("fair", 0.33, 0.36, 0, 1.67),
        *curls,
        *(("rose", 0.07, 0.05, x, 1.61) for x in (-0.105, 0.105)),
        *(("white", 0.03, 0.03, x, 1.62) for x in (-0.172, 0.172)),
        (darker("red", 0.15), 0.12, 0.075, 0, 1.577),
        ("fair", 0.135, 0.07, 0, 1.598),
        (darker("peach", 0.06), 0.045, 0.05, 0, 1.635),
    )
    eye = join(
        disc("walnut", 0.125, 0.125, (0, -0.003, 0), 20),
        disc("white", 0.108, 0.108, (0, -0.002, 0), 20),
    )
    bosses = [(x, 0.04, z) for x in (-0.36, 0.36) for z in (1.14, 2.1)]
    return join(
        card(darker("moss", 0.25), 0.7, 0.96, (0, 0.002, 1.14)),
        likeness,
        polygon(cardigan, [(x, 0.0055, z) for x, z in shoulders]),
        join(features.at(y=0.003), eye.scattered(PORTRAIT_EYES)).seen_as(0.6),
        _framed("gold", 0.8, 1.04, 1.1, 0.07),
        _framed(darker("gold", 0.3), 0.68, 0.92, 1.16, 0.02).at(y=-0.012),
        ball("gold", (0.06, 0.025, 0.06), (0, 0, 0)).scattered(bosses),
    )


def pupil() -> Shape:
    glint = disc("white", 0.013, 0.013, (0.008, 0.001, 0.01), 8)
    return join(disc("black", 0.052, 0.052, (0, 0, 0), 16), glint)


def eyelid() -> Shape:
    """Hangs from the top of an eye, which is the origin."""
    lashes = disc("walnut", 0.112, 0.112, (0, 0.003, -0.056), 20)
    return join(lashes, disc("fair", 0.11, 0.1, (0, 0.004, -0.05), 20))


def cuckoo(colour: Colour = "walnut") -> Shape:
    chalet = ((-0.17, 1.55), (0.17, 1.55), (0.17, 1.96), (0, 2.12), (-0.17, 1.96))
    x, y, z = CLOCK_DIAL
    hours = (
        card("black", 0.008, 0.02, (0, 0, 0.08)).at(x, y - 0.001, z, roll=h * 30) for h in range(12)
    )
    weight = join(
        rod("gold", 0.004, (0, 0, 0), (0, 0, 0.5)),
        lathe("wood", ((0, -0.14), (0.028, -0.08), (0.018, 0)), sides=6),
    )
    return join(
        extrusion(colour, chalet, -0.1, 0.1).at(heading=90),
        box("moss", (0.33, 0.27, 0.03), (0.16, 0.02, -0.015)).at(0, 0, 2.14, roll=43).paired(),
        disc("gold", 0.25, 0.25, (x, y - 0.004, z), 16),
        disc("cream", 0.22, 0.22, (x, y - 0.002, z), 16),
        *hours,
        card("black", 0.1, 0.12, (0, 0.102, 1.88)),
        ball("leaf", (0.05, 0.02, 0.03), (0.12, 0.1, 1.57)).paired(),
        weight.scattered([(-0.09, 0, 1.2), (0.09, 0, 1.06)]),
    )


def cuckoo_bird() -> Shape:
    """On the end of the arm that carries it out."""
    return join(bird("yellow").scaled(1.15), rod("gold", 0.007, (0, 0, -0.05), (0, -0.2, -0.02)))


def clock_hand(length: float) -> Shape:
    return polygon("black", [(0.008, 0, -0.012), (-0.008, 0, -0.012), (0, 0, length)])


def pendulum() -> Shape:
    return join(
        rod("wood", 0.007, (0, 0, 0), (0, 0, -0.3)), ball("gold", (0.04, 0.012, 0.04), (0, 0, -0.3))
    )


def picture(colour: Colour = "sky") -> Shape:
    """Harold's cottage by the lake."""
    view = join(
        card(paler(colour), 0.66, 0.46, (0, 0.002, 1.42)),
        _painted(("yellow", 0.08, 0.08, -0.18, 1.78), ("sage", 0.42, 0.26, 0.11, 1.58)),
        card("leaf", 0.66, 0.16, (0, 0.006, 1.42)),
        disc("blue", 0.34, 0.08, (-0.1, 0.007, 1.51)),
        card("white", 0.1, 0.07, (0.16, 0.007, 1.56)),
        polygon("red", [(0.23, 0.008, 1.63), (0.09, 0.008, 1.63), (0.16, 0.008, 1.69)]),
    )
    return join(view, _framed("walnut", 0.72, 0.52, 1.39, 0.04))


def calendar(colour: Colour = "red") -> Shape:
    """A lawn for every month, over a page of days."""
    days = [(x * 0.052, 0.008, 1.24 + row * 0.056) for x in range(-3, 4) for row in range(4)]
    stripe = card(darker("turf", 0.15), 0.045, 0.12).scattered(
        [(x * 0.09 - 0.135, 0.008, 1.57) for x in range(4)]
    )
    return join(
        box("white", (0.42, 0.012, 0.66), (0, 0, 1.2)),
        card("sky", 0.36, 0.14, (0, 0.007, 1.69)),
        card("turf", 0.36, 0.12, (0, 0.007, 1.57)),
        stripe,
        disc("yellow", 0.06, 0.06, (-0.1, 0.008, 1.77)),
        card(colour, 0.42, 0.06, (0, 0.007, 1.48)),
        card("steel", 0.04, 0.042).scattered(days),
        disc(colour, 0.05, 0.05, (-0.052, 0.009, 1.317)),
        ball("black", 0.012, (0, 0.008, 1.845)),
    )


def photographs(colour: Colour = "gold") -> Shape:
    """The grandchildren, when they were small."""
    framed = []
    for i, jumper in enumerate(("blue", "red", "yellow", "green")):
        child = _painted(
            (jumper, 0.14, 0.1, 0, 1.57),
            ("walnut", 0.11, 0.1, 0, 1.675),
            ("fair", 0.09, 0.09, 0, 1.655),
        )
        mounted = join(
            card("cream", 0.2, 0.26, (0, 0.002, 1.51)),
            child,
            _framed(colour, 0.23, 0.29, 1.5, 0.025),
        )
        framed.append(mounted.at(i * 0.3 - 0.45, 0, i % 2 * 0.14))
    return join(*framed)
