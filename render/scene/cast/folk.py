"""Everyone who is not a sibling. Where each of them is follows from the clock alone."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from render.scene.camera import Camera
from render.scene.cast.figures import Models, Parts, figure, spots_on
from render.scene.kit.forms.shape import placing
from render.scene.kit.moving.people import HIP_Z
from render.scene.shot import Shot
from rules.ground.geometry import Pose, heading_to, turn_between
from rules.ground.people import Looks
from rules.ground.places import PLACES

_WAVE_WITHIN_M = 9.0
_PERSON_M = 1.7


class Extra(NamedTuple):
    parts: Parts
    pose: Pose
    height_m: float = _PERSON_M


def _greeter(models: Models, looks: Looks, pose: Pose, camera: Camera, time_s: float) -> Parts:
    """Looks at whoever comes up, and waves."""
    x, y, _ = camera.at.tolist()
    hips = placing(*pose.point, HIP_Z + 0.03, pose.heading, roll=1.5 * math.sin(time_s))
    turn = max(-55, min(55, turn_between(pose.heading, heading_to(pose.point, (x, y)))))
    near = min(1.0, max(0.0, _WAVE_WITHIN_M - math.dist(pose.point, (x, y))))
    wave = 0.34 + near * (0.12 + 0.08 * math.sin(time_s * 6)), 0.1 + 0.2 * near, near * 0.92
    hands = spots_on(hips, ((-0.34, 0.06, 0), wave))
    yield from figure(models, looks, hips, turn=turn, hands=hands)


def about(models: Models, shot: Shot, camera: Camera) -> Iterator[Extra]:
    place = PLACES[shot.place]
    if place.client:
        step = place.client.at
        yield Extra(_greeter(models, place.client.looks, step, camera, shot.time_s), step)
