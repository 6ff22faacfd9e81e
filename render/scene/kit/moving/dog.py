"""A shaggy ginger dog, in parts that each turn about their own joint."""

from render.scene.kit.forms.palette import darker
from render.scene.kit.forms.shape import Shape, Spot, join
from render.scene.kit.forms.solids import ball, box, cushion, lathe, rod

_COAT = "amber"
_LEG_M = 0.36
HIPS: list[Spot] = [(x, y, _LEG_M) for x in (-0.09, 0.09) for y in (-0.22, 0.2)]
TAIL_AT: Spot = (0, -0.31, 0.5)


def body() -> Shape:
    head = join(
        cushion(_COAT, (0.25, 0.24, 0.22), bevel=0.06),
        cushion("cream", (0.14, 0.17, 0.1), (0, 0.16, 0.02), 0.03),
        ball("black", 0.032, (0, 0.245, 0.1)),
        ball("black", 0.022, (0.062, 0.113, 0.155)).paired(),
        box("pink", (0.055, 0.012, 0.08), (0.02, 0.21, -0.045)),
        ball(darker(_COAT, 0.4), (0.035, 0.07, 0.12), (0, 0, -0.08))
        .at(0.125, -0.02, 0.19, roll=-18)
        .paired(),
    )
    return join(
        cushion(_COAT, (0.29, 0.68, 0.27), (0, 0, 0.29), 0.08),
        ball("cream", (0.11, 0.08, 0.12), (0, 0.3, 0.41)),
        ball(darker(_COAT, 0.4), (0.155, 0.16, 0.09), (0, -0.08, 0.495), 1),
        rod("red", 0.115, (0, 0.29, 0.54), (0, 0.315, 0.58), sides=8),
        ball("gold", 0.025, (0, 0.415, 0.49)),
        head.at(0, 0.37, 0.56),
    )


def leg() -> Shape:
    shank = lathe(_COAT, ((0.04, 0.05 - _LEG_M), (0.065, 0.04)), sides=6)
    return join(shank, ball("cream", (0.055, 0.075, 0.045), (0, 0.02, 0.04 - _LEG_M)))


def tail() -> Shape:
    plume = rod(_COAT, 0.035, (0, 0.03, -0.02), (0, -0.11, 0.11), (0, -0.12, 0.23), sides=5)
    return join(plume, ball("cream", (0.045, 0.045, 0.065), (0, -0.115, 0.26)))
