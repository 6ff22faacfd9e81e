"""The cars of the town, each in one piece with whoever is driving it."""

from collections.abc import Callable
from typing import NamedTuple

from render.scene.kit.forms.palette import Colour, darker
from render.scene.kit.forms.shape import NOTHING, Finish, Shape, join
from render.scene.kit.forms.signwriting import lettering
from render.scene.kit.forms.solids import ball, box, card, disc, extrusion, lathe, ring, rod
from render.scene.kit.moving.cars import wheel
from render.scene.kit.moving.heads import head
from rules.ground.geometry import Point
from rules.ground.people import Looks

GLASS = darker("glass", 0.35)
# As a solid this large, a body is kept all the way down the street.
SEEN_FROM_AFAR_M = 6.0
LAMP_Z = 0.66
_HALF_WIDTH = 0.86
_FLOOR_Z = 0.27
# Where solids of this size vanish, so does the driver, behind glass.
_DRIVER_SEEN_M = 0.6


class _Body(NamedTuple):
    """Each point is a y and a z."""

    half_length: float
    sill_z: float
    # The foot and the top of the windscreen, and the top and the foot of the back window.
    cabin: tuple[float, float, float, float]
    # None if it is open.
    roof_z: float | None
    nose_z: float = 0.8
    extras: Callable[[Colour], Shape] = lambda _: NOTHING


def _luggage(_: Colour) -> Shape:
    cases = box("walnut", (0.9, 0.7, 0.24), (0, -0.3, 0)), box("red", (0.7, 0.5, 0.2), (0, -1.1, 0))
    return join(*cases, box("cream", (0.92, 0.06, 0.25), (0, -0.3, 0))).at(z=1.6)


def _taxi_sign(_: Colour) -> Shape:
    word = lettering("black", "taxi", 0.44, 0.13).at(0, 0.085, 0.1)
    sign = join(box("white", (0.56, 0.16, 0.2)).finished(Finish.BULB), word, word.at(heading=180))
    check = card("black", 0.15, 0.08).at(_HALF_WIDTH + 0.004, 0, 0.68, 90)
    checks = check.scattered([(0, step * 0.15, step % 2 * 0.08) for step in range(-7, 7)])
    return join(sign.at(0, -0.2, 1.55), checks.paired())


def _cargo(paint: Colour) -> Shape:
    return join(
        box(darker(paint, 0.5), (1.5, 1.55, 0.01), (0, -1.2, 1.0)),
        box("pine", (0.6, 0.6, 0.4), (-0.35, -0.9, 1.0)).finished(Finish.BOARDS),
        lathe("terracotta", ((0.17, 0), (0.24, 0.3)), (0.3, -1.5, 1.0), 6),
        ball("leaf", 0.36, (0.3, -1.5, 1.58)),
    )


def _parcels(paint: Colour) -> Shape:
    word = lettering(darker(paint, 0.2), "parcels", 1.8, 0.36).at(0.894, -0.95, 1.55, 90)
    hold = box("white", (1.78, 2.3, 1.15), (0, -0.95, 0.98)).seen_as(SEEN_FROM_AFAR_M)
    return join(hold, word, word.at(0, -1.9, 0, 180))


def _surfboard(_: Colour) -> Shape:
    board = ball("yellow", (0.3, 1.3, 0.06), (0.2, -0.3, 1.98), 1)
    return join(board, box("cream", (1.74, 4.14, 0.16), (0, 0, 0.82)))


_SALOON = _Body(2.08, 0.93, (0.95, 0.45, -0.95, -1.4), 1.5)
_HATCHBACK = _Body(1.8, 0.92, (0.85, 0.4, -1.25, -1.7), 1.52, 0.72)
_BUBBLE = _Body(1.65, 0.88, (0.85, 0.4, -0.5, -1.3), 1.55, 0.6)
_ESTATE = _Body(2.08, 0.95, (1.0, 0.5, -1.8, -2.0), 1.54, extras=_luggage)
_PICKUP = _Body(2.08, 1.0, (0.95, 0.65, -0.25, -0.32), 1.66, 0.95, _cargo)
_CONVERTIBLE = _Body(1.95, 0.84, (0.7, 0.45, -0.9, -1.1), None, 0.66)
_PARCEL_VAN = _Body(2.08, 1.05, (1.45, 1.1, 0.1, 0.1), 1.75, 0.88, _parcels)
_CAMPER = _Body(2.06, 1.15, (2.0, 1.75, -1.9, -2.04), 1.86, 1.15, _surfboard)
_TAXI = _SALOON._replace(extras=_taxi_sign)

# By variety: the body, its paint, its roof's, and the driver.
_MOTORISTS: tuple[tuple[_Body, Colour, Colour, Looks], ...] = (
    (_SALOON, "navy", "navy", Looks("white", "navy", "tan", "black", "short", wears=("glasses",))),
    (_HATCHBACK, "red", "white", Looks("teal", "navy", "fair", "amber", "bob")),
    (_PICKUP, "green", "cream", Looks("red", "blue", "fair", "walnut", "cap", wears=("beard",))),
    (_BUBBLE, "butter", "butter", Looks("lilac", "plum", "brown", "silver", "curls")),
    (_ESTATE, "brick", "cream", Looks("sage", "sand", "fair", "cocoa", "bald")),
    (_TAXI, "yellow", "yellow", Looks("slate", "navy", "brown", "black", "cap")),
    (
        _CONVERTIBLE,
        "pink",
        "pink",
        Looks("white", "sky", "tan", "gold", "long", wears=("sunglasses",)),
    ),
    (_PARCEL_VAN, "blue", "blue", Looks("orange", "navy", "tan", "black", "short")),
    (_CAMPER, "orange", "white", Looks("violet", "sand", "fair", "amber", "long")),
    (_SALOON, "white", "charcoal", Looks("plum", "navy", "brown", "black", "bob")),
    (_HATCHBACK, "sky", "sky", Looks("yellow", "navy", "tan", "walnut", "bunches")),
    (_BUBBLE, "violet", "white", Looks("green", "navy", "fair", "orange", "curls")),
    (
        _CONVERTIBLE,
        "red",
        "red",
        Looks("navy", "sand", "fair", "silver", "cap", wears=("moustache",)),
    ),
    (_SALOON, "plum", "cream", Looks("cream", "navy", "fair", "silver", "short")),
)


def half_length(variety: int) -> float:
    return _MOTORISTS[variety][0].half_length


def bust(looks: Looks) -> Shape:
    """All that shows above a sill, from the top of the shoulders down."""
    chest = lathe(looks.top, ((0.22, -0.3), (0.22, -0.08), (0.08, 0)), sides=6).scaled((1, 0.75, 1))
    return join(chest, head(looks).scaled(0.85))


def at_the_wheel(looks: Looks) -> Shape:
    arm = join(
        rod(looks.top, 0.055, (0.2, 0, -0.1), (0.16, 0.36, -0.04)),
        box(looks.skin, (0.09, 0.09, 0.09), (0.16, 0.4, -0.07)),
    )
    steering = ring("black", 0.18, 0.035, 8).two_sided().at(0, 0.42, -0.04, pitch=-20)
    return join(bust(looks), arm.paired(), steering.seen_as(0.2))


def lamps_and_bumpers(half_length: float, half_width: float) -> Shape:
    x, end = half_width - 0.24, half_length + 0.004
    lamps = join(
        disc("white", 0.26, 0.26, (x, end, LAMP_Z - 0.04), 8),
        card("red", 0.26, 0.18, (x, end, LAMP_Z - 0.09)).at(heading=180),
    )
    bumper = box("steel", (half_width * 2 + 0.04, 0.12, 0.13), (0, 0, 0.3))
    return join(
        lamps.finished(Finish.BULB).paired().seen_as(0.6),
        bumper.scattered([(0, half_length, 0), (0, -half_length, 0)]),
        card("charcoal", 0.7, 0.12, (0, end, 0.48)),
        card("white", 0.4, 0.13, (0, end, 0.48)).at(heading=180),
    )


def wheels(half_width: float, axle_y: float, radius: float = 0.34) -> Shape:
    axles = [(half_width - 0.08, y, radius) for y in (axle_y, -axle_y)]
    far_off = card("black", radius * 1.6, radius * 1.8, (0, 0.1, -radius)).at(heading=90)
    return wheel(radius, 0.22, "steel", 8).far_off(far_off, 0.5).scattered(axles).paired()


def _cabin(body: _Body, paint: Colour, roof: Colour, driver: Looks) -> Shape:
    (foot, top, back_top, back_foot), sill, x = body.cabin, body.sill_z, _HALF_WIDTH - 0.1
    seat_y, roof_z = top - 0.42, body.roof_z or sill + 0.45
    inside = join(
        box(darker("charcoal"), (x * 2, foot - back_foot, 0.01), (0, (foot + back_foot) / 2, sill)),
        rod(roof, 0.045, (x, foot, sill), (x, top, roof_z)).paired(),
        at_the_wheel(driver).at(-0.38, seat_y, sill + 0.12),
    )
    if body.roof_z is None:
        seat = box("cream", (0.6, 0.14, 0.22), (0.38, seat_y - 0.26, sill)).paired()
        hood = box("cream", (x * 2, 0.4, 0.13), (0, back_foot, sill))
        return join(inside, seat, hood, rod(roof, 0.04, (-x, top, roof_z), (x, top, roof_z)))

    def glazed(*front: Point) -> Shape:
        outline = ((back_foot, sill), *front, (back_top, roof_z))
        return extrusion(GLASS, outline, -x, x).graded(0.8, 1.3)

    # The front windows are wound down, so that the driver can be seen.
    post_y = max(seat_y - 0.3, back_top + 0.01)
    posts = (((post_y, sill), (post_y, roof_z)), ((back_foot, sill), (back_top, roof_z)))
    near = join(
        inside,
        glazed((post_y, sill), (post_y, roof_z)),
        *(rod(roof, 0.055, (x, *low), (x, *high)).paired() for low, high in posts),
    )
    lid = box(roof, (x * 2 + 0.12, top - back_top + 0.14, 0.08), (0, (top + back_top) / 2, 0), 0.92)
    return join(
        near.far_off(glazed((foot, sill), (top, roof_z)), _DRIVER_SEEN_M),
        lid.at(z=roof_z - 0.01).seen_as(SEEN_FROM_AFAR_M),
    )


def motorist(variety: int) -> Shape:
    body, paint, roof, driver = _MOTORISTS[variety]
    end, (foot, *_, back_foot), sill = body.half_length, body.cabin, body.sill_z
    nose = max(body.nose_z, LAMP_Z + 0.1)
    outline = (
        *((-end, _FLOOR_Z), (end, _FLOOR_Z), (end, nose)),
        *((foot, sill), (min(back_foot, 0.25 - end), sill), (-end, sill - 0.1)),
    )
    shell = extrusion(paint, outline, -_HALF_WIDTH, _HALF_WIDTH).graded(0.85, 1.03)
    return join(
        shell.seen_as(SEEN_FROM_AFAR_M),
        _cabin(body, paint, roof, driver),
        body.extras(paint),
        lamps_and_bumpers(end, _HALF_WIDTH),
        wheels(_HALF_WIDTH, end * 0.63),
    )
