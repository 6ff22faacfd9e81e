"""Grandma's clock radio. It stands on a kitchen counter, and faces +y."""

from render.scene.kit.forms.palette import Colour, darker
from render.scene.kit.forms.shape import Finish, Shape, Spot, join
from render.scene.kit.forms.signwriting import lettering
from render.scene.kit.forms.solids import box, card, cushion, disc, rod

_COUNTER_Z = 0.92
_FRONT_Y = 0.082
# Of the four figures, and of the loudspeaker.
FIGURES: tuple[Spot, ...] = tuple((x, _FRONT_Y + 0.005, 1.08) for x in (0.17, 0.11, 0.03, -0.03))
SPEAKER: Spot = (-0.15, _FRONT_Y, 1.05)


def clock_radio(colour: Colour = "teal") -> Shape:
    x, y, z = SPEAKER
    slats = card(darker("cream", 0.5), 0.1, 0.007, (x, y + 0.004, z))
    return join(
        cushion(colour, (0.5, 0.16, 0.25), (0, 0, _COUNTER_Z), 0.03),
        card("black", 0.28, 0.11, (0.07, y, 1.025)),
        figure(":").at(0.07, y + 0.005, 1.08),
        card("slate", 0.28, 0.035, (0.07, y, 0.965)),
        disc("cream", 0.135, 0.135, SPEAKER),
        slats.scattered([(0, 0, rise) for rise in (-0.035, -0.014, 0.007, 0.028)]),
        box("cream", (0.12, 0.05, 0.015), (0.07, 0, _COUNTER_Z + 0.25)),
        rod("steel", 0.005, (-0.2, -0.04, 1.16), (-0.06, -0.04, 1.46)).seen_as(0.1),
    )


def figure(sign: str) -> Shape:
    return lettering("red", sign, 0.06, 0.08).shaded(1.2).finished(Finish.SHADE).seen_as(0.15)


def lit_dial() -> Shape:
    y = _FRONT_Y + 0.003
    needle = card("red", 0.008, 0.035, (0.03, y + 0.002, 0.965))
    return join(card("yellow", 0.28, 0.035, (0.07, y, 0.965)), needle).finished(Finish.SHADE)


def quaver() -> Shape:
    return join(
        disc("navy", 0.06, 0.045, (0, 0, 0), 8),
        card("navy", 0.012, 0.12, (-0.023, 0, 0)),
        card("navy", 0.055, 0.025, (0.0, 0, 0)).at(-0.045, 0, 0.085, roll=-25),
    ).seen_as(0.2)
