"""What answers to E where a sibling is, and what its prompt says."""

import math

from msgspec import Struct

from rules.calendar import BENCH_UNTIL_MINUTE, clock_face
from rules.grass.tools import Tool, held_by
from rules.ground.geometry import Pose, box_around
from rules.ground.obstacles import walls_at
from rules.ground.places import CAR_LENGTH, CAR_WIDTH, PLACES
from rules.ground.walking import Posture, Sibling

REACH_M = 2.1

BED = "bed"
BENCH = "bench"
CAR = "car"
DOOR = "door"
PORTRAIT = "portrait"

RESTING_ON = {Posture.IN_BED: BED, Posture.ON_BENCH: BENCH, Posture.IN_CAR: CAR}


class Thing(Struct, frozen=True):
    name: str
    prompt: str
    at: tuple[float, float, float]
    # A good place to use it from, for whatever never moves.
    stand: Pose | None = None


def things_for(sibling: Sibling, tools: tuple[Tool, ...], minute: float) -> list[Thing]:
    place = PLACES.get(sibling.place)
    if place is None:
        return []
    held = held_by(sibling.number, tools)
    waits = minute < BENCH_UNTIL_MINUTE
    prompts = {
        PORTRAIT: "Say hi to grandma",
        BED: "Go to bed",
        BENCH: f"Wait until {clock_face(BENCH_UNTIL_MINUTE)}" if waits else "Sit for a while",
        DOOR: "Knock",
        CAR: f"Load {held.kind.title}" if held else "Get in the car",
    }
    if sibling.posture in RESTING_ON:
        prompts[RESTING_ON[sibling.posture]] = "Get up"
    # A tool goes in from any side. Empty hands get in at the doors and unload at the boot.
    doors = box_around(Pose(*place.car.ahead(1), place.car.heading), CAR_WIDTH, CAR_LENGTH - 2)
    car_side = (place.car_box if held else doors).closest(*sibling.pose.point)
    boot = Pose(*place.car.ahead(-CAR_LENGTH / 2), (place.car.heading + 90) % 360)
    here = [tool for tool in tools if tool.place == sibling.place and tool.holder is None]
    loaded = [] if held else [tool for tool in here if tool.in_car]
    return [
        *(
            Thing(fixture.name, prompts[fixture.name], fixture.at, fixture.stand)
            for fixture in place.fixtures
            if fixture.owner in (None, sibling.number)
        ),
        Thing(CAR, prompts[CAR], (*car_side, 0.9), place.spots[CAR]),
        *(
            Thing(tool.name, f"Take {tool.kind.title}", (*tool.pose.point, 0.4))
            for tool in here
            if not tool.in_car
        ),
        *(
            Thing(tool.name, f"Unload {tool.kind.title}", (*boot.ahead(slot * 0.9 - 0.45), 0.9))
            for slot, tool in enumerate(loaded)
        ),
    ]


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


def why_not(sibling: Sibling, name: str, tools: tuple[Tool, ...], minute: float) -> str | None:
    """Why E on this thing would do nothing, or None if it would work."""
    if sibling.place not in PLACES:
        return "You are on the road."
    if sibling.posture in RESTING_ON:
        return None if name == RESTING_ON[sibling.posture] else "Get up first."
    here = things_for(sibling, tools, minute)
    if all(thing.name != name for thing in here):
        return missing(name, here)
    if all(thing.name != name for thing in within_reach(sibling, here)):
        return f"The {name.replace('_', ' ')} is out of reach."
    return None


def missing(name: str, here: list[Thing]) -> str:
    return f"There is no {name!r} to use here, only {', '.join(thing.name for thing in here)}."


def why_no_ride(sibling: Sibling, destination: str) -> str | None:
    if destination not in PLACES:
        return f"There is no place called {destination!r}: try {', '.join(PLACES)}."
    if sibling.place not in PLACES:
        return "You are already on the road."
    return "You are already there." if destination == sibling.place else None
