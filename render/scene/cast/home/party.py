"""The birthday party: grandma in person, her guests, and all that is hung up for her."""

import math
from functools import cache

import numpy as np

from messages.kinds import HOST
from render.scene.cast.figures import posed, spots_on
from render.scene.cast.picture import Extra, Picture
from render.scene.cast.street.manners import greeter
from render.scene.kit.forms.shape import Floats, Shape, placing
from render.scene.kit.moving.people import GRANDMA_LOOKS
from render.scene.kit.occasional import birthday
from render.scene.passes.lamps import Lighting, lamp_table, lighting_of
from render.scene.passes.solids import Drawn
from render.scene.passes.specks import dots, ovals
from render.scene.town.piece import Lamp
from rules.ground.geometry import Pose
from rules.ground.people import Looks
from rules.ground.places import CLIENTS, Place
from rules.ground.things import GRANDMA

_RADIUS_M = 6.0
_HAT = ("party hat",)
# From grandma: x, y and heading. They leave the way to her clear, and room for a photo beside her.
_GUESTS_AT = ((1.9, -0.8, -15), (-2.55, 1.9, 45), (2.55, 0.6, -35), (-0.95, -0.9, 5), (3.3, 2, -45))
_CHEERS = (((-0.45, 0.12, 1.02), (0.45, 0.12, 1.02)), ((-0.34, 0.06, 0), (0.42, 0.2, 1.02)))
_CHANCE = np.random.default_rng(90).random((110, 5)).astype(np.float32)
_CONFETTI_INK = np.array(
    [(1, 0.3, 0.3), (1, 0.85, 0.25), (0.3, 0.8, 0.85), (1, 0.6, 0.8), (1, 1, 1)] * 22
)


def _guest(looks: Looks, cheer: int) -> Shape:
    hatted = looks.hairdo.endswith(("hat", "cap"))
    return posed(looks, _CHEERS[cheer], () if hatted else _HAT)


@cache
def _lantern_light(spot: Pose) -> Lighting:
    hung = ((-2.2, 3.2, 6.2), (2.2, 3.2, 6.2), (0, 2.2, 5.4), (0, -1.2, 5.2))
    lamps = [Lamp(*spot.beside(x, y), 3.0, reach_m) for x, y, reach_m in hung]
    return lighting_of(np.array([*spot.point, 1, 0, 0, 0], np.float32), lamp_table(lamps))


def show(picture: Picture, place: Place) -> None:
    shot, models = picture.shot, picture.models
    fixture = place.fixture(GRANDMA, HOST)
    spot = Pose(*fixture.at[:2], (fixture.stand.heading + 180) % 360)
    frame, trimmings = placing(*spot.point, 0, spot.heading), models(birthday.trimmings)
    picture.casters.append(Drawn(trimmings, trimmings.whole(0.2), frame))
    lighting = _lantern_light(spot)
    bunches = (
        (
            models(birthday.balloons, n * 3),
            frame @ placing(*at, roll=7 * math.sin(shot.time_s * 1.1 + n * 2)),
        )
        for n, at in enumerate(birthday.TETHERS)
    )
    if not picture.add([(trimmings, frame), *bunches], spot, _RADIUS_M, lighting):
        return
    grandma = greeter(models, GRANDMA_LOOKS, spot, picture.camera, shot.time_s, _HAT)
    picture.add_person(Extra(grandma, spot), lighting)
    guests = (CLIENTS[client].looks for client, _ in shot.world.work.served)
    for n, (looks, (x, y, heading)) in enumerate(zip(guests, _GUESTS_AT, strict=False)):
        pose, beat = Pose(*spot.beside(x, y), spot.heading + heading), shot.time_s * 3.4 + n * 1.1
        dancing = placing(
            *pose.point, 0.03 + 0.07 * abs(math.cos(beat)), pose.heading, 0, 5 * math.sin(beat)
        )
        picture.add_person(Extra([(models(_guest, looks, n % 2), dancing)], pose), lighting)
    picture.specks.append(_confetti(picture, frame))
    if lit := picture.light.lamps:
        glows = spots_on(frame, (*birthday.LANTERNS, birthday.CANDLES_AT))
        picture.specks.append(
            dots(picture.camera, glows, 0.7, np.array([0.42, 0.26, 0.07, 0]) * lit)
        )
        pool = spots_on(frame, ((0, 1, 0.06),))
        picture.specks.append(
            ovals(pool, (5, 0, 0), (0, 6, 0), np.array([0.24, 0.16, 0.0, 0]) * lit, 1.5)
        )


def _confetti(picture: Picture, frame: Floats) -> Floats:
    camera, time_s = picture.camera, picture.shot.time_s
    local = (_CHANCE[:, :3] - (0, 0, time_s * 0.13)) % 1 * (5.4, 5.5, 3.6) - (2.7, 2, 0)
    flutter = np.sin(time_s * 5 + _CHANCE[:, 3:] * 40)
    local[:, :2] += flutter * 0.04
    ink = np.ones((len(local), 4))
    ink[:, :3] = _CONFETTI_INK * (1 - 0.25 * picture.light.night)
    across = camera.right * 0.035 * flutter[:, :1] + camera.up * 0.012
    return ovals(local @ frame[:3, :3].T + frame[:3, 3], across, camera.up * 0.035, ink, 4)
