"""A real world, altered to be at the moment that a test is about."""

from msgspec.structs import replace

from messages.lawns import LawnView
from rules.business.bookings import Booking
from rules.grass.lawn import CUT_MM, HEIGHT, TRACES, ZONE, Lawn
from rules.grass.plot import EDGE, OPEN
from rules.grass.tools import Tool
from rules.ground.places import CAR, PLACES


def altered(world, **parts):
    """A part is given whole, or as a dict of the fields that change."""
    changes = {
        name: replace(getattr(world, name), **part) if isinstance(part, dict) else part
        for name, part in parts.items()
    }
    return replace(world, **changes)


def at_time(world, hours, minutes=0):
    return altered(world, clock={"second": (hours * 60 + minutes) * 60})


def at(world, place, *bought):
    """Everyone and everything is there, with these tools as well."""
    spots = PLACES[place].spots
    tools = (*world.tools, *(Tool(name, place, spots[name]) for name in bought))
    return replace(
        world,
        siblings=tuple(replace(one, place=place, pose=spots[CAR]) for one in world.siblings),
        vehicles=tuple(replace(vehicle, place=place) for vehicle in world.vehicles),
        tools=tuple(replace(tool, place=place, pose=spots[tool.name]) for tool in tools),
    )


def on_the_job(world, place, *bought):
    work = {"bookings": (Booking(place, 8 * 60),), "running": (place,)}
    return with_lawn(at_time(altered(at(world, place, *bought), work=work), 9))


def with_lawn(world, *, mown=False, trimmed=False, traces=0):
    place = world.siblings[world.me].place
    lawn = Lawn(place)
    cells, zones = lawn.cells, lawn.cells[..., ZONE]
    cells[(zones == OPEN) & mown | (zones == EDGE) & trimmed, HEIGHT] = CUT_MM
    cells[zones == OPEN, TRACES] = traces
    lawn = Lawn(place, lawn.memory())
    return replace(world, lawns={place: LawnView(place, lawn.cut, lawn.bands())})


def with_tool(world, name, **state):
    tools = tuple(replace(tool, **state) if tool.name == name else tool for tool in world.tools)
    return replace(world, tools=tools)
