"""When a client is out on the porch."""

import math
from collections.abc import Iterable

from rules.business.bookings import Booking
from rules.ground.geometry import Point
from rules.ground.places import CLIENTS, PLACES
from rules.town.affairs import LEMONADE_CARRYING_MINUTES, Lemonade
from rules.town.hours import LUNCH_MINUTES, QUIET_FROM_MINUTE

# They come out to look for us this long before the job.
_EXPECTS_MINUTES = 30
# Farther than an arm can knock from, so the door is answered in time.
_AT_THE_DOOR_M = 3.4
# With the glass set down, this long to step back from the stool.
LEMONADE_SERVED_MINUTES = LEMONADE_CARRYING_MINUTES + 1


def client_is_out(
    place: str,
    minute: float,
    bookings: Iterable[Booking],
    callers: Iterable[Point],
    lemonade: Lemonade | None,
) -> bool:
    """`bookings` are today's unpaid ones, and `callers` are where that place's siblings are."""
    if place not in CLIENTS:
        return False
    house = PLACES[place].house
    if any(math.dist(at, (house.door_x, house.box.y0)) < _AT_THE_DOOR_M for at in callers):
        return True
    if lemonade and lemonade.place == place and minute < lemonade.minute + LEMONADE_SERVED_MINUTES:
        return True
    if not CLIENTS[place].night and (int(minute) in LUNCH_MINUTES or minute >= QUIET_FROM_MINUTE):
        return False
    return any(job.client == place and minute >= job.minute - _EXPECTS_MINUTES for job in bookings)
