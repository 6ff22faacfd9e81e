"""The mower and the trimmer, each round its blade, and the hands that hold them."""

from dataclasses import dataclass
from functools import cache

from render.scene.kit.forms.palette import darker
from render.scene.kit.forms.shape import Shape, Spot, join
from render.scene.kit.forms.solids import ball, box, cushion, drum, lathe, rod
from render.scene.kit.moving.cars import wheel
from rules.grass.tools import PETROL_MOWER, REEL_MOWER, TRIMMER


@dataclass(frozen=True)
class ToolModel:
    shape: Shape
    # Where the left and the right hand go.
    grips: tuple[Spot, Spot]
    # How it lies when nobody holds it: lift, pitch and roll.
    at_rest: Spot


def _mower() -> ToolModel:
    paint, bar_y, bar_z = "red", -0.8, 1.0
    deck = join(
        cushion(paint, (0.56, 0.7, 0.13), (0, 0, 0.07), 0.05),
        lathe(paint, ((0.3, 0.08), (0.3, 0.17), (0.2, 0.24)), sides=14),
        box("cream", (0.05, 0.12, 0.004), (0.05, 0.245, 0.2)).paired(),
    )
    engine = join(
        drum("charcoal", 0.15, 0.1, (0, 0, 0.23), 10),
        drum("steel", 0.165, 0.012, sides=10).scattered([(0, 0, z) for z in (0.26, 0.29)]),
        cushion("cream", (0.31, 0.34, 0.1), (0, 0, 0.32), 0.04),
        lathe("black", ((0.105, 0.42), (0.09, 0.445)), (0, 0.025, 0), 12),
        drum(paint, 0.04, 0.008, (0, 0.025, 0.445), 10),
        drum("yellow", 0.028, 0.03, (0.085, -0.11, 0.42)),
        rod("steel", 0.04, (-0.19, -0.06, 0.29), (-0.19, 0.1, 0.29), sides=6),
    )
    handle = join(
        rod("steel", 0.015, (0.22, -0.28, 0.18), (0.25, -0.7, 0.9), (0.23, bar_y, bar_z), sides=6),
        rod("black", 0.021, (0, bar_y, bar_z), (0.24, bar_y, bar_z), sides=8),
        rod(
            paint,
            0.008,
            (0.245, -0.7, 0.9),
            (0.2, bar_y + 0.05, bar_z + 0.02),
            (0, bar_y + 0.05, bar_z + 0.02),
        ),
        rod("steel", 0.011, (0, -0.52, 0.59), (0.237, -0.52, 0.59)),
    )
    wheels = join(
        wheel(0.095, 0.06, "cream").at(0.3, 0.26, 0.095),
        wheel(0.12, 0.06, "cream").at(0.3, -0.26, 0.12),
    )
    shape = join(deck, engine, join(handle, wheels).paired())
    return ToolModel(shape, ((-0.16, bar_y, bar_z), (0.16, bar_y, bar_z)), (0, 0, 0))


def _trimmer() -> ToolModel:
    top, loop = (0.26, -1.02, 0.98), (0.1, -0.66, 0.86)
    guard = lathe("orange", ((0.2, 0.09), (0.19, 0.13), (0.04, 0.17)), sides=12)
    shape = join(
        drum("black", 0.055, 0.09, (0, 0, 0.05)),
        box("yellow", (0.54, 0.008, 0.006), (0, 0, 0.07)),
        guard.only(guard.corners[..., 1].mean(axis=1) < 0).two_sided(),
        rod("steel", 0.016, (0, 0, 0.13), top, sides=6),
        rod("black", 0.016, (0.17, -0.67, 0.69), (0.18, -0.66, 0.86), (0.02, -0.66, 0.86), sides=6),
        rod("black", 0.026, (0.2, -0.78, 0.78), top, sides=6),
        cushion("orange", (0.17, 0.26, 0.18), (0.28, -1.12, 0.94)),
        ball(darker("white", 0.1), 0.07, (0.28, -1.14, 0.92)),
    )
    return ToolModel(shape, (loop, (0.225, -0.88, 0.87)), (0.04, 38, 0))


@cache
def tool_model(name: str) -> ToolModel:
    return {PETROL_MOWER: _mower, REEL_MOWER: _mower, TRIMMER: _trimmer}[name]()
