"""The tools, and where each of them is."""

from msgspec import Struct

from rules import content
from rules.ground.geometry import Pose
from rules.ground.places import Data


class ToolKind(Data, frozen=True):
    title: str
    width_m: float
    # From the sibling to the middle of the blade.
    reach_m: float
    speed_m_s: float
    turn_deg_s: float
    # A wheeled tool lays stripes and bumps into things, but cannot get at the edges.
    wheeled: bool


TOOL_KINDS = content.read("tools", dict[str, ToolKind])
PETROL_MOWER = "petrol_mower"
TRIMMER = "trimmer"


class Tool(Struct, frozen=True):
    """`pose` is the blade's, and holds only while the tool is on the ground."""

    name: str
    place: str
    pose: Pose
    holder: int | None = None
    in_car: bool = False

    @property
    def kind(self) -> ToolKind:
        return TOOL_KINDS[self.name]


def held_by(sibling: int, tools: tuple[Tool, ...]) -> Tool | None:
    return next((tool for tool in tools if tool.holder == sibling), None)


def blade_pose(holder: Pose, kind: ToolKind) -> Pose:
    return Pose(*holder.ahead(kind.reach_m), holder.heading)
