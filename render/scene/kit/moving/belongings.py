"""What the neighbours carry, push and fly. What is held has its grip at the origin."""

import math

from render.scene.kit.forms.palette import Colour, darker
from render.scene.kit.forms.shape import Finish, Shape, faces, join
from render.scene.kit.forms.solids import ball, box, card, cone, drum, lathe, polygon, rod
from render.scene.kit.moving import dog
from render.scene.kit.outdoors import garden, yards

BALL_M = 0.3
SPOUT = (0, 0.52, -0.1)


def open_paper() -> Shape:
    columns = card("slate", 0.14, 0.3).scattered([(x, 0.004, -0.16) for x in (0.12, 0.31)])
    page = join(
        card("white", 0.44, 0.6, (0.22, 0, -0.2)).two_sided(),
        card("black", 0.34, 0.09, (0.22, 0.004, 0.23)),
        columns,
    )
    return page.at(0, 0.12, 0, 16).paired().seen_as(0.6)


def rolled_paper() -> Shape:
    return garden.newspaper().at(z=-0.11, heading=90)


def briefcase() -> Shape:
    return join(
        box("walnut", (0.13, 0.52, 0.38), (0, 0, -0.44)),
        box("gold", (0.14, 0.06, 0.05)).scattered([(0, y, -0.13) for y in (-0.14, 0.14)]),
    )


def postbag() -> Shape:
    letters = box("white", (0.03, 0.2, 0.14)).scattered([(0, -0.1, 0), (0.04, 0.1, 0.03)])
    strap = rod("red", 0.03, (0, 0, 0), (0.3, 0.19, 0.25), (0.52, 0, 0.42), (0.3, -0.19, 0.25))
    return join(box("red", (0.22, 0.52, 0.42), (0, 0, -0.4)), letters.at(z=-0.03), strap)


def basket() -> Shape:
    return join(
        box("pine", (0.56, 0.38, 0.3), (0, 0, -0.28), 1.2).finished(Finish.STRIPES),
        ball("white", (0.2, 0.17, 0.14), (-0.1, 0, 0.04)),
        ball("pink", (0.16, 0.15, 0.12), (0.14, 0, 0.04)),
    )


def broom() -> Shape:
    return join(
        rod("pine", 0.022, (0, -0.2, 0.3), (0, 0.62, -0.8)).seen_as(0.5),
        box("red", (0.56, 0.1, 0.07), (0, 0.62, -0.83)),
        box("yellow", (0.58, 0.13, 0.12), (0, 0.62, -0.95), 0.9),
    ).seen_as(0.5)


def watering_can() -> Shape:
    return join(
        drum("green", 0.15, 0.3, (0, 0, -0.15)).at(0, 0.08, -0.16, pitch=-30),
        rod("green", 0.03, (0, 0.12, -0.28), SPOUT),
        ball("steel", 0.06, SPOUT),
    ).seen_as(0.4)


def pram() -> Shape:
    return yards.pram("pink").at(0, 0.56, -1.02, 180)


def cornet() -> Shape:
    return join(
        lathe("pine", ((0, -0.08), (0.09, 0.2))),
        ball("pink", 0.12, (0, 0, 0.27), 1),
        ball("white", 0.1, (0, 0, 0.41), 1),
    ).seen_as(0.4)


def spatula() -> Shape:
    return join(
        rod("black", 0.016, (0, 0, 0), (0, 0.3, 0)), box("steel", (0.12, 0.14, 0.01), (0, 0.35, 0))
    )


def full_bin() -> Shape:
    return garden.bin_("green").at(0, 0.12, -0.8)


def umbrella(colour: Colour) -> Shape:
    canopy = lathe(colour, ((0.72, 0.72), (0.5, 0.95), (0, 1.08)))
    return join(canopy, drum("black", 0.015, 1.2, (0, 0, -0.05), 4).seen_as(0.4))


def dog_on_a_lead(swing: float) -> Shape:
    """Out in front, pulling."""
    legs = (dog.leg().at(x, y, z, pitch=math.copysign(30, x * y) * swing) for x, y, z in dog.HIPS)
    hound = join(dog.body(), dog.tail().at(*dog.TAIL_AT, roll=30 * swing), *legs)
    lead = rod("red", 0.014, (0, 0, 0), (-0.2, 1.3, -0.38)).seen_as(0.5)
    return join(hound.at(-0.2, 1.0, -0.95), lead)


def beach_ball() -> Shape:
    whole = ball("white", BALL_M, (0, 0, 0), 1)
    x, y, _ = whole.corners.mean(axis=1).T
    gores = ("red", "white", "blue", "yellow")
    quarter = (x > 0) * 2 + (y > 0)
    return join(*(faces(c, whole.corners[quarter == n], 0.8) for n, c in enumerate(gores)))


def kite() -> Shape:
    top, foot, middle = (0, 0, 0.75), (0, 0, -1.1), (0, 0.1, 0.15)
    quarters = (("red", -1, top), ("yellow", 1, top), ("yellow", -1, foot), ("red", 1, foot))
    sail = (
        polygon(colour, [middle, (side * 0.68, 0, 0.15), tip]) for colour, side, tip in quarters
    )
    return join(*sail).two_sided().finished(Finish.SHADE).seen_as(2)


def jug(full: bool) -> Shape:
    """On a tray with its glass. It stands on the origin."""
    drink, crystal = "yellow" if full else "sky", "white"
    pitcher = join(
        lathe(drink, ((0.06, 0), (0.085, 0.06), (0.07, 0.19))),
        lathe(crystal, ((0.07, 0.19), (0.062, 0.23), (0.075, 0.26))),
        rod(crystal, 0.012, (0.06, 0, 0.22), (0.13, 0, 0.19), (0.13, 0, 0.1), (0.08, 0, 0.06)),
    )
    tumbler = join(
        lathe(drink, ((0.036, 0), (0.046, 0.12))),
        lathe(crystal, ((0.046, 0.12), (0.048, 0.145))),
        rod("red", 0.007, (0, 0, 0.1), (0.02, 0, 0.21), (0.02, 0.05, 0.23)),
        cone(darker("yellow", 0.05), 0.04, 0.012).at(-0.05, 0, 0.15, pitch=90).two_sided(),
    )
    tray = drum("red", 0.21, 0.02, sides=12)
    return join(tray, pitcher.at(0.06, -0.03, 0.02), tumbler.at(-0.11, 0.05, 0.02)).seen_as(0.3)
