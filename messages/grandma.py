"""Grandma's portrait, and the phone."""

from typing import Annotated

from msgspec import Meta, Struct

from messages.kinds import Message, View
from rules.calendar import Day
from rules.ground.places import CLIENTS

GRANDMA = "grandma"


class SayHi(Message, frozen=True):
    sibling: int


class PortraitSpoke(Message, frozen=True):
    sibling: int
    line: str
    hearers: tuple[int, ...]


class GazeView(View, frozen=True):
    """In each house that someone is in, the sibling whom the portrait's eyes follow."""

    watching: tuple[int, ...] = ()


class CallRang(Message, frozen=True):
    """`caller` is GRANDMA, or a client's place. With all asleep or at work, it is `missed`."""

    caller: str
    line: str
    missed: bool = False


class Voicemail(Struct, frozen=True):
    caller: str
    day: Day
    minute: Annotated[int, Meta(ge=0, le=2000)]
    line: Annotated[str, Meta(max_length=500)]
    # On a ride. The computer keeps it all the same.
    played: bool = False

    def __post_init__(self) -> None:
        if self.caller not in (GRANDMA, *CLIENTS):
            raise ValueError(f"nobody called {self.caller!r} could have rung")


class VoicemailPlayed(Message, frozen=True):
    """To those who are on a ride."""

    caller: str
    line: str
    hearers: tuple[int, ...]


class PhoneView(View, frozen=True):
    # Oldest first.
    voicemail: tuple[Voicemail, ...] = ()
