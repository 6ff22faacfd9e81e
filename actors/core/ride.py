"""The Ride actor."""

from typing import assert_never

from messages.clock import ClockView, DayStarted
from messages.kinds import Post
from messages.ride import Arrived, CarView, RideStarted, SeatTaken, Trip
from messages.saves import SavedGame
from messages.siblings import SiblingPlaced
from rules.calendar import SECONDS_PER_MINUTE
from rules.ground.places import HOME, ON_THE_ROAD, ride_minutes
from rules.ground.walking import Posture, Sibling

RideMail = SeatTaken | SiblingPlaced | ClockView | DayStarted


class Ride:
    """Grandma's car: leaves once everyone is seated, and arrives when the clock says so."""

    def __init__(self, post: Post, game: SavedGame) -> None:
        self._post = post
        self._place = game.session.place
        self._seats: list[int] = []
        self._standing: set[int] = set()
        self._destination: str | None = None
        self._trip: Trip | None = None
        self._second = 0
        self._show()

    def receive(self, message: RideMail) -> None:
        match message:
            case ClockView(second=second):
                self._second = second
                if self._trip and second >= self._trip.arrives_s:
                    self._post(Arrived(self._trip.destination, tuple(self._seats)))
                    self._park(self._trip.destination)
            case SeatTaken(destination=destination):
                self._destination = destination
            case SiblingPlaced(sibling=sibling):
                self._count(sibling)
            case DayStarted():
                self._park(HOME)
            case _:
                assert_never(message)

    def _count(self, sibling: Sibling) -> None:
        number = sibling.number
        aboard = sibling.connected and sibling.posture is Posture.IN_CAR
        if aboard != (number in self._seats):
            (self._seats.append if aboard else self._seats.remove)(number)
        (self._standing.add if sibling.connected and not aboard else self._standing.discard)(number)
        if self._destination and self._seats and not self._standing:
            self._leave(self._destination)
        self._show()

    def _leave(self, destination: str) -> None:
        arrives_s = self._second + ride_minutes(self._place, destination) * SECONDS_PER_MINUTE
        self._trip = Trip(self._place, destination, self._second, arrives_s)
        self._place, self._destination = ON_THE_ROAD, None
        self._post(RideStarted(self._trip, tuple(self._seats)))

    def _park(self, place: str) -> None:
        self._place, self._trip, self._destination = place, None, None
        self._seats.clear()
        self._show()

    def _show(self) -> None:
        self._post(CarView(self._place, tuple(self._seats), self._trip))
