"""What answers to E where a sibling is, and what its prompt says."""

import math
from collections.abc import Iterator

from msgspec import Struct

from rules.calendar import BENCH_UNTIL_MINUTE, clock_face
from rules.grass.tools import Tool, held_by
from rules.ground.geometry import Pose, box_around
from rules.ground.obstacles import walls_at
from rules.ground.places import PLACES, VEHICLE_SIZES
from rules.ground.vehicles import VEHICLE_TITLES, Vehicle, parked_at
from rules.ground.walking import Posture, Sibling

REACH_M = 2.1

BED = "bed"
BENCH = "bench"
DOOR = "door"
PORTRAIT = "portrait"

_BOOT_M = 2.0
_BOOT_SLOT_M = 0.7


class Thing(Struct, frozen=True):
    name: str
    prompt: str
    at: tuple[float, float, float]
    # A good place to use it from, for whatever never moves.
    stand: Pose | None = None


def resting_on(sibling: Sibling) -> str | None:
    """The thing that a sibling lies or sits on. Using it again gets them up."""
    return {Posture.IN_BED: BED, Posture.ON_BENCH: BENCH}.get(sibling.posture, sibling.vehicle)


def things_for(
    sibling: Sibling, tools: tuple[Tool, ...], vehicles: tuple[Vehicle, ...], minute: float
) -> list[Thing]:
    place = PLACES.get(sibling.place)
    if place is None:
        return []
    waits = minute < BENCH_UNTIL_MINUTE
    prompts = {
        PORTRAIT: "Say hi to grandma",
        BED: "Go to bed",
        BENCH: f"Wait until {clock_face(BENCH_UNTIL_MINUTE)}" if waits else "Sit for a while",
        DOOR: "Knock",
    }
    mine = (None, sibling.number)
    free = [t for t in tools if t.place == sibling.place and t.holder is None and t.owner in mine]
    held = held_by(sibling.number, tools)
    found = [
        *(
            Thing(f.name, prompts[f.name], f.at, f.stand)
            for f in place.fixtures
            if f.owner in mine and f.name in prompts
        ),
        *(
            thing
            for vehicle in parked_at(sibling.place, vehicles)
            for thing in _on_vehicle(sibling, vehicle, held, free)
        ),
        *(
            Thing(t.name, f"Take {t.kind.title}", (*t.pose.point, 0.4))
            for t in free
            if not t.vehicle
        ),
    ]
    under = resting_on(sibling)
    leave = "Get out" if sibling.vehicle else "Get up"
    return [Thing(t.name, leave, t.at, t.stand) if t.name == under else t for t in found]


def _on_vehicle(
    sibling: Sibling, name: str, held: Tool | None, free: list[Tool]
) -> Iterator[Thing]:
    """A tool goes in from any side. Empty hands get in at the doors, and unload at the boot."""
    place, here = PLACES[sibling.place], sibling.pose.point
    if held:
        side = place.parking_box(name).closest(*here)
        yield Thing(name, f"Load {held.kind.title}", (*side, 0.9), place.spots[name])
        return
    parked, (width, length) = place.parking(name), VEHICLE_SIZES[name]
    cabin = box_around(Pose(*parked.ahead(_BOOT_M / 2), parked.heading), width, length - _BOOT_M)
    yield Thing(
        name, f"Get in {VEHICLE_TITLES[name]}", (*cabin.closest(*here), 0.9), place.spots[name]
    )
    boot = Pose(*parked.ahead(-length / 2), (parked.heading + 90) % 360)
    for slot, tool in enumerate(tool for tool in free if tool.vehicle == name):
        at = boot.ahead((slot - 1) * _BOOT_SLOT_M)
        yield Thing(tool.name, f"Unload {tool.kind.title}", (*at, 0.9))


def within_reach(sibling: Sibling, things: list[Thing]) -> list[Thing]:
    """The things that E would work on from here, closest first."""
    here = sibling.pose.point
    near = [
        thing
        for thing in things
        if math.dist(here, thing.at[:2]) <= REACH_M
        and not walls_at(sibling.place).block(here, thing.at[:2])
    ]
    return sorted(near, key=lambda thing: math.dist(here, thing.at[:2]))


def why_not(sibling: Sibling, name: str, here: list[Thing]) -> str | None:
    """Why E on this thing would do nothing, or None if it would work."""
    if sibling.place not in PLACES:
        return "You are on the road."
    if under := resting_on(sibling):
        return None if name == under else "Get up first."
    if all(thing.name != name for thing in here):
        return missing(name, here)
    if all(thing.name != name for thing in within_reach(sibling, here)):
        return f"The {name.replace('_', ' ')} is out of reach."
    return None


def missing(name: str, here: list[Thing]) -> str:
    return f"There is no {name!r} to use here, only {', '.join(thing.name for thing in here)}."


def why_no_ride(sibling: Sibling, destination: str, vehicles: tuple[Vehicle, ...]) -> str | None:
    if destination not in PLACES:
        return f"There is no place called {destination!r}: try {', '.join(PLACES)}."
    if sibling.place not in PLACES:
        return "You are already on the road."
    if destination == sibling.place:
        return "You are already there."
    return None if parked_at(sibling.place, vehicles) else "The car and the van are both out."
