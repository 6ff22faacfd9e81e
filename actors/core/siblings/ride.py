"""The Ride actor."""

from typing import assert_never

from msgspec.structs import replace

from messages.clock import ClockView, DayStarted, MinuteStruck
from messages.kinds import Post
from messages.purse import Bought
from messages.ride import Arrived, LeaveNow, PlanRide, RideStarted, SeatTaken, VehiclesView
from messages.saves import PartHandedIn, RidePart, SavedGame, SaveGame
from messages.siblings import Refused, SiblingPlaced
from rules.calendar import SECONDS_PER_MINUTE
from rules.grass.tools import TOOL_KINDS
from rules.ground.places import CAR, HOME, ON_THE_ROAD, PROPERTIES, VAN, ride_minutes
from rules.ground.things import why_no_ride
from rules.ground.vehicles import (
    BOARDING_SECONDS,
    PROMISE_SECONDS,
    Trip,
    Vehicle,
    parked_at,
    vehicle_to,
)
from rules.ground.walking import Posture, Sibling
from rules.home.household import homes_of

RideMail = (
    PlanRide
    | SeatTaken
    | LeaveNow
    | SiblingPlaced
    | Bought
    | ClockView
    | MinuteStruck
    | DayStarted
    | SaveGame
)


class Ride:
    """The vehicles. One leaves when all who are going are seated, and never strands anyone."""

    def __init__(self, post: Post, game: SavedGame) -> None:
        self._post = post
        self._homes = homes_of(game.purse.owned)
        owned = [CAR, VAN] if VAN in game.purse.owned else [CAR]
        along = (TOOL_KINDS[tool] for tool in game.shed.tools_along)
        in_the_van = game.ride.in_the_van or not all(kind.fits_in(CAR) for kind in along)
        came_in = owned[-1] if in_the_van else CAR
        self._vehicles = {
            name: Vehicle(name, game.session.place if name == came_in else HOME) for name in owned
        }
        self._present: dict[int, Sibling] = {}
        # For each sibling who has said they are coming: in which vehicle, and by when.
        self._promises: dict[int, tuple[str, int]] = {}
        self._second = 0
        self._shown: tuple[Vehicle, ...] = ()
        # The vehicles a minute ago: one that has only just arrived has not let its riders out yet.
        self._settled: tuple[Vehicle, ...] = ()
        self._dispatch()

    def receive(self, message: RideMail) -> None:
        match message:
            case ClockView(second=second):
                self._second = second
                if not any(v.trip or v.destination for v in self._vehicles.values()):
                    return
            case PlanRide(sibling=number, destination=destination, vehicle=name):
                self._plan(self._present[number], destination, name)
            case SeatTaken(vehicle=name, destination=destination):
                self._vehicles[name] = replace(self._vehicles[name], destination=destination)
                # The sibling is placed in the seat next.
                return
            case LeaveNow(sibling=number):
                self._stop_waiting(self._present[number])
            case SiblingPlaced(sibling=sibling):
                self._count(sibling)
            case MinuteStruck():
                self._send_strays_home()
            case DayStarted():
                self._vehicles = {
                    name: Vehicle(name, vehicle.place if vehicle.place in self._homes else HOME)
                    for name, vehicle in self._vehicles.items()
                }
                self._promises.clear()
            case SaveGame(sibling=number):
                here = parked_at(self._present[number].place, self._vehicles.values())
                self._post(PartHandedIn(RidePart(in_the_van=here == (VAN,))))
                return
            case Bought(ware=ware):
                if ware == VAN:
                    self._vehicles[VAN] = Vehicle(VAN, HOME)
                elif ware in PROPERTIES:
                    self._homes += (ware,)
            case _:
                assert_never(message)
        self._dispatch()

    def _plan(self, sibling: Sibling, destination: str, name: str | None) -> None:
        if reason := why_no_ride(sibling, destination, self._shown):
            self._post(Refused(sibling.number, reason))
            return
        promised = self._promises.get(sibling.number)
        if promised and self._vehicles[promised[0]].destination != destination:
            del self._promises[sibling.number]
            self._dispatch()
        here = [vehicle for vehicle in self._vehicles.values() if vehicle.place == sibling.place]
        if here and sibling.posture is not Posture.IN_CAR:
            vehicle = vehicle_to(destination, here, name)
            self._vehicles[vehicle.name] = replace(vehicle, destination=destination)
            self._promises[sibling.number] = vehicle.name, self._second + PROMISE_SECONDS

    def _stop_waiting(self, sibling: Sibling) -> None:
        vehicle = self._vehicles.get(sibling.vehicle or "")
        if not vehicle or not vehicle.destination:
            self._post(Refused(sibling.number, "You are not waiting in a vehicle."))
        elif self._is_the_last_way_home(vehicle):
            self._post(Refused(sibling.number, "The others would have no way home."))
        else:
            self._leave(vehicle, vehicle.destination)

    def _count(self, sibling: Sibling) -> None:
        number = sibling.number
        self._present[number] = sibling
        if not sibling.connected:
            del self._present[number]
        if not sibling.connected or sibling.posture is not Posture.STANDING:
            self._promises.pop(number, None)
        for name, vehicle in self._vehicles.items():
            aboard = sibling.connected and sibling.vehicle == name
            if aboard != (number in vehicle.seats):
                seats = tuple(other for other in vehicle.seats if other != number)
                self._vehicles[name] = replace(vehicle, seats=(*seats, number) if aboard else seats)

    def _send_strays_home(self) -> None:
        """A vehicle that nobody is left with brings itself back, and the tools with it."""
        occupied = {sibling.place for sibling in self._present.values()}
        for vehicle in list(self._vehicles.values()):
            if vehicle.place not in {HOME, ON_THE_ROAD, *occupied} and vehicle in self._settled:
                self._leave(vehicle, HOME)
        self._settled = tuple(self._vehicles.values())

    def _dispatch(self) -> None:
        self._promises = {n: vow for n, vow in self._promises.items() if vow[1] > self._second}
        for vehicle in list(self._vehicles.values()):
            if not vehicle.trip:
                self._board(vehicle)
            elif self._second >= vehicle.trip.arrives_s:
                self._vehicles[vehicle.name] = Vehicle(vehicle.name, vehicle.trip.destination)
                self._show()
                self._post(Arrived(vehicle.name, vehicle.trip.destination, vehicle.seats))
        self._show()

    def _board(self, vehicle: Vehicle) -> None:
        name = vehicle.name
        coming = tuple(sorted(n for n, (going_in, _) in self._promises.items() if going_in == name))
        if not vehicle.destination or not (vehicle.seats or coming):
            self._vehicles[name] = Vehicle(name, vehicle.place, vehicle.seats)
            return
        on_foot = self._on_foot(vehicle.place)
        waits_for = on_foot if self._is_the_last_way_home(vehicle) else coming
        leaves_s = (vehicle.leaves_s or self._second + BOARDING_SECONDS) if vehicle.seats else None
        undecided = any(number not in self._promises for number in on_foot)
        if leaves_s and not waits_for and (not undecided or self._second >= leaves_s):
            self._leave(vehicle, vehicle.destination)
        else:
            self._vehicles[name] = replace(vehicle, waits_for=waits_for, leaves_s=leaves_s)

    def _on_foot(self, place: str) -> tuple[int, ...]:
        here = (sibling for sibling in self._present.values() if sibling.place == place)
        return tuple(sorted(sibling.number for sibling in here if not sibling.vehicle))

    def _is_the_last_way_home(self, vehicle: Vehicle) -> bool:
        alone = parked_at(vehicle.place, self._vehicles.values()) == (vehicle.name,)
        return alone and vehicle.place != HOME and bool(self._on_foot(vehicle.place))

    def _leave(self, vehicle: Vehicle, destination: str) -> None:
        arrives_s = self._second + ride_minutes(vehicle.place, destination) * SECONDS_PER_MINUTE
        trip = Trip(vehicle.place, destination, self._second, arrives_s)
        self._vehicles[vehicle.name] = Vehicle(vehicle.name, ON_THE_ROAD, vehicle.seats, trip)
        self._promises = {n: vow for n, vow in self._promises.items() if vow[0] != vehicle.name}
        self._show()
        waiting = any(v.seats for v in self._vehicles.values() if v.place == trip.origin)
        last_out = not waiting and not self._on_foot(trip.origin)
        self._post(RideStarted(vehicle.name, trip, vehicle.seats, last_out))

    def _show(self) -> None:
        if (vehicles := tuple(self._vehicles.values())) != self._shown:
            self._shown = vehicles
            self._post(VehiclesView(vehicles))
