"""Bookings, lateness, money and reputation."""

from typing import Annotated

from msgspec import Meta, Struct

from rules.calendar import PASS_OUT_MINUTE
from rules.ground.places import PLACES

STARTING_MONEY = 40
STARTING_REPUTATION = 30
LEAST_REPUTATION = 10
MOST_REPUTATION = 100
OVERLOOKED_LATE_MINUTES = 30
LATE_DENT = 4
# A client books again once less than this share of their lawn passes for cut.
LONG_AGAIN_UNDER = 0.25
REPUTATION_FOR = {"S": 5, "A": 3, "B": 1, "C": -1, "D": -4}


class Booking(Struct, frozen=True):
    """A job for today. `late` is None until someone arrives, which is when it is judged."""

    client: str
    minute: Annotated[int, Meta(ge=0, le=PASS_OUT_MINUTE)]
    late: bool | None = None

    def __post_init__(self) -> None:
        if self.client not in PLACES or not PLACES[self.client].client:
            raise ValueError(f"there is no client called {self.client!r}")


def bookings_for(long_lawns: list[str]) -> tuple[Booking, ...]:
    """Each client whose lawn has grown long wants it done at their usual hour."""
    clients = ((place, PLACES[place].client) for place in long_lawns)
    bookings = (
        Booking(place, client.first_day_minute)
        for place, client in clients
        if client and client.first_day_minute
    )
    return tuple(sorted(bookings, key=lambda booking: booking.minute))


def reputation_after(reputation: int, grade: str, *, late: bool) -> int:
    change = REPUTATION_FOR[grade] - (LATE_DENT if late else 0)
    return max(LEAST_REPUTATION, min(MOST_REPUTATION, reputation + change))
