"""`card.json`: what the fridge shows of a save without reading it."""

from contextlib import suppress
from datetime import UTC, datetime
from functools import lru_cache
from typing import Annotated

from msgspec import Meta, Struct

from messages.errands import Polaroid, Status
from messages.saves import Minute, Money, Name, Played, SavedGame
from persistence.format.document import DamagedError, Document, checked, parse
from persistence.format.migrations import VERSION
from rules.calendar import Day
from rules.difficulty import CUSTOM, PRESETS
from rules.ground.places import PLACES
from rules.ground.walking import MAX_SIBLINGS
from rules.saving import clean_name

FILE = "card.json"
MOST_BYTES = 8 * 1024
NEVER = datetime(1970, 1, 1, tzinfo=UTC)
# There must always be a moment just after the newest card.
_TOO_LATE = datetime(9999, 1, 1, tzinfo=UTC)


class Card(Struct, frozen=True):
    """What could not be read has its default."""

    save_version: int = 0
    saved_at: Annotated[datetime, Meta(tz=True)] = NEVER
    name: Name | None = None
    siblings: Annotated[tuple[Name, ...], Meta(max_length=MAX_SIBLINGS)] = ()
    day: Day | None = None
    minute: Minute | None = None
    money: Money | None = None
    played_s: Played | None = None
    place: str | None = None
    difficulty: str | None = None

    def __post_init__(self) -> None:
        if not NEVER <= self.saved_at < _TOO_LATE:
            raise ValueError("no save was made then")
        if self.place is not None and self.place not in PLACES:
            raise ValueError("there is no such place")
        if self.difficulty not in (None, CUSTOM, *PRESETS):
            raise ValueError("there is no such difficulty")
        for name in filter(None, (self.name, *self.siblings)):
            clean_name(name)

    @property
    def newer(self) -> bool:
        return self.save_version > VERSION

    def polaroid(self, save_id: str, status: Status) -> Polaroid:
        return Polaroid(
            id=save_id,
            name=self.name or save_id,
            status=Status.NEWER if self.newer else status,
            siblings=self.siblings,
            day=self.day,
            minute=self.minute,
            money=self.money,
            played_s=self.played_s,
            place=self.place,
            saved_at=self.saved_at.astimezone(UTC).isoformat(timespec="microseconds"),
            difficulty=self.difficulty,
        )


def card_of(game: SavedGame, saved_at: datetime) -> Card:
    return Card(
        save_version=VERSION,
        saved_at=saved_at,
        name=game.name,
        siblings=game.session.siblings,
        day=game.clock.day,
        minute=game.clock.minute,
        money=game.purse.money,
        played_s=game.clock.played_s,
        place=game.session.place,
        difficulty=game.difficulty.title,
    )


# Every card is read again before each save, and few of them have changed.
@lru_cache(maxsize=2048)
def decode(data: bytes) -> Card:
    return salvage(parse(data))


def salvage(document: Document) -> Card:
    """As much as reads: a torn or newer save should still show its name and keep its turn."""
    with suppress(DamagedError):
        return checked(document, Card)
    good = {}
    for key in Card.__struct_fields__:
        with suppress(DamagedError, KeyError):
            checked({key: document[key]}, Card)
            good[key] = document[key]
    return checked(good, Card)
