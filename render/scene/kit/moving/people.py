"""Chunky people, in parts that each turn about their own joint."""

from dataclasses import dataclass

from render.scene.kit.forms.palette import Colour, darker, paler
from render.scene.kit.forms.shape import Shape, Spot, join
from render.scene.kit.forms.solids import ball, box, card, cushion, disc, lathe, rod

HIP_Z = 0.7
# From the hips.
SHOULDER: Spot = (0.26, 0, 0.56)
NECK_Z = 0.64
ARM_M = 0.56


@dataclass(frozen=True)
class Looks:
    top: Colour
    trousers: Colour
    skin: Colour
    hair: Colour
    hairdo: str


# By number, each in the colour of their bed.
SIBLINGS = (
    Looks("blue", "navy", "fair", "walnut", "cap"),
    Looks("red", "slate", "fair", "amber", "bunches"),
    Looks("yellow", "teal", "tan", "black", "mop"),
    Looks("green", "cocoa", "tan", "walnut", "bun"),
)
CLIENTS = {
    "higgins": Looks("violet", "plum", "fair", "white", "bun"),
    "parkers": Looks("orange", "navy", "brown", "black", "mop"),
}


def torso(looks: Looks) -> Shape:
    return join(
        cushion(looks.trousers, (0.42, 0.27, 0.2), (0, 0, -0.08), 0.06),
        cushion(looks.top, (0.46, 0.31, 0.58), (0, 0, 0.06), 0.09),
        card(paler(looks.top, 0.75), 0.28, 0.07, (0, 0.157, 0.38)),
    )


def head(looks: Looks) -> Shape:
    hair = looks.hair
    face = join(
        disc("white", 0.075, 0.085, (0.075, 0.182, 0.215)),
        disc("black", 0.042, 0.055, (0.072, 0.184, 0.212)),
        card(darker(hair), 0.07, 0.014, (0.078, 0.183, 0.272)),
        disc("rose", 0.05, 0.034, (0.1, 0.182, 0.135)),
        ball(looks.skin, 0.045, (0.2, 0, 0.18)),
    )
    hairdos = {
        "cap": join(
            lathe(looks.top, ((0.225, 0.33), (0.19, 0.44), (0.06, 0.49)), sides=10),
            cushion(looks.top, (0.3, 0.2, 0.03), (0, 0.25, 0.33)),
        ),
        "bunches": ball(hair, (0.08, 0.08, 0.13), (0.26, -0.06, 0.2)).paired(),
        "mop": ball(hair, (0.23, 0.22, 0.12), (0, 0, 0.4), 1, 0.1),
        "bun": ball(hair, 0.11, (0, -0.08, 0.49), 1),
    }
    return join(
        cushion(looks.skin, (0.4, 0.36, 0.38), (0, 0, 0), 0.08),
        face.paired(),
        ball(darker(looks.skin, 0.08), 0.03, (0, 0.185, 0.16)),
        disc(darker("red", 0.4), 0.1, 0.055, (0, 0.182, 0.105)),
        disc(looks.skin, 0.11, 0.045, (0, 0.183, 0.122)),
        cushion(hair, (0.43, 0.4, 0.14), (0, 0, 0.3), 0.06),
        cushion(hair, (0.43, 0.2, 0.3), (0, -0.11, 0.08), 0.06),
        hairdos[looks.hairdo],
    )


def arm(looks: Looks) -> Shape:
    """Reaches along +y from the shoulder. The middle of the fist is at ARM_M."""
    return join(
        rod(looks.top, 0.075, (0, -0.05, 0), (0, 0.24, 0), sides=6),
        rod(looks.skin, 0.05, (0, 0.24, 0), (0, ARM_M, 0), sides=6),
        ball(looks.skin, 0.068, (0, ARM_M, 0)),
    )


def thigh(looks: Looks) -> Shape:
    return box(looks.trousers, (0.17, 0.2, HIP_Z / 2 + 0.05), (0, 0, -HIP_Z / 2 - 0.05), 1.1)


def shin(looks: Looks) -> Shape:
    shoe = cushion("white", (0.17, 0.29, 0.11), (0, 0.04, -HIP_Z / 2), 0.04)
    return join(box(looks.trousers, (0.15, 0.17, 0.28), (0, 0, -0.26)), shoe)


def own_hand(looks: Looks, side: int) -> Shape:
    """A fist round a bar along x, with its forearm, as its owner sees it. `side` is -1 for left."""
    finger = cushion(looks.skin, (0.023, 0.05, 0.06), (0, 0.022, -0.026), 0.009)
    wrist, elbow = (side * 0.008, -0.05, 0.012), (side * 0.1, -0.42, 0.1)
    cuff = (side * 0.035, -0.16, 0.038)
    parts = [
        cushion(looks.skin, (0.094, 0.085, 0.05), (0, -0.022, -0.01), 0.018),
        finger.scattered([(i * 0.0235 - 0.035, 0, 0) for i in range(4)]),
        rod(looks.skin, 0.015, (side * -0.035, -0.04, 0.01), (side * -0.072, -0.012, 0.0), sides=6),
        rod(looks.skin, 0.034, wrist, cuff, sides=8),
        rod(looks.top, 0.048, cuff, elbow, sides=8),
    ]
    if side < 0:
        parts += [
            rod("walnut", 0.037, (-0.018, -0.09, 0.021), (-0.023, -0.112, 0.027), sides=8),
            lathe("gold", ((0.023, 0), (0.021, 0.012)), (-0.02, -0.1, 0.054), 10),
            lathe("white", ((0.016, 0), (0.016, 0.002)), (-0.02, -0.1, 0.066), 10),
        ]
    return join(*parts)
