"""Draws a shot's traffic. Whatever has an engine is one mesh, driver and all."""

import math
from collections.abc import Callable
from typing import cast

import numpy as np

from render.scene.cast.cycling import cyclist
from render.scene.cast.figures import Models, Parts
from render.scene.cast.picture import STILL, Picture
from render.scene.kit.forms.shape import Floats, Shape, join, placing
from render.scene.kit.forms.solids import box, rod
from render.scene.kit.moving import buses
from render.scene.kit.moving.bicycle import bicycle
from render.scene.kit.moving.ice_cream_van import ice_cream_van
from render.scene.kit.moving.motorists import LAMP_Z, half_length, motorist
from render.scene.passes.lamps import UNLIT, Lighting
from render.scene.passes.specks import dots, ovals
from render.scene.town.street import ROAD_Z
from rules.ground.geometry import Pose
from rules.ground.people import Looks
from rules.town.traffic.passers import BIKES, CAR_VARIETIES, SIZES, Kind, Passer

_SHAPES: dict[Kind, Callable[[], Shape]] = {
    "bus": buses.town_bus,
    "school_bus": buses.school_bus,
    "ice_cream_van": ice_cream_van,
}
# Each with the colour of their bicycle.
_CHILDREN = (
    (Looks("orange", "navy", "brown", "black", "cap", "hoodie"), "blue"),
    (Looks("violet", "teal", "fair", "amber", "bunches", "stripes"), "pink"),
    (Looks("teal", "sand", "tan", "black", "curls", "shirt"), "yellow"),
    (Looks("pink", "blue", "fair", "walnut", "bob", "dungarees"), "green"),
)
_PAPER_KID = Looks("red", "navy", "tan", "walnut", "cap", "stripes"), "teal"
_CHILD_SCALE = 0.82
_METRES_A_CRANK_TURN = 4.2
_PEDALS_SEEN_M = 22.0
# Farther off, shadows, pools of light and brake lights by day are too faint to be missed.
_NEAR_M = 45.0
# Nothing this far behind the eye can be seen, not even by its headlights.
_BEHIND_M = 18.0
# The lamps that light a vehicle are looked up this coarsely.
_LIT_EVERY_M = 5
# Of a headlight and of a brake light, and of the headlights on the road.
_INKS = np.array([(1.0, 0.88, 0.55, 0.1), (1.0, 0.1, 0.06, 0.45)])
_POOL_INK = np.array([0.5, 0.42, 0.16, 0])
# One of each that has a mesh of its own.
_STOCK = tuple(
    Passer(None, kind, Pose(0, 0), 0, doors_open=True, variety=variety)
    for kind in SIZES
    for variety in range({"car": CAR_VARIETIES, "bike": len(_CHILDREN)}.get(kind, 1))
)
_STOCKED_A_SECOND = 6


def _paper_round() -> Shape:
    """Rolled papers in the basket, and more in the panniers."""
    roll = rod("white", 0.04, (0, 0.53, 0.82), (0, 0.56, 1.16), sides=6)
    pannier = box("orange", (0.12, 0.36, 0.32), (0.13, -0.58, 0.42)).paired()
    return join(roll.scattered([(x, 0, -abs(x) / 2) for x in (-0.1, 0, 0.1)]).seen_as(0.3), pannier)


def _on_a_bike(models: Models, kind: Kind, variety: int, frame: Floats, turns: float) -> Parts:
    looks, paint = _PAPER_KID if kind == "paper_bike" else _CHILDREN[variety]
    yield models(bicycle, paint), frame
    if kind == "paper_bike":
        yield models(_paper_round), frame
    yield from cyclist(models, looks, frame, turns)


def _coasting(kind: Kind, variety: int) -> Shape:
    """Bicycle and child in one piece."""
    parts = _on_a_bike(lambda make, *arguments: make(*arguments), kind, variety, STILL, 0.1)
    return join(*(cast(Shape, shape).moved(matrix) for shape, matrix in parts))


def _parts(models: Models, passer: Passer, body: Floats, gap_m: float) -> Parts:
    kind, variety = passer.kind, passer.variety
    if kind == "car":
        return [(models(motorist, variety), body)]
    if kind in BIKES:
        turns = passer.rolled_m / _METRES_A_CRANK_TURN + variety * 0.3
        frame = body @ placing(roll=2.5 * math.sin(math.tau * turns))
        frame[:3, :3] *= _CHILD_SCALE
        if gap_m > _PEDALS_SEEN_M:
            return [(models(_coasting, kind, variety), frame)]
        return _on_a_bike(models, kind, variety, frame, turns)
    if not passer.doors_open or kind == "ice_cream_van":
        return [(models(_SHAPES[kind]), body)]
    door = body.copy()
    door[:3, :3] *= SIZES[kind][1] / SIZES["bus"][1]
    return [(models(_SHAPES[kind]), body), (models(buses.open_door), door)]


def _lighting(picture: Picture, passer: Passer) -> Lighting:
    if not picture.light.lamps:
        return UNLIT
    x, y = (round(metres / _LIT_EVERY_M) * _LIT_EVERY_M for metres in passer.pose.point)
    return picture.stage.scenery.lighting_at(x, y, indoors=False)


def _glares(passer: Passer, eye: list[float], lamps: float) -> list[tuple[float, ...]]:
    """The pair of lamps that face the eye: x, y, z, radius, and how white and how red."""
    (width, length), pose = SIZES[passer.kind], passer.pose
    end = (half_length(passer.variety) if passer.kind == "car" else length / 2) + 0.15
    sin, cos = math.sin(math.radians(pose.heading)), math.cos(math.radians(pose.heading))
    ahead = (eye[0] - pose.x) * sin + (eye[1] - pose.y) * cos
    # They fade as the eye comes level with them.
    facing = min(1.0, (abs(ahead) - end) / 3)
    white, red = (lamps, 0.0) if ahead > 0 else (0.0, max(passer.braking, lamps * 0.45))
    if facing <= 0 or not white + red:
        return []
    end, out = math.copysign(end, ahead), width / 2 - 0.28
    z = ROAD_Z + LAMP_Z + 0.22 * passer.kind.endswith("bus")
    glare = z, 0.24 + 0.3 * lamps + abs(ahead) * 0.004 * lamps, white * facing, red * facing
    return [
        (pose.x + end * sin + side * cos, pose.y + end * cos - side * sin, *glare)
        for side in (-out, out)
    ]


def _stock_up(picture: Picture) -> None:
    """One mesh at a time in the first seconds, so that a rush hour does not ask for all at once."""
    turn, far_off = divmod(math.ceil(picture.shot.time_s * _STOCKED_A_SECOND) - 1, 2)
    if 0 <= turn < len(_STOCK):
        list(_parts(picture.models, _STOCK[turn], STILL, far_off * 2 * _PEDALS_SEEN_M))


def _beams(picture: Picture, body: Floats, length_m: float, gap_m: float) -> Floats:
    strength = picture.light.lamps * min(0.6, 1.5 * (1 - gap_m / _NEAR_M))
    middle = body[:3] @ (0, length_m / 2 + 6, 0.13, 1)
    return ovals(middle, body[:3, 0] * 3.0, body[:3, 1] * 8, _POOL_INK * strength, 1.3)


def show(picture: Picture) -> None:
    _stock_up(picture)
    camera, lamps, glares = picture.camera, picture.light.lamps, []
    eye, (ahead_x, ahead_y, _) = camera.at.tolist(), camera.forward.tolist()
    for passer in picture.shot.traffic:
        pose = passer.pose
        east, north = pose.x - eye[0], pose.y - eye[1]
        if east * ahead_x + north * ahead_y < -_BEHIND_M:
            continue
        (width, length), gap_m = SIZES[passer.kind], math.hypot(east, north)
        body, motor = placing(pose.x, pose.y, ROAD_Z, pose.heading), passer.kind not in BIKES
        if motor and lamps and gap_m < _NEAR_M:
            picture.specks.append(_beams(picture, body, length, gap_m))
        parts = _parts(picture.models, passer, body, gap_m)
        if picture.add(parts, pose, length / 2 + 1, _lighting(picture, passer)):
            if gap_m < _NEAR_M:
                picture.add_footing(body, width - 0.2, length - 0.5, 0 if motor else 1.4)
            if motor and (lamps or (passer.braking and gap_m < _NEAR_M)):
                glares += _glares(passer, eye, lamps)
    if glares:
        rows = np.array(glares)
        picture.specks.append(dots(camera, rows[:, :3], rows[:, 3], rows[:, 4:] @ _INKS, 1.5))
