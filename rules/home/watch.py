"""What grandma wants next, as the tag on her gold watch has it."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.business.bookings import Booking
from rules.business.week import kind_of
from rules.calendar import SECONDS_PER_MINUTE, YAWN_MINUTE, clock_face
from rules.ground.places import BUS, CLIENTS, PLACES
from rules.ground.vehicles import Trip, trip_by
from rules.town.hours import QUIET_FROM_MINUTE

_BED_BY_MINUTE = 23 * 60


class Outlook(NamedTuple):
    """All that decides it. The bookings are those not yet paid, earliest first."""

    day: int
    minute: float
    place: str
    # What they would leave in, or the trip that they are on.
    vehicle: str
    trip: Trip | None
    bookings: Sequence[Booking]
    unanswered: int


def _leave_by(now: Outlook, job: Booking) -> int:
    """The last minute from which it is still reached on time."""

    def arrives_s(minute: int) -> int:
        when = job.day, minute * SECONDS_PER_MINUTE
        return trip_by(now.vehicle, now.place, job.client, *when).arrives_s

    due_s = job.minute * SECONDS_PER_MINUTE
    return next(minute for minute in range(job.minute, 0, -1) if arrives_s(minute) <= due_s)


def next_request(now: Outlook) -> str:
    today = [job for job in now.bookings if job.day <= now.day]
    if now.trip:
        there = clock_face(now.trip.arrives_s / SECONDS_PER_MINUTE)
        return f"{PLACES[now.trip.destination].title}: you get there at {there}. Sit up straight."
    if job := next((job for job in today if job.client != now.place), None):
        first = "Finish here. Then " if any(one.client == now.place for one in today) else ""
        return first + _appointment(now, job)
    if today:
        return f"Make {CLIENTS[now.place].name} happy. Nothing after this, so take your time."
    if now.minute >= YAWN_MINUTE:
        return "BED. At two you will drop where you stand."
    if now.unanswered:
        return "People have rung. Book them in at the computer."
    if now.minute < kind_of(now.day).quiet_until_minute:
        return f"No engines before {clock_face(kind_of(now.day).quiet_until_minute)}."
    if now.minute < QUIET_FROM_MINUTE:
        return f"My own lawn, if you please. No engines after {clock_face(QUIET_FROM_MINUTE)}."
    job = next((job for job in now.bookings if job.day == now.day + 1), None)
    tomorrow = f" Tomorrow: {CLIENTS[job.client].name}, {clock_face(job.minute)}." if job else ""
    return f"Bed{f' by {clock_face(_BED_BY_MINUTE)}' * (now.minute < _BED_BY_MINUTE)}.{tomorrow}"


def _appointment(now: Outlook, job: Booking) -> str:
    leave, who = _leave_by(now, job), CLIENTS[job.client].name
    how = "Catch the bus at" if now.vehicle == BUS else "Leave by"
    hurry = f"{how} {clock_face(leave)}." if now.minute <= leave else "You should have left!"
    return f"{who}, {clock_face(job.minute)}. {hurry}"
