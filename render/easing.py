"""Values that glide. A step of `AT_ONCE` seconds takes any of them straight to its goal."""

import math

AT_ONCE = math.inf
_CLOSE_ENOUGH = 0.004


def share(rate: float, dt: float) -> float:
    """How much of the way to its goal something gets in `dt`, closing at `rate` a second."""
    return 1 - math.exp(-rate * dt)


def ramp(value: float, low: float, high: float) -> float:
    """0 at `low` and 1 at `high`, with a gentle start and finish."""
    along = min(1.0, max(0.0, (value - low) / (high - low)))
    return along * along * (3 - 2 * along)


class Eased:
    def __init__(self, value: float = 0.0, rate: float = 14.0) -> None:
        self.value = value
        self._rate = rate

    def towards(self, goal: float, dt: float) -> float:
        self.value += (goal - self.value) * share(self._rate, dt)
        if abs(goal - self.value) < _CLOSE_ENOUGH:
            self.value = float(goal)
        return self.value


class Notice[T]:
    """Something that eases in, stays for a while and eases out."""

    def __init__(self, rate: float = 9.0) -> None:
        self.content: T | None = None
        self.age_s = 0.0
        self._stays_s = 0.0
        self._shown = Eased(rate=rate)

    @property
    def due(self) -> bool:
        return self.age_s < self._stays_s

    def show(self, content: T, seconds: float) -> None:
        self.content, self.age_s, self._stays_s = content, 0.0, seconds

    def keep(self, content: T | None) -> None:
        """Shows it until told otherwise. None lets the last content fade."""
        if content is None:
            self._stays_s = 0.0
        else:
            self.content, self._stays_s = content, math.inf

    def shown(self, dt: float) -> float:
        """How far in it is, 0 to 1. The content is let go once it has faded."""
        shown = self._shown.towards(self.due, dt)
        if not shown and not self.due:
            self.content = None
        return shown
