"""Where a sound seems to come from."""

import math
from dataclasses import replace

from render.scene.shot import Shot
from render.sound.mixer import Sound
from rules.ground.geometry import Point, heading_to
from rules.ground.obstacles import walls_at

# A sound is at full strength within this distance, and thins out beyond it.
_NEAR_M = 2.0
_FALL_OFF = 0.85
# The far ear still hears some of a sound straight to one side.
_WIDEST_PAN = 0.85
_THROUGH_WALL = 0.55


def placed(sound: Sound, source: Point, shot: Shot) -> Sound:
    here = shot.eye.x, shot.eye.y
    metres = math.dist(here, source)
    side = math.sin(math.radians(heading_to(here, source) - shot.eye.heading))
    gain = sound.gain * (_NEAR_M / max(metres, _NEAR_M)) ** _FALL_OFF
    walled = walls_at(shot.place).block(here, source)
    return replace(
        sound,
        gain=gain * _THROUGH_WALL if walled else gain,
        pan=_WIDEST_PAN * side * min(1.0, metres / _NEAR_M),
        muffle=float(walled),
    )
