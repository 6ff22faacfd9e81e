"""The tools: who holds them, and what they go through."""

from messages.clock import ClockView
from messages.kinds import Command, Message, View
from rules.grass.lawn import Stroke
from rules.grass.motor import Effort
from rules.grass.tools import Tool
from rules.ground.geometry import Pose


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
    can_litres: float = 0.0


class ToolWorked(Message, frozen=True):
    """A sibling has stepped with the bar held, whether or not the tool runs."""

    sibling: int
    before: Pose
    after: Pose
    clock: ClockView


class BladeSwept(Message, frozen=True):
    """A tool at work has moved, on the grass or off it."""

    sibling: int
    place: str
    stroke: Stroke


class BladeView(View, frozen=True):
    """A sibling's latest stroke on grass. `strokes` goes up with each."""

    sibling: int
    strokes: int
    effort: Effort


class Stalled(Message, frozen=True):
    sibling: int
    tool: str


class RanDry(Message, frozen=True):
    """Of petrol, or of charge."""

    sibling: int
    tool: str
