"""The van: the car's cabin, higher and farther forward, and a hold that is open behind."""

from render.scene.kit.forms.painted_text import painted_text
from render.scene.kit.forms.palette import Colour, darker
from render.scene.kit.forms.shape import Shape, Spot, join
from render.scene.kit.forms.solids import box, card, cushion, disc, extrusion, polygon, rod
from render.scene.kit.moving.cars import cabin, wheel, wing_mirror

CABIN_AT: Spot = (0, 0.92, 0.3)
HOLD_Z = 0.7
# The middle of the front of the roof rack.
RACK_AT: Spot = (0, -0.2, 2.27)
# The flat panel on the right side, for the company's name: the middle of its foot, and its size.
PANEL_AT: Spot = (0.955, -1.45, 1.36)
PANEL_M = (1.6, 0.62)
_SILL_Z = 1.25
_ROOF_Z = 2.1


def _side(paint: Colour) -> Shape:
    pillars = ((1.94, 1.62), (0.42, 0.42))
    width, height = PANEL_M
    panel = join(
        card(darker(paint, 0.3), width + 0.06, height + 0.06, (0, -0.002, -0.03)),
        card("white", width, height),
    )
    tuft = polygon("green", ((0.085, 0, 0), (-0.085, 0, 0), (0.03, 0, 0.2)))
    grass = tuft.scattered([(i * 0.15 - 2.25, 0, -(i * 7 % 3) * 0.035) for i in range(31)])
    return join(
        box(paint, (0.08, 4.3, _SILL_Z - 0.36), (0.91, -0.23, 0.36)),
        box("cream", (0.08, 1.86, _ROOF_Z - _SILL_Z), (0.91, -1.45, _SILL_Z)),
        *(rod("cream", 0.05, (0.9, low, _SILL_Z), (0.88, top, _ROOF_Z)) for low, top in pillars),
        panel.at(*PANEL_AT, 90),
        join(grass, card("green", 4.66, 0.2, (0, 0.001, -0.19)))
        .scaled((0.92, 1, 1))
        .at(0.953, -0.23, 0.56, 90),
        box("steel", (0.03, 0.16, 0.03)).scattered([(0.96, y, 1.1) for y in (0.62, -0.3)]),
        wing_mirror("charcoal").scaled(1.3).at(0.94, 1.78, _SILL_Z),
        wheel(0.37, 0.26, sides=12).scattered([(0.85, 1.5, 0.37), (0.85, -1.45, 0.37)]),
        join(
            disc("steel", 0.32, 0.32, (0.62, 2.384, 0.86)),
            disc("white", 0.25, 0.25, (0.62, 2.388, 0.86)),
        ),
        card("red", 0.14, 0.26, (0.78, 2.385, 0.72)).at(heading=180),
    )


def livery(company: str) -> Shape:
    """The name, on the panel of each side."""
    width, height = PANEL_M
    name = painted_text("hedge", company, width - 0.1, height - 0.08).at(0, 0.004, height / 2)
    x, y, z = PANEL_AT
    return join(name.at(x, y, z, 90), name.at(-x, y, z, 270))


def van(paint: Colour = "orange") -> Shape:
    nose = ((1.92, 0.36), (2.38, 0.36), (2.38, 1.08), (2.25, 1.2), (1.92, _SILL_Z))
    return join(
        _side(paint).paired(),
        extrusion(paint, nose, -0.95, 0.95),
        cushion("cream", (1.94, 4.14, 0.14), (0, -0.34, _ROOF_Z - 0.02), 0.06),
        box("pine", (1.6, 0.1, 0.05)).scattered(
            [(0, -y * 0.5, RACK_AT[2] - 0.05) for y in range(5)]
        ),
        box("pine", (1.76, 1.8, HOLD_Z - 0.36), (0, -1.45, 0.36)),
        box(paint, (1.76, 0.05, 0.6), (0, -2.355, 0.36)),
        box("steel", (1.94, 0.14, 0.15)).scattered([(0, 2.39, 0.34), (0, -2.39, 0.34)]),
        card("charcoal", 0.74, 0.05).scattered([(0, 2.385, z) for z in (0.72, 0.81, 0.9)]),
        cabin("teal", "stone", _ROOF_Z - CABIN_AT[2], 2.4).scaled((1.06, 1, 1)).at(*CABIN_AT),
    )
