"""What a client sees from the door, and what it is worth."""

import numpy as np
from msgspec import Struct

from rules.grass.lawn import (
    CLUMP,
    CROSSED,
    HEIGHT,
    LAY,
    ROLLED,
    SHORT_MM,
    TORN,
    TRACES,
    ZONE,
    Cells,
)
from rules.grass.plot import CELLS_A_CLUMP, EDGE, NO_GRASS, OPEN
from rules.ground.people import Pattern

POINTS = {"coverage": 55, "edges": 15, "stripes": 20, "tidiness": 10}
# The least points for each grade, and what it does to the pay.
GRADES = {"S": (95, 1.35), "A": (85, 1.2), "B": (70, 1.0), "C": (55, 0.75), "D": (0, 0.4)}
SENT_BACK_UNDER = 0.6
# Of the pay, for a lawn that is rolled all over.
ROLLED_TIP = 0.2

# Turning and headlands cross the stripes on any real lawn, so this much agreement is full marks.
STRAIGHT_ENOUGH = 0.75
# Ragged cell borders, for each cell of lawn, that lose all the tidiness marks.
_RAGGED = 0.08


class Marks(Struct, frozen=True):
    """Each from 0 to 1."""

    coverage: float
    edges: float
    stripes: float
    tidiness: float


class Survey(Struct, frozen=True):
    """The marks, and what lies behind them. Shares run from 0 to 1."""

    marks: Marks
    clumps: int = 0
    torn: float = 0.0
    rolled: float = 0.0


def inspect(cells: Cells, pattern: Pattern = "any") -> Survey:
    zones, traces = cells[..., ZONE], cells[..., TRACES]
    grass, tall = zones != NO_GRASS, cells[..., HEIGHT] > SHORT_MM
    edges, open_grass = zones == EDGE, zones == OPEN
    crossed, torn, rolled, clumped = (
        np.count_nonzero(traces & trace) / open_grass.sum()
        for trace in (CROSSED, TORN, ROLLED, CLUMP)
    )
    # Doubling the angle makes up and down the same stripe.
    lays = cells[..., LAY][open_grass & ~tall]
    doubled = (lays[lays > 0] - 1) * (4 * np.pi / 255)
    diagonal, towards = (wave(doubled).sum() / open_grass.sum() for wave in (np.sin, np.cos))
    straight = {
        "any": np.hypot(diagonal, towards),
        "towards": towards,
        "along": -towards,
        "chequer": crossed,
    }[pattern]
    # Strips and tufts left between passes have a long outline for their size.
    ragged = sum(
        np.count_nonzero((stands[1:] != stands[:-1]) & within[1:] & within[:-1])
        for stands, within in ((tall, open_grass), (tall.T, open_grass.T))
    )
    marks = (
        1 - tall.sum() / grass.sum(),
        1 - (tall & edges).sum() / max(1, edges.sum()),
        straight / STRAIGHT_ENOUGH,
        1 - ragged / grass.sum() / _RAGGED - clumped * CELLS_A_CLUMP - torn,
    )
    clumps = int(np.count_nonzero(traces & CLUMP))
    return Survey(
        Marks(*map(_share, marks)), clumps, _share(torn), _share(rolled / STRAIGHT_ENOUGH)
    )


def _share(number: float) -> float:
    return round(min(1.0, max(0.0, float(number))), 4)


def points_for(marks: Marks) -> dict[str, int]:
    return {name: round(most * getattr(marks, name)) for name, most in POINTS.items()}


def grade_for(marks: Marks, penalty: int = 0) -> str:
    total = max(0, sum(points_for(marks).values()) - penalty)
    return next(grade for grade, (least, _) in GRADES.items() if total >= least)


def pay_for(grade: str, base_pay: int) -> int:
    return round(base_pay * GRADES[grade][1])
