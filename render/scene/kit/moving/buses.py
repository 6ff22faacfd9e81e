"""The town bus and the school bus as they go by, with faces at the windows."""

import random

from render.scene.kit.forms.palette import darker
from render.scene.kit.forms.shape import Finish, Shape, join
from render.scene.kit.forms.signwriting import lettering
from render.scene.kit.forms.solids import box, card, disc, polygon
from render.scene.kit.moving.bus import DRIVER_AT, bus
from render.scene.kit.moving.motorists import SEEN_FROM_AFAR_M
from rules.town.timetable import BUS_SIZE
from rules.town.traffic.passers import SIZES

_SCHOOL_BUS_SCALE = SIZES["school_bus"][1] / BUS_SIZE[1]
_X, _Y = (side / 2 + 0.002 for side in BUS_SIZE)
_WINDOWS_Y = (-3.57, -2.2, -0.8, 0.6, 2.0)
_SILL_Z = 1.5


def _at_a_window(dice: random.Random) -> Shape:
    """Flat, as whoever is behind glass can be."""
    top = dice.choice(("red", "blue", "green", "orange", "violet", "white"))
    hair, skin = dice.choice(("black", "walnut", "amber")), dice.choice(("fair", "tan", "brown"))
    smile = ((0.025, 0, 0.245), (-0.025, 0, 0.245), (-0.06, 0, 0.29), (0.06, 0, 0.29))
    return join(
        polygon(top, ((0.26, 0, 0), (-0.26, 0, 0), (-0.18, 0, 0.2), (0.18, 0, 0.2))),
        disc(hair, 0.42, 0.42, (0, 0.003, 0.42), 10),
        disc(skin, 0.35, 0.33, (0, 0.006, 0.35), 10),
        disc("black", 0.045, 0.065, (0.07, 0.009, 0.38), 6).paired().seen_as(0.12),
        polygon(darker("red", 0.45), smile).at(y=0.009).seen_as(0.12),
    )


def _peopled(body: Shape, taken: float, abreast: tuple[float, ...]) -> Shape:
    dice = random.Random(len(abreast))
    riders = (
        _at_a_window(dice).at(side * _X, y + along, _SILL_Z, side * 90)
        for side in (-1, 1)
        for y in _WINDOWS_Y
        for along in abreast
        if dice.random() < taken
    )
    driver = _at_a_window(dice).at(DRIVER_AT[0], _Y, _SILL_Z + 0.05)
    # Its ends are no larger than a car, and would vanish as soon.
    whole = body.only(body.bulk > 2).seen_as(SEEN_FROM_AFAR_M)
    return join(whole, body.only(body.bulk <= 2), driver, *riders)


def town_bus() -> Shape:
    return _peopled(bus(), 0.5, (0,))


def school_bus() -> Shape:
    rail = card("black", BUS_SIZE[1], 0.05).at(_X + 0.004, 0, 0, 90)
    flashers = disc("red", 0.2, 0.2, (1.02, _Y + 0.004, 2.6), 8).finished(Finish.SHADE).paired()
    word = lettering("black", "school bus", 1.9, 0.22).at(0, _Y + 0.004, 1.33)
    name = lettering("black", "school", 2.4, 0.3).at(_X + 0.006, -0.3, 0.85, 90)
    markings = join(rail.scattered([(0, 0, 0.6), (0, 0, 1.1), (0, 0, 1.4)]), flashers, word, name)
    cap = box("yellow", (BUS_SIZE[0] - 0.06, BUS_SIZE[1] - 0.24, 0.14), (0, 0, 2.77), 0.9)
    body = join(bus("yellow", "school"), cap, markings, markings.at(heading=180))
    return _peopled(body, 0.8, (-0.3, 0.3)).scaled(_SCHOOL_BUS_SCALE)


def open_door() -> Shape:
    """Goes over the town bus's own: the lit way in, its steps, and the leaves folded back."""
    step = card("yellow", 0.8, 0.05, (0, 0.004, 0)).scattered([(0, 0, z) for z in (0.03, 0.24)])
    leaf = box("cream", (0.07, 0.16, 1.9), (0.5, 0.08, 0)).paired()
    way_in = card("amber", 0.96, 1.9).graded(0.25, 0.8).finished(Finish.SHADE)
    return join(way_in, step, leaf).at(_X + 0.02, 3.4, 0.44, 90)
