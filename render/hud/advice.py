"""The next thing to do, in grandma's words. It is worked out from the world alone."""

from functools import cache
from typing import NamedTuple

import numpy as np

from messages.clock import Hurry
from messages.world import World
from render.company import left_to_load, parked_here
from render.player.sight import Spot
from render.wording import mid_sentence
from rules.business.bookings import Booking
from rules.calendar import clock_face
from rules.grass.plot import OPEN, plot_of
from rules.grass.tools import PETROL_MOWER, REEL_MOWER, TRIMMER, Tool, held_by
from rules.ground import things
from rules.ground.geometry import Point
from rules.ground.places import CAR, HOME, PLACES, VAN
from rules.ground.vehicles import VEHICLE_TITLES, Vehicle, vehicle_to
from rules.ground.walking import Posture
from rules.sky import NIGHT_MINUTE

# With this much of what a mower can reach cut, the rest is quicker with the trimmer.
_MOWN_ENOUGH = 0.96
_HERS = {CAR: "my car", VAN: "the van"}


class Goal(NamedTuple):
    """Where the marker hovers, and free ground near it to find a way to."""

    at: Spot
    stand: Point


class Advice(NamedTuple):
    words: str
    goal: Goal | None = None


def advice_for(world: World) -> Advice | None:
    me = world.siblings[world.me]
    if me.posture is not Posture.STANDING or me.place not in PLACES:
        return None
    jobs = [job for job in world.work.bookings if world.clock.minute < NIGHT_MINUTE]
    if me.place == HOME:
        return _at_home(world, jobs[0] if jobs else None)
    if any(job.client == me.place for job in world.work.bookings):
        return _work(world)
    if not (vehicle := _vehicle_to(world, jobs[0].client if jobs else HOME)):
        return None
    if jobs:
        where = f"{mid_sentence(jobs[0].client)}, at {clock_face(jobs[0].minute)}"
        into = f"Into {VEHICLE_TITLES[vehicle.name]}"
        return Advice(f"Next: {where}. {into}. The tools pack themselves.", _door(vehicle))
    return Advice("That's all for today. Drive home, and mind my paintwork.", _door(vehicle))


def _at_home(world: World, job: Booking | None) -> Advice:
    bed = _fixture(world, things.BED)
    if world.clock.minute >= NIGHT_MINUTE:
        return Advice("It is dark out. Bed. Now.", bed)
    if world.clock.hurry is Hurry.NIGHT:
        return Advice("Someone has had enough of today. The night waits for all of you.", bed)
    if job and (vehicle := _vehicle_to(world, job.client)):
        return _set_off(world, job, vehicle)
    if world.lawns[HOME].cut == 1:
        return Advice("My lawn! I can see it again. Off to bed with you.", bed)
    if job:
        return _cut(world, "Left behind, dear? Then you can mow my jungle.")
    return _cut(world, "Now my jungle. Bed whenever you've had enough.")


def _set_off(world: World, job: Booking, vehicle: Vehicle) -> Advice:
    if held := held_by(world.me, world.tools):
        loading = f"Load {held.kind.title} into {_HERS[vehicle.name]}. Lift with your knees."
        return Advice(loading, _door(vehicle))
    left = {tool.name: tool for tool in left_to_load(world)}
    when = f"{PLACES[job.client].title} at {clock_face(job.minute)}"
    if mower := left.get(PETROL_MOWER) or left.get(REEL_MOWER):
        garage = " from the garage" if PLACES[HOME].indoors(mower.pose) else ""
        return Advice(f"{when}. Fetch {mower.kind.title}{garage}.", _at(mower))
    if trimmer := left.get(TRIMMER):
        return Advice("Bring the trimmer too. People look at the edges.", _at(trimmer))
    get_in = f"Get in {VEHICLE_TITLES[vehicle.name]}, at the front"
    return Advice(f"{when}. {get_in}, and don't be late.", _door(vehicle))


def _work(world: World) -> Advice:
    place = world.siblings[world.me].place
    tools_here = {tool.name for tool in world.tools if tool.place == place}
    if world.lawns[place].cut == 1 or (_mown(world, place) and TRIMMER not in tools_here):
        return Advice("Lovely. Now knock, and get paid. Smile!", _fixture(world, things.DOOR))
    if not tools_here:
        vehicle = _vehicle_to(world, HOME)
        words = "Mowing with what, your teeth? Go home for the mower."
        return Advice(words, vehicle and _door(vehicle))
    return _cut(world, "Mow up and down, in nice straight stripes.")


def _cut(world: World, mowing: str) -> Advice:
    place = world.siblings[world.me].place
    mown = _mown(world, place)
    if not (tool := _best_tool(world, mown=mown)):
        return Advice("No tool for you? Then point at the bits they missed. Hold Tab.")
    if tool.holder is None:
        edges = mown and tool.name == TRIMMER
        why = "Now the edges." if edges else mowing if place == HOME else "Don't just stand there."
        if vehicle := next((v for v in world.vehicles if v.name == tool.vehicle), None):
            return Advice(f"{why} Unload {tool.kind.title}.", _door(vehicle))
        return Advice(f"{why} Take {tool.kind.title}.", _at(tool))
    if tool.name == TRIMMER:
        return Advice("Trim along the edges. Hold Tab to see what you missed.")
    return Advice(mowing)


def _best_tool(world: World, *, mown: bool) -> Tool | None:
    """Of those to be had here. Whoever has a mower in hand is not sent for another."""
    me = world.siblings[world.me]
    order = [PETROL_MOWER, REEL_MOWER, TRIMMER]
    free = (
        tool
        for tool in world.tools
        if tool.place == me.place and tool.is_for(me.number) and tool.holder in (None, me.number)
    )

    def rank(tool: Tool) -> tuple[bool, bool, int]:
        return tool.kind.wheeled == mown, tool.holder is None, order.index(tool.name)

    return min(free, key=rank, default=None)


def _vehicle_to(world: World, destination: str) -> Vehicle | None:
    """Of those here, the one with my own mower in it, or else the one that suits the trip."""
    here = parked_here(world)
    own = {tool.vehicle for tool in world.tools if tool.owner == world.me}
    choice = [vehicle for vehicle in here if vehicle.name in own] or here
    return vehicle_to(destination, choice) if choice else None


def _mown(world: World, place: str) -> bool:
    return world.lawns[place].cut >= _MOWN_ENOUGH * _mowable_share(place)


@cache
def _mowable_share(place: str) -> float:
    zones = plot_of(place).zones
    return float(np.count_nonzero(zones == OPEN) / np.count_nonzero(zones))


def _at(tool: Tool) -> Goal:
    return Goal((*tool.pose.point, 0.8), tool.pose.point)


def _door(vehicle: Vehicle) -> Goal:
    place = PLACES[vehicle.place]
    return Goal((*place.parking(vehicle.name).ahead(0.6), 1.8), place.spots[vehicle.name].point)


def _fixture(world: World, name: str) -> Goal:
    fixture = PLACES[world.siblings[world.me].place].fixture(name, world.me)
    x, y, z = fixture.at
    return Goal((x, y, z + 0.5), fixture.stand.point)
