"""Grandma, on the wall and on the phone."""

from messages.kinds import Message, View


class SayHi(Message, frozen=True):
    sibling: int


class PortraitSpoke(Message, frozen=True):
    sibling: int
    line: str
    hearers: tuple[int, ...]


class GazeView(View, frozen=True):
    """The sibling whom the portrait's eyes follow."""

    watching: int | None


class CallRang(Message, frozen=True):
    caller: str
    line: str
