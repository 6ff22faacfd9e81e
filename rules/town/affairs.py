"""The little that the town remembers: who has complained, and who has made lemonade."""

from typing import Annotated

from msgspec import Meta, Struct

from rules.calendar import MINUTES_PER_DAY, Day
from rules.ground.neighbours import neighbours_of
from rules.ground.places import CLIENTS, HOMES, PLACES
from rules.town.noise import LEANS_OUT_MINUTES

LEMONADE_TIP = 5
# A client is indoors this long before coming out with it, and then takes this long to set it down.
LEMONADE_MAKING_MINUTES = 5
LEMONADE_CARRYING_MINUTES = 2
# From the shout to the note on the porch.
NOTE_TAKES_MINUTES = 3

_Minute = Annotated[int, Meta(ge=0, le=2 * MINUTES_PER_DAY)]


class Grumble(Struct, frozen=True):
    """`neighbour` counts along `neighbours_of` the place."""

    place: str
    neighbour: int
    day: Day
    minute: _Minute

    def __post_init__(self) -> None:
        if self.place not in PLACES or not 0 <= self.neighbour < len(neighbours_of(self.place)):
            raise ValueError(f"nobody like that lives near {self.place!r}")

    def note_has_come(self, day: int, minute: float) -> bool:
        return (day, minute) >= (self.day, self.minute + NOTE_TAKES_MINUTES)


class Lemonade(Struct, frozen=True):
    place: str
    # When the client came out with it.
    minute: _Minute
    # Or paid for at the door: the tip has been had.
    drunk: bool = False

    def __post_init__(self) -> None:
        if self.place not in CLIENTS:
            raise ValueError(f"nobody makes lemonade at {self.place!r}")

    def stands_ready(self, minute: float) -> bool:
        return not self.drunk and minute >= self.minute + LEMONADE_CARRYING_MINUTES


class Affairs(Struct, frozen=True):
    # Today's latest at each place, and at each home the one whose note is still unread.
    grumbles: Annotated[tuple[Grumble, ...], Meta(max_length=64)] = ()
    notes: Annotated[tuple[Grumble, ...], Meta(max_length=64)] = ()
    # Today's one glass.
    lemonade: Lemonade | None = None

    def __post_init__(self) -> None:
        if any(note.place not in HOMES for note in self.notes):
            raise ValueError("a note is on a porch that is not ours")

    def grumble_at(self, place: str) -> Grumble | None:
        return next((grumble for grumble in self.grumbles if grumble.place == place), None)

    def shouting_at(self, place: str, minute: float) -> Grumble | None:
        """While that neighbour is at the window."""
        last = self.grumble_at(place)
        return last if last and 0 <= minute - last.minute < LEANS_OUT_MINUTES else None

    def note_at(self, place: str) -> Grumble | None:
        return next((note for note in self.notes if note.place == place), None)


def lemonade_spot(place: str) -> tuple[float, float, float]:
    """On a stool, across the door from where the client stands."""
    lot = PLACES[place]
    client = CLIENTS[place].at
    return 2 * lot.house.door_x - client.x, client.y - 0.2, 0.6


def note_spot(place: str) -> tuple[float, float, float]:
    """On the porch floor, in the way of anyone going in or out."""
    lot = PLACES[place]
    return lot.house.door_x - 0.35, lot.porch.y0 + 0.5, 0.12
