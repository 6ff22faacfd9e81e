"""A guest's check that what its host says names only things that exist. No I/O.

Fields are known by their names, so a new message that keeps to the game's words is covered too.
"""

import math
from collections.abc import Container

from msgspec import Struct

from messages.clock import ClockView
from messages.grandma import GazeView
from messages.lawns import ToolsView
from messages.ride import VehiclesView
from messages.room import RoomView
from messages.siblings import SiblingView
from messages.together import GameJoined, HostSaid
from messages.work import WorkView
from net.frames import FrameError
from rules.grass.tools import TOOL_KINDS, Tool
from rules.ground.places import ON_THE_ROAD, PLACES
from rules.ground.vehicles import VEHICLE_TITLES, Vehicle

_SIBLING_FIELDS = (
    *("me", "sibling", "number", "holder", "owner", "watching"),
    *("siblings", "hearers", "riders", "seats", "waits_for", "missing"),
)
_NAMES: dict[str, Container[str]] = {
    "place": {*PLACES, ON_THE_ROAD},
    "origin": PLACES,
    "destination": PLACES,
    "tool": TOOL_KINDS,
    "vehicle": VEHICLE_TITLES,
}
_NAME_MEANS: dict[type, str] = {Tool: "tool", Vehicle: "vehicle"}
_FIRST_VIEWS = {ClockView, RoomView, SiblingView, VehiclesView, ToolsView, WorkView, GazeView}
_LONGEST_TEXT = 500
_LARGEST_NUMBER = 2**63


class Vetting:
    def __init__(self) -> None:
        self._siblings = 0

    def check(self, message: GameJoined | HostSaid) -> None:
        """Raises FrameError."""
        said = message.first if isinstance(message, GameJoined) else message
        if said is not message and not {type(view) for view in said.views} >= _FIRST_VIEWS:
            raise FrameError("not a whole game")
        for view in said.views:
            if isinstance(view, SiblingView) and view.sibling.number == self._siblings:
                self._siblings += 1
        if said.lawn and not (said.lawn[0] in PLACES and PLACES[said.lawn[0]].lawn):
            raise FrameError("no such lawn")
        self._walk("", message)

    def _walk(self, field: str, value: object) -> None:
        names = getattr(value, "__struct_fields__" if isinstance(value, Struct) else "_fields", ())
        for name in names:
            meaning = _NAME_MEANS.get(type(value), name) if name == "name" else name
            self._walk(meaning, getattr(value, name))
        if isinstance(value, tuple) and not names:
            for item in value:
                self._walk(field, item)
        elif not self._fits(field, value):
            raise FrameError(f"no such {field}")

    def _fits(self, field: str, value: object) -> bool:
        match value:
            case str():
                return value in _NAMES[field] if field in _NAMES else len(value) <= _LONGEST_TEXT
            case int() if field in _SIBLING_FIELDS:
                return 0 <= value < self._siblings
            case int() | float():
                return math.isfinite(value) and abs(value) < _LARGEST_NUMBER
        return True
