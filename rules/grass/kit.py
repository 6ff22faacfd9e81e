"""The company's tools, as they are picked up, put down and driven about."""

from msgspec.structs import replace

from rules.grass.tools import TOOL_KINDS, Tool, blade_pose, held_by
from rules.ground.obstacles import obstacles_at
from rules.ground.places import HOME, ON_THE_ROAD, PLACES
from rules.ground.walking import Sibling


def _set_out(name: str, place: str) -> Tool:
    return Tool(name, place, PLACES[place].spots[name])


class Kit:
    def __init__(self, place: str, along: tuple[str, ...]) -> None:
        self.tools = tuple(_set_out(name, place if name in along else HOME) for name in TOOL_KINDS)

    def held_by(self, sibling: int) -> Tool | None:
        return held_by(sibling, self.tools)

    def take(self, name: str, sibling: Sibling) -> Tool:
        """Returns the tool as it was found."""
        self.put_down(sibling)
        found = next(tool for tool in self.tools if tool.name == name)
        self._change(replace(found, holder=sibling.number, in_car=False))
        return found

    def put_down(self, sibling: Sibling) -> None:
        """Where the blade is, or at their feet if it could not be fetched from there."""
        if tool := self.held_by(sibling.number):
            pose = blade_pose(sibling.pose, tool.kind)
            stranded = obstacles_at(tool.place).block(sibling.pose.point, pose.point)
            self._change(Tool(tool.name, tool.place, sibling.pose if stranded else pose))

    def load(self, sibling: int) -> None:
        if tool := self.held_by(sibling):
            self._change(replace(tool, holder=None, in_car=True))

    def drive_off(self, origin: str) -> None:
        """From home only what was loaded comes along. Nothing is ever left at a client's."""
        for tool in self.tools:
            if tool.place == origin and (tool.in_car or origin != HOME):
                self._change(replace(tool, place=ON_THE_ROAD, holder=None, in_car=True))

    def unload(self, place: str) -> None:
        for tool in self.tools:
            if tool.place == ON_THE_ROAD:
                self._change(_set_out(tool.name, place))

    def _change(self, changed: Tool) -> None:
        self.tools = tuple(changed if tool.name == changed.name else tool for tool in self.tools)
