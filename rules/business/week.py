"""The days of the week, as `data/week.toml` describes them."""

from rules import content
from rules.calendar import clock_face, weekday
from rules.content import Data

_USUAL_QUIET_MINUTE = 8 * 60


class DayKind(Data, frozen=True):
    note: str
    # From when, and until when.
    store_minutes: tuple[int, int] = (8 * 60, 18 * 60)
    call_minutes: tuple[int, int] = (9 * 60 + 30, 15 * 60 + 30)
    # No job is booked before this.
    quiet_until_minute: int = _USUAL_QUIET_MINUTE
    # Of the usual prices.
    store_share: float = 1.0
    fuel_share: float = 1.0
    # Of a job's pay.
    tip_share: float = 0.0
    # What a grade does to the reputation, times this.
    word_times: int = 1

    @property
    def lie_in_until_minute(self) -> int:
        """On a morning that is quiet for longer, the neighbours stay in for all of it."""
        return self.quiet_until_minute if self.quiet_until_minute > _USUAL_QUIET_MINUTE else 0


_WEEK = content.read("week", dict[str, DayKind])


def kind_of(day: int) -> DayKind:
    return _WEEK[weekday(day)]


def why_closed(day: int, minute: float) -> str | None:
    """Why the store sells nothing now, or None if it is open."""
    opens, closes = kind_of(day).store_minutes
    if opens <= minute < closes:
        return None
    hours = f"{clock_face(opens)} to {clock_face(closes)}"
    return f"The store is closed. On {weekday(day)}s it opens from {hours}."
