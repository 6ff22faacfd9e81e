"""What stands in a garden for the sake of some job, and the wall that a cat sits on."""

import numpy as np

from render.scene.kit.forms.palette import Colour, darker, paler
from render.scene.kit.forms.shape import Finish, Shape, join
from render.scene.kit.forms.signwriting import lettering
from render.scene.kit.forms.solids import ball, box, card, drum, lathe, legs, rod, sheet, slab
from render.scene.kit.outdoors.garden import garden_wall
from rules.ground.geometry import Box
from rules.ground.places import PROP_KINDS

LINE_Z = 2.35
GRILL_Z = 0.98
NOZZLE_Z = 0.45
_WASHED = (("white", 1.0, 1.4), ("red", 0.55, 0.75), ("sky", 0.85, 1.25), ("yellow", 0.45, 0.6))
WASHING = len(_WASHED)


def clothes_line() -> Shape:
    post = box("white", (0.1, 0.1, LINE_Z + 0.12), (1.65, 0, 0)).paired()
    return join(post, rod("cream", 0.015, (-1.65, 0, LINE_Z), (1.65, 0, LINE_Z))).seen_as(0.6)


def washing(count: int) -> Shape:
    """The first few, hanging from the x axis."""
    hung, x = [], -1.55
    for colour, width, drop in _WASHED[:count]:
        hem = card(darker(colour, 0.25), width, 0.1, (0, 0, -drop))
        cloth = join(card(colour, width, drop - 0.1, (0, 0, 0.1 - drop)), hem).two_sided()
        hung.append(cloth.at(x + width / 2, 0, 0, 0, len(hung) % 2 * 9))
        x += width + 0.08
    # The day shines through it.
    return join(*hung).shaded(0.88).finished(Finish.SHADE).seen_as(1)


def barbecue() -> Shape:
    bowl = lathe("red", ((0.12, GRILL_Z - 0.3), (0.33, GRILL_Z - 0.17), (0.4, GRILL_Z)), sides=10)
    sausage = rod("brick", 0.028, (0, -0.13, GRILL_Z + 0.04), (0, 0.13, GRILL_Z + 0.04))
    return join(
        legs("steel", (0.42, 0.42, GRILL_Z - 0.15), 0.04),
        bowl,
        drum("black", 0.36, 0.01, (0, 0, GRILL_Z), 10),
        sausage.scattered([(x, 0, 0) for x in (-0.18, -0.06, 0.06, 0.18)]),
    )


def sprinkler() -> Shape:
    """Throws along +y."""
    return join(
        lathe("yellow", ((0.2, 0), (0.05, 0.1), (0.03, NOZZLE_Z))),
        rod("green", 0.04, (0, -0.1, NOZZLE_Z - 0.06), (0, 0.14, NOZZLE_Z + 0.08)),
    )


def stool(height: float) -> Shape:
    cloth = lathe("white", ((0.25, height - 0.09), (0.24, height)), sides=12)
    return join(legs("wood", (0.3, 0.3, height - 0.05), 0.045), cloth.finished(Finish.STRIPES))


def brick_wall(colour: Colour = "brick") -> Shape:
    length, depth, height = PROP_KINDS["brick_wall"].size
    end, pier_m = length / 2, 0.4
    bricks = [
        (x, depth / 2 + 0.004, course * 0.145)
        for course in range(7)
        for x in np.arange(0.36 - end + course % 2 * 0.17, end - 0.3, 0.34).tolist()
    ]
    face = card(colour, 0.315, 0.12).scattered(bricks).mottled(0.08).seen_as(0.25)
    pier = join(
        box(colour, (pier_m, pier_m, height + 0.12)).finished(Finish.BOARDS),
        box("stone", (pier_m + 0.1, pier_m + 0.1, 0.08), (0, 0, height + 0.12)),
        ball("stone", 0.13, (0, 0, height + 0.31), 1),
    )
    return join(
        garden_wall(Box(-end, -depth / 2, end, depth / 2), height, paler(colour, 0.35)),
        face,
        face.at(heading=180),
        pier.at(end - pier_m / 2).paired(),
    )


def welcome_mat(colour: Colour = "pine") -> Shape:
    """Wide enough for a paper kid to hit."""
    width, depth, _ = PROP_KINDS["welcome_mat"].size
    ground = Box(-width / 2, -depth / 2, width / 2, depth / 2)
    word = lettering(darker("red", 0.3), "welcome", 1.3, 0.3).at(0, 0, 0.076, pitch=90)
    top = sheet(paler(colour, 0.1), ground.grown(-0.06), 0.072)
    return join(slab("walnut", ground, 0, 0.068), top, word)
