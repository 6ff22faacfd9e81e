"""Work that takes its minutes while the clock runs."""

from collections.abc import Iterable
from enum import StrEnum

from msgspec import Struct

from rules.grass.motor import ground
from rules.grass.tools import Tool


class ChoreKind(StrEnum):
    SHARPEN = "sharpen"
    REPAIR = "repair"
    SCRUB = "scrub"
    REFUEL = "refuel"
    LOAD = "load"


# Loading takes this for each tool.
MINUTES = {
    ChoreKind.SHARPEN: 15,
    ChoreKind.REPAIR: 20,
    ChoreKind.SCRUB: 5,
    ChoreKind.REFUEL: 2,
    ChoreKind.LOAD: 1,
}
# Whoever moves further than this has walked away from it.
STAYS_WITHIN_M = 0.8
# Less of a gain than this is not worth the steel.
_WORTH_GRINDING = 0.1


class Chore(Struct, frozen=True):
    sibling: int
    place: str
    kind: ChoreKind
    # The tool, or the vehicle that is loaded. Empty for scrubbing.
    subject: str
    # On the clock, in game seconds since midnight.
    began_s: int
    ends_s: int


def at_the_workbench(tools: Iterable[Tool], place: str) -> tuple[ChoreKind, Tool] | None:
    """What most wants doing, of the mowers that are there."""
    here = [tool for tool in tools if tool.place == place and tool.kind.motor]
    if damaged := next((tool for tool in here if tool.wear.damaged), None):
        return ChoreKind.REPAIR, damaged
    blunt = (tool for tool in here if ground(tool.wear).sharp - tool.wear.sharp >= _WORTH_GRINDING)
    tool = min(blunt, key=lambda tool: tool.wear.sharp, default=None)
    return tool and (ChoreKind.SHARPEN, tool)
