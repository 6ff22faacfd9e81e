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
    large, heights = body.bulk > 2, body.corners[..., 2].mean(axis=1)
    glass = large & (abs(heights - _SILL_Z - 0.5) < 0.2)
    lit_at_night = join(body.only(glass).seen_as(SEEN_FROM_AFAR_M), driver, *riders)
    coachwork = body.only(large & ~glass).seen_as(SEEN_FROM_AFAR_M)
    return join(coachwork, body.only(~large), lit_at_night.finished(Finish.BULB))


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
    step = join(card("slate", 0.96, 0.17), card("yellow", 0.96, 0.04, (0, 0, 0.17)))
    steps = step.scattered([(0, 0.004, z) for z in (0, 0.21)])
    pole = card("yellow", 0.04, 1.48, (0.24, 0.006, 0.42))
    window = card("glass", 0.8, 0.6, (0, 0.002, 1.1))
    leaf = box("cream", (0.07, 0.16, 1.9), (0.5, 0.08, 0)).paired()
    way_in = join(card("sand", 0.96, 1.9).graded(0.35, 0.8), window, steps, pole)
    return join(way_in.finished(Finish.SHADE), leaf).at(_X + 0.02, 3.4, 0.44, 90)
