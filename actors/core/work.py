"""The Work actor."""

from typing import assert_never

from msgspec.structs import replace

from messages.clock import DayStarted, MinuteStruck
from messages.kinds import Post
from messages.lawns import LawnInspected, LawnsGrew
from messages.saves import PartHandedIn, SavedGame, SaveGame, WorkPart
from messages.siblings import SiblingPlaced
from messages.work import ClientSpoke, JobPaid, WorkView
from rules import business
from rules.business import Booking
from rules.grass.grading import SENT_BACK_UNDER, grade_for, pay_for
from rules.ground.places import PLACES
from rules.saving import SavePoint
from rules.script import SCRIPT

WorkMail = MinuteStruck | SiblingPlaced | LawnInspected | DayStarted | LawnsGrew | SaveGame


class Work:
    """The business: today's bookings, which jobs are running, grades, money and reputation."""

    def __init__(self, post: Post, game: SavedGame) -> None:
        self._post = post
        self._money = game.work.money
        self._reputation = game.work.reputation
        self._bookings = {booking.client: booking for booking in game.work.bookings}
        self._minute = int(game.clock.minute)
        # Where each connected sibling is.
        self._places: dict[int, str] = {}
        self._show()

    def receive(self, message: WorkMail) -> None:
        match message:
            case MinuteStruck(minute=minute):
                self._minute = minute
                if any(booking.minute == minute for booking in self._bookings.values()):
                    self._show()
            case SiblingPlaced(sibling=sibling):
                self._places.pop(sibling.number, None)
                if sibling.connected:
                    self._places[sibling.number] = sibling.place
                    self._judge_arrival(sibling.place)
                self._show()
            case LawnInspected():
                self._answer_door(message)
            case DayStarted(minute=minute):
                self._minute = minute
            case LawnsGrew(long=long):
                wanted = business.bookings_for(sorted({*self._bookings, *long}))
                self._bookings = {booking.client: booking for booking in wanted}
                self._show()
            case SaveGame():
                self._post(PartHandedIn(self._part()))
            case _:
                assert_never(message)

    def _running(self) -> tuple[str, ...]:
        return tuple(
            client
            for client, booking in self._bookings.items()
            if booking.minute <= self._minute and client in self._places.values()
        )

    def _here(self, place: str) -> tuple[int, ...]:
        return tuple(sorted(number for number, at in self._places.items() if at == place))

    def _judge_arrival(self, place: str) -> None:
        booking, client = (
            self._bookings.get(place),
            PLACES[place].client if place in PLACES else None,
        )
        if client and booking and booking.late is None:
            late = self._minute > booking.minute + business.OVERLOOKED_LATE_MINUTES
            self._bookings[place] = replace(booking, late=late)
            if late:
                self._post(ClientSpoke(client.name, SCRIPT.late, self._here(place)))

    def _answer_door(self, seen: LawnInspected) -> None:
        client, booking = PLACES[seen.place].client, self._bookings.get(seen.place)
        assert client, "only clients have a door to knock on"
        if not booking or seen.marks.coverage < SENT_BACK_UNDER:
            line = client.lines["unfinished" if booking else "unbooked"]
            self._post(ClientSpoke(client.name, line, self._here(seen.place)))
            return
        grade, late = grade_for(seen.marks), bool(booking.late)
        pay = pay_for(grade, client.pay)
        self._money += pay
        self._reputation = business.reputation_after(self._reputation, grade, late=late)
        del self._bookings[seen.place]
        self._show()
        self._post(ClientSpoke(client.name, client.lines[grade], self._here(seen.place)))
        self._post(JobPaid(seen.place, grade, pay, seen.marks, late))
        self._post(SaveGame(SavePoint.JOB, seen.sibling))

    def _part(self) -> WorkPart:
        """A running job is saved as not started, and nobody can then be late for it."""
        running = self._running()
        bookings = (
            Booking(client, booking.minute, late=False) if client in running else booking
            for client, booking in self._bookings.items()
        )
        return WorkPart(self._money, self._reputation, tuple(bookings))

    def _show(self) -> None:
        bookings = tuple(self._bookings.values())
        self._post(WorkView(self._money, self._reputation, bookings, self._running()))
