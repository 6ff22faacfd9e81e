"""Grandma's ninetieth, round the spot where she stands, facing the way that she does."""

import math
from itertools import cycle, pairwise

import numpy as np

from render.scene.kit.forms.painted_text import painted_text
from render.scene.kit.forms.palette import Colour, paler
from render.scene.kit.forms.shape import Finish, Shape, Spot, join
from render.scene.kit.forms.solids import ball, box, card, cone, drum, lathe, polygon, rod

_GAY = ("red", "yellow", "teal", "pink", "blue", "orange", "violet")
_POLE_Z = 3.5
_POLES: tuple[Spot, ...] = tuple(
    (x, y, _POLE_Z) for x, y in ((-2.9, 4.1), (-2.9, -2.4), (2.9, -2.4), (2.9, 4.1))
)
_BANNER_Y = -2.4
_TABLE_AT: Spot = (-2.1, -0.6, 0)
_CAKE_TOP_Z = 1.42


def _sagging(start: Spot, end: Spot, count: int, sag_m: float) -> list[Spot]:
    shares = np.linspace(0, 1, count)[:, None]
    spots = np.add(start, np.subtract(end, start) * shares) - (0, 0, 4 * sag_m) * shares * (
        1 - shares
    )
    return [(x, y, z) for x, y, z in spots.tolist()]


def _bunting(start: Spot, end: Spot) -> Shape:
    string = _sagging(start, end, round(math.dist(start, end) / 0.4), 0.4)
    flags = (
        polygon(colour, (one, ((one[0] + two[0]) / 2, (one[1] + two[1]) / 2, one[2] - 0.42), two))
        for colour, (one, two) in zip(cycle(_GAY), pairwise(string))
    )
    return join(*flags).two_sided().seen_as(0.6).finished(Finish.LEAVES)


# Down each side, under the bunting.
LANTERNS: list[Spot] = [
    (x, y, z - 0.72)
    for start, end in (_POLES[:2], _POLES[2:])
    for x, y, z in _sagging(start, end, 6, 0.4)[1:-1]
]
CANDLES_AT: Spot = (*_TABLE_AT[:2], _CAKE_TOP_Z + 0.17)


def _lantern(colour: Colour) -> Shape:
    paper = lathe(paler(colour, 0.3), ((0.08, -0.19), (0.2, -0.08), (0.2, 0.08), (0.08, 0.19)))
    return join(paper.finished(Finish.BULB), drum("walnut", 0.008, 0.55, (0, 0, 0.19), 3))


def _balloon(colour: Colour, at: Spot) -> Shape:
    skin = ball(colour, (0.21, 0.21, 0.25), at, 1).graded(0.85, 1.15)
    return skin.finished(Finish.LEAVES)


def balloons(variety: int) -> Shape:
    """A bunch, tied at the origin."""
    parts = []
    for n in range(6):
        at = 0.33 * math.sin(n * 2.4), 0.33 * math.cos(n * 2.4), 1.15 + n * 0.15
        parts += [
            _balloon(_GAY[(n + variety) % len(_GAY)], at),
            rod("white", 0.006, (0, 0, 0), at, sides=3),
        ]
    return join(*parts)


def _arch() -> Shape:
    leg = [(1.45, 0.25 + step * 0.3) for step in range(4)]
    bow = [(1.45 * math.cos(t), 1.45 + 1.35 * math.sin(t)) for t in np.linspace(0, math.pi, 15)]
    spots = enumerate([*leg, *bow, *((-x, z) for x, z in leg[::-1])])
    colours = ("pink", "yellow", "white")
    return join(*(_balloon(colours[n % 3], (x, -1.5 + n % 2 * 0.16, z)) for n, (x, z) in spots))


def _banner() -> Shape:
    words = painted_text("red", "Happy 90th!", 4.3, 0.85).at(0, 0.01, 0.52)
    cloth = join(card("white", 4.8, 1.04).two_sided(), words, words.at(heading=180))
    ties = rod("white", 0.015, (2.4, 0, 1.0), (2.9, 0, 1.1)).paired()
    return join(cloth, ties).at(0, _BANNER_Y, _POLE_Z - 0.1)


def _cake() -> Shape:
    parts, z = [drum("gold", 0.44, 0.02, sides=12)], 0.02
    for radius, icing in ((0.38, "pink"), (0.28, "white"), (0.18, "pink")):
        berries = [
            (radius * 0.88 * math.sin(n * 0.785), radius * 0.88 * math.cos(n * 0.785), z + 0.21)
            for n in range(8)
        ]
        parts += [
            drum(icing, radius, 0.2, (0, 0, z), 12),
            drum(
                "cream" if icing == "pink" else "rose", radius + 0.012, 0.05, (0, 0, z + 0.152), 12
            ),
            ball("red", 0.028, (0, 0, 0)).scattered(berries),
        ]
        z += 0.2
    flame = lathe((255, 200, 70), ((0, 0.13), (0.02, 0.16), (0, 0.22)), sides=4)
    candle = join(drum("sky", 0.011, 0.13, sides=4), flame.finished(Finish.SHADE)).seen_as(0.2)
    # One for each ten years.
    wicks = [
        (0.11 * math.sin(n * math.tau / 9), 0.11 * math.cos(n * math.tau / 9), z) for n in range(9)
    ]
    return join(*parts, candle.scattered(wicks))


def _present(paper: Colour, ribbon: Colour, size: float) -> Shape:
    return join(
        box(paper, (1, 1, 0.8)),
        box(ribbon, (0.16, 1.02, 0.81)),
        box(ribbon, (1.02, 0.16, 0.81)),
        ball(ribbon, (0.2, 0.1, 0.12), (0.16, 0, 0.88)).paired(),
    ).scaled(size)


def _table() -> Shape:
    cup = join(
        drum("white", 0.09, 0.012), cone("yellow", 0.045, 0.11, sides=6).at(0, 0, 0.12, roll=180)
    )
    return join(
        lathe("white", ((0.8, 0.2), (0.72, 0.8)), sides=14).finished(Finish.STRIPES),
        lathe("rose", ((0.815, 0.12), (0.8, 0.24)), sides=14),
        drum("wood", 0.25, 0.12),
        _cake().at(z=0.8),
        cup.scattered(
            [(0.58 * math.sin(n * 1.26), 0.58 * math.cos(n * 1.26), 0.8) for n in range(5)]
        ),
        _present("teal", "yellow", 0.45).at(-0.25, 1.15, 0.03, 20),
        _present("violet", "white", 0.3).at(-0.22, 1.15, 0.39, 50),
        _present("red", "gold", 0.34).at(0.2, 1.25, 0.03, -15),
    ).at(*_TABLE_AT)


def _pole(x: float, y: float, z: float) -> Shape:
    top = z + (y == _BANNER_Y)
    return join(drum("white", 0.05, top, (x, y, 0), 6), ball("gold", 0.09, (x, y, top + 0.05)))


def trimmings() -> Shape:
    return join(
        *(_pole(*top) for top in _POLES),
        *(_bunting(*ends) for ends in (_POLES[:2], _POLES[2:])),
        _bunting(*((x, y, z - 0.2) for x, y, z in _POLES[1:3])),
        *(
            _lantern(colour).at(*at)
            for colour, at in zip(cycle(("orange", "pink", "yellow")), LANTERNS)
        ),
        _arch(),
        _banner(),
        _table(),
    )


# Where each bunch of balloons is tied.
TETHERS: list[Spot] = [(x, y, _POLE_Z - 0.4) for x, y, _ in (_POLES[0], _POLES[3])]
