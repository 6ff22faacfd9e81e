"""Jobs and pay."""

from messages.kinds import Command, Message, Name, View
from rules.business.bookings import Booking, Enquiry
from rules.calendar import Day
from rules.difficulty import Difficulty
from rules.grass.grading import Marks


class Book(Command, frozen=True):
    """At a computer."""

    client: Name
    day: Day
    minute: int


class Unbook(Command, frozen=True):
    """At a computer. The client waits for another date."""

    client: Name


class JobBooked(Message, frozen=True):
    booking: Booking


class Knock(Message, frozen=True):
    sibling: int
    place: str


class WorkView(View, frozen=True):
    reputation: int
    # Today's jobs that are not paid yet, earliest first, and the clients whose job is running.
    bookings: tuple[Booking, ...]
    running: tuple[str, ...] = ()
    # The jobs of later days, and the clients who wait to be booked.
    ahead: tuple[Booking, ...] = ()
    enquiries: tuple[Enquiry, ...] = ()
    # How many jobs one slot can hold.
    crews: int = 1
    # Each client who has ever paid, and the day that they last did.
    served: tuple[tuple[str, int], ...] = ()
    difficulty: Difficulty = Difficulty()


class ClientSpoke(Message, frozen=True):
    client: str
    line: str
    hearers: tuple[int, ...]


class JobPaid(Message, frozen=True):
    client: str
    grade: str
    # All that was handed over, the tip included.
    pay: int
    marks: Marks
    late: bool
    tip: int = 0
    # Points off for mishaps, and what the client had to say about the work.
    penalty: int = 0
    remarks: tuple[str, ...] = ()
    reputation_change: int = 0


class JobMoved(Message, frozen=True):
    """It was not paid by nightfall, and has a new slot."""

    booking: Booking
    no_show: bool
