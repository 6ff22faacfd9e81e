"""The events that a player has heard."""

from collections import deque
from typing import get_args

from actors.runtime.port import Letter
from messages.clock import Cuckoo, DayStarted, PassedOut, StoreRunEnded
from messages.grandma import CallRang, PortraitSpoke, VoicemailPlayed
from messages.home import BirthdayHeld, ChoreDone, PortraitHung
from messages.lawns import LawnFinished, Mishap, PickedUp, StoneThrown
from messages.purse import BillsPaid, Bought, CompanyRegistered
from messages.ride import Arrived, RideStarted
from messages.room import SiblingJoined, SiblingLeft
from messages.saves import Saved, SaveFailed
from messages.siblings import Thought
from messages.together import SentToTitle, StrangerKnocked
from messages.tools import RanDry, Stalled
from messages.town import Complaint, NoteRead, Tipped, WorldEvent
from messages.work import ClientSpoke, JobBooked, JobMoved, JobPaid

Event = (
    Saved
    | SaveFailed
    | PortraitSpoke
    | Cuckoo
    | DayStarted
    | PassedOut
    | CallRang
    | RideStarted
    | Arrived
    | JobPaid
    | SiblingJoined
    | SiblingLeft
    | SentToTitle
    | StrangerKnocked
    | ClientSpoke
    | Thought
    | LawnFinished
    | Stalled
    | RanDry
    | PickedUp
    | StoneThrown
    | Mishap
    | JobBooked
    | JobMoved
    | Bought
    | BillsPaid
    | CompanyRegistered
    | StoreRunEnded
    | ChoreDone
    | PortraitHung
    | BirthdayHeld
    | WorldEvent
    | Complaint
    | NoteRead
    | Tipped
    | VoicemailPlayed
)
EVENT_NAMES = [kind.__name__ for kind in get_args(Event)]

KEPT_EVENTS = 10_000


class Diary:
    """`events` and `until` read it apart, so that neither hides anything from the other."""

    def __init__(self) -> None:
        self._unlisted: deque[Letter[Event]] = deque(maxlen=KEPT_EVENTS)
        self._untaken: deque[tuple[int, Letter[Event]]] = deque(maxlen=KEPT_EVENTS)
        self._woke: DayStarted | None = None
        # How many events there have been.
        self.count = 0

    def note(self, letter: Letter[Event]) -> None:
        self._unlisted.append(letter)
        self._untaken.append((self.count, letter))
        self.count += 1
        if isinstance(letter.message, DayStarted):
            self._woke = letter.message

    def list_new(self) -> list[Letter[Event]]:
        return [self._unlisted.popleft() for _ in range(len(self._unlisted))]

    def take(self, kind: str) -> Letter[Event] | None:
        for index, (_, letter) in enumerate(self._untaken):
            if type(letter.message).__name__ == kind:
                del self._untaken[index]
                return letter
        return None

    def turn_page(self, count: int) -> None:
        """`take` no longer gives the first `count` events."""
        while self._untaken and self._untaken[0][0] < count:
            self._untaken.popleft()

    def slept_through(self, day: int, minute: int) -> bool:
        return bool(self._woke and self._woke.day == day and self._woke.minute > minute)
