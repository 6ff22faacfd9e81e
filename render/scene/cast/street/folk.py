"""Everyone who is not a sibling. Where each of them is follows from the clock alone."""

import math
from collections.abc import Iterator

from render.scene.camera import Camera
from render.scene.cast.figures import Models, Parts, figure, spots_on, standing, walker
from render.scene.cast.picture import Extra, Picture
from render.scene.cast.strides import STRIDE_M
from render.scene.kit.forms.shape import placing
from render.scene.kit.moving.people import HIP_Z
from render.scene.kit.moving.tools import tool_model, tool_shape
from rules.business.week import kind_of
from rules.calendar import SECONDS_PER_MINUTE
from rules.grass.tools import REEL_MOWER, TOOL_KINDS
from rules.ground.geometry import Pose, heading_to, turn_between
from rules.ground.neighbours import HOUSEHOLDS, LOT_M, neighbours_of
from rules.ground.pastimes import Doing, Outing, outing
from rules.ground.people import Client, Looks
from rules.ground.places import PLACES
from rules.sky import Weather

_WAVE_WITHIN_M = 9.0
# Only those who live this near are out. Any farther, a household would be seen twice.
_NEIGHBOURLY_M = 2.2 * LOT_M
# A passer-by keeps this far from the eye.
_ELBOW_ROOM_M = 0.8


def _glance(pose: Pose, camera: Camera) -> float:
    """How far the head turns to look at the eye."""
    x, y, _ = camera.at.tolist()
    return max(-55, min(55, turn_between(pose.heading, heading_to(pose.point, (x, y)))))


def greeter(
    models: Models,
    looks: Looks,
    pose: Pose,
    camera: Camera,
    time_s: float,
    worn: tuple[str, ...] = (),
) -> Parts:
    """Looks at whoever comes up, and waves."""
    hips = placing(*pose.point, HIP_Z + 0.03, pose.heading, roll=1.5 * math.sin(time_s))
    near = min(1.0, max(0.0, _WAVE_WITHIN_M - math.dist(pose.point, camera.at[:2])))
    wave = 0.34 + near * (0.12 + 0.08 * math.sin(time_s * 6)), 0.1 + 0.2 * near, near * 0.92
    hands = spots_on(hips, ((-0.34, 0.06, 0), wave))
    yield from figure(models, looks, hips, turn=_glance(pose, camera), hands=hands, worn=worn)


def _neighbour(models: Models, looks: Looks, out: Outing, camera: Camera, time_s: float) -> Parts:
    pose, swing = out.pose, math.sin(out.walked_m / STRIDE_M * math.tau * 1.3) * 0.7
    match out.doing:
        case Doing.WALKING:
            yield from walker(models, looks, pose, swing)
        case Doing.MOWING:
            blade = standing(Pose(*pose.ahead(TOOL_KINDS[REEL_MOWER].reach_m), pose.heading))
            yield models(tool_shape, REEL_MOWER, "red"), blade
            hands = spots_on(blade, tool_model(REEL_MOWER).grips)
            yield from walker(models, looks, pose, swing * 0.8, hands=hands)
        case Doing.SITTING:
            hips = placing(*pose.point, 0.66, pose.heading, 5)
            yield from figure(models, looks, hips, seated=True, turn=_glance(pose, camera))
        case Doing.SLEEPING:
            hips = placing(*pose.point, 0.46, pose.heading, 52 + math.sin(time_s * 1.4))
            hands = spots_on(hips, ((-0.07, 0.24, 0.14), (0.07, 0.24, 0.1)))
            yield from figure(models, looks, hips, bend=(34, -6), turn=20, hands=hands, asleep=True)


def _stepping_aside(pose: Pose, camera: Camera) -> Pose:
    x, y, _ = camera.at.tolist()
    wanted = _ELBOW_ROOM_M * min(1.0, max(0.0, 1.5 - abs(pose.x - x) / 2))
    gap = pose.y - y
    return Pose(pose.x, y + math.copysign(max(abs(gap), wanted), gap), pose.heading)


def about(picture: Picture) -> Iterator[Extra]:
    models, shot, camera = picture.models, picture.shot, picture.camera
    for host in PLACES[shot.place].people:
        if picture.light.lamps or not (isinstance(host, Client) and host.night):
            yield Extra(greeter(models, host.looks, host.at, camera, shot.time_s), host.at)
    if shot.world.sky.weather is Weather.RAIN:
        return
    quiet_s = kind_of(shot.world.clock.day).lie_in_until_minute * SECONDS_PER_MINUTE
    for variety, front in neighbours_of(shot.place):
        if abs(front.x) < _NEIGHBOURLY_M and (out := outing(variety, shot.second, quiet_s)):
            here = Pose(*front.beside(*out.pose.point), (out.pose.heading + front.heading) % 360)
            out = out._replace(pose=_stepping_aside(here, camera))
            parts = _neighbour(models, HOUSEHOLDS[variety].looks, out, camera, shot.time_s)
            yield Extra(parts, out.pose)
