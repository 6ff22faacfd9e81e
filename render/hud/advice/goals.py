"""A piece of advice, and what its marker hovers over."""

from typing import NamedTuple

from messages.world import World
from render.player.sight import Spot
from rules.ground.geometry import Point
from rules.ground.places import PLACES
from rules.ground.vehicles import Vehicle


class Goal(NamedTuple):
    """Where the marker hovers, and free ground near it to find a way to."""

    at: Spot
    stand: Point


class Advice(NamedTuple):
    words: str
    goal: Goal | None = None
    postscript: str = ""
    # Where she wants the vehicle to go, if that is what it is about.
    ride_to: str | None = None


def here(world: World) -> str:
    return world.siblings[world.me].place


def on_the_ground(point: Point, height_m: float = 0.8) -> Goal:
    return Goal((*point, height_m), point)


def door_of(vehicle: Vehicle) -> Goal:
    place = PLACES[vehicle.place]
    return Goal((*place.parking(vehicle.name).ahead(0.6), 1.8), place.spots[vehicle.name].point)


def fixture(world: World, name: str) -> Goal:
    found = PLACES[here(world)].fixture(name, world.me)
    x, y, z = found.at
    return Goal((x, y, z + 0.5), found.stand.point)
