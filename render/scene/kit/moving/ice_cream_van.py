"""The ice-cream van, with its hatch on the right."""

from render.scene.kit.forms.shape import Shape, join
from render.scene.kit.forms.signwriting import lettering
from render.scene.kit.forms.solids import ball, box, card, disc, extrusion, lathe, polygon, rod
from render.scene.kit.moving.motorists import (
    GLASS,
    SEEN_FROM_AFAR_M,
    at_the_wheel,
    bust,
    lamps_and_bumpers,
    wheels,
)
from rules.ground.people import Looks
from rules.town.traffic.passers import SIZES

_X, _Y = (side / 2 - 0.05 for side in SIZES["ice_cream_van"])
_SILL_Z, _LINTEL_Z, _ROOF_Z = 1.2, 2.05, 2.45
# The back of the cab, and the two ends of the hatch.
_CAB_Y, _HATCH_Y = 0.55, (-1.45, 0.2)
_DRIVER = Looks("white", "white", "tan", "black", "cap", wears=("moustache",))
_SERVER = Looks("pink", "white", "fair", "orange", "bunches")


def _cornet() -> Shape:
    return join(
        lathe("pine", ((0.03, 0), (0.28, 0.72))),
        ball("pink", 0.34, (0, 0, 0.86), 1),
        ball("white", 0.27, (0, 0, 1.2), 1),
        ball("red", 0.09, (0, 0, 1.5)),
    )


def _picture() -> Shape:
    wafer = polygon("pine", ((0, 0, 0), (-0.16, 0, 0.42), (0.16, 0, 0.42)))
    return join(wafer, disc("rose", 0.38, 0.36, (0, 0.003, 0.52)))


def _awning() -> Shape:
    back, front = _HATCH_Y
    stripe_m = (front - back + 0.2) / 7
    stripes = (
        box("white" if n % 2 else "red", (0.34, stripe_m, 0.03), (0.17, (n + 0.5) * stripe_m, 0))
        for n in range(7)
    )
    return join(*stripes).at(_X, back - 0.1, _LINTEL_Z + 0.05, roll=35)


def ice_cream_van() -> Shape:
    (back, front), high = _HATCH_Y, _LINTEL_Z - _SILL_Z
    lower = ((-_Y, 0.3), (_Y, 0.3), (_Y, 0.95), (1.75, _SILL_Z), (-_Y, _SILL_Z))
    shell = join(
        extrusion("pink", lower, -_X, _X),
        box("cream", (_X * 2, _Y + back, high), (0, (back - _Y) / 2, _SILL_Z)),
        box("cream", (_X * 2, _CAB_Y - front, high), (0, (_CAB_Y + front) / 2, _SILL_Z)),
        box("cream", (0.7, front - back, high), (0.35 - _X, (front + back) / 2, _SILL_Z)),
        box("cream", (_X * 2, _Y + 1.5, _ROOF_Z - _LINTEL_Z), (0, 0.75 - _Y / 2, _LINTEL_Z)),
    )
    cab = join(
        at_the_wheel(_DRIVER).at(-0.42, 0.95, _SILL_Z + 0.2),
        rod("cream", 0.05, (_X - 0.06, 1.75, _SILL_Z), (_X - 0.06, 1.45, _LINTEL_Z)).paired(),
    )
    glazed = ((_CAB_Y, _SILL_Z), (1.75, _SILL_Z), (1.45, _LINTEL_Z), (_CAB_Y, _LINTEL_Z))
    side = join(
        lettering("red", "ice cream", 2.6, 0.26).at(_X + 0.004, 0, 2.27, 90),
        card("mint", _Y * 2, 0.12).at(_X + 0.004, 0, 0.8, 90),
    )
    return join(
        shell.seen_as(SEEN_FROM_AFAR_M),
        cab.far_off(extrusion(GLASS, glazed, 0.05 - _X, _X - 0.05), 0.6),
        bust(_SERVER).at(0.55, (front + back) / 2, _SILL_Z + 0.3, 90),
        box("white", (0.2, front - back, 0.05), (_X - 0.06, (front + back) / 2, _SILL_Z)),
        _awning(),
        side,
        side.at(heading=180),
        _picture().at(_X + 0.004, (back - _Y) / 2, 1.27, 90),
        _picture().at(-_X - 0.004, 0, 1.27, 270).scattered([(0, y, 0) for y in (-1.8, -0.9, 0)]),
        _picture().at(0, -_Y - 0.004, 1.35, 180),
        _cornet().seen_as(1.6).at(0, 0.5, _ROOF_Z - 0.1, pitch=-12),
        lathe("steel", ((0.04, 0), (0.16, 0.3))).at(0.55, 1.1, _ROOF_Z + 0.16, pitch=-90).paired(),
        lamps_and_bumpers(_Y, _X),
        wheels(_X, 1.5, 0.37),
    )
