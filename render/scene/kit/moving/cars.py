"""Grandma's estate car, inside and out, and the plainer cars of the neighbours."""

import math
from functools import cache

from render.scene.kit.forms.palette import Colour, darker, paler
from render.scene.kit.forms.shape import Finish, Shape, Spot, join
from render.scene.kit.forms.solids import (
    ball,
    box,
    card,
    cushion,
    disc,
    drum,
    extrusion,
    lathe,
    lattice,
    rod,
)

# Where each rider's eyes are, driver first.
SEAT_EYES: tuple[Spot, ...] = (
    (-0.4, -0.08, 1.33),
    (0.4, -0.08, 1.33),
    (-0.36, -1.05, 1.36),
    (0.36, -1.05, 1.36),
)
STEERING_HUB: Spot = (-0.4, 0.47, 0.99)
STEERING_RAKE_DEG = -22
RACK_Z = 1.79
_PAINT = "mint"
_SILL_Z = 0.95
_ROOF_Z = 1.64


def wheel(radius: float, width: float, hub: Colour = "white", sides: int = 10) -> Shape:
    """Centred on its axle, which runs along x."""
    tyre = drum("black", radius, width, (0, 0, -width / 2), sides)
    cap = drum(hub, radius * 0.56, width * 1.12, (0, 0, -width * 0.56), sides)
    return join(tyre, cap).at(roll=90)


def _running_gear(sides: int) -> Shape:
    return join(
        wheel(0.34, 0.24, sides=sides).scattered([(0.79, 1.35, 0.34), (0.79, -1.3, 0.34)]).paired(),
        box("steel", (1.8, 0.14, 0.13)).scattered([(0, 2.1, 0.34), (0, -2.1, 0.34)]),
        disc("white", 0.24, 0.24, (0.6, 2.09, 0.67), sides).paired(),
        card("charcoal", 0.76, 0.18, (0, 2.09, 0.57)),
        card("red", 0.2, 0.2, (0.68, 2.09, 0.62)).paired().at(heading=180),
        card("white", 0.4, 0.13, (0, 2.09, 0.55)).at(heading=180),
    )


@cache
def parked_car(colour: Colour) -> Shape:
    body = ((-2.08, 0.28), (2.08, 0.28), (2.08, 0.8), (1.0, 0.93), (-1.9, 0.93), (-2.08, 0.84))
    glass = ((-1.45, 0.93), (0.95, 0.93), (0.4, 1.44), (-1.05, 1.44))
    pillars = (((0.95, 0.93), (0.4, 1.45)), ((-0.3, 0.93), (-0.3, 1.45)), (glass[0], glass[3]))
    return join(
        extrusion(colour, body, -0.87, 0.87),
        extrusion(darker("glass", 0.35), glass, -0.76, 0.76).graded(0.8, 1.3),
        box(colour, (1.62, 1.58, 0.07), (0, -0.33, 1.43), 0.92),
        *(rod(colour, 0.06, (0.75, *low), (0.75, *high)).paired() for low, high in pillars),
        _running_gear(8),
    )


def wing_mirror(colour: Colour) -> Shape:
    """For the right side, from the foot of its stalk."""
    return join(
        rod("steel", 0.012, (0, 0, -0.02), (0.1, 0, 0.07)),
        cushion(colour, (0.16, 0.05, 0.11), (0.13, 0, 0.05), 0.02),
        card("glass", 0.12, 0.075).graded(0.8, 1.4).at(0.13, -0.027, 0.067, 180),
    )


def cabin(leather: Colour, dash: Colour, roof_z: float, length: float) -> Shape:
    """Four seats and the dashboard. `length` is from the pedals back."""
    seat = join(
        cushion(leather, (0.64, 0.56, 0.2), (0, 0.12, 0.42)),
        cushion(leather, (0.64, 0.16, 0.56), (0, -0.24, 0.52)).finished(Finish.STRIPES),
    )
    dial = join(
        disc("steel", 0.13, 0.13, (0, 0, 0), 14),
        disc("navy", 0.11, 0.11, (0, 0.002, 0), 14),
        card("orange", 0.007, 0.048, (0, 0.004, 0)).at(roll=40),
    )
    radio = join(
        card("black", 0.26, 0.08),
        card("lamplight", 0.14, 0.03, (0, 0.002, 0.025)).finished(Finish.SHADE),
        disc("steel", 0.035, 0.035, (0.1, 0.004, 0.04)).paired(),
    )
    controls = join(
        card("walnut", 1.56, 0.15, (0, -0.004, 0.8)),
        dial.scattered([(0.32, 0, 0.9), (0.48, 0, 0.9)]),
        radio.at(0, 0, 0.835),
        card("steel", 0.12, 0.02, (-0.45, 0, 0.87)),
    )
    return join(
        box("cocoa", (1.6, length, 0.1), (0, 0.95 - length / 2, 0.3)),
        box("cocoa", (1.6, 0.1, 0.4), (0, 0.9, 0.35)),
        seat.scattered([(x, y, 0) for x, y, _ in SEAT_EYES]),
        cushion(dash, (1.64, 0.38, 0.28), (0, 0.82, 0.72), 0.04),
        controls.at(0, 0.622, 0, 180),
        rod("black", 0.03, STEERING_HUB, (STEERING_HUB[0], 0.75, 0.86)),
        box(dash, (0.04, length - 0.1, 0.5), (0.8, 0.95 - length / 2, 0.44)).paired(),
        box(leather, (0.08, 0.5, 0.06)).scattered([(0.75, 0.1, 0.72), (0.75, -0.9, 0.72)]).paired(),
        cushion(leather, (0.46, 0.15, 0.025), (0.42, 0.52, roof_z - 0.04), 0.01).paired(),
        box("pine", (1.5, 0.03, 0.02), (0, 0, roof_z - 0.04)).scattered(
            [(0, 0.35 - rib * 0.33, 0) for rib in range(5)]
        ),
        rod("black", 0.006, (0.62, 1.02, 1.0), (0.2, 1.03, 1.025)).scattered(
            [(0, 0, 0), (-0.72, 0, 0)]
        ),
        rod("steel", 0.01, (0, 0.58, roof_z), (0, 0.6, 1.56)),
        cushion("charcoal", (0.24, 0.03, 0.075), (0, 0.6, 1.5), 0.012),
        card("glass", 0.21, 0.05, (0, 0, 1.512)).graded(0.8, 1.35).at(0, 0.583, 0, 180),
        rod("white", 0.002, (0.02, 0.6, 1.5), (0.02, 0.6, 1.42)),
        extrusion("green", ((-0.022, 0), (0.022, 0), (0, 0.06)), 0, 0.003).at(0.02, 0.6, 1.37, 90),
        # A nodding dog has the best seat.
        ball("white", (0.035, 0.05, 0.03), (0.5, 0.86, 1.02), 1),
        ball("white", 0.028, (0.5, 0.82, 1.065), 1),
        ball("black", 0.009, (0.5, 0.79, 1.06)),
        ball("walnut", (0.01, 0.014, 0.026), (0.028, 0, 0)).paired().at(0.5, 0.82, 1.06),
    )


def grandmas_car() -> Shape:
    bonnet = ((0.98, 0.3), (2.08, 0.3), (2.08, 0.8), (1.9, 0.88), (0.98, _SILL_Z))
    pillars = ((1.0, 0.62), (-0.48, -0.48), (-1.35, -1.35), (-2.02, -1.85))
    side = join(
        box(_PAINT, (0.07, 3.06, _SILL_Z - 0.3), (0.845, -0.55, 0.3)),
        box("cream", (0.02, 3.7, 0.27), (0.88, -0.1, 0.57)),
        box("wood", (0.02, 3.6, 0.19), (0.886, -0.1, 0.61)),
        *(
            rod("cream", 0.032, (0.84, low, _SILL_Z), (0.75, top, _ROOF_Z + 0.03))
            for low, top in pillars
        ),
        wing_mirror(_PAINT).at(0.87, 0.84, _SILL_Z),
        rod("steel", 0.022, (0.6, 0.3, 1.7), (0.6, 0.2, 1.8), (0.6, -1.6, 1.8), (0.6, -1.7, 1.7)),
    )
    return join(
        extrusion(_PAINT, bonnet, -0.88, 0.88),
        box(_PAINT, (1.64, 0.07, _SILL_Z - 0.3), (0, -2.045, 0.3)),
        side.paired(),
        cushion("cream", (1.62, 2.62, 0.09), (0, -0.61, _ROOF_Z - 0.01), 0.04),
        box("pine", (1.2, 0.1, 0.03)).scattered([(0, -y * 0.4, RACK_Z - 0.03) for y in range(5)]),
        lathe("steel", ((0.02, 0), (0.008, 0.05), (0.02, 0.08), (0, 0.1)), (0, 1.88, 0.88), 5),
        _running_gear(14),
        cabin(paler("terracotta", 0.25), "wood", _ROOF_Z, 3.0),
    )


def steering_wheel() -> Shape:
    """Upright, round the origin."""
    angles = [step * math.tau / 18 for step in range(19)]
    rim = [(0.18 * math.sin(angle), 0.0, 0.18 * math.cos(angle)) for angle in angles]
    section = [(1 + 0.095 * math.cos(turn), 0.017 * math.sin(turn)) for turn in angles[::3]]
    hoop = [[(x * out, y, z * out) for x, _, z in rim] for out, y in section]
    return join(
        lattice("cream", hoop, 0.4),
        *(rod("steel", 0.011, (0, 0.02, 0), rim[spoke]) for spoke in (5, 9, 13)),
        ball("gold", (0.04, 0.02, 0.04), (0, 0.005, 0), 1),
    )
