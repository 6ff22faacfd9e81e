"""The calendar: who wants their lawn done, and when they can have it."""

from collections.abc import Collection, Iterable, Iterator
from itertools import count
from typing import Annotated

from msgspec import Meta, Struct

from rules.business.week import kind_of
from rules.calendar import PASS_OUT_MINUTE, Day, clock_face, weekday
from rules.grass.loose import MISHAPS
from rules.ground.places import CLIENTS, PLACES

DAY_SLOTS = (8 * 60, 12 * 60 + 30, 16 * 60 + 30)
NIGHT_SLOT = 21 * 60 + 30
# Today and this many days after it can be booked.
DAYS_AHEAD = 6
# A client who has rung waits this many days more to be booked.
PATIENCE_DAYS = 3
MOST_MISHAPS = 50


def _known(client: str) -> None:
    if client not in CLIENTS:
        raise ValueError(f"there is no client called {client!r}")


class Enquiry(Struct, frozen=True):
    """A client who rang on that day, and is not booked yet."""

    client: str
    day: Day

    def __post_init__(self) -> None:
        _known(self.client)

    def days_left(self, day: int) -> int:
        """How many more days they wait after that one."""
        return self.day + PATIENCE_DAYS - day


class Booking(Struct, frozen=True):
    """`late` is None until someone arrives, which is when it is judged."""

    client: str
    minute: Annotated[int, Meta(ge=0, le=PASS_OUT_MINUTE)]
    late: bool | None = None
    day: Day = 1
    # What has gone wrong so far. It is not forgotten until the job is paid.
    mishaps: Annotated[tuple[str, ...], Meta(max_length=MOST_MISHAPS)] = ()

    def __post_init__(self) -> None:
        _known(self.client)
        if not MISHAPS.keys() >= {*self.mishaps}:
            raise ValueError("no such mishap can happen")

    @property
    def slot(self) -> tuple[int, int]:
        return self.day, self.minute


def in_order(bookings: Iterable[Booking]) -> tuple[Booking, ...]:
    return tuple(sorted(bookings, key=lambda booking: booking.slot))


FIRST_BOOKINGS = in_order(
    Booking(place, client.first_day_minute)
    for place, client in CLIENTS.items()
    if client.first_day_minute
)


def slots_for(client: str, day: int) -> tuple[int, ...]:
    if CLIENTS[client].night:
        return (NIGHT_SLOT,)
    return tuple(slot for slot in DAY_SLOTS if slot >= kind_of(day).quiet_until_minute)


class Diary(Struct, frozen=True):
    """The calendar as it stands at one moment."""

    day: int
    minute: float
    bookings: tuple[Booking, ...]
    # How many jobs the company can be at, at once.
    crews: int

    def why_not_free(self, client: str, day: int, minute: int) -> str | None:
        when = f"{clock_face(minute)} on {weekday(day)}"
        if (day, minute) <= (self.day, self.minute):
            return f"{when} has gone by."
        if minute not in (slots := slots_for(client, day)):
            hours = " or ".join(map(clock_face, slots))
            return f"On {weekday(day)}s they can be booked for {hours}."
        taken = [job.client for job in self.bookings if job.slot == (day, minute)]
        if len(taken) >= self.crews:
            return f"{when} is taken, by {' and '.join(PLACES[one].title for one in taken)}."
        return None

    def why_not_book(
        self, client: str, day: int, minute: int, enquiries: Collection[Enquiry]
    ) -> str | None:
        if client not in CLIENTS:
            return f"There is no client called {client!r}: try {', '.join(CLIENTS)}."
        title = PLACES[client].title
        if job := next((job for job in self.bookings if job.client == client), None):
            return f"{title}: already booked, for {clock_face(job.minute)} on {weekday(job.day)}."
        if all(enquiry.client != client for enquiry in enquiries):
            return f"{title}: no call has come. Clients ring when they want you."
        if day > self.day + DAYS_AHEAD:
            return f"The calendar ends on day {self.day + DAYS_AHEAD}."
        return self.why_not_free(client, day, minute)

    def why_not_cancel(self, client: str) -> str | None:
        if not (job := next((job for job in self.bookings if job.client == client), None)):
            return f"There is no booking for {client!r}."
        if job.slot <= (self.day, self.minute):
            return "It is too late to cancel: they are waiting."
        return None

    def free_slots(self, client: str) -> Iterator[tuple[int, int]]:
        """Days and minutes, soonest first, without end."""
        for day in count(self.day):
            slots = slots_for(client, day)
            yield from ((day, slot) for slot in slots if not self.why_not_free(client, day, slot))
