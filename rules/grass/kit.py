"""The company's tools, as they are picked up, put down and driven about."""

from msgspec.structs import replace

from rules.grass.tools import TOOL_KINDS, Tool, blade_pose, held_by
from rules.ground.geometry import Pose
from rules.ground.obstacles import obstacles_at
from rules.ground.places import HOME, ON_THE_ROAD, PLACES
from rules.ground.walking import Sibling

# Tools of which each sibling has one stand in a row this far apart, towards -x.
_ROW_M = 1.0


def _set_out(name: str, place: str, owner: int | None) -> Tool:
    spot = PLACES[place].spots[name]
    return Tool(name, place, replace(spot, x=spot.x - (owner or 0) * _ROW_M), owner=owner)


class Kit:
    def __init__(self, place: str, along: tuple[str, ...]) -> None:
        self._starts_at = {name: place if name in along else HOME for name in TOOL_KINDS}
        shared = (name for name, kind in TOOL_KINDS.items() if not kind.one_each)
        self.tools = tuple(_set_out(name, self._starts_at[name], None) for name in shared)

    def equip(self, sibling: int) -> None:
        own = (name for name, kind in TOOL_KINDS.items() if kind.one_each)
        self.tools += tuple(_set_out(name, self._starts_at[name], sibling) for name in own)

    def held_by(self, sibling: int) -> Tool | None:
        return held_by(sibling, self.tools)

    def take(self, name: str, sibling: Sibling) -> Tool:
        """Returns the tool as it was found."""
        self.put_down(sibling)
        found = next(t for t in self.tools if t.name == name and t.is_for(sibling.number))
        self._change(replace(found, holder=sibling.number, vehicle=None))
        return found

    def put_down(self, sibling: Sibling) -> None:
        """Where the blade is, or at their feet if it could not be fetched from there."""
        if tool := self.held_by(sibling.number):
            pose: Pose = blade_pose(sibling.pose, tool.kind)
            stranded = obstacles_at(tool.place, ()).block(sibling.pose.point, pose.point)
            self._change(replace(tool, pose=sibling.pose if stranded else pose, holder=None))

    def load(self, sibling: int, vehicle: str) -> None:
        if tool := self.held_by(sibling):
            self._change(replace(tool, holder=None, vehicle=vehicle))

    def drive_off(
        self, vehicle: str, origin: str, riders: tuple[int, ...], *, last_out: bool
    ) -> None:
        """What was loaded comes along. At a client's so do the riders' own tools, and the last
        to leave take everything, so that nothing is ever left there."""
        self._starts_at = dict.fromkeys(TOOL_KINDS, HOME)
        for tool in self.tools:
            packed = origin != HOME and (last_out or tool.owner in riders)
            if tool.place == origin and (tool.vehicle == vehicle or packed):
                self._change(replace(tool, place=ON_THE_ROAD, holder=None, vehicle=vehicle))

    def unload(self, vehicle: str, place: str) -> None:
        for tool in self.tools:
            if tool.vehicle == vehicle:
                self._change(_set_out(tool.name, place, tool.owner))

    def put_away(self) -> None:
        self._starts_at = dict.fromkeys(TOOL_KINDS, HOME)
        self.tools = tuple(_set_out(tool.name, HOME, tool.owner) for tool in self.tools)

    def _change(self, changed: Tool) -> None:
        same = changed.name, changed.owner
        self.tools = tuple(changed if (t.name, t.owner) == same else t for t in self.tools)
