"""Siblings: who is here, where they go, and what they say."""

from messages.kinds import Command, Message, Name, View
from rules.ground.geometry import Pose
from rules.ground.walking import Pitch, Sibling


class Move(Command, frozen=True):
    """Where the player has stepped to. `placed` is the sibling's, as the player last saw it."""

    pose: Pose
    pitch: Pitch
    working: bool
    placed: int


class Use(Command, frozen=True):
    """Pressing E on a thing."""

    thing: Name


class Unstick(Command, frozen=True):
    """I'm stuck: put me, and what I hold, on the nearest free ground."""


class SiblingView(View, frozen=True):
    """Any change to a sibling, down to a single step."""

    sibling: Sibling


class SiblingPlaced(Message, frozen=True):
    """A change other than a step: of place, posture, connection, or which side of the door."""

    sibling: Sibling


class Refused(Message, frozen=True):
    """A command did nothing, for this reason."""

    sibling: int
    reason: str


class Thought(Message, frozen=True):
    line: str
    hearers: tuple[int, ...]
