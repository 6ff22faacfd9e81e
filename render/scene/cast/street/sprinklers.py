"""The morning's sprinklers. Each drop is a function of the clock."""

import math

import numpy as np

from render.scene.cast.picture import Picture
from render.scene.kit.forms.shape import placing
from render.scene.kit.outdoors.chores import NOZZLE_Z, sprinkler
from render.scene.passes.specks import dots, ovals
from rules.calendar import BEATS_PER_S, SECONDS_PER_MINUTE
from rules.ground.geometry import Pose
from rules.town.hours import SPRINKLER_MINUTES
from rules.town.sprinklers import Sprinkler, sprinklers_at

# For each square metre of its reach, so that a long throw is as dense as a short one.
_DROPS = 6.5
_CHANCE = np.random.default_rng(6).random((400, 4)).astype(np.float32)
# Every so many drops, one is a wisp of mist.
_MIST_EVERY = 16
_FLIGHT_S = 1.3
_SWEEP_S = 10.0
_SWEEP_DEG = 70
# The top of the arc, as a share of the reach.
_ARC = 0.38
_STOPS_S = SPRINKLER_MINUTES.stop * SECONDS_PER_MINUTE / BEATS_PER_S


def show(picture: Picture) -> None:
    shot = picture.shot
    now_s = shot.second / BEATS_PER_S
    if now_s > _STOPS_S + _FLIGHT_S:
        return
    for each in sprinklers_at(shot.world.seed, shot.world.clock.day, shot.place):
        if picture.camera.view.reaches(each.x, each.y, 1, each.reach_m):
            _spray(picture, each, now_s)


def _spray(picture: Picture, source: Sprinkler, now_s: float) -> None:
    (x, y, reach_m), camera, light = source, picture.camera, picture.light
    chance = _CHANCE[: round(reach_m**2 * _DROPS)]
    flown = (now_s / _FLIGHT_S + chance[:, 0]) % 1
    thrown_s = now_s - flown * _FLIGHT_S
    # To and fro about the line of the street, toward the middle of it.
    middle = math.copysign(90, -x)
    aims = middle + _SWEEP_DEG * np.sin(
        np.concatenate([thrown_s, [now_s]]) / _SWEEP_S * math.tau + x
    )
    picture.add([(picture.models(sprinkler), placing(x, y, 0, float(aims[-1])))], Pose(x, y))
    angles = np.radians(aims[:-1] + chance[:, 1] * 6)
    throw_m = reach_m * (1 - 0.3 * chance[:, 2] ** 3)
    ways = np.stack([np.sin(angles), np.cos(angles), 0 * angles], axis=1) * throw_m[:, None]
    drops, flight = (x, y, 0) + ways * flown[:, None], ways.copy()
    drops[:, 2] = (NOZZLE_Z + 4 * _ARC * throw_m * flown) * (1 - flown)
    flight[:, 2] = 4 * _ARC * throw_m * (1 - 2 * flown)
    # Against the sun the water is gold.
    sunward = max(0.0, float(camera.forward @ light.sun))
    water = light.colours[1] * (0.72, 0.98, 1.12) + light.colours[0] * (0.1 + 0.6 * sunward)
    running = (thrown_s < _STOPS_S)[:, None]
    ink = np.tile([*water, 0.9], (len(chance), 1)) * running
    ink[:, :3] *= 1 + 0.5 * np.sin(now_s * 9 + chance[:, 3:] * 50).clip(0) ** 4
    radius = 0.022 + 0.0012 * math.dist((x, y), camera.at[:2])
    # Each is a streak along its flight, and never less than a dot.
    sideways, upward = flight @ camera.right, flight @ camera.up
    speed = np.hypot(sideways, upward)[:, None] + 1e-6
    sideways, upward = sideways[:, None] / speed, upward[:, None] / speed
    across = (camera.right * upward - camera.up * sideways) * radius
    along = (camera.right * sideways + camera.up * upward) * (radius + speed * 0.016)
    picture.specks.append(ovals(drops, across, along, ink, 2))
    mist = np.s_[::_MIST_EVERY]
    picture.specks.append(dots(camera, drops[mist], 0.2 + 0.5 * flown[mist], ink[mist] * 0.25))
