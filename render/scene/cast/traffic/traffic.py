"""Draws a shot's traffic. Whatever has an engine is one mesh, driver and all."""

import math
from collections.abc import Callable

import numpy as np

from render.scene.cast import air
from render.scene.cast.cycling import cyclist
from render.scene.cast.figures import Parts
from render.scene.cast.picture import STILL, Picture
from render.scene.kit.forms.shape import Floats, Shape, join, placing
from render.scene.kit.forms.solids import box, rod
from render.scene.kit.moving import buses
from render.scene.kit.moving.bicycle import bicycle
from render.scene.kit.moving.ice_cream_van import ice_cream_van
from render.scene.kit.moving.motorists import LAMP_Z, half_length, motorist
from render.scene.passes.lamps import UNLIT, Lighting
from render.scene.passes.specks import dots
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
# Farther off than this, a shadow and a brake light by day are too faint to be missed.
_SHADOWED_M = 45.0
_HEADLIGHTS_SEEN_M = 50.0
# The lamps that light a vehicle are looked up this coarsely.
_LIT_EVERY_M = 5
_HEADLIGHT_INK = np.array([1.0, 0.88, 0.55, 0.1])
_BRAKE_INK = np.array([1.0, 0.1, 0.06, 0.45])
# One of each that has a mesh of its own.
_STOCK = tuple(
    Passer(None, kind, Pose(0, 0), 0, doors_open=True, variety=variety)
    for kind in SIZES
    for variety in range({"car": CAR_VARIETIES, "bike": len(_CHILDREN)}.get(kind, 1))
)
_STOCKED_A_SECOND = 4


def _paper_round() -> Shape:
    """Rolled papers in the basket, and more in the panniers."""
    roll = rod("white", 0.04, (0, 0.53, 0.82), (0, 0.56, 1.16), sides=6)
    pannier = box("orange", (0.12, 0.36, 0.32), (0.13, -0.58, 0.42)).paired()
    return join(roll.scattered([(x, 0, -abs(x) / 2) for x in (-0.1, 0, 0.1)]).seen_as(0.3), pannier)


def _parts(picture: Picture, passer: Passer, body: Floats) -> Parts:
    models = picture.models
    if passer.kind == "car":
        yield models(motorist, passer.variety), body
    elif passer.kind in BIKES:
        papers = passer.kind == "paper_bike"
        looks, paint = _PAPER_KID if papers else _CHILDREN[passer.variety % len(_CHILDREN)]
        turns = passer.rolled_m / _METRES_A_CRANK_TURN + passer.variety * 0.3
        frame = body @ placing(roll=2.5 * math.sin(math.tau * turns))
        frame[:3, :3] *= _CHILD_SCALE
        yield models(bicycle, paint), frame
        if papers:
            yield models(_paper_round), frame
        yield from cyclist(models, looks, frame, turns)
    else:
        yield models(_SHAPES[passer.kind]), body
        if passer.doors_open and passer.kind != "ice_cream_van":
            door = body.copy()
            door[:3, :3] *= SIZES[passer.kind][1] / SIZES["bus"][1]
            yield models(buses.open_door), door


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


def show(picture: Picture) -> None:
    shot, light, eye = picture.shot, picture.light, picture.camera.at.tolist()
    # Built one by one in the first seconds, so that a rush hour does not ask for all at once.
    if 0 <= (turn := math.ceil(shot.time_s * _STOCKED_A_SECOND) - 1) < len(_STOCK):
        list(_parts(picture, _STOCK[turn], STILL))
    glares = []
    for passer in shot.traffic:
        pose, (width, length) = passer.pose, SIZES[passer.kind]
        gap_m, motor = math.dist(pose.point, eye[:2]), passer.kind not in BIKES
        beams = motor and light.lamps and gap_m < _HEADLIGHTS_SEEN_M
        if not beams and not picture.camera.view.reaches(pose.x, pose.y, 1, length / 2 + 1):
            continue
        body = placing(pose.x, pose.y, ROAD_Z, pose.heading)
        if beams:
            pool = air.headlights(light, body @ placing(y=length / 2 - 4, z=0.08))
            pool[:, 9:13] *= min(0.6, 1.5 * (1 - gap_m / _HEADLIGHTS_SEEN_M))
            picture.specks.append(pool)
        if picture.add(
            _parts(picture, passer, body), pose, length / 2 + 1, _lighting(picture, passer)
        ):
            if gap_m < _SHADOWED_M:
                picture.add_footing(body, width - 0.2, length - 0.5, 0 if motor else 1.4)
            if motor and (light.lamps or (passer.braking and gap_m < _SHADOWED_M)):
                glares += _glares(passer, eye, light.lamps)
    if glares:
        rows = np.array(glares)
        ink = rows[:, 4:] @ np.array([_HEADLIGHT_INK, _BRAKE_INK])
        picture.specks.append(dots(picture.camera, rows[:, :3], rows[:, 3], ink, 1.5))
