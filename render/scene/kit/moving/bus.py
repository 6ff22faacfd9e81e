"""The bus, from the pavement and from a seat, and its stop."""

from render.scene.kit.forms.palette import Colour, darker
from render.scene.kit.forms.shape import Finish, Shape, Spot, join
from render.scene.kit.forms.signwriting import lettering
from render.scene.kit.forms.solids import ball, box, card, cushion, disc, legs, rod
from render.scene.kit.moving.cars import wheel
from rules.town.timetable import BUS_SIZE, BUS_STOP

TOWN_BUS_PAINT = "teal"
FLOOR_Z = 0.62
_WIDTH, _LENGTH = BUS_SIZE
_X, _Y = _WIDTH / 2, _LENGTH / 2
_SILL_Z, _LINTEL_Z, _ROOF_Z = 1.5, 2.45, 2.7
_PILLARS_Y = (-4.24, -2.9, -1.5, -0.1, 1.3, 2.7, 4.24)
_ROWS_Y = (1.9, 0.95, 0.0, -0.95, -1.9, -2.85, -3.8)
# Each of these is where someone's hips go.
DRIVER_AT: Spot = (-0.65, 3.3, FLOOR_Z + 0.55)
SEATS: tuple[Spot, ...] = tuple(
    (x, y, FLOOR_Z + 0.52) for y in _ROWS_Y for x in (0.82, 0.42, -0.42, -0.82)
)


def _wheels() -> Shape:
    axles = [(_X - 0.12, y, 0.48) for y in (2.1, -2.5)]
    return wheel(0.48, 0.3, "steel", 14).scattered(axles).paired()


def _blind(sign: str) -> Shape:
    lit = lettering("lamplight", sign, 1.5, 0.2).finished(Finish.SHADE).at(0, 0.004, 0.13)
    return join(card("black", 1.7, 0.26), lit)


def bus(colour: Colour = TOWN_BUS_PAINT, sign: str = "town") -> Shape:
    """Solid, with its door on the right."""
    glass = darker("glass", 0.35)
    pillar = card("cream", 0.12, _LINTEL_Z - _SILL_Z).at(_X + 0.004, 0, _SILL_Z, 90)
    side = join(
        pillar.scattered([(0, y, 0) for y in _PILLARS_Y]).seen_as(0.8),
        card("cream", _LENGTH, 0.14).at(_X + 0.004, 0, 1.16, 90),
        lettering("white", sign, 2.4, 0.3).at(_X + 0.004, -0.3, 0.85, 90),
    )
    door = join(card("charcoal", 1.1, 1.95), card(glass, 0.42, 1.6, (0.26, 0.004, 0.22)).paired())
    lamps = disc("white", 0.3, 0.3, (0.82, _Y + 0.004, 0.85), 8).finished(Finish.BULB)
    return join(
        box(colour, (_WIDTH, _LENGTH, _SILL_Z - 0.38), (0, 0, 0.38)),
        box(glass, (_WIDTH, _LENGTH, _LINTEL_Z - _SILL_Z), (0, 0, _SILL_Z))
        .only(slice(4))
        .graded(0.8, 1.35),
        box("cream", (_WIDTH, _LENGTH, _ROOF_Z - _LINTEL_Z + 0.08), (0, 0, _LINTEL_Z), 0.97),
        side,
        side.at(heading=180),
        door.at(_X + 0.01, 3.4, 0.42, 90),
        _blind(sign).at(0, _Y + 0.004, _LINTEL_Z + 0.02),
        lamps.paired(),
        card("charcoal", 1.0, 0.3, (0, _Y + 0.004, 0.68)),
        card("red", 0.22, 0.3, (0.92, _Y + 0.004, 0.85)).paired().at(heading=180),
        box("charcoal", (_WIDTH, 0.12, 0.18)).scattered([(0, _Y, 0.36), (0, -_Y, 0.36)]),
        _wheels(),
    )


def bus_inside() -> Shape:
    """All that a passenger sees of it."""
    seat = join(
        cushion("red", (0.86, 0.46, 0.12), (0, 0.06, 0.32), 0.04),
        box("red", (0.86, 0.08, 0.5), (0, -0.25, 0.42)).finished(Finish.STRIPES),
        rod("steel", 0.016, (-0.4, -0.25, 0), (-0.4, -0.25, 1), (0.4, -0.25, 1), (0.4, -0.25, 0)),
    )
    pole = rod("yellow", 0.02, (0.19, 0, FLOOR_Z), (0.19, 0, _ROOF_Z), sides=6)
    strap = join(
        rod("cream", 0.008, (0.3, 0, 2.46), (0.3, 0, 2.3)), ball("red", 0.03, (0.3, 0, 2.28))
    )
    poster = join(
        *(
            card(colour, 1.0, 0.17).at(_X - 0.07, y, _LINTEL_Z + 0.03, 270)
            for colour, y in (("rose", -2.2), ("sky", -0.8), ("butter", 0.6), ("mint", 2.0))
        )
    )
    side = join(
        box(TOWN_BUS_PAINT, (0.06, _LENGTH, _SILL_Z - FLOOR_Z), (_X - 0.03, 0, FLOOR_Z)),
        box("cream", (0.1, _LENGTH, 0.04), (_X - 0.05, 0, _SILL_Z)),
        box("cream", (0.06, _LENGTH, _ROOF_Z - _LINTEL_Z), (_X - 0.03, 0, _LINTEL_Z)),
        box("cream", (0.06, 0.1, _LINTEL_Z - _SILL_Z)).scattered(
            [(_X - 0.03, y, _SILL_Z) for y in _PILLARS_Y]
        ),
        seat.scattered([(0.66, y, FLOOR_Z) for y in _ROWS_Y]),
        rod("yellow", 0.015, (0.3, -3.8, 2.46), (0.3, 2.4, 2.46)),
        strap.scattered([(0, y, 0) for y in _ROWS_Y]),
        poster,
        box("lamplight", (0.14, 0.7, 0.03))
        .scattered([(0.7, y, _ROOF_Z - 0.04) for y in (-2.5, 0, 2.5)])
        .finished(Finish.SHADE),
    )
    end = join(
        box(TOWN_BUS_PAINT, (_WIDTH, 0.06, _SILL_Z - FLOOR_Z - 0.15), (0, _Y, FLOOR_Z)),
        box("cream", (_WIDTH, 0.06, _ROOF_Z - _LINTEL_Z), (0, _Y, _LINTEL_Z)),
    )
    x, y, _ = DRIVER_AT
    return join(
        box("slate", (_WIDTH, _LENGTH, 0.1), (0, 0, FLOOR_Z - 0.1)),
        box("white", (_WIDTH, _LENGTH, 0.08), (0, 0, _ROOF_Z)),
        side.paired(),
        pole.scattered([(0, 2.4, 0), (-0.38, -1.2, 0)]),
        end,
        end.at(heading=180),
        cushion("charcoal", (_WIDTH - 0.1, 0.4, 0.2), (0, _Y - 0.22, _SILL_Z - 0.25)),
        cushion("navy", (0.55, 0.14, 0.95), (x, y - 0.3, FLOOR_Z + 0.1)),
        box("steel", (0.22, 0.22, 0.3), (-0.05, 3.6, FLOOR_Z + 0.75)),
        _blind("hold tight").scaled(0.7).at(0, _Y - 0.04, _LINTEL_Z + 0.03, 180),
    )


def bus_stop() -> Shape:
    """A bench and a sign, round the middle of the ground that they take up."""
    width, depth = BUS_STOP.x1 - BUS_STOP.x0, BUS_STOP.y1 - BUS_STOP.y0
    plate = join(
        disc("white", 0.62, 0.62, (0, 0.035, 0), 12),
        disc(TOWN_BUS_PAINT, 0.54, 0.54, (0, 0.04, 0), 12),
        lettering("white", "bus", 0.42, 0.2).at(0, 0.045, 0),
    ).at(z=2.35)
    lines = card("slate", 0.22, 0.014).scattered([(0, 0.046, 1.3 + i * 0.05) for i in range(7)])
    post = join(
        box("steel", (0.06, 0.06, 2.4)),
        plate,
        plate.at(heading=180),
        box("white", (0.3, 0.09, 0.46), (0, 0, 1.24)),
        lines,
    )
    return join(
        legs("charcoal", (width - 0.5, depth - 0.08, 0.42)),
        box(TOWN_BUS_PAINT, (width - 0.4, depth, 0.05), (0, 0, 0.42)),
        box(TOWN_BUS_PAINT, (width - 0.4, 0.04, 0.14)).scattered(
            [(0, 0.02 - depth / 2, z) for z in (0.56, 0.76)]
        ),
        box("charcoal", (0.05, 0.04, 0.5), (width / 2 - 0.3, -0.01 - depth / 2, 0.42)).paired(),
        post.at(width / 2 - 0.04),
    )
