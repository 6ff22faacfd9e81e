"""Who is waiting for whom: fast-forwards that need everyone, and vehicles about to leave."""

import math
from typing import NamedTuple

from messages.clock import Hurry, VoteForStoreRun, VoteToSkip
from messages.kinds import Command
from messages.ride import LeaveNow, PlanRide
from messages.world import World
from render.company import others, parked_here
from render.wording import is_or_are, listed, names, to_place
from rules.business.wares import BLADE, STORE_RUN_MINUTES
from rules.calendar import BEATS_PER_S, SECONDS_PER_MINUTE, clock_face
from rules.ground.places import ON_THE_ROAD
from rules.ground.vehicles import VEHICLE_TITLES, Vehicle
from rules.town.timetable import bus_leaves_s

_WAITING = {Hurry.NIGHT: "in bed", Hurry.BENCH: "on the bench"}


class Offer(NamedTuple):
    """What a key would do just now."""

    words: str
    command: Command


def hurry_sign(world: World) -> str | None:
    """That time is rushing by, or why it is not yet."""
    clock = world.clock
    if on_a_store_run(world):
        return None
    if clock.rate > 1:
        return "Fast-forward"
    if not clock.hurry:
        return None
    if not clock.missing:
        return "No fast-forward during a job" if world.work.running else None
    if world.me not in clock.missing:
        return f"Waiting for {names(world, clock.missing)}"
    keen = [other.name for other in others(world) if other.number not in clock.missing]
    if clock.hurry is Hurry.RIDE:
        return f"{listed(keen)} would like to skip the ride"
    if clock.hurry is Hurry.STORE_RUN:
        return f"{listed(keen)} would like to dash to the store"
    return f"{listed(keen)} {is_or_are(keen)} {_WAITING[clock.hurry]}, waiting for you"


def skip_offer(world: World) -> Offer | None:
    me, clock = world.siblings[world.me], world.clock
    asked = clock.hurry is Hurry.RIDE
    if asked and world.me not in clock.missing:
        words = "Enjoy the ride after all" if me.place == ON_THE_ROAD else "Don't skip after all"
    elif me.place == ON_THE_ROAD or me.destination:
        words = "Skip the wait and the ride" if me.destination else "Skip the ride"
    elif asked:
        words = "Let them skip the ride"
    else:
        return store_run_offer(world)
    return Offer(words, VoteToSkip(world.me))


def store_run_offer(world: World) -> Offer | None:
    """Only when there is cause, as a slip of the finger would cost most of an hour."""
    words, clock = f"Store run: {STORE_RUN_MINUTES} minutes", world.clock
    if on_a_store_run(world):
        return None
    if clock.hurry is Hurry.STORE_RUN:
        words = words if world.me in clock.missing else "No store run after all"
    elif not _short_of_supplies(world) or world.counter.why_no_store_run():
        return None
    return Offer(words, VoteForStoreRun(world.me))


def on_a_store_run(world: World) -> bool:
    return world.clock.hurry is Hurry.STORE_RUN and not world.clock.missing


def _short_of_supplies(world: World) -> bool:
    place = world.siblings[world.me].place
    return place in world.work.running and any(
        (tool.wear.dull and not world.counter.why_not(BLADE))
        or (tool.kind.burns_petrol and tool.wear.low and not world.can_litres)
        for tool in world.tools
        if tool.place == place
    )


def boarding_sign(world: World) -> str | None:
    me = world.siblings[world.me]
    if me.destination:
        leaves = clock_face(bus_leaves_s(me.place, world.clock.second) / SECONDS_PER_MINUTE)
        return f"Waiting for the {leaves} bus {to_place(me.destination)}"
    vehicle = _boarding(world)
    if not vehicle or not vehicle.destination:
        return None
    title, where = VEHICLE_TITLES[vehicle.name].capitalize(), to_place(vehicle.destination)
    if world.me in vehicle.waits_for:
        return f"{title} is waiting for you, to go {where}"
    if vehicle.waits_for or not vehicle.leaves_s:
        return f"{title} is waiting for {names(world, vehicle.waits_for)}, to go {where}"
    left_s = max(0, math.ceil((vehicle.leaves_s - world.clock.second) / BEATS_PER_S))
    return f"{title} sets off {where} in {left_s} s"


def boarding_offer(world: World) -> Offer | None:
    vehicle = _boarding(world)
    waiting = world.siblings[world.me].destination
    if not vehicle or not vehicle.destination or world.me in vehicle.waits_for or waiting:
        return None
    if world.me in vehicle.seats:
        return Offer("Leave now", LeaveNow(world.me))
    return Offer("Wait for me!", PlanRide(world.me, vehicle.destination))


def _boarding(world: World) -> Vehicle | None:
    """The one I sit in, or else one that waits for me, or else any that is leaving from here."""
    going = (vehicle for vehicle in parked_here(world) if vehicle.destination)
    return min(
        going, key=lambda v: (world.me not in v.seats, world.me not in v.waits_for), default=None
    )
