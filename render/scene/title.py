"""The picture behind the title."""

import math
from functools import cache

from messages.world import World
from render.scene.shot import Shot
from render.scene.still import eye_towards, still_world
from rules.ground.places import HOME

_MINUTE = 10 * 60 + 50
_DRIFT_S = 70.0


@cache
def _world() -> World:
    return still_world(HOME, _MINUTE, passes=23)


def title_shot(time_s: float) -> Shot:
    """A slow drift along grandma's street, with her house to the right of the menu."""
    swing = math.sin(time_s * math.tau / _DRIFT_S)
    at = (3.0 + 2.0 * swing, -7.0, 3.0 + 0.3 * swing)
    eye = eye_towards(at, (-9.0 + swing, 9.0, 2.4), 48)
    return Shot(_world(), HOME, eye, _world().clock.second, time_s)
