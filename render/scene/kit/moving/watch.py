"""Grandma's gold watch on a raised wrist. Its dial faces -y, and the fist is towards +x."""

import math

from render.scene.kit.forms.painted_text import painted_text
from render.scene.kit.forms.palette import darker
from render.scene.kit.forms.shape import Finish, Shape, join
from render.scene.kit.forms.solids import ball, card, cushion, disc, drum, lathe, polygon
from rules.ground.people import Looks

_DIAL_M = 0.031
# From the middle of the arm to the dial.
DIAL_Y = -0.046


def _facing_me(shape: Shape, y: float) -> Shape:
    return shape.at(0, y, 0, 180)


def _dial() -> Shape:
    mark = card("walnut", 0.0014, 0.0045, (0, 0.0002, _DIAL_M - 0.006))
    hours = (mark.at(roll=30 * hour) for hour in range(12) if hour % 3)
    figures = (
        painted_text("black", str(hour), 0.012, 0.0085).at(
            -0.0235 * math.sin(math.tau * hour / 12),
            0.0002,
            0.0235 * math.cos(math.tau * hour / 12),
        )
        for hour in (3, 6, 9, 12)
    )
    # It glows, as old watches did.
    face = disc("cream", 2 * _DIAL_M, 2 * _DIAL_M, (0, 0, 0), 32).finished(Finish.SHADE)
    return join(face, *hours, *figures)


def raised_wrist(looks: Looks) -> Shape:
    arm = lathe(looks.skin, ((0.042, -0.13), (0.034, -0.04), (0.031, 0.05)), sides=12)
    sleeve = lathe(
        looks.top, ((0.062, -0.5), (0.056, -0.13), (0.048, -0.12), (0.048, -0.09)), sides=12
    )
    strap = drum(darker("gold", 0.2), 0.0355, 0.03, (0, 0, -0.015), 16).finished(Finish.STRIPES)
    knuckle = cushion(looks.skin, (0.045, 0.06, 0.021), (0.13, 0.004, 0), 0.009)
    case = lathe("gold", ((0.033, 0), (0.0375, 0.005), (0.0365, 0.012), (0.033, 0.0138)), sides=32)
    return join(
        join(arm, sleeve, strap).at(roll=90),
        cushion(looks.skin, (0.085, 0.054, 0.084), (0.085, 0, -0.042), 0.018),
        knuckle.scattered([(0, 0, row * 0.0215 - 0.043) for row in range(4)]),
        case.at(0, DIAL_Y + 0.0142, 0, pitch=90),
        drum("gold", 0.004, 0.007, sides=8).at(0.036, DIAL_Y + 0.007, 0, roll=90),
        _facing_me(_dial(), DIAL_Y),
        ball("gold", 0.002, (0, DIAL_Y - 0.0015, 0)),
    ).seen_as(1)


def watch_hand(length_m: float, width_m: float) -> Shape:
    """Pointing at twelve."""
    half = width_m / 2
    outline = ((0, 0, -0.005), (half, 0, 0.002), (0, 0, length_m), (-half, 0, 0.002))
    return polygon("navy", outline).seen_as(1)
