"""What anyone does on meeting someone: looks at them, waves, gives way, opens the door."""

import math
from collections.abc import Iterable

from render.scene.camera import Camera
from render.scene.cast.figures import Models, Parts, figure, spots_on, standing
from render.scene.cast.picture import Picture
from render.scene.kit.buildings.joinery import open_doorway
from render.scene.kit.forms.shape import placing
from render.scene.kit.moving.people import HIP_Z
from rules.ground.geometry import Point, Pose, heading_to, turn_between
from rules.ground.people import Looks

_WAVE_WITHIN_M = 9.0
ELBOW_ROOM_M = 0.8


def glance(pose: Pose, camera: Camera, most: float = 55) -> float:
    """How far the head turns to look at the eye."""
    x, y, _ = camera.at.tolist()
    return max(-most, min(most, turn_between(pose.heading, heading_to(pose.point, (x, y)))))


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
    yield from figure(models, looks, hips, turn=glance(pose, camera), hands=hands, worn=worn)


def giving_way(across: float, along: float, others: Iterable[Point]) -> float:
    """Where to be `across`, so as to pass each of the others, given in the same order of axes."""
    for their_across, their_along in others:
        wanted = ELBOW_ROOM_M * min(1.0, max(0.0, 1.5 - abs(along - their_along) / 2))
        gap = across - their_across
        across = their_across + math.copysign(max(abs(gap), wanted), gap)
    return across


def hold_open(picture: Picture, door: Pose) -> None:
    """`door` is on the wall, looking out."""
    picture.add([(picture.models(open_doorway), standing(door))], door)
