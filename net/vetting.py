"""A guest's check that what its host says names only things that exist. No I/O.

Fields are known by their names, so a new message that keeps to the game's words is covered too.
"""

import math
from collections.abc import Container
from typing import get_args

from msgspec import Struct

from messages.grandma import GRANDMA
from messages.lawns import Mishap
from messages.siblings import SiblingView
from messages.together import GameJoined, HostSaid, SharedView
from messages.work import JobPaid
from net.frames import FrameError
from rules.business.wares import WARES
from rules.grass.grading import GRADES
from rules.grass.loose import MISHAPS
from rules.grass.tools import TOOL_KINDS, Tool
from rules.ground.places import CLIENTS, ON_THE_ROAD, PLACES
from rules.ground.vehicles import VEHICLE_TITLES, Vehicle

_SIBLING_FIELDS = (
    *("me", "sibling", "number", "holder", "owner", "watching"),
    *("siblings", "hearers", "riders", "seats", "waits_for", "missing", "muddy"),
)
_NAMES: dict[str, Container[str]] = {
    "place": {*PLACES, ON_THE_ROAD},
    "origin": PLACES,
    "destination": PLACES,
    "tool": TOOL_KINDS,
    "vehicle": VEHICLE_TITLES,
    "running": CLIENTS,
    "served": CLIENTS,
    "caller": {GRANDMA, *CLIENTS},
    "grade": GRADES,
    "ware": WARES,
    "owned": WARES,
    "mishap": MISHAPS,
    "subject": {"", *TOOL_KINDS, *VEHICLE_TITLES},
}
# Where a field's name alone does not say what it names.
_MEANS: dict[tuple[type, str], str] = {
    (Tool, "name"): "tool",
    (Vehicle, "name"): "vehicle",
    (JobPaid, "client"): "running",
    (Mishap, "what"): "mishap",
}
_LONGEST_TEXT = 500
_LARGEST_NUMBER = 2**63


class Vetting:
    def __init__(self) -> None:
        self._siblings = 0

    def check(self, message: GameJoined | HostSaid) -> None:
        """Raises FrameError."""
        said = message.first if isinstance(message, GameJoined) else message
        if said is not message and not {type(view) for view in said.views} >= {
            *get_args(SharedView)
        }:
            raise FrameError("not a whole game")
        for view in said.views:
            if isinstance(view, SiblingView) and view.sibling.number == self._siblings:
                self._siblings += 1
        if said.lawn and not (said.lawn[0] in PLACES and PLACES[said.lawn[0]].lawn):
            raise FrameError("no such lawn")
        self._walk("", message)

    def _walk(self, field: str, value: object) -> None:
        if isinstance(value, Vehicle) and not value.is_possible:
            raise FrameError("no such vehicle")
        names = getattr(value, "__struct_fields__" if isinstance(value, Struct) else "_fields", ())
        for name in map(str, names):
            self._walk(_MEANS.get((type(value), name), name), getattr(value, name))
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
