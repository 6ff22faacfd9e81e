"""Time: its passing, its hours, and the ends of the day."""

from enum import StrEnum
from typing import Annotated, ClassVar

from msgspec import Meta

from messages.kinds import Command, Message, Name, View
from rules.calendar import BEATS_PER_S, SECONDS_PER_MINUTE


class Hurry(StrEnum):
    NIGHT = "night"
    BENCH = "bench"
    RIDE = "ride"
    STORE_RUN = "store_run"


class Tick(Message, frozen=True):
    """Up to `span_s` game seconds pass. The clock stops short wherever something is due."""

    span_s: Annotated[int, Meta(ge=1)]


class Pause(Command, frozen=True):
    # What fills the screen, if it is not the menu.
    reading: Name | None = None


class Resume(Command, frozen=True):
    pass


class VoteToSkip(Command, frozen=True):
    """Fast-forward the ride. Sent again, it withdraws the vote."""


class VoteForStoreRun(Command, frozen=True):
    """Dash to the store in the middle of a job. Sent again, it withdraws the vote."""


class StoreRunEnded(Message, frozen=True):
    pass


class ClockView(View, frozen=True):
    day: int
    # Game seconds since midnight.
    second: int
    played_beats: int
    paused: bool = False
    # Game seconds a beat: 0 when paused, 1 in play, more in a fast-forward.
    rate: int = 1
    # The fast-forward that someone wants, and who has yet to agree.
    hurry: Hurry | None = None
    missing: tuple[int, ...] = ()
    # What fills the host's screen. Alone, that pauses the game as the menu does.
    reading: str | None = None

    @property
    def minute(self) -> float:
        return self.second / SECONDS_PER_MINUTE

    @property
    def played_s(self) -> float:
        return self.played_beats / BEATS_PER_S


class ChoresFellDue(Message, frozen=True):
    """The clock has stopped at this game second, as a chore ends on it."""

    second: int


class MinuteStruck(Message, frozen=True):
    """Once for every whole minute, however long the ticks."""

    minute: int
    # In a fast-forward.
    hurried: bool = False


class Cuckoo(Message, frozen=True):
    calls: int
    hearers: tuple[int, ...]


class PassedOut(Message, frozen=True):
    siblings: tuple[int, ...]


class EndNight(Message, frozen=True):
    """The clock's note to itself, to read once the old day's last events are done."""

    waits_for_quiet: ClassVar[bool] = True
    passed_out: bool


class DayStarted(Message, frozen=True):
    day: int
    minute: int
    passed_out: bool


class StrikeIfDue(Message, frozen=True):
    """The clock's note to itself: the morning's first minute strikes after the morning's save."""

    waits_for_quiet: ClassVar[bool] = True
