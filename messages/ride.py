"""Grandma's car."""

from msgspec import Struct

from messages.kinds import Command, Message, View
from messages.siblings import Name


class AskForRide(Command, frozen=True):
    """Get in the car, which must be in reach, and say where to."""

    destination: Name


class SeatTaken(Message, frozen=True):
    sibling: int
    destination: str


class Trip(Struct, frozen=True):
    origin: str
    destination: str
    # On the clock, in game seconds since midnight.
    leaves_s: int
    arrives_s: int


class CarView(View, frozen=True):
    place: str
    # The siblings aboard, driver first.
    seats: tuple[int, ...] = ()
    trip: Trip | None = None


class RideStarted(Message, frozen=True):
    trip: Trip
    riders: tuple[int, ...]


class Arrived(Message, frozen=True):
    place: str
    riders: tuple[int, ...]
