"""The neighbours' sprinklers, and the ones that overshoot the hedge."""

import random
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rules.grass.plot import plot_of
from rules.ground.neighbours import LOT_M, neighbours_of
from rules.ground.places import HOME, LAWNS, PLACES
from rules.town.routines import NEAREST_LOTS

_WATERS_ODDS = 0.55
_OVERSHOOTS_ODDS = 0.5
_REACH_M = 3.6
# One that overshoots stands this far beyond the boundary.
_BEYOND_M = 1.4
_OVERSHOOT_REACH_M = 7.5
# The edge of the wet is this soft.
_FRINGE_M = 0.8


class Sprinkler(NamedTuple):
    x: float
    y: float
    reach_m: float


@lru_cache(maxsize=16)
def sprinklers_at(seed: int, day: int, place: str) -> tuple[Sprinkler, ...]:
    """Those that run this morning. On the first, one always wets grandma's lawn."""
    dice, lot = random.Random(f"{seed} sprinklers {day} {place}"), PLACES[place].lot
    neighbours = neighbours_of(place)[:NEAREST_LOTS]
    running = [
        Sprinkler(*front.beside(dice.uniform(-0.2, 0.2) * LOT_M, 4.2), _REACH_M)
        for _, front in neighbours
        if dice.random() < _WATERS_ODDS or not front.x
    ]
    if neighbours and place in LAWNS and (dice.random() < _OVERSHOOTS_ODDS or day == 1):
        x = lot.x0 - _BEYOND_M if place == HOME or dice.random() < 0.5 else lot.x1 + _BEYOND_M
        running.append(Sprinkler(x, dice.uniform(4, 7), _OVERSHOOT_REACH_M))
    return tuple(running)


@lru_cache(maxsize=8)
def sprinkled(seed: int, day: int, place: str) -> NDArray[np.float32]:
    """For each cell of the lawn's grid, how much of a soaking it got, from 0 to 1."""
    plot = plot_of(place)
    share = np.zeros(plot.zones.shape, np.float32)
    for x, y, reach_m in sprinklers_at(seed, day, place):
        gaps_m = np.hypot(plot.xs - x, plot.ys[:, None] - y)
        np.maximum(share, ((reach_m - gaps_m) / _FRINGE_M).clip(0, 1), out=share, casting="unsafe")
    share.flags.writeable = False
    return share
