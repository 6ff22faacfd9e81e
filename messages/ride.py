"""The car, the van, the bicycle and the bus."""

from messages.kinds import Command, Message, Name, View
from rules.ground.places import CAR
from rules.ground.vehicles import Trip, Vehicle


class PlanRide(Command, frozen=True):
    """Wait for me: I am coming to this place, in that vehicle or in whichever suits."""

    destination: Name
    vehicle: Name | None = None


class AskForRide(Command, frozen=True):
    """Get in this vehicle, or sit at the bus stop, which must be in reach, and say where to."""

    destination: Name
    vehicle: Name = CAR


class LeaveNow(Command, frozen=True):
    """Set off without waiting for anyone. They have the bus."""


class SeatTaken(Message, frozen=True):
    vehicle: str
    destination: str


class VehiclesView(View, frozen=True):
    vehicles: tuple[Vehicle, ...]


class RideStarted(Message, frozen=True):
    vehicle: str
    trip: Trip
    riders: tuple[int, ...]
    # Nobody is left where it set off from.
    last_out: bool = True


class Arrived(Message, frozen=True):
    vehicle: str
    place: str
    riders: tuple[int, ...]
