"""The siblings at a place: on foot, on the ride-on, on the bench or in bed, and their torches."""

import math
from collections.abc import Iterator

import numpy as np

from render.scene.camera import Camera
from render.scene.cast.figures import figure, spots_on, walker, worn_by_siblings
from render.scene.cast.lawn import tools
from render.scene.cast.picture import Extra, Picture
from render.scene.cast.strides import Stride
from render.scene.daylight import Daylight
from render.scene.kit.forms.shape import Floats, Spot, placing
from render.scene.kit.indoors.furniture import quilted_sleeper
from render.scene.kit.moving.heads import head
from render.scene.kit.moving.people import SIBLINGS, own_hand
from render.scene.kit.moving.tools import tool_model
from render.scene.passes.specks import dots
from render.scene.passes.torches import Torch
from render.scene.shot import Shot
from rules.grass.tools import RIDING_EYE_M, held_by
from rules.ground.places import PLACES, Place
from rules.ground.things import resting_on
from rules.ground.walking import BENCH_SEATS_M, EYE_HEIGHT_M, Posture, Sibling

# A torch points this far below the line of sight. It is this far ahead of the eyes, and above.
_TORCH_DIP_DEG = 5.0
_TORCH_AHEAD_M, _TORCH_ABOVE_M = 0.42, 0.1
# Where another sibling looks while they hold a tool, if not lower.
_AT_THE_BLADE_DEG = -22.0
_HAZE_M = np.array([0.0, 0.25, 0.6, 1.1, 1.8, 2.7], np.float32)[:, None]
_HAZE_INK = np.array([1.0, 0.8, 0.42, 0]) * [[0.9], [0.16], [0.12], [0.09], [0.07], [0.05]]


def _here(shot: Shot) -> Iterator[Sibling]:
    return (s for s in shot.world.siblings if s.connected and s.place == shot.place)


def _stride(shot: Shot, sibling: Sibling, strides: dict[int, Stride]) -> Stride:
    if sibling.number == shot.me:
        return Stride(shot.pose or sibling.pose)
    return strides.get(sibling.number) or Stride(sibling.pose)


def watched_head(shot: Shot, strides: dict[int, Stride]) -> Spot | None:
    """The one that the portrait has her eyes on."""
    watched = next((s for s in _here(shot) if s.number in shot.world.gaze.watching), None)
    return watched and (*_stride(shot, watched, strides).pose.point, EYE_HEIGHT_M)


def lit_torches(
    shot: Shot, camera: Camera, light: Daylight, strides: dict[int, Stride]
) -> list[Torch]:
    """Those of the siblings who are on their feet, out of doors, after dusk."""
    if not light.night or not worn_by_siblings(shot.world) or shot.place not in PLACES:
        return []
    torches = []
    for sibling in _here(shot):
        pose = _stride(shot, sibling, strides).pose
        if sibling.posture is not Posture.STANDING or PLACES[shot.place].indoors(pose):
            continue
        if sibling.number == shot.me:
            heading, pitch = shot.eye.heading, shot.eye.pitch
            at = np.add(camera.at, (0, 0, _TORCH_ABOVE_M))
        else:
            tool = held_by(sibling.number, shot.world.tools)
            heading, pitch = pose.heading, min(sibling.pitch, _AT_THE_BLADE_DEG if tool else 90)
            eye_m = RIDING_EYE_M if tool and tool.kind.ridden else EYE_HEIGHT_M
            at = np.array([*pose.ahead(_TORCH_AHEAD_M), eye_m + _TORCH_ABOVE_M])
        torches.append(Torch(at, placing(heading=heading, pitch=pitch - _TORCH_DIP_DEG)[:3, 1]))
    return torches


def show(picture: Picture, place: Place, strides: dict[int, Stride]) -> None:
    shot = picture.shot
    for sibling in _here(shot):
        if sibling.posture is Posture.STANDING:
            _on_foot(picture, sibling, _stride(shot, sibling, strides))
        elif sibling.posture is not Posture.IN_CAR and sibling.number != shot.me:
            _resting(picture, sibling, place)
    for torch in picture.torches:
        if math.dist(torch.at, picture.camera.at) > 1:
            picture.specks.append(_haze(picture, torch))


def _haze(picture: Picture, torch: Torch) -> Floats:
    """The glare of someone else's torch, and its beam in the night air."""
    middles, ink = torch.at + torch.aim * _HAZE_M, _HAZE_INK * picture.light.night
    return dots(picture.camera, middles, 0.2 + _HAZE_M * 0.42, ink)


def _on_foot(picture: Picture, sibling: Sibling, stride: Stride) -> None:
    shot, models, looks = picture.shot, picture.models, SIBLINGS[sibling.number]
    mine, hands, seat = sibling.number == shot.me, None, None
    if tool := held_by(sibling.number, shot.world.tools):
        held, model = tools.show_held(picture, tool, sibling, stride.pose), tool_model(tool.name)
        hands, seat = spots_on(held, model.grips), model.seat and held @ placing(*model.seat)
        if mine:
            fists = (
                (models(own_hand, looks, side), held @ placing(*at, 0, *model.wrist(side)))
                for side, at in zip((-1, 1), model.grips, strict=True)
                if side > 0 or not shot.watch
            )
            picture.add(fists, stride.pose)
    if mine:
        return
    worn, nod = worn_by_siblings(shot.world), sibling.pitch / 2
    if seat is not None:
        parts = figure(models, looks, seat, seated=True, nod=nod, hands=hands, worn=worn)
        picture.add(parts, stride.pose)
    else:
        swing = math.sin(stride.phase) * stride.vigour
        parts = walker(models, looks, stride.pose, swing, nod, hands, worn)
        picture.add_person(Extra(parts, stride.pose))


def _resting(picture: Picture, sibling: Sibling, place: Place) -> None:
    shot, models = picture.shot, picture.models
    fixture = place.fixture(resting_on(sibling) or "", sibling.number)
    rest, looks = fixture.rest or sibling.pose, SIBLINGS[sibling.number]
    frame = placing(*rest.point, 0, rest.heading)
    if sibling.posture is not Posture.IN_BED:
        hips = frame @ placing(BENCH_SEATS_M[sibling.number], 0, 0.56)
        hips[:3, 0] *= 0.85
        picture.add(
            figure(models, looks, hips, seated=True, worn=worn_by_siblings(shot.world)), rest
        )
        return
    # `rest` is the pillow, and faces the foot of the bed.
    breath = 0.012 * math.sin(shot.time_s * 1.6 + sibling.number)
    asleep = (
        (models(head, looks, True), frame @ placing(0, 0.14, 0.62, 0, 62)),
        (models(quilted_sleeper, looks.top), frame @ placing(z=breath)),
    )
    picture.add(asleep, rest)
