"""One way of driving the length of a lane with nothing in the way. Times are in real seconds."""

import math
from bisect import bisect_right
from functools import cache

import numpy as np

from rules.town.traffic.lanes import Lane
from rules.town.traffic.passers import BIKES, SIZES, Kind

# From bumper to bumper in a queue, and how long a driver takes to follow the one in front.
QUEUE_GAP_M = 1.8
_FOLLOWS_AFTER_S = 0.7
_GENTLY_M_S2 = 2.4
_BEND_M_S = 5.5
_BIKES_KEEP_RIGHT_M = 0.62


class Drive:
    def __init__(
        self, kind: Kind, lane: Lane, top_m_s: float, stop_x: float | None, stands_s: float
    ) -> None:
        self.kind: Kind = kind
        self.lane, self.top_m_s, self.stop_x, self.stands_s = lane, top_m_s, stop_x, stands_s
        self.width_m, self.length_m = SIZES[kind]
        self.right_m = _BIKES_KEEP_RIGHT_M * (kind in BIKES)
        stops = [] if stop_x is None else [lane.metres_at(stop_x)]
        metres = np.union1d(np.linspace(0, lane.length_m, round(lane.length_m)), stops)
        metres = np.sort(np.concatenate([metres, stops]))
        to_bend = (np.minimum(metres, lane.length_m - metres) - lane.bend_m[1]).clip(0)
        squares = np.minimum(top_m_s**2, _BEND_M_S**2 + 2 * _GENTLY_M_S2 * to_bend)
        for stop in stops:
            squares = np.minimum(squares, 2 * _GENTLY_M_S2 * abs(metres - stop))
        speeds, steps = np.sqrt(squares), np.diff(metres)
        means = (speeds[:-1] + speeds[1:]) / 2
        spans = np.divide(steps, means, out=np.full_like(steps, stands_s), where=means > 0)
        self._metres: list[float] = metres.tolist()
        self._speeds: list[float] = speeds.tolist()
        self._times: list[float] = [0.0, *spans.cumsum().tolist()]
        self.takes_s = self._times[-1]

    def at(self, time_s: float) -> tuple[float, float, float]:
        """Its metres, speed and acceleration this long after it came."""
        step = min(bisect_right(self._times, time_s), len(self._times) - 1)
        since, speed = self._times[step - 1], self._speeds[step - 1]
        gain, spent = (self._speeds[step] - speed) / (self._times[step] - since), time_s - since
        metres = self._metres[step - 1] + (speed + gain * spent / 2) * spent
        return metres, speed + gain * spent, gain

    def passes_s(self, metres: float) -> float:
        """When it is last there."""
        step = min(bisect_right(self._metres, metres), len(self._metres) - 1)
        since, (before, after) = self._metres[step - 1], self._speeds[step - 1 : step + 1]
        share = (metres - since) / (self._metres[step] - since)
        mean = (before + math.sqrt(before**2 + (after**2 - before**2) * share)) / 2
        return self._times[step - 1] + ((metres - since) / mean if mean else 0.0)

    def times_at(self, metres: np.ndarray) -> np.ndarray:
        """Roughly `passes_s`, for many at once."""
        return np.interp(metres, self._metres, self._times)

    def spacing_m(self, other: Drive) -> float:
        """From middle to middle, when the two are in a queue."""
        return (self.length_m + other.length_m) / 2 + QUEUE_GAP_M


@cache
def drive_of(
    kind: Kind, lane: Lane, top_m_s: float, stop_x: float | None = None, stands_s: float = 0.0
) -> Drive:
    return Drive(kind, lane, top_m_s, stop_x, stands_s)


@cache
def headway_s(first: Drive, second: Drive) -> float:
    """How soon after the first the second may come, and never have to brake for it."""
    metres = np.arange(0, first.lane.length_m, 0.25)
    waits = first.times_at(metres + first.spacing_m(second)) - second.times_at(metres)
    return float(waits.max()) + _FOLLOWS_AFTER_S


def queueing_behind(first: Drive) -> Drive:
    """A car that is stuck behind it all the way, and stops when it does."""
    assert first.stop_x is not None
    back_m = first.spacing_m(drive_of("car", first.lane, first.top_m_s)) + 0.5
    stop_x = first.stop_x - first.lane.way * back_m
    return drive_of("car", first.lane, first.top_m_s, stop_x, first.stands_s)
