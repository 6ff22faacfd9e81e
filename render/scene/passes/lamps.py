"""Which lamps light what. A draw knows of four, so a lamp costs nothing where it does not reach."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from render.scene.camera import gaps_to
from render.scene.kit.forms.shape import Floats
from render.scene.town.piece import Lamp
from rules.town.windows import DARK, Rooms

_SLOTS = 4
_NO_LAMP = Lamp(0, 0, 1000, 1)


class Lighting(NamedTuple):
    # A column for each lamp: x, y, z, and one over its reach squared, negative for a window.
    lamps: Floats
    indoors: bool = False
    # Of a house: what is lit behind its windows.
    rooms: Rooms = DARK


def lamp_table(lamps: Sequence[Lamp]) -> Floats:
    """A row for each, as the fields of a Lamp."""
    return np.array(lamps, np.float32).reshape(-1, len(Lamp._fields))


def lighting_of(box: Floats, lamps: Floats, *, indoors: bool = False) -> Lighting:
    """From the rows of a `lamp_table` that reach farthest into a box."""
    points = np.vstack([lamps[:, :3].T, np.repeat(box[3:, None], len(lamps), axis=1)])
    nearest = lamps[np.argsort(gaps_to(points, box[:3]) / lamps[:, 3], kind="stable")[:_SLOTS]]
    x, y, z, reach_m, window = np.vstack([nearest, lamp_table([_NO_LAMP] * _SLOTS)])[:_SLOTS].T
    return Lighting(np.array([x, y, z, (1 - 2 * window) / reach_m**2], np.float32), indoors)


UNLIT = lighting_of(np.zeros(6, np.float32), lamp_table([]))
