"""Grandma's car and the van, and when one of them sets off."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct

from rules.ground.places import CAR, VAN

VEHICLE_TITLES = {CAR: "the car", VAN: "the van"}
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


def parked_at(place: str, vehicles: Iterable[Vehicle]) -> tuple[str, ...]:
    return tuple(vehicle.name for vehicle in vehicles if vehicle.place == place)


def vehicle_to(destination: str, here: list[Vehicle], wanted: str | None = None) -> Vehicle:
    """The one wanted, or one going that way already, or a free one, or whichever there is."""
    return min(
        here,
        key=lambda v: (v.name != wanted, v.destination != destination, v.destination is not None),
    )
