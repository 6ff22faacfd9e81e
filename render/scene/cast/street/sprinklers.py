"""The morning's sprinklers. Each drop is a function of the clock."""

import math
from functools import lru_cache

import numpy as np

from render.scene.cast.picture import Picture
from render.scene.kit.forms.shape import Floats, placing
from render.scene.kit.outdoors.chores import NOZZLE_Z, sprinkler
from render.scene.passes.specks import dots, ovals
from rules.calendar import BEATS_PER_S, SECONDS_PER_MINUTE
from rules.ground.geometry import Pose
from rules.town.hours import SPRINKLER_MINUTES
from rules.town.sprinklers import Sprinkler, sprinklers_at

# For each square metre of its reach, so that a long throw is as dense as a short one.
_DROPS = 5.5
# Every so many drops, one is a wisp of mist.
_MIST_EVERY = 16
_FLIGHT_S = 1.3
_SWEEP_S = 10.0
_SWEEP_DEG = 70
# The top of the arc, as a share of the throw.
_ARC = 0.38
_STOPS_S = SPRINKLER_MINUTES.stop * SECONDS_PER_MINUTE / BEATS_PER_S


def _aim(x: Floats | float, time_s: Floats | float) -> Floats:
    """To and fro about the line of the street, toward the middle of it."""
    return np.copysign(90, -x) + _SWEEP_DEG * np.sin(time_s / _SWEEP_S * math.tau + x)


@lru_cache(maxsize=8)
def _drops(sources: tuple[Sprinkler, ...]) -> Floats:
    """A column for each: where it is thrown from, how far, and two numbers from 0 to 1."""
    x, y, reach_m = np.repeat(sources, [round(s.reach_m**2 * _DROPS) for s in sources], axis=0).T
    short, *chances = np.random.default_rng(6).random((3, len(x)))
    return np.array([x, y, reach_m * (1 - 0.3 * short**3), *chances])


def show(picture: Picture) -> None:
    shot = picture.shot
    now_s = shot.second / BEATS_PER_S
    if now_s > _STOPS_S + _FLIGHT_S:
        return
    running = sprinklers_at(shot.world.seed, shot.world.clock.day, shot.place)
    seen = tuple(s for s in running if picture.camera.view.reaches(s.x, s.y, 1, s.reach_m))
    for x, y, _ in seen:
        picture.add(
            [(picture.models(sprinkler), placing(x, y, 0, float(_aim(x, now_s))))], Pose(x, y)
        )
    if seen:
        _spray(picture, _drops(seen), now_s)


def _spray(picture: Picture, drops: Floats, now_s: float) -> None:
    (x, y, throw_m, phase, chance), camera, light = drops, picture.camera, picture.light
    flown = (now_s / _FLIGHT_S + phase) % 1
    thrown_s, lift_m = now_s - flown * _FLIGHT_S, 4 * _ARC * throw_m
    angles = np.radians(_aim(x, thrown_s) + chance * 6)
    flight = np.array(
        [np.sin(angles) * throw_m, np.cos(angles) * throw_m, lift_m * (1 - 2 * flown)]
    )
    height = (NOZZLE_Z + lift_m * flown) * (1 - flown)
    spots = np.array([x + flight[0] * flown, y + flight[1] * flown, height]).T
    # Against the sun the water is gold.
    sunward = max(0.0, float(camera.forward @ light.sun))
    water = light.colours[1] * (0.72, 0.98, 1.12) + light.colours[0] * (0.1 + 0.6 * sunward)
    ink = np.array([*water, 0.9]) * (thrown_s < _STOPS_S)[:, None]
    ink[np.sin(now_s * 9 + chance * 500) > 0.7, :3] *= 1.45
    # Each is a streak along its flight as the eye sees it, and never less than a dot.
    radius = 0.022 + 0.0012 * np.hypot(x - camera.at[0], y - camera.at[1])
    screen = np.array([camera.right, camera.up])
    seen = screen @ flight
    speed = np.hypot(*seen) + 1e-6
    along = (seen * (radius / speed + 0.016)).T @ screen
    across = (seen[::-1] * radius / speed).T * (1, -1) @ screen
    mist = np.s_[::_MIST_EVERY]
    picture.specks.append(ovals(spots, across, along, ink, 2))
    picture.specks.append(dots(camera, spots[mist], 0.2 + 0.5 * flown[mist], ink[mist] * 0.25))
