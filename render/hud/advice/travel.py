"""Advice on getting to the next job, or anywhere else, with the tools."""

from messages.world import World
from render.company import left_to_load, parked_here
from render.hud.advice.goals import Advice, door_of, fixture, here, on_the_ground
from render.hud.advice.mowing import suits
from render.wording import capitalised, mid_sentence
from rules.business.bookings import Booking
from rules.calendar import PASS_OUT_MINUTE, clock_face
from rules.grass.tools import TRIMMER, held_by
from rules.ground.places import BICYCLE, BUS, CAR, CLIENTS, HOME, VAN, ride_minutes
from rules.ground.things import BUS_STOP
from rules.ground.vehicles import VEHICLE_TITLES, Vehicle, vehicle_to
from rules.sky import NIGHT_MINUTE
from rules.town.timetable import BUS_FARE

_HERS = {CAR: "my car", VAN: "the van"}
# A night job that is not begun this long before the day ends had better wait for another.
_NIGHT_JOB_MINUTES = 120


def next_job(world: World) -> Booking | None:
    """Of today's that can still be done. Of two at once, the one that nobody is at."""

    def too_late(job: Booking) -> bool:
        night = CLIENTS[job.client].night
        return world.clock.minute >= (
            PASS_OUT_MINUTE - _NIGHT_JOB_MINUTES if night else NIGHT_MINUTE
        )

    jobs = (job for job in world.work.bookings if not too_late(job))
    return min(jobs, key=lambda job: (job.minute, job.client in world.work.running), default=None)


def minutes_to_spare(world: World, job: Booking | None, by_way_of: str | None = None) -> float:
    """Before it is time to leave for that job, or else for bed."""
    due, there = (job.minute, job.client) if job else (NIGHT_MINUTE, HOME)
    via = by_way_of or there
    return due - world.clock.minute - world.minutes_to(via) - ride_minutes(via, there)


def appointment(world: World, job: Booking) -> str:
    when = ", waiting since" if world.clock.minute > job.minute else " at"
    return f"{mid_sentence(job.client)}{when} {clock_face(job.minute)}"


def ride(world: World, destination: str, words: str) -> Advice:
    if vehicle := _vehicle_to(world, destination):
        return Advice(words, door_of(vehicle), ride_to=destination)
    words = words.replace("Drive", "Ride").replace(", and mind my paintwork", "")
    if bicycle := next(iter(parked_here(world)), None):
        return Advice(words, door_of(bicycle), "No car? You have the bicycle.", destination)
    bus = f"No car? The bus stops over the road, and costs ${BUS_FARE}."
    return Advice(words, fixture(world, BUS_STOP), bus, destination)


def catch_up(world: World, job: Booking) -> Advice:
    """For someone with a job to get to and no car."""
    when, held = capitalised(appointment(world, job)), held_by(world.me, world.tools)
    own = (t for t in world.tools if t.place == here(world) and t.owner == world.me)
    mower = next((tool for tool in own if tool.lies_about), None)
    if mower and here(world) == HOME and not (held and held.kind.fits_in(BUS)):
        words = f"Left behind, dear? {when}. Take {mower.kind.title}, and catch the bus."
        return Advice(words, on_the_ground(mower.pose.point))
    if held and held.name != TRIMMER:
        words = f"{when}. The bus stops over the road, and costs ${BUS_FARE}."
        return Advice(words, fixture(world, BUS_STOP), ride_to=job.client)
    return ride(world, job.client, f"{when}. Off you go.")


def set_off(world: World, job: Booking) -> Advice | None:
    """Tools are loaded at grandma's. Anywhere else they pack themselves."""
    if not (vehicle := _vehicle_to(world, job.client)):
        return None
    when, title, door = (
        capitalised(appointment(world, job)),
        VEHICLE_TITLES[vehicle.name],
        door_of(vehicle),
    )
    if here(world) != HOME:
        if _mower_at(world, HOME, job) and not _mower_at(world, here(world), job):
            words = f"{when}. Your mower is at my house: go there first."
            return Advice(words, door, ride_to=HOME)
        words = f"Next: {appointment(world, job)}. Into {title}. The tools pack themselves."
        return Advice(words, door, ride_to=job.client)
    if (held := held_by(world.me, world.tools)) and held.kind.fits_in(vehicle.name):
        hers = _HERS[vehicle.name]
        return Advice(f"Load {held.kind.title} into {hers}. Lift with your knees.", door)
    if left_to_load(world, vehicle.name):
        return Advice(f"{when}. Go to {_HERS[vehicle.name]}, and load everything.", door)
    words = f"{when}. Get in {title}, at the front, and don't be late."
    return Advice(words, door, ride_to=job.client)


def _mower_at(world: World, place: str, job: Booking) -> bool:
    return any(
        tool.place == place and tool.kind.does == "mow" and tool.is_for(world.me)
        for tool in world.tools
        if suits(tool, job.client)
    )


def _vehicle_to(world: World, destination: str) -> Vehicle | None:
    """The car or the van: the one that takes the ride-on, or has my own mower in it, or suits."""
    parked = [vehicle for vehicle in parked_here(world) if vehicle.name != BICYCLE]
    ridden = any(tool.kind.ridden and tool.place == here(world) for tool in world.tools)
    own = {tool.vehicle for tool in world.tools if tool.owner == world.me}
    choice = (
        [vehicle for vehicle in parked if ridden and vehicle.name == VAN]
        or [vehicle for vehicle in parked if vehicle.name in own]
        or parked
    )
    return vehicle_to(destination, choice) if choice else None
