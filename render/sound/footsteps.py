"""The player's own steps, from how the eye moves."""

import math
import random

import numpy as np

from render.scene.shot import Shot
from render.sound.clips.places import FOOTFALLS, Ground, footfall
from render.sound.mixer import Mixer, Sound
from rules.grass.plot import cells_under, plot_of
from rules.ground.geometry import Point, Pose
from rules.ground.places import PLACES
from rules.ground.walking import SPRINT_M_S, Posture

# A stride lengthens with speed.
_SHORTEST_STRIDE_M = 0.45
_STRIDE_S = 0.25
# Any faster is the game moving them, not their feet.
_FASTEST_M_S = 2 * SPRINT_M_S
_FOOT_PAN = 0.15


def ground_at(name: str, x: float, y: float) -> Ground:
    place = PLACES[name]
    patches = {patch.kind for patch in place.patches if patch.box.holds(x, y)}
    if place.house.box.holds(x, y) or patches & {"porch", "deck"}:
        return Ground.BOARDS
    if place.lawn and cells_under(plot_of(name), np.array(x), np.array(y))[2]:
        return Ground.GRASS
    if patches or place.indoors(Pose(x, y)) or y < place.lot.y0 or place.ground != "turf":
        return Ground.PAVING
    return Ground.GRASS


class Footsteps:
    def __init__(self, mixer: Mixer, dice: random.Random) -> None:
        self._mixer = mixer
        self._dice = dice
        self._last: Point | None = None
        self._stride = 0.5
        self._foot = 1

    def hear(self, shot: Shot, seconds: float) -> None:
        on_foot = (
            shot.me is not None
            and shot.place in PLACES
            and shot.world.siblings[shot.me].posture is Posture.STANDING
        )
        here = shot.eye.x, shot.eye.y
        metres = math.dist(self._last or here, here)
        self._last = here if on_foot else None
        if not on_foot or not 0 < metres < _FASTEST_M_S * seconds:
            return
        self._stride += metres / (_SHORTEST_STRIDE_M + _STRIDE_S * metres / seconds)
        if self._stride >= 1:
            self._stride %= 1
            self._foot = -self._foot
            clip = footfall(ground_at(shot.place, *here), self._dice.randrange(FOOTFALLS))
            step = Sound(clip, self._dice.uniform(0.75, 1), _FOOT_PAN * self._foot)
            self._mixer.play(("foot", self._foot), step)
