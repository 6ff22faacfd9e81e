"""Jobs and pay."""

from messages.kinds import Message, View
from rules.business import Booking
from rules.grass.grading import Marks


class Knock(Message, frozen=True):
    sibling: int
    place: str


class WorkView(View, frozen=True):
    money: int
    reputation: int
    # Today's jobs that are not paid yet, earliest first, and the clients whose job is running.
    bookings: tuple[Booking, ...]
    running: tuple[str, ...] = ()


class ClientSpoke(Message, frozen=True):
    client: str
    line: str
    hearers: tuple[int, ...]


class JobPaid(Message, frozen=True):
    client: str
    grade: str
    pay: int
    marks: Marks
    late: bool
