"""What answers to E where a sibling is, and what its prompt says."""

import math
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from rules.business.wares import WARES, Counter
from rules.business.week import why_closed
from rules.calendar import BENCH_UNTIL_MINUTE, SECONDS_PER_MINUTE, clock_face
from rules.grass.loose import Loose
from rules.grass.tools import Tool, held_by
from rules.ground.geometry import Point, Pose, box_around, heading_to
from rules.ground.obstacles import walls_at
from rules.ground.places import BICYCLE, BUS, CAR, PLACES, PROPERTIES, VAN, VEHICLE_SIZES, Fixture
from rules.ground.vehicles import VEHICLE_TITLES, Vehicle, parked_at
from rules.ground.walking import Posture, Sibling
from rules.home.chores import MINUTES, ChoreKind, at_the_workbench
from rules.home.household import Household
from rules.town.affairs import Affairs, lemonade_spot, note_spot
from rules.town.hours import PAPER_LANDS_MINUTE, is_locked
from rules.town.timetable import BUS_FARE, bus_leaves_s

REACH_M = 2.1

BED = "bed"
BENCH = "bench"
DOOR = "door"
PORTRAIT = "portrait"
PAPER = "paper"
CALENDAR = "calendar"
COMPUTER = "computer"
ALBUM = "album"
WORKBENCH = "workbench"
MAT = "mat"
PRINTS = "prints"
FUEL_CAN = "fuel_can"
PARCEL = "parcel"
GRANDMA = "grandma"
BUS_STOP = "bus_stop"
NOTE = "note"
LEMONADE = "lemonade"
# The name of a property's board, and the end of the name of each ware in the store.
FOR_SALE = "for_sale"

# Of many prints, E is for the one nearest to this far ahead.
_LOOKS_DOWN_M = 1.5
_BOOT_M = 2.0
_BOOT_WIDTH_M = 2.1
_BOOT_SLOT_M = 0.7


class Act(Enum):
    """What E does."""

    LIE_DOWN = auto()
    SIT = auto()
    GREET = auto()
    KNOCK = auto()
    READ = auto()
    TAKE = auto()
    LOAD = auto()
    BOARD = auto()
    CHORE = auto()
    BUY = auto()
    PICK_UP = auto()
    WIPE = auto()
    UNWRAP = auto()
    CELEBRATE = auto()
    UNFOLD = auto()
    DRINK = auto()


class Thing(Struct, frozen=True):
    name: str
    prompt: str
    at: tuple[float, float, float]
    # A good place to use it from, for whatever never moves.
    stand: Pose | None = None
    act: Act = Act.TAKE
    # The ware that is bought, or the tool that a chore is about.
    subject: str = ""
    chore: ChoreKind | None = None
    # Why E would do nothing, wherever one stood.
    refusal: str | None = None


class Surroundings(NamedTuple):
    """All that decides which things there are."""

    counter: Counter
    vehicles: tuple[Vehicle, ...]
    loose: tuple[Loose, ...]
    household: Household
    affairs: Affairs


_RESTS = {Posture.IN_BED: BED, Posture.ON_BENCH: BENCH, Posture.AT_THE_STOP: BUS_STOP}
_TOO_MUCH = {
    CAR: "That only fits in the van.",
    BICYCLE: "Only the trimmer goes on your back.",
    BUS: "The driver will not have that aboard. A reel mower, the trimmer or the blower, yes.",
}
_ALWAYS = {
    BED: (Act.LIE_DOWN, "Go to bed"),
    DOOR: (Act.KNOCK, "Knock"),
    PAPER: (Act.READ, "Read the paper"),
    CALENDAR: (Act.READ, "Look at the calendar"),
    COMPUTER: (Act.READ, "Use the computer"),
    ALBUM: (Act.READ, "Open the album"),
}


def resting_on(sibling: Sibling) -> str | None:
    """The thing that a sibling lies or sits on. Using it again gets them up."""
    return _RESTS.get(sibling.posture, sibling.vehicle)


def things_for(sibling: Sibling, around: Surroundings) -> list[Thing]:
    place, tools = PLACES.get(sibling.place), around.counter.tools
    if place is None:
        return []
    mine = (None, sibling.number)
    free = [t for t in tools if t.place == sibling.place and t.holder is None and t.owner in mine]
    held = held_by(sibling.number, tools)
    fixed = (_fixture(f, sibling, around) for f in place.fixtures if f.owner in mine)
    found = [
        *filter(None, fixed),
        *(
            thing
            for vehicle in parked_at(sibling.place, around.vehicles)
            for thing in _on_vehicle(sibling, vehicle, held, free)
        ),
        *(
            Thing(t.name, f"Take {t.kind.title}", (*t.pose.point, 0.4))
            for t in free
            if not t.vehicle
        ),
        *_on_the_ground(sibling, held, around),
        *_on_the_doorstep(sibling.place, around),
    ]
    under = resting_on(sibling)
    leave = "Get out" if sibling.vehicle else "Get up"
    return [replace(t, prompt=leave) if t.name == under else t for t in found]


def _fixture(fixture: Fixture, sibling: Sibling, around: Surroundings) -> Thing | None:
    name, place, counter, home = fixture.name, sibling.place, around.counter, around.household

    def thing(act: Act, prompt: str, refusal: str | None = None, subject: str = "") -> Thing:
        return Thing(name, prompt, fixture.at, fixture.stand, act, subject, refusal=refusal)

    if name.endswith(FOR_SALE):
        ware = name.removesuffix(FOR_SALE).rstrip("_") or place
        prompt = f"Buy {WARES[ware].title}: ${counter.price(ware):,}"
        inside = PLACES[place].indoors(fixture.stand) and is_locked(place, *counter.when)
        closed = why_closed(*counter.when) if inside else None
        return None if ware in counter.owned else thing(Act.BUY, prompt, closed, ware)
    if name == BUS_STOP:
        next_s = bus_leaves_s(place, counter.minute * SECONDS_PER_MINUTE)
        prompt = f"Wait for the {clock_face(next_s / SECONDS_PER_MINUTE)} bus: ${BUS_FARE}"
        return thing(Act.BOARD, prompt, _too_much(held_by(sibling.number, counter.tools), BUS))
    if name == MAT:
        return thing(Act.WIPE, "Wipe your feet") if sibling.number in home.muddy else None
    if name == PORTRAIT:
        return thing(Act.GREET, "Say hi to grandma") if home.has_portrait(place) else None
    if name == PARCEL:
        waiting = home.has_parcel(place, counter.owned)
        return thing(Act.UNWRAP, "Open the parcel") if waiting else None
    if name == GRANDMA:
        there = home.party_is_on(counter.day, counter.owned)
        return thing(Act.CELEBRATE, "Wish grandma a happy birthday") if there else None
    if place in PROPERTIES and place not in counter.owned:
        refusal = f"You do not own {WARES[place].title} yet. The board is by the gate."
        return thing(Act.READ, "Not yours yet", refusal)
    if name == PAPER and counter.minute < PAPER_LANDS_MINUTE:
        return thing(Act.READ, "Wait for the paper", "Here it comes now.")
    if name == BENCH:
        waits = counter.minute < BENCH_UNTIL_MINUTE
        until = f"Wait until {clock_face(BENCH_UNTIL_MINUTE)}"
        return thing(Act.SIT, until if waits else "Sit for a while")
    if name != WORKBENCH:
        return thing(*_ALWAYS[name])
    if not (wanted := at_the_workbench(counter.tools, place)):
        return thing(Act.CHORE, "Nothing to mend", "No mower here wants repairing or grinding.")
    chore, tool = wanted
    prompt = f"{chore.capitalize()} {tool.kind.title}: {MINUTES[chore]} minutes"
    return replace(thing(Act.CHORE, prompt, None, tool.name), chore=chore)


def _on_the_ground(sibling: Sibling, held: Tool | None, around: Surroundings) -> Iterator[Thing]:
    for loose in around.loose:
        if loose.place == sibling.place and loose.can_be_picked_up:
            prompt = f"Pick up {loose.piece.title}"
            yield Thing(loose.name, prompt, (loose.x, loose.y, 0.1), act=Act.PICK_UP)
    if prints := around.household.prints_at(sibling.place):
        ahead = sibling.pose.ahead(_LOOKS_DOWN_M)
        points = (mark.pose.point for mark in prints)
        faced = min(points, key=lambda at: (not _in_reach(sibling, at), math.dist(at, ahead)))
        prompt = f"Scrub the muddy prints: {MINUTES[ChoreKind.SCRUB]} minutes"
        yield Thing(PRINTS, prompt, (*faced, 0.0), act=Act.CHORE, chore=ChoreKind.SCRUB)
    if held and held.kind.burns_petrol and held.wear.fuel < 1:
        at = (*PLACES[sibling.place].spots[FUEL_CAN].point, 0.3)
        empty = "The can is empty. Hank sells fuel." if not around.counter.can_litres else None
        prompt = f"Refuel {held.kind.title}"
        yield Thing(FUEL_CAN, prompt, at, None, Act.CHORE, held.name, ChoreKind.REFUEL, empty)


def _on_the_doorstep(place: str, around: Surroundings) -> Iterator[Thing]:
    (day, minute), affairs, house = around.counter.when, around.affairs, PLACES[place].house
    if (note := affairs.note_at(place)) and note.note_has_come(day, minute):
        yield Thing(NOTE, "Read the neighbour's note", note_spot(place), act=Act.UNFOLD)
    if (glass := affairs.lemonade) and glass.place == place and glass.stands_ready(minute):
        yield Thing(LEMONADE, "Drink the lemonade", lemonade_spot(place), act=Act.DRINK)
    if is_locked(place, day, minute):
        x, y, closed = house.door_x, house.box.y0 - 0.15, why_closed(day, minute)
        yield Thing(DOOR, "Try the door", (x, y, 1.3), Pose(x, y - 1.3), Act.KNOCK, refusal=closed)


def _too_much(held: Tool | None, vehicle: str) -> str | None:
    return _TOO_MUCH[vehicle] if held and not held.kind.fits_in(vehicle) else None


def _on_bicycle(sibling: Sibling, held: Tool | None, free: list[Tool]) -> Iterator[Thing]:
    place = PLACES[sibling.place]
    parked, beside = place.parking(BICYCLE), place.spots[BICYCLE].point
    at, stand = parked.ahead(0.2), Pose(*beside, heading_to(beside, parked.point))
    refusal = _too_much(held, BICYCLE)
    yield Thing(BICYCLE, "Get on the bicycle", (*at, 0.8), stand, Act.BOARD, refusal=refusal)
    for tool in (tool for tool in free if tool.vehicle == BICYCLE):
        yield Thing(tool.name, f"Unload {tool.kind.title}", (*parked.ahead(-0.8), 0.8))


def _on_vehicle(
    sibling: Sibling, name: str, held: Tool | None, free: list[Tool]
) -> Iterator[Thing]:
    """A tool goes in from any side. Empty hands get in at the doors, and unload at the boot."""
    if name == BICYCLE:
        yield from _on_bicycle(sibling, held, free)
        return
    place, here = PLACES[sibling.place], sibling.pose.point
    parked, (width, length) = place.parking(name), VEHICLE_SIZES[name]
    cabin = box_around(Pose(*parked.ahead(_BOOT_M / 2), parked.heading), width, length - _BOOT_M)
    beside = place.spots[name].point
    stand = Pose(*beside, heading_to(beside, cabin.closest(*beside)))
    if held:
        side = *place.parking_box(name).closest(*here), 0.9
        refusal = _too_much(held, name)
        yield Thing(name, f"Load {held.kind.title}", side, stand, Act.LOAD, refusal=refusal)
        return
    door = *cabin.closest(*here), 0.9
    yield Thing(name, f"Get in {VEHICLE_TITLES[name]}", door, stand, Act.BOARD)
    boot = Pose(*parked.ahead(-length / 2), (parked.heading + 90) % 360)
    loaded = [tool for tool in free if tool.vehicle == name]
    for slot, tool in enumerate(loaded):
        at = boot.ahead(
            (slot - (len(loaded) - 1) / 2) * min(_BOOT_SLOT_M, _BOOT_WIDTH_M / len(loaded))
        )
        yield Thing(tool.name, f"Unload {tool.kind.title}", (*at, 0.9))


def within_reach(sibling: Sibling, things: list[Thing]) -> list[Thing]:
    """The things that E would work on from here, closest first."""
    near = (thing for thing in things if _in_reach(sibling, thing.at[:2]))
    return sorted(near, key=lambda thing: math.dist(sibling.pose.point, thing.at[:2]))


def _in_reach(sibling: Sibling, at: Point) -> bool:
    here = sibling.pose.point
    return math.dist(here, at) <= REACH_M and not walls_at(sibling.place).block(here, at)


def find(sibling: Sibling, name: str, here: list[Thing]) -> Thing | str:
    """The thing, if E on it would work, or else the reason why not."""
    if sibling.place not in PLACES:
        return "You are on the road."
    under = resting_on(sibling)
    if under and name != under:
        return "Get up first."
    if not (thing := next((thing for thing in here if thing.name == name), None)):
        return missing(name, here)
    if under:
        return thing
    if not within_reach(sibling, [thing]):
        return f"The {name.replace('_', ' ')} is out of reach."
    return thing.refusal or thing


def missing(name: str, here: list[Thing]) -> str:
    return f"There is no {name!r} to use here, only {', '.join(thing.name for thing in here)}."


def why_no_ride(
    sibling: Sibling, destination: str, vehicles: tuple[Vehicle, ...], by: str | None = None
) -> str | None:
    """`by` is the vehicle that is asked for, if one is."""
    if destination not in PLACES:
        return f"There is no place called {destination!r}: try {', '.join(PLACES)}."
    if sibling.place not in PLACES:
        return "You are already on the road."
    if destination == sibling.place:
        return "You are already there."
    parked = parked_at(sibling.place, vehicles)
    if by == BICYCLE and any(v.name == by and {*v.seats} - {sibling.number} for v in vehicles):
        return "Someone is on the bicycle already."
    if by == BUS or by in parked or (not by and {*parked} - {BICYCLE}):
        return None
    if by:
        return f"There is no {by!r} to ride in here, only {', '.join([*parked, BUS])}."
    has_van = any(vehicle.name == VAN for vehicle in vehicles)
    out = "The car and the van are both out." if has_van else "The car is out."
    return f"{out} There is {'the bicycle, and ' * bool(parked)}always the bus."
