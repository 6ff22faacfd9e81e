"""Grandma's car, the van, the bicycle and the bus, and when one of them sets off."""

import math
from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct

from rules.calendar import SECONDS_PER_MINUTE
from rules.ground.places import BICYCLE, BUS, CAR, ON_THE_ROAD, VAN, ride_minutes
from rules.town.timetable import RUSH_ADDS_MINUTES, bus_leaves_s, is_rush_hour

# Each of four siblings could be on a bus of their own.
BUSES = (BUS, *(f"{BUS} {number}" for number in (2, 3, 4)))
VEHICLE_TITLES = {CAR: "the car", VAN: "the van", BICYCLE: "the bicycle"}
VEHICLE_TITLES |= dict.fromkeys(BUSES, "the bus")
_SEATS = 4
_CYCLING_TIMES = 1.5
# In game seconds: how long a vehicle gives those who stay behind to say that they are coming,
# and how long it then waits for one who has said so.
BOARDING_SECONDS = 6 * 60
PROMISE_SECONDS = 45 * 60

_Second = Annotated[int, Meta(ge=0, le=200_000)]


class Trip(Struct, frozen=True):
    origin: str
    destination: str
    # On the clock, in game seconds since midnight.
    leaves_s: _Second
    arrives_s: _Second

    def minutes_from(self, second: int) -> int:
        return math.ceil((self.arrives_s - second) / SECONDS_PER_MINUTE)


class Vehicle(Struct, frozen=True, omit_defaults=True):
    name: str
    place: str
    # The siblings aboard, driver first.
    seats: tuple[int, ...] = ()
    trip: Trip | None = None
    # While it is boarding: where to, whom it waits for, and when it goes if that is nobody.
    destination: str | None = None
    waits_for: tuple[int, ...] = ()
    leaves_s: _Second | None = None

    @property
    def kind(self) -> str:
        return kind_of_vehicle(self.name)

    @property
    def is_possible(self) -> bool:
        """On the road just when it has a trip, as a bus always has, and with a seat for each."""
        moving, seats = self.trip is not None, 1 if self.name == BICYCLE else _SEATS
        placed = moving == (self.place == ON_THE_ROAD) and (moving or self.kind != BUS)
        return placed and len(self.seats) <= seats


def best_way_from(place: str, vehicles: Iterable[Vehicle]) -> str:
    parked = parked_at(place, vehicles)
    return next((name for name in (CAR, VAN, BICYCLE) if name in parked), BUS)


def kind_of_vehicle(name: str) -> str:
    return BUS if name in BUSES else name


def trip_by(vehicle: str, origin: str, destination: str, day: int, second: int) -> Trip:
    """For someone who is ready to go at that second. The bus keeps to its timetable."""
    leaves_s = bus_leaves_s(origin, second) if vehicle in BUSES else second
    minutes = ride_minutes(origin, destination) * (_CYCLING_TIMES if vehicle == BICYCLE else 1)
    minutes += RUSH_ADDS_MINUTES * is_rush_hour(day, leaves_s / SECONDS_PER_MINUTE)
    return Trip(origin, destination, leaves_s, leaves_s + math.ceil(minutes * SECONDS_PER_MINUTE))


def parked_at(place: str, vehicles: Iterable[Vehicle]) -> tuple[str, ...]:
    return tuple(vehicle.name for vehicle in vehicles if vehicle.place == place)


def vehicle_to(destination: str, here: list[Vehicle], wanted: str | None = None) -> Vehicle:
    """The one wanted, or one going that way already, or a free one, or whichever there is.

    Nobody gets the bicycle without asking for it while there is anything else.
    """

    def drawbacks(v: Vehicle) -> tuple[bool, ...]:
        return (
            v.name != wanted,
            v.name == BICYCLE,
            v.destination != destination,
            bool(v.destination),
        )

    return min(here, key=drawbacks)
