"""Who else is playing, and what that changes for the sibling at this machine."""

from messages.world import World
from rules.grass.tools import PETROL_MOWER, Tool, to_load
from rules.ground.places import CAR, CLIENTS, HOME
from rules.ground.vehicles import Vehicle
from rules.ground.walking import Sibling


def others(world: World) -> list[Sibling]:
    return [one for one in world.siblings if one.connected and one.number != world.me]


def left_to_load(world: World, vehicle: str = CAR) -> list[Tool]:
    """The reel mower can stay at home, unless Harold's is shared or would wake a baby."""
    harolds = any(tool.name == PETROL_MOWER and tool.place == HOME for tool in world.tools)
    quiet = any(CLIENTS[job.client].loudest_db for job in world.work.bookings)
    spare = harolds and not quiet and not others(world)
    return [
        t
        for t in to_load(world.tools, world.me, vehicle)
        if t.lies_about and not (spare and t.kind.one_each)
    ]


def parked_here(world: World) -> list[Vehicle]:
    place = world.siblings[world.me].place
    return [vehicle for vehicle in world.vehicles if vehicle.place == place and not vehicle.trip]
