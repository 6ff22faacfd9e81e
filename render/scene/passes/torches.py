"""The beams of the head torches, as the shaders and the culling want them."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from render.scene.camera import gaps_to
from render.scene.kit.forms.shape import Floats

_REACH_M = 15.0
# The cosine of the angle between a beam's axis and its rim.
_RIM = round(math.cos(math.radians(34)), 4)
# The smallest ball that holds a beam has the torch on its surface.
_BALL_M = _REACH_M / 2 / _RIM
BEAM = {"TORCH_REACH_M": _REACH_M, "TORCH_RIM": _RIM}


class Torch(NamedTuple):
    at: Floats
    # A unit vector.
    aim: Floats

    def touches(self, boxes: Floats) -> NDArray[np.bool_]:
        """`boxes` are as `camera.View` takes them."""
        return gaps_to(boxes, self.at + self.aim * _BALL_M) < _BALL_M

    def reaches(self, x: float, y: float, radius_m: float) -> bool:
        return math.dist((x, y), self.at[:2] + self.aim[:2] * _BALL_M) < _BALL_M + radius_m
