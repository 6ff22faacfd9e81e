"""The parts that a place is assembled from."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from render.scene.kit.forms.shape import NOTHING, Shape


class Lamp(NamedTuple):
    x: float
    y: float
    z: float
    reach_m: float
    # A window lets the day into a room.
    window: bool = False


@dataclass(frozen=True)
class Piece:
    """Drawn or skipped as one."""

    standing: Shape
    # Casts no shadow, and is drawn after all that might hide it.
    ground: Shape = NOTHING
    lamps: tuple[Lamp, ...] = ()
    # A room, which is lit by its own lamps and by no others.
    indoors: bool = False
    # A room that only another room opens into, so that little of it is seen from outside.
    inner: bool = False


class Placement(NamedTuple):
    """A stock piece, `make(variety)`, which is built once however often it is placed."""

    make: Callable[[int], Piece]
    variety: int
    x: float
    y: float
    heading: float = 0.0
