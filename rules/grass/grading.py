"""What a client sees from the door, and what it is worth."""

import numpy as np
from msgspec import Struct

from rules.grass.lawn import HEIGHT, LAY, SHORT_MM, ZONE, Cells
from rules.grass.plot import EDGE, NO_GRASS, OPEN

POINTS = {"coverage": 55, "edges": 15, "stripes": 20, "tidiness": 10}
# The least points for each grade, and what it does to the pay.
GRADES = {"S": (95, 1.35), "A": (85, 1.2), "B": (70, 1.0), "C": (55, 0.75), "D": (0, 0.4)}
SENT_BACK_UNDER = 0.6

# Turning and headlands cross the stripes on any real lawn, so this much agreement is full marks.
_STRAIGHT_ENOUGH = 0.75
# Ragged cell borders, for each cell of lawn, that lose all the tidiness marks.
_RAGGED = 0.08


class Marks(Struct, frozen=True):
    """Each from 0 to 1."""

    coverage: float
    edges: float
    stripes: float
    tidiness: float


def inspect(cells: Cells) -> Marks:
    zones = cells[..., ZONE]
    grass, tall = zones != NO_GRASS, cells[..., HEIGHT] > SHORT_MM
    edges, open_grass = zones == EDGE, zones == OPEN
    # Doubling the angle makes up and down the same stripe.
    lays = cells[..., LAY][open_grass & ~tall]
    doubled = (lays[lays > 0] - 1) * (4 * np.pi / 255)
    straight = np.hypot(np.sin(doubled).sum(), np.cos(doubled).sum()) / open_grass.sum()
    # Strips and tufts left between passes have a long outline for their size.
    ragged = sum(
        np.count_nonzero((stands[1:] != stands[:-1]) & within[1:] & within[:-1])
        for stands, within in ((tall, open_grass), (tall.T, open_grass.T))
    )
    shares = (
        1 - tall.sum() / grass.sum(),
        1 - (tall & edges).sum() / max(1, edges.sum()),
        straight / _STRAIGHT_ENOUGH,
        1 - ragged / grass.sum() / _RAGGED,
    )
    return Marks(*(round(min(1.0, max(0.0, float(share))), 4) for share in shares))


def points_for(marks: Marks) -> dict[str, int]:
    return {name: round(most * getattr(marks, name)) for name, most in POINTS.items()}


def grade_for(marks: Marks) -> str:
    total = sum(points_for(marks).values())
    return next(grade for grade, (least, _) in GRADES.items() if total >= least)


def pay_for(grade: str, base_pay: int) -> int:
    return round(base_pay * GRADES[grade][1])
