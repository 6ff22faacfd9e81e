"""Heads, on the top of the neck: a face, a hairdo or a hat, and whatever else is worn."""

import math
from collections.abc import Callable

import numpy as np

from render.scene.kit.forms.palette import Colour, blend, darker
from render.scene.kit.forms.shape import Finish, Shape, join
from render.scene.kit.forms.solids import (
    ball,
    box,
    card,
    cone,
    cushion,
    disc,
    drum,
    lathe,
    lattice,
    polygon,
    ring,
)
from rules.ground.people import Looks

# Twelve sides put a flat under the nose, and another under each eye.
_SIDES = 12
_SKULL = ((0.11, 0.0), (0.21, 0.075), (0.21, 0.3), (0.165, 0.39), (0.0, 0.44))
_FACE_Y = 0.205
_EYE_TURN_DEG = 26
_EYE_Z = 0.205


def _each_side(feature: Shape, z: float) -> Shape:
    return feature.at(0, _FACE_Y + 0.002, z).at(heading=_EYE_TURN_DEG).paired()


def _smile(colour: Colour, width: float, depth: float, at_y: float, z: float) -> Shape:
    turns = np.linspace(0, math.pi, 7)
    return polygon(
        colour, [(-width * math.cos(t), at_y, z - depth * math.sin(t)) for t in turns]
    ).inside_out()


def _face(looks: Looks, *, asleep: bool) -> Shape:
    lips = darker("red", 0.45)
    if asleep:
        eye = card("black", 0.062, 0.012, (0, 0.002, -0.016))
        mouth = disc(lips, 0.035, 0.04, (0, _FACE_Y, 0.105), 8)
    else:
        glint = disc("white", 0.017, 0.019, (-0.006, 0.005, 0.016), 6)
        eye = join(disc("black", 0.05, 0.074, (0, 0.002, 0), 10), glint)
        mouth = join(
            _smile(lips, 0.052, 0.045, _FACE_Y, 0.127),
            card("white", 0.08, 0.013, (0, _FACE_Y + 0.002, 0.113)),
        )
    brow = card(darker(looks.hair, 0.25), 0.062, 0.014, (0, 0.002, 0.058))
    cheek = disc(blend(looks.skin, "red", 0.25), 0.055, 0.034, (0.022, 0, -0.072), 8)
    return join(
        _each_side(join(eye, brow, cheek), _EYE_Z),
        mouth,
        ball(blend(looks.skin, "red", 0.1), 0.03, (0, _FACE_Y + 0.005, 0.165)),
        ball(looks.skin, (0.03, 0.035, 0.05), (0.21, 0.02, 0.18)).paired(),
    ).seen_as(0.12)


def _hair(colour: Colour, fringe: float, sides: float, nape: float, puff: float = 0.02) -> Shape:
    """A shell over the skull, down to these heights."""
    turns = (np.arange(_SIDES + 1) + 0.5) * math.tau / _SIDES
    from_front = abs((np.degrees(turns) + 180) % 360 - 180)
    line = np.interp(from_front, (45, 75, 135), (fringe, sides, nape))
    rows = [(0.2, line), (0.21 + puff, line), (0.215 + puff, 0.335), (0.165 + puff, 0.41 + puff)]
    points = [
        np.stack(np.broadcast_arrays(-radius * np.sin(turns), radius * np.cos(turns), z), axis=1)
        for radius, z in (*rows, (0.0, 0.455 + puff))
    ]
    return lattice(colour, points, 0.45)


def _hat(colour: Colour, band: Colour, brim: float, crown: float) -> Shape:
    profile = ((brim, 0.32), (0.23, 0.36), (0.2, 0.36 + crown), (0.1, 0.39 + crown))
    ribbon = lathe(band, ((0.238, 0.355), (0.228, 0.41)), sides=_SIDES).only(slice(_SIDES))
    return join(lathe(colour, profile, sides=_SIDES), ribbon)


def _cap(colour: Colour) -> Shape:
    dome = lathe(colour, ((0.24, 0.315), (0.22, 0.42), (0.12, 0.49), (0, 0.5)), sides=_SIDES)
    peak = cushion(darker(colour, 0.15), (0.3, 0.2, 0.025), (0, 0.07, 0)).at(0, 0.2, 0.32, 0, 8)
    return join(dome, peak, disc("white", 0.07, 0.07, (0, 0.232, 0.385), 8))


def _curls(colour: Colour) -> Shape:
    turns = np.radians(np.arange(0, 360, 45))
    spots = [(0.17 * math.sin(t), 0.16 * math.cos(t), 0.36 + 0.05 * math.cos(t)) for t in turns]
    return join(
        _hair(colour, 0.33, 0.2, 0.1),
        ball(colour, 0.115, (0, 0, 0)).scattered([*spots, (0, 0, 0.47)]),
    )


def _short(looks: Looks) -> Shape:
    return _hair(looks.hair, 0.32, 0.23, 0.1)


_HAIRDOS: dict[str, Callable[[Looks], Shape]] = {
    "short": _short,
    "bald": lambda looks: ball(looks.hair, (0.07, 0.13, 0.07), (0.17, -0.07, 0.25)).paired(),
    "bob": lambda looks: _hair(looks.hair, 0.3, 0.05, 0.03, 0.04),
    "long": lambda looks: _hair(looks.hair, 0.32, -0.08, -0.2, 0.035),
    "curls": lambda looks: _curls(looks.hair),
    "bun": lambda looks: join(_short(looks), ball(looks.hair, 0.12, (0, -0.07, 0.53), 1)),
    "curls and bun": lambda looks: join(
        _curls(looks.hair), ball(darker(looks.hair, 0.1), 0.115, (-0.03, -0.1, 0.57), 1)
    ),
    "bunches": lambda looks: join(
        _hair(looks.hair, 0.295, 0.2, 0.08),
        ball(looks.hair, (0.085, 0.085, 0.15), (0.31, -0.05, 0.2)).paired(),
        ball(looks.top, 0.05, (0.245, -0.05, 0.32)).paired(),
    ),
    "cap": lambda looks: join(_short(looks), _cap(looks.top)),
    "straw hat": lambda looks: join(_short(looks), _hat("sand", looks.top, 0.4, 0.13)),
    "top hat": lambda looks: join(_short(looks), _hat("black", "plum", 0.3, 0.3)),
}


def _spectacles(colour: Colour) -> Shape:
    bridge = card(colour, 0.07, 0.01, (0, _FACE_Y + 0.018, _EYE_Z + 0.01))
    return join(_each_side(ring(colour, 0.064, 0.011).at(y=0.012), _EYE_Z), bridge).seen_as(0.12)


def _garland() -> Shape:
    blooms = enumerate(("white", "pink", "yellow") * 3)
    return join(*(ball(c, 0.05, (0, 0.235, 0.36)).at(heading=i * 40) for i, c in blooms))


def _head_torch() -> Shape:
    strap = lathe("black", ((0.25, 0.36), (0.238, 0.41)), sides=_SIDES).only(slice(_SIDES))
    lamp = join(drum("yellow", 0.068, 0.09), drum("lamplight", 0.052, 0.096).finished(Finish.BULB))
    return join(strap, lamp.at(0, 0.21, 0.41, pitch=-95)).seen_as(0.4)


def _party_hat(looks: Looks) -> Shape:
    colour = "yellow" if looks.top in ("pink", "rose", "red") else "pink"
    hat = join(
        cone(colour, 0.14, 0.36),
        lathe("white", ((0.108, 0.1), (0.088, 0.15))),
        ball("teal", 0.05, (0, 0, 0.37)),
    )
    return hat.at(0.07, 0.06, 0.44, 0, -8, 16)


def _nightcap() -> Shape:
    band = lathe("white", ((0.25, 0.31), (0.245, 0.39)), sides=_SIDES)
    crown = lathe("red", ((0.24, 0.38), (0.17, 0.55), (0.1, 0.62)), sides=_SIDES)
    droop = cone("red", 0.12, 0.4).at(0, 0, 0.56, roll=-105)
    return join(band, crown, droop, ball("white", 0.07, (-0.41, 0, 0.44)))


_WORN: dict[str, Callable[[Looks], Shape]] = {
    "glasses": lambda _: _spectacles("walnut"),
    "sunglasses": lambda _: join(
        _spectacles("white"), _each_side(disc("navy", 0.115, 0.115, (0, 0.01, 0)), _EYE_Z)
    ),
    "freckles": lambda _: _each_side(
        disc("brown", 0.011, 0.011, (0, 0.003, 0), 4).scattered(
            [(-0.005, 0, 0), (0.02, 0, -0.012), (0.04, 0, 0.004)]
        ),
        0.14,
    ),
    "moustache": lambda looks: (
        ball(looks.hair, (0.062, 0.025, 0.024), (0.05, 0, 0)).at(0, 0.205, 0.138, 8, 0, 8).paired()
    ),
    "beard": lambda looks: ball(looks.hair, (0.18, 0.14, 0.11), (0, 0.09, 0.0), 1),
    "earrings": lambda _: ball("gold", 0.028, (0.22, 0.03, 0.1)).paired(),
    "head_torch": lambda _: _head_torch(),
    "nightcap": lambda _: _nightcap(),
    "party hat": _party_hat,
    "pearls": lambda _: ball("white", 0.028, (0.22, 0.03, 0.1)).paired(),
    "garland": lambda _: _garland(),
    "plaster": lambda _: box("cream", (0.075, 0.004, 0.026)).at(0.15, 0.15, 0.12, 45, 0, 20),
}


def head(looks: Looks, asleep: bool = False, *also: str) -> Shape:
    """Nobody sleeps in a hat, or in glasses. `also` is worn besides what always is."""
    hatted = looks.hairdo.endswith(("hat", "cap"))
    return join(
        lathe(looks.skin, _SKULL, sides=_SIDES),
        _face(looks, asleep=asleep),
        _HAIRDOS["short" if asleep and hatted else looks.hairdo](looks),
        *(_WORN[worn](looks) for worn in looks.wears if not (asleep and "glasses" in worn)),
        *(_WORN[worn](looks) for worn in also),
    )
