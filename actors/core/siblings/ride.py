"""The Ride actor."""

from typing import assert_never

from msgspec.structs import replace

from messages.clock import ClockView, DayStarted, MinuteStruck
from messages.kinds import Post
from messages.purse import Bought
from messages.ride import Arrived, LeaveNow, PlanRide, RideStarted, SeatTaken, VehiclesView
from messages.saves import PartHandedIn, RidePart, SavedGame, SaveGame
from messages.siblings import Refused, SiblingPlaced
from rules.grass.tools import TOOL_KINDS
from rules.ground.places import BICYCLE, BUS, CAR, HOME, ON_THE_ROAD, PROPERTIES, STORE, VAN
from rules.ground.things import why_no_ride
from rules.ground.vehicles import (
    BOARDING_SECONDS,
    BUSES,
    PROMISE_SECONDS,
    Vehicle,
    parked_at,
    trip_by,
    vehicle_to,
)
from rules.ground.walking import Posture, Sibling
from rules.home.household import homes_of
from rules.town.timetable import bus_leaves_s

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
    """The vehicles. One leaves when all who are going are seated. The bus leaves on time."""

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
        if BICYCLE in game.purse.owned:
            self._vehicles[BICYCLE] = Vehicle(BICYCLE, HOME)
        self._present: dict[int, Sibling] = {}
        # For each sibling who has said they are coming: in which vehicle, and by when.
        self._promises: dict[int, tuple[str, int]] = {}
        self._day, self._second = game.clock.day, 0
        self._shown: tuple[Vehicle, ...] = ()
        # The vehicles a minute ago: one that has only just arrived has not let its riders out yet.
        self._settled: tuple[Vehicle, ...] = ()
        self._dispatch()

    def receive(self, message: RideMail) -> None:
        match message:
            case ClockView(day=day, second=second):
                self._day, self._second = day, second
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
                    if vehicle.kind != BUS
                }
                self._promises.clear()
            case SaveGame(sibling=number):
                here = parked_at(self._present[number].place, self._vehicles.values())
                self._post(PartHandedIn(RidePart(in_the_van=VAN in here and CAR not in here)))
                return
            case Bought(ware=ware):
                if ware in (VAN, BICYCLE):
                    self._vehicles[ware] = Vehicle(ware, HOME if ware == VAN else STORE)
                elif ware in PROPERTIES:
                    self._homes += (ware,)
            case _:
                assert_never(message)
        self._dispatch()

    def _plan(self, sibling: Sibling, destination: str, name: str | None) -> None:
        promised = self._promises.get(sibling.number)
        reason = why_no_ride(sibling, destination, self._shown, name)
        if not reason and promised and self._vehicles[promised[0]].destination != destination:
            del self._promises[sibling.number]
            # It may have been waiting only for them.
            self._dispatch()
            reason = why_no_ride(sibling, destination, self._shown, name)
        if reason:
            self._post(Refused(sibling.number, reason))
        elif name not in (BUS, BICYCLE) and sibling.posture is not Posture.IN_CAR:
            here = [one for one in self._vehicles.values() if one.place == sibling.place]
            vehicle = vehicle_to(destination, here, name)
            self._vehicles[vehicle.name] = replace(vehicle, destination=destination)
            self._promises[sibling.number] = vehicle.name, self._second + PROMISE_SECONDS

    def _stop_waiting(self, sibling: Sibling) -> None:
        vehicle = self._vehicles.get(sibling.vehicle or "")
        if not vehicle or not vehicle.destination:
            self._post(Refused(sibling.number, "You are not waiting in a vehicle."))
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
        # What is left on a bus goes to grandma's, as lost property.
        for empty in [v for v in self._vehicles.values() if v.kind == BUS and not v.seats]:
            self._arrive(empty, HOME)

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
                self._arrive(vehicle, vehicle.trip.destination)
        self._call_at_the_stops()
        self._show()

    def _arrive(self, vehicle: Vehicle, place: str) -> None:
        self._vehicles[vehicle.name] = Vehicle(vehicle.name, place)
        if vehicle.kind == BUS:
            del self._vehicles[vehicle.name]
        self._show()
        self._post(Arrived(vehicle.name, place, vehicle.seats))

    def _call_at_the_stops(self) -> None:
        """Those who wait at one stop for one place get a bus to themselves."""
        parties: dict[tuple[str, str], tuple[int, ...]] = {}
        for one in self._not_on_the_road():
            if one.destination and bus_leaves_s(one.place, self._second) == self._second:
                journey = one.place, one.destination
                parties[journey] = (*parties.get(journey, ()), one.number)
        for (place, destination), party in parties.items():
            name = next(name for name in BUSES if name not in self._vehicles)
            self._leave(Vehicle(name, place, party), destination)

    def _not_on_the_road(self) -> list[Sibling]:
        """Those in a vehicle that has only just left are still placed where it was."""
        gone = {number for v in self._vehicles.values() if v.trip for number in v.seats}
        return [one for one in self._present.values() if one.number not in gone]

    def _board(self, vehicle: Vehicle) -> None:
        name = vehicle.name
        coming = tuple(sorted(n for n, (going_in, _) in self._promises.items() if going_in == name))
        if not vehicle.destination or not (vehicle.seats or coming):
            self._vehicles[name] = Vehicle(name, vehicle.place, vehicle.seats)
            return
        on_foot = () if name == BICYCLE else self._on_foot(vehicle.place)
        waits_for = on_foot if self._is_the_last_car(vehicle) else coming
        leaves_s = (vehicle.leaves_s or self._second + BOARDING_SECONDS) if vehicle.seats else None
        undecided = any(number not in self._promises for number in on_foot)
        if leaves_s and not waits_for and (not undecided or self._second >= leaves_s):
            self._leave(vehicle, vehicle.destination)
        else:
            self._vehicles[name] = replace(vehicle, waits_for=waits_for, leaves_s=leaves_s)

    def _on_foot(self, place: str) -> tuple[int, ...]:
        here = (sibling for sibling in self._present.values() if sibling.place == place)
        return tuple(sorted(one.number for one in here if not (one.vehicle or one.destination)))

    def _is_the_last_car(self, vehicle: Vehicle) -> bool:
        """Away from home it waits for everyone, rather than leave them to the bus."""
        alone = {*parked_at(vehicle.place, self._vehicles.values())} - {BICYCLE} == {vehicle.name}
        return alone and vehicle.place != HOME and bool(self._on_foot(vehicle.place))

    def _leave(self, vehicle: Vehicle, destination: str) -> None:
        trip = trip_by(vehicle.name, vehicle.place, destination, self._day, self._second)
        self._vehicles[vehicle.name] = Vehicle(vehicle.name, ON_THE_ROAD, vehicle.seats, trip)
        self._promises = {n: vow for n, vow in self._promises.items() if vow[0] != vehicle.name}
        self._show()
        last_out = all(one.place != trip.origin for one in self._not_on_the_road())
        self._post(RideStarted(vehicle.name, trip, vehicle.seats, last_out))

    def _show(self) -> None:
        if (vehicles := tuple(self._vehicles.values())) != self._shown:
            self._shown = vehicles
            self._post(VehiclesView(vehicles))
