"""A dog on its round."""

import math

from render.scene.cast.figures import standing
from render.scene.cast.picture import Picture
from render.scene.kit.forms.shape import placing
from render.scene.kit.moving import dog
from rules.calendar import BEATS_PER_S
from rules.grass.loose import dog_at
from rules.ground.geometry import Pose, heading_to

# It faces from where it was to where it will be, this many game seconds off, and so turns smoothly.
_TURNS_S = 10
_STRIDES_A_S = 2.4


def show(picture: Picture) -> None:
    shot, models = picture.shot, picture.models
    behind, pose, ahead = (dog_at(shot.place, shot.second + s) for s in (-_TURNS_S, 0, _TURNS_S))
    pose = Pose(*pose.point, heading_to(behind.point, ahead.point))
    swing = math.sin(shot.second / BEATS_PER_S * _STRIDES_A_S * math.tau)
    body = standing(pose) @ placing(z=0.025 * (1 - swing**2), roll=2.5 * swing)
    wag = placing(*dog.TAIL_AT, roll=32 * math.sin(shot.time_s * 17))
    # At a trot the legs go in diagonal pairs.
    legs = (
        (models(dog.leg), body @ placing(x, y, z, pitch=math.copysign(34, x * y) * swing))
        for x, y, z in dog.HIPS
    )
    if picture.add([(models(dog.body), body), (models(dog.tail), body @ wag), *legs], pose):
        picture.add_footing(standing(pose), 0.35, 0.75, 0.5)
