"""What lies about on a lawn, whole and after a blade. It is all larger than life, to be seen."""

import math
import random
from collections.abc import Callable
from functools import cache

import numpy as np

from render.scene.kit.forms.palette import Colour, blend, paler
from render.scene.kit.forms.shape import Finish, Floats, Shape, faces, join
from render.scene.kit.forms.solids import (
    ball,
    box,
    card,
    cone,
    cushion,
    disc,
    drum,
    lathe,
    polygon,
    ring,
    rod,
)
from render.scene.kit.moving.cars import wheel
from render.scene.kit.outdoors.garden import gnome
from render.scene.kit.outdoors.plants import flower

_HATS = ("red", "yellow", "blue")
_BLOOMS = ("red", "white", "violet", "yellow", "pink", "blue")
_SCRAPS = 14


def _stone(variety: int) -> Shape:
    colour = paler(("stone", "steel", "paving")[variety % 3], 0.2)
    rock = ball(colour, (0.14, 0.11, 0.09), (0, variety / 1000, 0.07), 1, 0.13)
    return rock.mottled(0.05, variety).graded(0.72, 1.05)


def _duck(_: int) -> Shape:
    return join(
        ball("yellow", (0.11, 0.15, 0.09), (0, 0, 0.08), 1),
        cone("yellow", 0.06, 0.12, sides=5).at(0, -0.1, 0.1, pitch=45),
        ball("yellow", 0.075, (0, 0.08, 0.21), 1),
        ball("orange", (0.045, 0.05, 0.018), (0, 0.16, 0.195)),
        ball("black", 0.013, (0.042, 0.135, 0.235)).paired(),
    )


def _truck(_: int) -> Shape:
    return join(
        box("red", (0.17, 0.38, 0.06), (0, 0, 0.05)),
        cushion("red", (0.17, 0.13, 0.14), (0, 0.11, 0.09), 0.02),
        box("sky", (0.175, 0.09, 0.05), (0, 0.135, 0.155)),
        box("yellow", (0.17, 0.19, 0.11), taper=1.25).at(0, -0.08, 0.125, pitch=12),
        wheel(0.055, 0.04, sides=8).scattered([(0.095, y, 0.055) for y in (-0.11, 0.11)]).paired(),
    )


def _robot(_: int) -> Shape:
    return join(
        box("navy", (0.06, 0.1, 0.09), (0.045, 0.01, 0)).paired(),
        cushion("blue", (0.18, 0.12, 0.15), (0, 0, 0.08), 0.02),
        card("yellow", 0.09, 0.06, (0, 0.062, 0.125)),
        rod("red", 0.022, (0.09, 0, 0.2), (0.15, 0.02, 0.17), (0.17, 0.05, 0.27)).paired(),
        cushion("steel", (0.14, 0.11, 0.1), (0, 0, 0.235), 0.015),
        disc("red", 0.035, 0.035, (0.032, 0.057, 0.29), 6).paired(),
        rod("black", 0.006, (0, 0, 0.33), (0, 0, 0.39)),
        ball("red", 0.02, (0, 0, 0.4)),
    )


def _blocks(_: int) -> Shape:
    def block(colour: Colour) -> Shape:
        return join(
            box(colour, (0.13, 0.13, 0.13)), disc("white", 0.08, 0.08, (0, 0.067, 0.065), 4)
        )

    return join(
        block("red").at(-0.075, heading=10),
        block("blue").at(0.08, 0.01, heading=-14),
        block("yellow").at(0, 0, 0.13, 25),
    )


def _ball(_: int) -> Shape:
    half = lathe("red", ((0.112, 0.028), (0.085, 0.08), (0.04, 0.11), (0, 0.115)), sides=10)
    whole = join(half, half.at(roll=180), drum("white", 0.113, 0.056, (0, 0, -0.028), 10))
    return whole.at(z=0.11, roll=55)


def _gnome(variety: int) -> Shape:
    return gnome(_HATS[variety % len(_HATS)]).scaled(0.62)


def _wildflower(variety: int) -> Shape:
    dice = random.Random(variety)
    blooms = dice.sample(_BLOOMS, 3)
    stems = (
        flower(blooms[n % 3])
        .scaled(0.9)
        .scaled((1, 1, dice.uniform(1.1, 1.8)))
        .at(0, 0.05, 0, 0, -4 - 3.4 * n)
        .at(heading=n * 137)
        for n in range(9)
    )
    leaves = ball("hedge", (0.2, 0.2, 0.17), (0, 0, 0.08), 0, 0.15).graded(0.7, 1.2)
    return join(leaves, *stems).finished(Finish.LEAVES)


def _glasses(_: int) -> Shape:
    lens = join(ring("plum", 0.075, 0.018).two_sided(), disc(paler("sky"), 0.125, 0.125, (0, 0, 0)))
    half = join(
        lens.two_sided().at(0.085, 0, 0.08),
        rod("plum", 0.009, (0, 0, 0.1), (0.02, 0, 0.1)),
        rod("plum", 0.009, (0.155, 0, 0.1), (0.15, -0.2, 0.08), (0.15, -0.24, 0.03)),
    )
    return half.paired().at(y=0.1, z=0.03, pitch=8)


def _teeth(_: int) -> Shape:
    teeth = (
        box("white", (0.032, 0.02, 0.04), (0, 0.085, 0.03)).at(heading=n * 24) for n in range(-3, 4)
    )
    jaw = join(drum("pink", 0.1, 0.04, sides=10), *teeth)
    return join(jaw, jaw.at(roll=180).at(0, 0.09, 0.09).at(0, -0.09, 0.03, pitch=18))


def _purse(_: int) -> Shape:
    return join(
        ball("violet", (0.13, 0.07, 0.1), (0, 0, 0.09), 1),
        rod("gold", 0.014, (0.115, 0, 0.13), (0.07, 0, 0.185), (0, 0, 0.195)).paired(),
        ball("gold", 0.02, (0.017, 0, 0.22)).paired(),
    )


def _slipper(_: int) -> Shape:
    return join(
        cushion("cream", (0.14, 0.36, 0.05), (0, 0, 0.02), 0.024),
        ball("brick", (0.078, 0.12, 0.075), (0, 0.07, 0.07), 1),
        ball("white", 0.035, (0, 0.07, 0.155)),
    )


def _tin(_: int) -> Shape:
    return join(
        drum("blue", 0.15, 0.11, sides=12),
        drum("gold", 0.157, 0.025, (0, 0, 0.1), 12),
        drum("blue", 0.135, 0.003, (0, 0, 0.125), 12),
        drum("sand", 0.036, 0.012).scattered(
            [(0.06, 0, 0.128), (-0.04, 0.05, 0.128), (-0.03, -0.06, 0.128)]
        ),
    )


def _key(_: int) -> Shape:
    key = join(
        ring("gold", 0.07, 0.03).two_sided().at(z=0.19),
        rod("gold", 0.016, (0, 0, -0.12), (0, 0, 0.13)),
        box("gold", (0.06, 0.016, 0.028)).scattered([(0.04, 0, -0.11), (0.04, 0, -0.06)]),
        card("white", 0.14, 0.08, (-0.13, 0, 0.17)).two_sided(),
    )
    # Stuck in the ground, or it would never be noticed.
    return key.scaled(1.2).at(0, 0, 0.13, pitch=25, roll=20)


LOOKS: dict[str, Callable[[int], Shape]] = {
    "ball": _ball,
    "blocks": _blocks,
    "duck": _duck,
    "glasses": _glasses,
    "gnome": _gnome,
    "key": _key,
    "purse": _purse,
    "robot": _robot,
    "slipper": _slipper,
    "stone": _stone,
    "teeth": _teeth,
    "tin": _tin,
    "truck": _truck,
    "wildflower": _wildflower,
}


def _scraps(whole: Shape, dice: random.Random) -> Shape:
    """In the colours of what they were."""
    scraps = []
    for turn in range(_SCRAPS):
        red, green, blue = whole.paint[dice.randrange(len(whole.paint)), 0, :3].tolist()
        scrap = cone((red, green, blue), dice.uniform(0.025, 0.055), 0.035, sides=3)
        lying = scrap.at(
            0, dice.uniform(0.1, 0.42), 0.045, dice.uniform(0, 120), dice.uniform(0, 40)
        )
        scraps.append(lying.at(heading=turn * 137))
    return join(*scraps)


def _beheaded(whole: Shape) -> Shape:
    above = whole.corners[..., 2].mean(axis=1) > 0.205
    head = whole.only(above).two_sided().at(z=-0.25).at(0.26, 0.1, 0.09, 60, 80)
    return join(whole.only(~above).at(roll=-12), head)


def _mown_down(whole: Shape, dice: random.Random) -> Shape:
    """Stalks, and one bloom that hangs its head over the petals of the rest."""
    straw = blend("sand", "bark", 0.35)
    stalks = (
        rod(straw, 0.011, (0, 0.04, 0), (0, 0.05 + n * 0.016, dice.uniform(0.1, 0.2))).at(
            heading=n * 137
        )
        for n in range(9)
    )
    bent = rod(straw, 0.011, (0, 0, 0), (0, 0.03, 0.3), (0, 0.13, 0.33), (0, 0.17, 0.26))
    bowed = cone(blend("violet", "bark", 0.45), 0.06, 0.08, (0, 0.17, 0.19), 5)
    petals = whole.only(whole.corners[..., 2].min(axis=1) > 0.3)
    return join(
        drum("soil", 0.17, 0.045, sides=7), *stalks, bent, bowed, _scraps(petals, dice).shaded(0.85)
    )


@cache
def loose_thing(look: str, variety: int, *, wrecked: bool) -> Shape:
    whole, dice = LOOKS[look](variety), random.Random(variety)
    if not wrecked:
        return whole
    if look == "wildflower":
        return _mown_down(whole, dice)
    remains = (
        _beheaded(whole) if look == "gnome" else whole.scaled((1, 0.8, 0.3)).at(z=0.04, roll=12)
    )
    return join(remains.shaded(0.88), _scraps(whole, dice))


def flying_stone() -> Shape:
    return _stone(0).at(z=-0.07).scaled(0.7).seen_as(1)


def arrow() -> Shape:
    """Points down at the origin."""
    profile = ((0, 0), (0.15, 0.2), (0.055, 0.2), (0.055, 0.4))
    return lathe((90, 240, 255), profile, sides=6).graded(1.1, 0.8).finished(Finish.SHADE)


def keep_off() -> Shape:
    """A hoop round what must be left alone."""
    return (
        ring((255, 120, 220), 0.36, 0.06).two_sided().at(z=-0.25, pitch=90).finished(Finish.SHADE)
    )


@cache
def clump(variety: int) -> Shape:
    """A heap of clippings, yellower than the grass that it lies on."""
    dice, hay = random.Random(variety), blend("lime", "butter", 0.6)
    straw = faces(hay, ((-0.06, 0, 0), (0, -0.012, 0), (0.06, 0, 0), (0, 0.012, 0)), 0.045)
    strewn = (
        straw.at(heading=dice.uniform(0, 180), roll=dice.uniform(-12, 12))
        .at(out * 0.27, 0, 0.06 + 0.1 * (1 - out * out), roll=out * 22)
        .at(heading=turn * 137)
        .shaded(dice.uniform(0.75, 1.2))
        for turn, out in enumerate(np.sqrt(np.linspace(0, 1.1, 44)).tolist())
    )
    mound = lathe(blend(hay, "leaf", 0.2), ((0.27, 0.01), (0.2, 0.09), (0, 0.145)), sides=7)
    heap = join(mound.graded(0.55, 1.2), *strewn).finished(Finish.MARKED)
    return heap.scaled((1, 0.78, 1)).at(heading=variety * 50)


def smashed_pane(width: float, height: float, across: float, up: float, variety: int) -> Shape:
    """On a window round the origin, hit at these shares of its size: a hole, and cracks from it."""
    dice, hit = random.Random(variety), np.array([across * width, 0, up * height])
    half = np.array([width / 2, 1, height / 2])

    def point(turn: float, radius: float, y: float) -> Floats:
        return np.add(hit, (-radius * math.cos(turn), y, radius * math.sin(turn))).clip(-half, half)

    turns = [(n + dice.uniform(-0.3, 0.3)) * math.tau / 14 for n in range(14)]
    radii = [dice.uniform(0.08, 0.13) if n % 2 else dice.uniform(0.2, 0.3) for n in range(14)]
    parts = []
    for colour, grown, y in (("white", 1.22, 0.012), ("black", 1, 0.016)):
        rim = [point(turn, radius * grown, y) for turn, radius in zip(turns, radii, strict=True)]
        parts += [polygon(colour, (point(0, 0, y), rim[n - 1], rim[n])) for n in range(14)]
    for turn in turns[::2]:
        crack = (
            point(turn - 0.09, 0.18, 0.012),
            point(turn, 0.9, 0.012),
            point(turn + 0.09, 0.18, 0.012),
        )
        parts.append(polygon("white", crack))
    outside = join(*parts).seen_as(1)
    return join(outside, outside.scaled((1, -1, 1)))
