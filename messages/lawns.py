"""Lawns and the tools on them."""

from messages.kinds import Command, Message, View
from rules.grass.grading import Marks
from rules.grass.lawn import Stroke
from rules.grass.tools import Tool


class PutDown(Command, frozen=True):
    pass


class TakeTool(Message, frozen=True):
    sibling: int
    tool: str


class ToolTaken(Message, frozen=True):
    sibling: int
    tool: Tool


class LoadTool(Message, frozen=True):
    """Put what this sibling holds in a vehicle."""

    sibling: int
    vehicle: str


class ToolsView(View, frozen=True):
    tools: tuple[Tool, ...]


class LawnView(View, frozen=True):
    place: str
    cut: float
    # The cells of `rules.grass.lawn`. A band that has not changed is the same object as before.
    bands: tuple[bytes, ...]


class BladeView(View, frozen=True):
    """A sibling's latest stroke on grass. `strokes` goes up with each."""

    sibling: int
    strokes: int
    load: float


class GrassCut(Message, frozen=True):
    sibling: int
    place: str
    stroke: Stroke


class LawnFinished(Message, frozen=True):
    place: str


class LawnInspected(Message, frozen=True):
    sibling: int
    place: str
    marks: Marks


class LawnsGrew(Message, frozen=True):
    """After the night: the lawns that want mowing."""

    long: tuple[str, ...]
