"""The cat on its wall."""

import math
from typing import NamedTuple

import numpy as np

from render.scene.cast.figures import spots_on
from render.scene.cast.picture import Picture
from render.scene.cast.street.manners import glance
from render.scene.kit.forms.shape import placing
from render.scene.kit.moving import cat as model
from render.scene.passes.specks import dots
from rules.town.cat import STRETCH_S, Cat, Mood, cat_at

_SIZE = 1.15
_EYESHINE = np.array([0.75, 1.0, 0.35, 0.3])


class _Posture(NamedTuple):
    """Each part's y, z and pitch."""

    body: tuple[float, float, float]
    head: tuple[float, float, float]
    tail: tuple[float, float, float]
    forelegs: tuple[float, float, float]
    # With none, it is on its haunches.
    hind_legs: tuple[float, float, float] | None = None


_SITTING = _Posture((0, 0.22, 62), (0.11, 0.5, 0), (-0.13, 0.11, 78), (0.13, 0.2, 0))
_STANDING = _Posture(
    (0, 0.27, 0), (0.28, 0.4, 0), (-0.23, 0.32, 0), (0.15, 0.2, 0), (-0.15, 0.2, 0)
)
_BOWED = _Posture(
    (0, 0.24, -30), (0.3, 0.18, 18), (-0.2, 0.39, -20), (0.2, 0.07, 78), (-0.17, 0.22, 0)
)
_CURLED = _Posture((0, 0.11, 0), (0.25, 0.12, -12), (-0.22, 0.12, 84), (0.16, 0.04, 88))


def _posture(cat: Cat) -> _Posture:
    match cat.mood:
        case Mood.WALKING:
            return _STANDING
        case Mood.SLEEPING:
            return _CURLED
        case Mood.STRETCHING:
            share = min(1.0, 1.6 * math.sin(math.pi * cat.for_s / STRETCH_S))
            blend = np.array(_STANDING) * (1 - share) + np.array(_BOWED) * share
            return _Posture(*blend.tolist())
        case _:
            return _SITTING


def show(picture: Picture) -> None:
    shot, models, camera = picture.shot, picture.models, picture.camera
    cat = cat_at(shot.world.seed, shot.world.clock.day, shot.place, shot.second)
    if not cat or not camera.view.reaches(*cat.pose.point, cat.z, 0.8):
        return
    mood, posture = cat.mood, _posture(cat)
    paws = placing(*cat.pose.point, cat.z, cat.pose.heading)
    paws[:3, :3] *= _SIZE
    step = math.sin(cat.for_s * 8) * (mood is Mood.WALKING)
    lick = math.sin(cat.for_s * 7)
    turn = {
        Mood.WATCHING: glance(cat.pose, camera, 110),
        Mood.SITTING: 60 * math.sin(cat.for_s * 0.5),
        Mood.SLEEPING: glance(cat.pose, camera, 50),
        Mood.WASHING: 20,
    }.get(mood, 0)
    (body_y, body_z, body_pitch), (head_y, head_z, nod), (tail_y, tail_z, droop) = posture[:3]
    breath = 0.008 * math.sin(cat.for_s * 2)
    nod += (-24 + 9 * lick) * (mood is Mood.WASHING)
    head = paws @ placing(0, head_y, head_z, turn, nod)
    awake = mood not in (Mood.SLEEPING, Mood.WASHING, Mood.STRETCHING) and cat.for_s % 5 < 4.85
    swish = 22 * math.sin(cat.for_s * (0.6 if mood is Mood.SLEEPING else 2.2))
    tail = placing(0, tail_y, tail_z, 0, droop, swish)
    parts = [
        (models(model.body), paws @ placing(0, body_y, body_z + breath, 0, body_pitch)),
        (models(model.head, awake), head),
        (models(model.tail), paws @ tail),
    ]
    if not posture.hind_legs:
        parts.append((models(model.haunches), paws))
    for pair, legs in ((1, posture.forelegs), (-1, posture.hind_legs)):
        for side in (-1, 1) if legs else ():
            assert legs
            y, z, pitch = legs
            if mood is Mood.WASHING and side > 0:
                z, pitch = z + 0.1, 130 + 10 * lick
            leg = placing(side * 0.06, y, z, 0, pitch + 28 * step * side * pair)
            parts.append((models(model.leg), paws @ leg))
    picture.add(parts, cat.pose, cat.z + 0.8)
    if awake and picture.light.night:
        eyes = np.array(spots_on(head, model.EYES)) + head[:3, 1] * 0.03
        radius = 0.04 + 0.002 * math.dist(cat.pose.point, camera.at[:2])
        picture.specks.append(dots(camera, eyes, radius, _EYESHINE * picture.light.night, 1.8))
