"""How far the work on a lawn has got. Only the bands that have changed are counted again."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from messages.lawns import LawnView
from rules.grass.lawn import CLUMP, CROSSED, HEIGHT, ROLLED, SHORT_MM, TRACES, ZONE
from rules.grass.plot import OPEN


class Tally(NamedTuple):
    """Shares are of the grass that a mower can reach."""

    mown: float
    crossed: float
    rolled: float
    clumps: int


def tally_of(lawn: LawnView) -> Tally:
    cells, mown, crossed, rolled, clumps = map(sum, zip(*map(_count, lawn.bands), strict=True))
    return Tally(mown / cells, crossed / cells, rolled / cells, clumps)


@lru_cache(maxsize=96)
def _count(band: bytes) -> tuple[int, ...]:
    cells = np.frombuffer(band, np.uint8).reshape(-1, 4)
    reached, traces = cells[:, ZONE] == OPEN, cells[:, TRACES]
    mown = reached & (cells[:, HEIGHT] <= SHORT_MM)
    counted = reached, mown, traces & CROSSED, traces & ROLLED, traces & CLUMP
    return tuple(int(np.count_nonzero(marks)) for marks in counted)
