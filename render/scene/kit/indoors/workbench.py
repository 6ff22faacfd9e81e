"""Harold's workbench. A chore keeps someone in front of it for half a minute."""

from render.scene.kit.forms.palette import Colour
from render.scene.kit.forms.shape import Shape, join
from render.scene.kit.forms.solids import box, card, cushion, disc, drum, lathe, legs, ring, rod

_TOP_Z = 0.95
_BOARD_Y = -0.3


def _grinder() -> Shape:
    wheel = drum("stone", 0.09, 0.035, sides=12).at(0.13, 0, 0.15, 90, pitch=90)
    return join(
        cushion("moss", (0.18, 0.15, 0.22), bevel=0.04),
        rod("steel", 0.012, (-0.19, 0, 0.15), (0.19, 0, 0.15)),
        wheel.paired(),
        disc("red", 0.04, 0.04, (0, 0.08, 0.08)),
    )


def _vice() -> Shape:
    """With a mower's blade in its jaws."""
    return join(
        box("blue", (0.16, 0.2, 0.06)),
        box("blue", (0.15, 0.04, 0.1), (0, 0.03, 0.06)),
        box("blue", (0.15, 0.04, 0.1), (0, -0.03, 0.06)),
        rod("steel", 0.008, (0, 0, 0.05), (0, 0.17, 0.05), (0.07, 0.17, -0.03)),
        box("silver", (0.5, 0.008, 0.06), (0, 0, 0.14)),
    )


def _clutter() -> Shape:
    oil = join(
        lathe("yellow", ((0.055, 0), (0.055, 0.06), (0.012, 0.11))),
        rod("gold", 0.006, (0, 0, 0.1), (0.02, 0, 0.19), (0.07, 0, 0.22)),
    )
    mug = join(
        drum("white", 0.04, 0.09),
        drum("cocoa", 0.033, 0.002, (0, 0, 0.09)),
        rod("white", 0.007, (0.04, 0, 0.07), (0.07, 0, 0.05), (0.04, 0, 0.02)),
    )
    toolbox = join(
        cushion("red", (0.42, 0.2, 0.17), bevel=0.025),
        box("steel", (0.05, 0.01, 0.04), (0, 0.1, 0.09)),
        rod("black", 0.009, (-0.07, 0, 0.17), (-0.06, 0, 0.21), (0.06, 0, 0.21), (0.07, 0, 0.17)),
    )
    return join(oil.at(-0.3, -0.18), mug.at(0.34, 0.16), toolbox.at(0.8, -0.12))


def _pegboard() -> Shape:
    hammer = join(box("wood", (0.03, 0.03, 0.3)), box("slate", (0.13, 0.04, 0.055), (0, 0, 0.29)))
    saw = join(
        box("steel", (0.11, 0.008, 0.42), taper=0.45).at(0, 0, 0.42, pitch=180),
        cushion("red", (0.11, 0.03, 0.12), (0, 0, 0.41), 0.012),
    )
    spanners = (
        join(box("steel", (0.02, 0.01, long)), disc("steel", 0.05, 0.05, (0, 0.006, long), 6)).at(
            0.32 + i * 0.08, _BOARD_Y, 1.66 - long
        )
        for i, long in enumerate((0.14, 0.18, 0.22, 0.26))
    )
    jars = (
        join(drum(filling, 0.035, 0.08), drum("gold", 0.037, 0.015, (0, 0, 0.08))).at(
            -0.9 + i * 0.11, _BOARD_Y + 0.04, 1.22
        )
        for i, filling in enumerate(("steel", "amber", "glass", "steel"))
    )
    postcard_of_the_lake = join(
        card("white", 0.22, 0.17),
        card("sky", 0.19, 0.07, (0, 0.002, 0.085)),
        card("teal", 0.19, 0.07, (0, 0.002, 0.015)),
        card("red", 0.05, 0.035, (0.04, 0.004, 0.08)),
    )
    return join(
        box("sand", (2.1, 0.03, 0.85), (0, -0.33, 1.05)),
        box("wood", (0.52, 0.12, 0.02), (-0.735, _BOARD_Y + 0.04, 1.2)),
        hammer.at(-0.62, _BOARD_Y, 1.45),
        saw.at(-0.36, _BOARD_Y, 1.27),
        ring("orange", 0.12, 0.035).at(0.85, _BOARD_Y, 1.58),
        postcard_of_the_lake.at(0, _BOARD_Y, 1.45),
        *spanners,
        *jars,
    )


def workbench(colour: Colour = "pine") -> Shape:
    return join(
        legs("wood", (2.1, 0.62, 0.88), 0.09),
        box(colour, (2.2, 0.7, 0.08), (0, 0, _TOP_Z - 0.08)),
        box("wood", (2.0, 0.55, 0.04), (0, 0, 0.22)),
        cushion("green", (0.3, 0.2, 0.36), (-0.5, 0.05, 0.26), 0.04),
        join(_grinder().at(0.1, -0.14), _vice().at(-0.6, 0.2), _clutter()).at(0, 0, _TOP_Z),
        _pegboard(),
    )
