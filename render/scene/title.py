"""The picture behind the title."""

import math
from functools import cache

from messages.world import World
from render.scene.shot import Shot
from render.scene.still import eye_towards, still_world
from rules.calendar import BEATS_PER_S, SECONDS_PER_MINUTE
from rules.ground.places import HOME
from rules.town.traffic.lanes import NEAR_LANE
from rules.town.traffic.passers import Passer
from rules.town.traffic.schedule import Street, as_scheduled

_MINUTE = 10 * 60 + 50
_DRIFT_S = 70.0
# The clock stands still, so these minutes of the street go round. It is empty at both ends of them.
_TRAFFIC_MINUTES = range(_MINUTE, 14 * 60 + 27)
TRAFFIC_LOOP_S = len(_TRAFFIC_MINUTES) * SECONDS_PER_MINUTE / BEATS_PER_S


@cache
def _world() -> World:
    return still_world(HOME, _MINUTE, passes=23)


def _traffic(time_s: float) -> tuple[Passer, ...]:
    """Only the near lane's: the eye hangs over the other, no higher than a bus."""
    into_s = time_s % TRAFFIC_LOOP_S * BEATS_PER_S
    street = Street(_world().seed, _world().clock.day, HOME)
    return as_scheduled(street, _TRAFFIC_MINUTES.start * SECONDS_PER_MINUTE + into_s, [NEAR_LANE])


def title_shot(time_s: float) -> Shot:
    """A slow drift along grandma's street, with her house to the right of the menu."""
    swing = math.sin(time_s * math.tau / _DRIFT_S)
    at = (3.0 + 2.0 * swing, -7.0, 3.0 + 0.3 * swing)
    eye = eye_towards(at, (-9.0 + swing, 9.0, 2.4), 48)
    return Shot(_world(), HOME, eye, _world().clock.second, time_s, traffic=_traffic(time_s))
