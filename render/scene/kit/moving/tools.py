"""The tools, each round its blade. Whoever holds one is behind it, at -y."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from render.scene.kit.forms.palette import Colour, darker
from render.scene.kit.forms.shape import Finish, Shape, Spot, join
from render.scene.kit.forms.solids import ball, box, card, cushion, disc, drum, lathe, lattice, rod
from render.scene.kit.moving.cars import steering_wheel, wheel

REEL_AXLE_Z = 0.125
_BAR_Z = 1.0


@dataclass(frozen=True)
class ToolModel:
    shape: Shape
    # Where the left and the right hand go.
    grips: tuple[Spot, Spot]
    # How it lies when nobody holds it: lift, pitch and roll.
    at_rest: Spot = (0, 0, 0)
    # Where the hips go, on one that is ridden.
    seat: Spot | None = None
    # How far behind the middle of its work it is held: a blower works on what is ahead of it.
    short_m: float = 0.0
    exhaust: Spot = (-0.19, 0.1, 0.32)

    def wrist(self, side: int) -> tuple[float, float]:
        """The pitch and roll of a fist, on a wheel or on a bar. `side` is -1 for left."""
        return (22, side * 40) if self.seat else (0, 0)


def _pushed(shape: Shape, bar_y: float) -> ToolModel:
    return ToolModel(shape, ((-0.16, bar_y, _BAR_Z), (0.16, bar_y, _BAR_Z)))


def _walk_behind(body: Shape, trim: Colour, hubs: Colour, track: float) -> ToolModel:
    y, z = -0.8, _BAR_Z
    half = join(
        rod("steel", 0.015, (0.22, -0.28, 0.18), (0.25, -0.7, 0.9), (0.23, y, z), sides=6),
        rod("black", 0.021, (0, y, z), (0.24, y, z), sides=8),
        rod(trim, 0.008, (0.245, -0.7, 0.9), (0.2, y + 0.05, z + 0.02), (0, y + 0.05, z + 0.02)),
        rod("steel", 0.011, (0, -0.52, 0.59), (0.237, -0.52, 0.59)),
        wheel(0.095, 0.06, hubs).at(track, 0.26, 0.095),
        wheel(0.12, 0.06, hubs).at(track, -0.26, 0.12),
    )
    return _pushed(join(body, half.paired()), y)


def _petrol_mower(paint: Colour = "red") -> ToolModel:
    body = join(
        cushion(paint, (0.56, 0.7, 0.13), (0, 0, 0.07), 0.05),
        lathe(paint, ((0.3, 0.08), (0.3, 0.17), (0.2, 0.24)), sides=14),
        box("cream", (0.05, 0.12, 0.004), (0.05, 0.245, 0.2)).paired(),
        drum("charcoal", 0.15, 0.1, (0, 0, 0.23), 10),
        drum("steel", 0.165, 0.012, sides=10).scattered([(0, 0, z) for z in (0.26, 0.29)]),
        cushion("cream", (0.31, 0.34, 0.1), (0, 0, 0.32), 0.04),
        lathe("black", ((0.105, 0.42), (0.09, 0.445)), (0, 0.025, 0), 12),
        drum(paint, 0.04, 0.008, (0, 0.025, 0.445), 10),
        drum("yellow", 0.028, 0.03, (0.085, -0.11, 0.42)),
        rod("steel", 0.04, (-0.19, -0.06, 0.29), (-0.19, 0.1, 0.29), sides=6),
    )
    return _walk_behind(body, paint, "cream", 0.3)


def _battery_mower(paint: Colour = "teal") -> ToolModel:
    charge = box("lime", (0.03, 0.05, 0.004)).scattered(
        [(x, -0.05, 0.4) for x in (-0.045, 0, 0.045)]
    )
    body = join(
        cushion("charcoal", (0.72, 0.74, 0.12), (0, 0, 0.06), 0.05),
        cushion(paint, (0.58, 0.64, 0.17), (0, 0.01, 0.14), 0.08),
        cushion("white", (0.3, 0.42, 0.1), (0, 0, 0.27), 0.045),
        cushion("black", (0.19, 0.22, 0.05), (0, -0.02, 0.35), 0.015),
        charge,
    )
    return _walk_behind(body, "lime", "lime", 0.38)


def _t_handle(fork_x: float, axle_z: float, bar_y: float) -> Shape:
    neck = (0, bar_y * 0.42, axle_z + (_BAR_Z - axle_z) * 0.42)
    half = join(
        rod("charcoal", 0.012, (fork_x, 0, axle_z), (fork_x * 0.9, -0.17, axle_z + 0.2), neck),
        rod("pine", 0.019, (0, bar_y, _BAR_Z), (0.25, bar_y, _BAR_Z), sides=8),
    )
    return join(half.paired(), rod("pine", 0.022, neck, (0, bar_y, _BAR_Z + 0.02), sides=6))


def _reel_mower(paint: Colour = "green") -> ToolModel:
    side = join(
        wheel(REEL_AXLE_Z, 0.05, paint, 12).at(0.245, 0, REEL_AXLE_Z),
        box(paint, (0.025, 0.3, 0.13), (0.205, -0.05, 0.04)),
    )
    frame = join(
        side.paired(),
        rod(paint, 0.014, (-0.21, 0.115, 0.19), (0.21, 0.115, 0.19), sides=6),
        rod("wood", 0.035, (-0.19, -0.18, 0.04), (0.19, -0.18, 0.04), sides=6),
        rod(paint, 0.027, (0, -0.52, 0.825), (0, -0.58, 0.905), sides=6),
    )
    return _pushed(join(frame, _t_handle(0.2, REEL_AXLE_Z, -0.65)), -0.65)


def reel() -> Shape:
    """The reel mower's twisted blades, round their axle."""
    twist = [(x * 0.095, x * 0.3) for x in range(-2, 3)]
    edges = [[(x, r * math.sin(a), r * math.cos(a)) for x, a in twist] for r in (0.06, 0.1)]
    blade = lattice("steel", edges, 0.2).two_sided()
    axle = rod("charcoal", 0.02, (-0.2, 0, 0), (0.2, 0, 0))
    return join(axle, *(blade.at(pitch=turn * 72) for turn in range(5)))


def _roller(paint: Colour = "moss") -> ToolModel:
    return _pushed(
        join(
            drum(paint, 0.24, 0.8, (0, 0, -0.4), 14).at(0, 0, 0.24, roll=90),
            drum("yellow", 0.12, 0.83, (0, 0, -0.415)).at(0, 0, 0.24, roll=90),
            _t_handle(0.45, 0.24, -0.75),
        ),
        -0.75,
    )


def _ride_on(paint: Colour = "green") -> ToolModel:
    """The driver sits 0.8 m behind the deck, and sees its ends on either side of the bonnet."""
    hub = (0, -0.28, 0.93)
    side = join(
        wheel(0.28, 0.22, "yellow", 12).at(0.46, -0.86, 0.28),
        wheel(0.15, 0.12, "yellow").at(0.33, 0.47, 0.15),
        cushion(paint, (0.28, 0.62, 0.1), (0.45, -0.86, 0.56), 0.04),
        drum("steel", 0.1, 0.03, (0.43, 0.07, 0.2)),
        drum("black", 0.03, 0.045, (0.43, 0.07, 0.2), 6),
        card("lamplight", 0.12, 0.08, (0.1, 0.602, 0.46)).finished(Finish.BULB),
        box("charcoal", (0.05, 0.02, 0.003)).scattered(
            [(0.115, y / 20, 0.66) for y in range(5, 10)]
        ),
    )
    dial = join(drum("steel", 0.04, 0.006, sides=10), drum("white", 0.032, 0.008, sides=10))
    shape = join(
        side.paired(),
        cushion("yellow", (1.2, 0.58, 0.14), (0, 0.02, 0.06), 0.06),
        box("charcoal", (0.56, 1.6, 0.1), (0, -0.32, 0.19)),
        cushion(paint, (0.44, 0.68, 0.38), (0, 0.26, 0.28), 0.07),
        box("yellow", (0.07, 0.42, 0.004), (0, 0.32, 0.66)),
        cushion("charcoal", (0.4, 0.16, 0.46), (0, -0.06, 0.26), 0.04),
        dial.at(0.11, -0.06, 0.72).paired(),
        rod("steel", 0.025, (-0.24, 0.42, 0.4), (-0.25, 0.42, 0.8), sides=6),
        cushion(paint, (0.62, 0.62, 0.26), (0, -0.86, 0.26)),
        cushion("yellow", (0.5, 0.46, 0.1), (0, -0.82, 0.51), 0.04),
        cushion("yellow", (0.5, 0.1, 0.42), (0, -1.1, 0.56), 0.04),
        rod("black", 0.022, (0, -0.06, 0.7), hub),
        steering_wheel().at(*hub, 0, -58),
    )
    grips = (-0.175, -0.26, 0.94), (0.175, -0.26, 0.94)
    return ToolModel(shape, grips, seat=(0, -0.8, 0.68), exhaust=(-0.25, 0.42, 0.82))


def _trimmer(paint: Colour = "orange") -> ToolModel:
    top, loop = (0.26, -1.02, 0.98), (0.1, -0.66, 0.86)
    guard = lathe(paint, ((0.2, 0.09), (0.19, 0.13), (0.04, 0.17)), sides=12)
    shape = join(
        drum("black", 0.055, 0.09, (0, 0, 0.05)),
        box("yellow", (0.54, 0.008, 0.006), (0, 0, 0.07)),
        guard.only(guard.corners[..., 1].mean(axis=1) < 0).two_sided(),
        rod("steel", 0.016, (0, 0, 0.13), top, sides=6),
        rod("black", 0.016, (0.17, -0.67, 0.69), (0.18, -0.66, 0.86), (0.02, -0.66, 0.86), sides=6),
        rod("black", 0.026, (0.2, -0.78, 0.78), top, sides=6),
        cushion(paint, (0.17, 0.26, 0.18), (0.28, -1.12, 0.94)),
        ball(darker("white", 0.1), 0.07, (0.28, -1.14, 0.92)),
    )
    return ToolModel(shape, (loop, (0.225, -0.88, 0.87)), (0.04, 38, 0))


def _blower(paint: Colour = "yellow") -> ToolModel:
    """Carried at the right hip, so that its whole nozzle is in sight."""
    shape = join(
        rod("charcoal", 0.05, (0, -0.02, 0.28), (0.33, -0.66, 0.7), sides=8),
        rod(paint, 0.06, (-0.01, 0, 0.265), (0.04, -0.1, 0.332), sides=8),
        drum(paint, 0.17, 0.16, (0, 0, -0.08), 10).at(0.37, -0.76, 0.74, -22, roll=90),
        drum("black", 0.1, 0.18, (0, 0, -0.09)).at(0.37, -0.76, 0.74, -22, roll=90),
        rod("black", 0.018, (0.44, -0.74, 0.86), (0.44, -0.72, 0.98), (0.19, -0.72, 0.98)),
    )
    grips = (0.24, -0.72, 0.98), (0.38, -0.72, 0.98)
    return ToolModel(shape, grips, (-0.17, 26, 0), short_m=0.4)


def fuel_can() -> Shape:
    label = disc("white", 0.15, 0.19, (0, 0.093, 0.19), 4)
    can = join(
        cushion("red", (0.34, 0.18, 0.38), bevel=0.04),
        rod("black", 0.017, (-0.12, 0, 0.37), (-0.11, 0, 0.45), (0.02, 0, 0.45), (0.03, 0, 0.37)),
        rod("yellow", 0.023, (0.1, 0, 0.36), (0.2, 0, 0.5)),
        label,
        label.at(heading=180),
    )
    return can.at(heading=90)


_MODELS: dict[str, Callable[..., ToolModel]] = {
    "battery_mower": _battery_mower,
    "blower": _blower,
    "petrol_mower": _petrol_mower,
    "reel_mower": _reel_mower,
    "ride_on": _ride_on,
    "roller": _roller,
    "trimmer": _trimmer,
}


@cache
def tool_model(name: str, paint: Colour | None = None) -> ToolModel:
    return _MODELS[name](paint) if paint else _MODELS[name]()


def tool_shape(name: str, paint: Colour | None = None) -> Shape:
    return tool_model(name, paint).shape
