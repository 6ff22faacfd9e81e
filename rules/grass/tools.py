"""The tools, where each of them is, and what state it is in."""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta, Struct

from rules import content
from rules.content import Data
from rules.ground.geometry import Pose
from rules.ground.places import BICYCLE, BUS, HOME, VAN
from rules.ground.vehicles import kind_of_vehicle

Share = Annotated[float, Meta(ge=0, le=1)]

LOW_FUEL = 0.2
# Under this a blade tears the grass.
DULL_UNDER = 0.4
# Stones and stalls add up to this many knocks, and then the mower limps until it is repaired.
DAMAGED_FROM_KNOCKS = 6
# Of whoever sits on a ridden tool.
RIDING_EYE_M = 1.5


class MotorKind(Data, frozen=True):
    """It runs down, its blade dulls, and it can stall."""

    # How far it mows on a full tank or charge.
    range_m: float
    # 0 for a battery.
    tank_litres: float = 0.0


class ToolKind(Data, frozen=True):
    title: str
    does: Literal["mow", "trim", "blow", "roll"]
    width_m: float
    # From the sibling to the middle of the blade.
    reach_m: float
    speed_m_s: float
    turn_deg_s: float
    loudness_db: int
    # At 1, a full width of the tallest dry grass is a full load.
    power: float = 1.0
    motor: MotorKind | None = None
    # Every sibling has their own.
    one_each: bool = False
    # The company has it only once it is bought.
    sold: bool = False
    # It is sat on, and fits only in the van.
    ridden: bool = False
    # It may be taken on the bus.
    portable: bool = False

    @property
    def wheeled(self) -> bool:
        """A wheeled tool lays stripes and bumps into things, but cannot get at the edges."""
        return self.does in ("mow", "roll")

    @property
    def burns_petrol(self) -> bool:
        return bool(self.motor and self.motor.tank_litres)

    def fits_in(self, vehicle: str) -> bool:
        fits = {VAN: True, BICYCLE: self.does == "trim", BUS: self.portable}
        return fits.get(kind_of_vehicle(vehicle), not self.ridden)


TOOL_KINDS = content.read("tools", dict[str, ToolKind])
PETROL_MOWER = "petrol_mower"
REEL_MOWER = "reel_mower"
BATTERY_MOWER = "battery_mower"
RIDE_ON = "ride_on"
TRIMMER = "trimmer"
BLOWER = "blower"
ROLLER = "roller"


class Wear(Struct, frozen=True):
    """The state of a mower with a motor."""

    # Of a tank or a charge.
    fuel: Share = 1.0
    sharp: Share = 1.0
    # How sharp the blade can still be ground.
    steel: Share = 1.0
    knocks: Annotated[int, Meta(ge=0, le=DAMAGED_FROM_KNOCKS)] = 0

    @property
    def low(self) -> bool:
        return self.fuel <= LOW_FUEL

    @property
    def dull(self) -> bool:
        return self.sharp < DULL_UNDER

    @property
    def damaged(self) -> bool:
        return self.knocks >= DAMAGED_FROM_KNOCKS


class Tool(Struct, frozen=True, omit_defaults=True):
    """`pose` is the blade's, and holds only while the tool is on the ground."""

    name: str
    place: str
    pose: Pose
    holder: int | None = None
    # The vehicle it is loaded in, and whose it is if each has their own.
    vehicle: str | None = None
    owner: int | None = None
    # To the hundredth. A tool with no motor stays as new.
    wear: Wear = Wear()
    # Until the bar is let go and squeezed again.
    stalled: bool = False

    @property
    def kind(self) -> ToolKind:
        return TOOL_KINDS[self.name]

    @property
    def lies_about(self) -> bool:
        return self.holder is None and self.vehicle is None

    @property
    def runs(self) -> bool:
        return self.wear.fuel > 0 and not self.stalled

    def is_for(self, sibling: int) -> bool:
        return self.owner in (None, sibling)


def held_by(sibling: int, tools: tuple[Tool, ...]) -> Tool | None:
    return next((tool for tool in tools if tool.holder == sibling), None)


def to_load(tools: tuple[Tool, ...], sibling: int, vehicle: str) -> list[Tool]:
    """What a sibling could still put in that vehicle at grandma's."""
    return [
        tool
        for tool in tools
        if tool.place == HOME
        and (tool.lies_about or tool.holder == sibling)
        and tool.is_for(sibling)
        and tool.kind.fits_in(vehicle)
    ]


def most_worn(tools: Iterable[Tool]) -> Tool | None:
    """The mower that a new blade would do most for."""
    worn = (tool for tool in tools if tool.wear.sharp < 1)
    return min(worn, key=lambda tool: tool.wear.sharp + tool.wear.steel, default=None)


def blade_pose(holder: Pose, kind: ToolKind) -> Pose:
    return Pose(*holder.ahead(kind.reach_m), holder.heading)
