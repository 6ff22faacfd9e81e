"""Who is playing, and which sibling each of them plays."""

from msgspec import Struct

from messages.kinds import Command, Message, SiblingNumber, View
from messages.saves import Name, PlayerId


class Start(Command, frozen=True):
    """The host leaves the room, and the clock begins."""


class SetReady(Command, frozen=True):
    ready: bool


class HandOver(Command, frozen=True):
    """The host frees an absent sibling for the next newcomer."""

    absent: SiblingNumber


class Connect(Message, frozen=True):
    """A guest has been let in. `name` is for a new sibling, if they need one."""

    player: PlayerId
    name: Name | None = None


class Disconnect(Command, frozen=True):
    pass


class SiblingJoined(Message, frozen=True):
    sibling: int
    name: str
    player: str


class SiblingLeft(Message, frozen=True):
    sibling: int
    name: str


class NoSeatLeft(Message, frozen=True):
    player: str


class Seat(Struct, frozen=True):
    """One for each sibling. `player` is "" for the host's and for a free one."""

    name: str
    player: str = ""
    connected: bool = False
    ready: bool = False


class RoomView(View, frozen=True):
    seats: tuple[Seat, ...]
    # False while everyone is still in the "Who's playing?" room.
    started: bool = True
    # The game has never been started before.
    new: bool = False


class GameStarted(Message, frozen=True):
    new: bool
