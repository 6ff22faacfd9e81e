"""The tools, and where each of them is."""

from msgspec import Struct

from rules import content
from rules.content import Data
from rules.ground.geometry import Pose
from rules.ground.places import HOME


class ToolKind(Data, frozen=True):
    title: str
    width_m: float
    # From the sibling to the middle of the blade.
    reach_m: float
    speed_m_s: float
    turn_deg_s: float
    # A wheeled tool lays stripes and bumps into things, but cannot get at the edges.
    wheeled: bool
    # Every sibling has their own.
    one_each: bool = False


TOOL_KINDS = content.read("tools", dict[str, ToolKind])
PETROL_MOWER = "petrol_mower"
REEL_MOWER = "reel_mower"
TRIMMER = "trimmer"


class Tool(Struct, frozen=True, omit_defaults=True):
    """`pose` is the blade's, and holds only while the tool is on the ground."""

    name: str
    place: str
    pose: Pose
    holder: int | None = None
    # The vehicle it is loaded in, and whose it is if each has their own.
    vehicle: str | None = None
    owner: int | None = None

    @property
    def kind(self) -> ToolKind:
        return TOOL_KINDS[self.name]

    @property
    def lies_about(self) -> bool:
        return self.holder is None and self.vehicle is None

    def is_for(self, sibling: int) -> bool:
        return self.owner in (None, sibling)


def held_by(sibling: int, tools: tuple[Tool, ...]) -> Tool | None:
    return next((tool for tool in tools if tool.holder == sibling), None)


def to_load(tools: tuple[Tool, ...], sibling: int, *, alone: bool) -> list[Tool]:
    """What a sibling has yet to fetch at home. Someone with no siblings needs no second mower."""
    return [
        tool
        for tool in tools
        if tool.place == HOME
        and tool.lies_about
        and tool.is_for(sibling)
        and not (alone and tool.kind.one_each)
    ]


def blade_pose(holder: Pose, kind: ToolKind) -> Pose:
    return Pose(*holder.ahead(kind.reach_m), holder.heading)
