"""Whatever goes by on wheels, as it is seen and heard at one moment."""

from collections.abc import Hashable
from typing import Literal, NamedTuple

from rules.ground.geometry import Box, Pose, box_around
from rules.ground.places import CAR_LENGTH, CAR_WIDTH
from rules.town.timetable import BUS_SIZE

Kind = Literal["car", "bus", "school_bus", "ice_cream_van", "bike", "paper_bike"]

# Width and length. A whole bus would not get between a parked van and the town bus.
SIZES: dict[Kind, tuple[float, float]] = {
    "car": (CAR_WIDTH, CAR_LENGTH),
    "bus": BUS_SIZE,
    "school_bus": (BUS_SIZE[0] * 0.85, BUS_SIZE[1] * 0.85),
    "ice_cream_van": (2.0, 4.9),
    "bike": (0.6, 1.6),
    "paper_bike": (0.6, 1.6),
}
BIKES: tuple[Kind, ...] = ("bike", "paper_bike")
CAR_VARIETIES = 14


class Passer(NamedTuple):
    # The same from the moment it comes until it has gone.
    key: Hashable
    kind: Kind
    pose: Pose
    speed_m_s: float
    honking: bool = False
    doors_open: bool = False
    braking: bool = False
    # Which of its kind it is, to look at.
    variety: int = 0
    rolled_m: float = 0.0

    @property
    def box(self) -> Box:
        """True wherever it goes straight, as it does wherever a sibling can walk."""
        return box_around(self.pose, *SIZES[self.kind])
