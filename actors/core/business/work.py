"""The Work actor."""

from typing import assert_never

from msgspec.structs import replace

from messages.clock import DayStarted, MinuteStruck
from messages.grandma import CallRang
from messages.home import KeyedIn
from messages.kinds import Post
from messages.lawns import LawnInspected, Mishap
from messages.purse import PurseView
from messages.saves import PartHandedIn, SavedGame, SaveGame, WorkPart
from messages.siblings import Refused, SiblingPlaced
from messages.town import Complaint
from messages.work import Book, ClientSpoke, JobBooked, JobMoved, JobPaid, Unbook, WorkView
from rules.business import reputation
from rules.business.bookings import MOST_MISHAPS, Booking, Diary, Enquiry, in_order
from rules.business.verdict import verdict_on
from rules.grass.grading import SENT_BACK_UNDER
from rules.grass.loose import BABY, MISHAPS, SLEEPER
from rules.ground.places import CLIENTS, VAN
from rules.saving import SavePoint
from rules.script import SCRIPT
from rules.sky import SUNSET_MINUTE
from rules.town.noise import NOISE_DENT

WorkMail = (
    MinuteStruck
    | SiblingPlaced
    | CallRang
    | KeyedIn
    | Mishap
    | Complaint
    | LawnInspected
    | PurseView
    | DayStarted
    | SaveGame
)


class Work:
    """The clients: who waits for a date, the calendar, running jobs, grades and reputation."""

    def __init__(self, post: Post, game: SavedGame) -> None:
        self._post = post
        self._difficulty = game.difficulty
        self._reputation, self._served = game.work.reputation, {**game.work.served}
        self._bookings = {booking.client: booking for booking in game.work.bookings}
        self._enquiries = {enquiry.client: enquiry for enquiry in game.work.enquiries}
        self._day, self._minute = game.clock.day, int(game.clock.minute)
        # Where each sibling is, or None for one who is not connected.
        self._places: dict[int, str | None] = {}
        self._has_van = VAN in game.purse.owned
        self._shown: WorkView | None = None
        self._show()

    def receive(self, message: WorkMail) -> None:
        match message:
            case MinuteStruck(minute=minute):
                self._minute = minute
                if all(booking.minute != minute for booking in self._bookings.values()):
                    return
            case SiblingPlaced(sibling=sibling):
                self._places[sibling.number] = sibling.place if sibling.connected else None
                self._judge_arrivals()
            case CallRang(caller=caller):
                if caller in CLIENTS:
                    self._enquiries[caller] = Enquiry(caller, self._day)
            case KeyedIn(command=Book() as book):
                self._book(book)
            case KeyedIn(command=Unbook() as unbook):
                self._unbook(unbook)
            case KeyedIn():
                pass
            case Mishap(place=place, what=what):
                if place in CLIENTS:
                    self._suffer(place, what)
            case Complaint(place=place):
                if place in CLIENTS:
                    self._repute(-reputation.dent(NOISE_DENT, self._difficulty))
            case LawnInspected():
                self._answer_door(message)
            case PurseView(owned=owned):
                self._has_van = VAN in owned
            case DayStarted(day=day, minute=minute):
                self._day, self._minute = day, minute
                self._turn_the_page()
            case SaveGame():
                self._post(PartHandedIn(self._part()))
            case _:
                assert_never(message)
        self._show()

    def _diary(self) -> Diary:
        crews = 2 if self._has_van and len(self._places) > 1 else 1
        return Diary(self._day, self._minute, in_order(self._bookings.values()), crews)

    def _today(self, client: str) -> Booking | None:
        booking = self._bookings.get(client)
        return booking if booking and booking.day <= self._day else None

    def _running(self) -> tuple[str, ...]:
        return tuple(
            client
            for client, booking in self._bookings.items()
            if booking.slot <= (self._day, self._minute) and self._here(client)
        )

    def _here(self, place: str) -> tuple[int, ...]:
        return tuple(sorted(number for number, at in self._places.items() if at == place))

    def _say(self, client: str, line: str) -> None:
        self._post(ClientSpoke(CLIENTS[client].name, line, self._here(client)))

    def _book(self, book: Book) -> None:
        wanted = book.client, book.day, book.minute
        if reason := self._diary().why_not_book(*wanted, self._enquiries.values()):
            self._post(Refused(book.sibling, reason))
            return
        del self._enquiries[book.client]
        self._bookings[book.client] = Booking(book.client, book.minute, day=book.day)
        self._post(JobBooked(self._bookings[book.client]))
        self._judge_arrivals()

    def _unbook(self, unbook: Unbook) -> None:
        if reason := self._diary().why_not_cancel(unbook.client):
            self._post(Refused(unbook.sibling, reason))
        else:
            del self._bookings[unbook.client]
            self._enquiries[unbook.client] = Enquiry(unbook.client, self._day)

    def _judge_arrivals(self) -> None:
        """Someone who looks in early, and is gone again by the booked time, has yet to arrive."""
        for job in filter(None, map(self._today, self._bookings)):
            if job.late is None and self._here(job.client):
                late = self._minute > job.minute + reputation.OVERLOOKED_LATE_MINUTES
                self._bookings[job.client] = replace(job, late=late)
                if late:
                    self._say(job.client, SCRIPT.late)
            elif self._minute < job.minute and not self._here(job.client):
                self._bookings[job.client] = replace(job, late=None)

    def _suffer(self, client: str, what: str) -> None:
        if job := self._bookings.get(client):
            self._bookings[client] = replace(job, mishaps=(*job.mishaps, what)[:MOST_MISHAPS])
        self._repute(-reputation.dent(MISHAPS[what].dent, self._difficulty))
        if what in (BABY, SLEEPER):
            self._say(client, CLIENTS[client].lines["woken"])

    def _repute(self, change: int) -> int:
        """Returns how much it did change."""
        before, self._reputation = self._reputation, reputation.changed(self._reputation, change)
        return self._reputation - before

    def _answer_door(self, seen: LawnInspected) -> None:
        place, client, booking = seen.place, CLIENTS[seen.place], self._today(seen.place)
        if client.night and self._minute < SUNSET_MINUTE:
            self._say(place, SCRIPT.asleep_by_day)
        elif not booking:
            rang = place in self._enquiries
            self._say(place, SCRIPT.not_booked_yet if rang else client.lines["unbooked"])
        elif seen.survey.marks.coverage < SENT_BACK_UNDER:
            self._say(place, client.lines["unfinished"])
        else:
            self._pay(seen, booking)

    def _pay(self, seen: LawnInspected, job: Booking) -> None:
        place, client, late = seen.place, CLIENTS[seen.place], bool(job.late)
        verdict = verdict_on(seen.survey, client, self._day, job.mishaps)
        grade, tip = verdict.grade, verdict.tip
        change = self._repute(reputation.change_for(grade, self._day, self._difficulty, late=late))
        del self._bookings[place]
        self._served[place] = self._day
        self._show()
        self._say(place, client.lines[grade])
        said = verdict.penalty, verdict.remarks, change
        self._post(JobPaid(place, grade, verdict.pay + tip, seen.survey.marks, late, tip, *said))
        self._post(SaveGame(SavePoint.JOB, seen.sibling))

    def _turn_the_page(self) -> None:
        """A job that was not paid moves to the next free slot. Not turning up at all is a dent."""
        waiting = self._enquiries.items()
        self._enquiries = {c: asked for c, asked in waiting if asked.days_left(self._day) >= 0}
        for job in self._diary().bookings:
            if job.day < self._day:
                day, minute = next(self._diary().free_slots(job.client))
                self._bookings[job.client] = replace(job, day=day, minute=minute, late=None)
                if job.late is None:
                    self._repute(-reputation.dent(reputation.NO_SHOW_DENT, self._difficulty))
                self._post(JobMoved(self._bookings[job.client], no_show=job.late is None))

    def _part(self) -> WorkPart:
        """A running job is saved as not started, and nobody can then be late for it."""
        running = self._running()
        bookings = tuple(
            replace(job, late=False, mishaps=()) if job.client in running else job
            for job in self._diary().bookings
        )
        return WorkPart(self._reputation, bookings, (*self._enquiries.values(),), {**self._served})

    def _show(self) -> None:
        diary = self._diary()
        view = WorkView(
            self._reputation,
            tuple(job for job in diary.bookings if job.day <= self._day),
            self._running(),
            tuple(job for job in diary.bookings if job.day > self._day),
            tuple(self._enquiries.values()),
            diary.crews,
            tuple(self._served.items()),
            self._difficulty,
        )
        if view != self._shown:
            self._shown = view
            self._post(view)
