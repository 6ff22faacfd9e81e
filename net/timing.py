"""Sums about time on a link, with no I/O: the host's clock, and how fast a guest may talk."""

from collections import deque

from rules.calendar import BEATS_PER_S

PING_EVERY_S = 0.5
_PINGS_KEPT = 12

# An honest guest says about 32 things a second. What a long stall has held back comes at once.
SAYINGS_PER_S = 100
SAYINGS_AT_ONCE = 800
_FLOOD_LASTS_S = 5.0


class HostClock:
    """The host read its clock between a ping and its pong, which bounds how far apart the two
    machines' clocks are. The best guess is the middle of what the latest pings all allow."""

    def __init__(self) -> None:
        self._bounds: deque[tuple[float, float]] = deque(maxlen=_PINGS_KEPT)

    def played_beats(self, sent_at: float, played_s: float, now: float) -> int:
        # The host's clock moves a beat at a time.
        low, high = played_s - now, played_s + 1 / BEATS_PER_S - sent_at
        if any(low > old_high or high < old_low for old_low, old_high in self._bounds):
            # Its clock has stood still since then.
            self._bounds.clear()
        self._bounds.append((low, high))
        lows, highs = zip(*self._bounds, strict=True)
        return int((now + (max(lows) + min(highs)) / 2) * BEATS_PER_S)


class Throttle:
    def __init__(self) -> None:
        self._paid_until = -float("inf")
        self._held_back_s = 0.0

    def wait_s(self, now: float) -> float | None:
        """How long to hold the next message back, or None once that has gone on too long."""
        rested_s = now - SAYINGS_AT_ONCE / SAYINGS_PER_S - self._paid_until
        if rested_s >= 0:
            self._paid_until, self._held_back_s = now - SAYINGS_AT_ONCE / SAYINGS_PER_S, 0.0
        self._paid_until += 1 / SAYINGS_PER_S
        wait_s = max(0.0, self._paid_until - now)
        self._held_back_s += 1 / SAYINGS_PER_S if wait_s else 0.0
        return wait_s if self._held_back_s < _FLOOD_LASTS_S else None
