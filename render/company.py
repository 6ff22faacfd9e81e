"""Who else is playing, and what that changes for the sibling at this machine."""

from messages.world import World
from rules.grass.tools import PETROL_MOWER, Tool, to_load
from rules.ground.places import CAR, HOME
from rules.ground.vehicles import Vehicle
from rules.ground.walking import Sibling


def others(world: World) -> list[Sibling]:
    return [one for one in world.siblings if one.connected and one.number != world.me]


def left_to_load(world: World) -> list[Tool]:
    """The reel mower can stay at home when there is nobody to share Harold's with."""
    harolds = any(tool.name == PETROL_MOWER and tool.place == HOME for tool in world.tools)
    spare = harolds and not others(world)
    return [
        t
        for t in to_load(world.tools, world.me, CAR)
        if t.lies_about and not (spare and t.kind.one_each)
    ]


def parked_here(world: World) -> list[Vehicle]:
    place = world.siblings[world.me].place
    return [vehicle for vehicle in world.vehicles if vehicle.place == place and not vehicle.trip]
