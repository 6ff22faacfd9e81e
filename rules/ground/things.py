"""What answers to E where a sibling is, and what its prompt says."""

import math

from msgspec import Struct

from rules.calendar import BENCH_UNTIL_MINUTE, clock_face
from rules.grass.tools import Tool, held_by
from rules.ground.geometry import Pose
from rules.ground.obstacles import walls_at
from rules.ground.places import PLACES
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
    car_side = place.car_box.closest(*sibling.pose.point)
    return [
        *(
            Thing(fixture.name, prompts[fixture.name], fixture.at, fixture.stand)
            for fixture in place.fixtures
            if fixture.owner in (None, sibling.number)
        ),
        Thing(CAR, prompts[CAR], (*car_side, 0.9), place.spots[CAR]),
        *(
            Thing(tool.name, f"Take {tool.kind.title}", (*tool.pose.point, 0.4))
            for tool in tools
            if tool.place == sibling.place and tool.holder is None and not tool.in_car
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
