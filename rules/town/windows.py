"""Which of a house's windows have a light behind them."""

import random
from functools import lru_cache
from typing import NamedTuple

from rules.ground.neighbours import LOT_M
from rules.ground.places import FAR_LOTS_Y
from rules.town.hours import WINDOWS_DARK_MINUTE, WINDOWS_LIT_MINUTE, WINDOWS_SPREAD_MINUTES

_KITCHEN_LATER_MINUTES = 8
# The bedroom is lit this long before the downstairs goes dark, and for this long after.
_UPSTAIRS_MINUTES = (50, 12)
# From one house to the next, as a share of the spread: no two that are near switch together.
_STAGGER = 0.382
# On the far side of a street, one house in so many sits up with the television.
_OWL_EVERY = 3
_OWL_UNTIL_MINUTE = 25 * 60


class Rooms(NamedTuple):
    """Each from 0 to 1."""

    parlour: float = 0.0
    kitchen: float = 0.0
    bedroom: float = 0.0
    # The parlour is lit by nothing else.
    television: float = 0.0


DARK = Rooms()


@lru_cache(maxsize=512)
def _evening(seed: int, day: int, column: int, row: int) -> tuple[int, int]:
    """When the first light goes on, and when the downstairs goes dark."""
    dice = random.Random(f"{seed} windows {day}")
    lit, dark = ((dice.random() + (column + row * 2.5) * _STAGGER) % 1 for _ in range(2))
    return (
        WINDOWS_LIT_MINUTE + int(lit * (WINDOWS_SPREAD_MINUTES - _KITCHEN_LATER_MINUTES)),
        WINDOWS_DARK_MINUTE + int(dark * (WINDOWS_SPREAD_MINUTES - _UPSTAIRS_MINUTES[1])),
    )


def rooms_lit(seed: int, day: int, house: tuple[int, int], minute: float) -> Rooms:
    """A house is known by where the middle of its frontage is, in whole metres."""
    if minute < WINDOWS_LIT_MINUTE:
        return DARK
    column, row = round(house[0] / LOT_M), round(house[1] / FAR_LOTS_Y)
    lit, dark = _evening(seed, day, column, row)
    owl = row % 2 and (column + seed + day) % _OWL_EVERY == 0
    before, after = _UPSTAIRS_MINUTES
    return Rooms(
        parlour=lit <= minute < dark,
        kitchen=lit + _KITCHEN_LATER_MINUTES <= minute < dark,
        bedroom=dark - before <= minute < dark + after,
        television=owl and dark <= minute < _OWL_UNTIL_MINUTE,
    )
