"""How loud an engine is at the neighbours' windows, and how long they put up with it."""

import math
from functools import cache
from string import Template

from rules.calendar import clock_face
from rules.grass.tools import Tool
from rules.ground.geometry import Point
from rules.ground.neighbours import neighbour_plan, neighbours_of
from rules.script import SCRIPT
from rules.town.hours import QUIET_FROM_MINUTE

# At a window, in quiet hours. A tool's `loudness_db` is from one metre.
LIMIT_DB = 57.5
_IDLING_QUIETER_DB = 4.0
# In minutes of idling. A minute at full throttle wears out more of it.
PATIENCE = 4
WORKING_WEARS = 2
COMPLAINS_AGAIN_MINUTES = 30
LEANS_OUT_MINUTES = 7
NOISE_DENT = 2
# From the corner of a house to its front window.
_WINDOW_INSET_M = 2.0


@cache
def windows_round(place: str) -> tuple[Point, ...]:
    """Each neighbour's nearest front window, in the order of `neighbours_of`."""
    windows = []
    for variety, front in neighbours_of(place):
        x0, y0, x1, _ = neighbour_plan(variety).house.box
        both = (front.beside(x, y0) for x in (x0 + _WINDOW_INSET_M, x1 - _WINDOW_INSET_M))
        windows.append(min(both, key=lambda at: abs(at[0])))
    return tuple(windows)


def loudness_db(tool: Tool, *, working: bool) -> float:
    """Of a tool in hand. Only a petrol engine runs with the bar let go."""
    if not tool.runs or not (working or tool.kind.burns_petrol):
        return 0.0
    return tool.kind.loudness_db - (0 if working else _IDLING_QUIETER_DB)


def who_is_disturbed(place: str, at: Point, source_db: float) -> int | None:
    """The nearest neighbour, if it is too loud there. Twice as far is 6 dB less."""
    gaps_m = [math.dist(at, window) for window in windows_round(place)]
    if gaps_m and source_db - 20 * math.log10(max(1.0, min(gaps_m))) > LIMIT_DB:
        return gaps_m.index(min(gaps_m))
    return None


def complaint_at(minute: int) -> str:
    when = "night" if minute >= QUIET_FROM_MINUTE else "morning"
    return Template(SCRIPT.complaint[when]).substitute(it=clock_face(minute))


def note_about(day: int, minute: int) -> str:
    notes = SCRIPT.grumpy_notes
    return Template(notes[(day + minute) % len(notes)]).substitute(it=clock_face(minute))
