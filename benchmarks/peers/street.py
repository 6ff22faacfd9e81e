"""The street outside the hardware store, and one walk along it. Every engine is given the same."""

import math
from functools import cache

from render.scene.kit.forms.shape import placing
from render.scene.shot import Eye
from render.scene.town.lots import own_pieces, surroundings

PLACE = "store"
MINUTE = 16 * 60 + 30
SIZE = (1280, 720)
VIEW_DEG = 68
FRAMES = 240
PICTURED_FRAME = 12


def eye_at(frame):
    """Walks 24 m along the road while turning once round."""
    done = frame / FRAMES
    return Eye(24 * done - 12, math.sin(done * math.tau) - 5, 1.6, 30 + done * 360, -4, VIEW_DEG)


def placed(build):
    """Yields what `build` makes of each piece, and its matrix. A stock piece is built once."""
    stock = cache(lambda make, variety: build(make(variety)))
    for piece in own_pieces(PLACE):
        yield build(piece), placing()
    for make, variety, x, y, heading in surroundings(PLACE):
        yield stock(make, variety), placing(x, y, 0, heading)


def at_level(shape, smallest_m=0.0):
    """The solids of at least this size, and the stand-ins of those that are not."""
    return shape.only((shape.bulk >= smallest_m) | ((shape.bulk < 0) & (-shape.bulk < smallest_m)))
