"""Made-up moments of play, for benchmarks, the contact sheet and tests of pixels."""

import dataclasses

from msgspec.structs import replace

from messages.lawns import LawnView
from render.scene.cast.traffic.in_town import met_on
from render.scene.shot import Eye, Shot
from render.scene.still import eye_towards, still_world
from rules.grass.lawn import Lawn, cells_from, memory_of, stroke_of
from rules.grass.tools import PETROL_MOWER, RIDING_EYE_M, TOOL_KINDS, Tool
from rules.ground.geometry import Pose
from rules.ground.places import HOME, ON_THE_ROAD
from rules.ground.vehicles import Trip, Vehicle
from rules.ground.walking import EYE_HEIGHT_M, Posture, Sibling
from rules.sky import Weather
from rules.town.traffic.schedule import Street, as_scheduled

SIZE = (1280, 720)
VIEW_DEG = 68


def view(place, minute, at, towards, *, passes=0, weather=Weather.SUN, view_deg=VIEW_DEG):
    world = still_world(place, minute, passes=passes, weather=weather)
    return Shot(world, place, eye_towards(at, towards, view_deg), minute * 60, time_s=0)


def with_siblings(shot, *siblings, tools=()):
    """Each is a pose or a whole Sibling. The first few hold these tools."""
    siblings = tuple(
        each if isinstance(each, Sibling) else Sibling(number, "Sibling", shot.place, each)
        for number, each in enumerate(siblings)
    )
    held = (Tool(name, shot.place, siblings[n].pose, holder=n) for n, name in enumerate(tools))
    lying = (tool for tool in shot.world.tools if tool.name not in tools)
    world = replace(shot.world, siblings=siblings, tools=(*held, *lying))
    return Shot(world, shot.place, shot.eye, shot.second, shot.time_s)


def changing(shot, **parts):
    """The same shot, with these parts of its world replaced."""
    return dataclasses.replace(shot, world=replace(shot.world, **parts))


def owning(shot, *wares):
    return changing(shot, purse=replace(shot.world.purse, owned=wares))


def with_traffic(shot):
    """What is due at that moment, on the street or on the ride."""
    world = shot.world
    if trip := world.trip_of(shot.me):
        traffic = met_on(trip, world.seed, world.clock.day, shot.second)
    else:
        traffic = as_scheduled(Street(world.seed, world.clock.day, shot.place), shot.second)
    return dataclasses.replace(shot, traffic=traffic)


def with_lawn(shot, lawn):
    return changing(shot, lawns={lawn.place: LawnView(lawn.place, lawn.cut, lawn.bands())})


def mowing(place, minute, pose, *, passes=0, weather=Weather.SUN, pitch=-20, tool=PETROL_MOWER):
    shot = view(place, minute, (0, 0, 0), (0, 1, 0), passes=passes, weather=weather)
    world = with_siblings(shot, pose, tools=[tool]).world
    lawn = Lawn(place, memory_of(place, cells_from(place, world.lawns[place].bands)))
    lawn.stroke(stroke_of(tool, Pose(*pose.ahead(-4), pose.heading), pose))
    world = replace(world, lawns={place: LawnView(place, lawn.cut, lawn.bands())})
    eye_m = RIDING_EYE_M if TOOL_KINDS[tool].ridden else EYE_HEIGHT_M
    eye = Eye(*pose.point, eye_m, pose.heading, pitch, VIEW_DEG)
    return Shot(world, place, eye, minute * 60, 0, me=0, pose=pose, working=True, load=0.7)


def riding(minute, *, into_s, to="higgins", vehicle="car", seats=(0,), heading=0):
    """From sibling 0's seat, this many game seconds into a ride of a quarter of an hour."""
    leaves_s = minute * 60 - into_s
    trip = Trip(HOME, to, leaves_s, leaves_s + 15 * 60)
    riders = (Sibling(n, "Sibling", ON_THE_ROAD, Pose(0, 0), Posture.IN_CAR) for n in sorted(seats))
    world = replace(
        still_world(HOME, minute),
        vehicles=(Vehicle(vehicle, ON_THE_ROAD, seats, trip),),
        siblings=tuple(riders),
    )
    return Shot(world, ON_THE_ROAD, Eye(0, 0, 0, heading, 0, VIEW_DEG), minute * 60, 0, me=0)
