"""The company's tools, as they are picked up, put down and driven about."""

import math
from collections.abc import Collection

from msgspec.structs import replace

from rules.grass.tools import TOOL_KINDS, Tool, blade_pose, held_by, to_load
from rules.ground.geometry import Pose
from rules.ground.obstacles import obstacles_at
from rules.ground.places import BUS, HOME, ON_THE_ROAD, PLACES, STORE
from rules.ground.things import REACH_M
from rules.ground.vehicles import BUSES, Vehicle, parked_at
from rules.ground.walking import Sibling

# Tools of which each sibling has one stand in a row this far apart, towards -x.
_ROW_M = 1.0


def _set_out(tool: Tool, place: str) -> Tool:
    spot = PLACES[place].spots[tool.name]
    pose = replace(spot, x=spot.x - (tool.owner or 0) * _ROW_M)
    return Tool(tool.name, place, pose, owner=tool.owner, wear=tool.wear)


class Kit:
    def __init__(self, place: str, along: tuple[str, ...], owned: Collection[str]) -> None:
        self._starts_at = {name: place if name in along else HOME for name in TOOL_KINDS}
        self.tools: tuple[Tool, ...] = ()
        self.vehicles: tuple[Vehicle, ...] = ()
        for name, kind in TOOL_KINDS.items():
            if not kind.one_each and (name in owned or not kind.sold):
                self.add(name, self._starts_at[name])

    def add(self, name: str, place: str, owner: int | None = None) -> None:
        self.tools += (_set_out(Tool(name, place, Pose(0, 0), owner=owner), place),)

    def equip(self, sibling: int) -> None:
        for name, kind in TOOL_KINDS.items():
            if kind.one_each:
                self.add(name, self._starts_at[name], sibling)

    def named(self, name: str) -> Tool:
        return next(tool for tool in self.tools if tool.name == name)

    def held_by(self, sibling: int) -> Tool | None:
        return held_by(sibling, self.tools)

    def take(self, name: str, sibling: Sibling) -> Tool:
        """Returns the tool as it was found."""
        self.put_down(sibling)
        found = next(t for t in self.tools if t.name == name and t.is_for(sibling.number))
        self.change(replace(found, holder=sibling.number, vehicle=None, stalled=False))
        return found

    def put_down(self, sibling: Sibling) -> None:
        """Where the blade is, or at their feet if it could not be fetched from there."""
        if tool := self.held_by(sibling.number):
            pose: Pose = blade_pose(sibling.pose, tool.kind)
            obstacles = obstacles_at(tool.place, parked_at(tool.place, self.vehicles))
            # The store's door may be locked, or about to be.
            in_the_shop = tool.place == STORE and PLACES[STORE].house.box.holds(*pose.point)
            stranded = in_the_shop or obstacles.block(sibling.pose.point, pose.point)
            self.change(replace(tool, pose=sibling.pose if stranded else pose, holder=None))

    def load(self, sibling: int, vehicle: str) -> None:
        if tool := self.held_by(sibling):
            self.change(replace(tool, holder=None, vehicle=vehicle))

    def load_all(self, sibling: int, vehicle: str) -> None:
        for tool in to_load(self.tools, sibling, vehicle):
            self.change(replace(tool, holder=None, vehicle=vehicle))

    def carry_aboard(self, sibling: Sibling, bus: str) -> None:
        """Whatever they put down as they sat at the stop."""

        def gap_m(tool: Tool) -> float:
            return math.dist(tool.pose.point, sibling.pose.point)

        lying = (t for t in self.tools if t.place == sibling.place and t.lies_about)
        theirs = (t for t in lying if t.is_for(sibling.number) and t.kind.fits_in(bus))
        if (tool := min(theirs, key=gap_m, default=None)) and gap_m(tool) <= REACH_M:
            self.change(replace(tool, vehicle=bus))

    def drive_off(
        self, vehicle: str, origin: str, riders: tuple[int, ...], *, last_out: bool
    ) -> None:
        """What was loaded comes along. Away from grandma's so do the riders' own tools, and the
        last to leave take everything, or have it sent home, so that nothing is ever left there."""
        self._starts_at = dict.fromkeys(TOOL_KINDS, HOME)
        for tool in self.tools:
            packed = origin != HOME and (last_out or tool.owner in riders)
            if tool.place == origin and (tool.vehicle == vehicle or packed):
                aboard = replace(tool, place=ON_THE_ROAD, holder=None, vehicle=vehicle)
                self.change(aboard if tool.kind.fits_in(vehicle) else _set_out(tool, HOME))

    def unload(self, vehicle: str, place: str) -> None:
        """Off the bus, they stand in a row on the pavement beside their owners."""
        stop = PLACES[place].spots[BUS]
        for row, tool in enumerate(tool for tool in self.tools if tool.vehicle == vehicle):
            beside = Pose(stop.x + _ROW_M * (2 + 1.5 * row), stop.y, 90)
            tool = _set_out(tool, place)
            self.change(replace(tool, pose=beside) if vehicle in BUSES else tool)

    def gather_in(self, occupied: Collection[str]) -> None:
        """Sends home what has been left where there is no sibling, and no vehicle to bring it."""
        minded = {HOME, ON_THE_ROAD, *occupied, *(vehicle.place for vehicle in self.vehicles)}
        self.tools = tuple(t if t.place in minded else _set_out(t, HOME) for t in self.tools)

    def put_away(self, homes: Collection[str]) -> None:
        """For the night: at whichever of these homes it is, or else at grandma's."""
        self._starts_at = dict.fromkeys(TOOL_KINDS, HOME)
        self.tools = tuple(_set_out(t, t.place if t.place in homes else HOME) for t in self.tools)

    def change(self, changed: Tool) -> None:
        same = changed.name, changed.owner
        self.tools = tuple(changed if (t.name, t.owner) == same else t for t in self.tools)
