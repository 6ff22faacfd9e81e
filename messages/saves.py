"""A game as a save holds it, and the save points that write one.

Each part has one owner, who is built from it and hands it back at a save point.
The defaults are a new game.
"""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct, field

from messages.kinds import Errand, Message
from rules.business import (
    LEAST_REPUTATION,
    MOST_REPUTATION,
    STARTING_MONEY,
    STARTING_REPUTATION,
    Booking,
    bookings_for,
)
from rules.calendar import PASS_OUT_MINUTE, WAKE_MINUTE
from rules.grass.lawn import LawnMemory
from rules.ground.places import HOME, PLACES
from rules.ground.walking import MAX_SIBLINGS
from rules.saving import NAME_MAX, SavePoint

Name = Annotated[str, Meta(min_length=1, max_length=NAME_MAX)]
Day = Annotated[int, Meta(ge=1, le=1_000_000)]
Minute = Annotated[float, Meta(ge=WAKE_MINUTE, lt=PASS_OUT_MINUTE)]
Money = Annotated[int, Meta(ge=-(10**12), le=10**12)]
Played = Annotated[float, Meta(ge=0, le=1e10)]
MAX_SEED = 2**63 - 1
Seed = Annotated[int, Meta(ge=0, le=MAX_SEED)]
# A hash of the identity that a guest shows this host, so not a secret.
PlayerId = Annotated[str, Meta(max_length=64)]
Spot = Literal["bed", "sofa", "lawn", "portrait", "door"]


class ClockPart(Struct, frozen=True):
    day: Day = 1
    minute: Minute = WAKE_MINUTE
    played_s: Played = 0.0
    # Whether the present minute has had its timed events.
    struck: bool = False


class SessionPart(Struct, frozen=True):
    siblings: Annotated[tuple[Name, ...], Meta(min_length=1, max_length=MAX_SIBLINGS)]
    place: str = HOME
    spot: Spot = "bed"

    def __post_init__(self) -> None:
        client = self.place in PLACES and PLACES[self.place].client
        if not (client if self.spot == "door" else self.place == HOME):
            raise ValueError(f"there is no {self.spot} at {self.place!r}")


class RoomPart(Struct, frozen=True):
    # Who plays each sibling, by number: a guest's player id, or "" for the host's and a free one.
    players: Annotated[tuple[PlayerId, ...], Meta(max_length=MAX_SIBLINGS)] = ()


class WorkPart(Struct, frozen=True):
    money: Money = STARTING_MONEY
    reputation: Annotated[int, Meta(ge=LEAST_REPUTATION, le=MOST_REPUTATION)] = STARTING_REPUTATION
    bookings: Annotated[tuple[Booking, ...], Meta(max_length=64)] = bookings_for(list(PLACES))


class PortraitPart(Struct, frozen=True):
    greetings: Annotated[int, Meta(ge=0, le=10**9)] = 0
    last_line: str = ""


class PhonePart(Struct, frozen=True):
    scolding_due: bool = False


class LawnsPart(Struct, frozen=True):
    # The tools that came along to the save's place. The rest are at home.
    tools_along: tuple[str, ...] = ()
    # By place. A lawn that is not here starts overgrown.
    lawns: dict[str, LawnMemory] = field(default_factory=dict)


Part = ClockPart | RoomPart | SessionPart | WorkPart | PortraitPart | PhonePart | LawnsPart


class SavedGame(Struct, frozen=True):
    name: Name
    seed: Seed
    session: SessionPart
    point: SavePoint = SavePoint.INTRO
    clock: ClockPart = ClockPart()
    work: WorkPart = WorkPart()
    portrait: PortraitPart = PortraitPart()
    phone: PhonePart = PhonePart()
    lawns: LawnsPart = field(default_factory=LawnsPart)
    room: RoomPart = RoomPart()


class GameLoaded(Message, frozen=True):
    """The core actors are built afresh from `game`, and wait in the room."""

    save_id: str
    game: SavedGame
    new: bool = False


class LeaveGame(Message, frozen=True):
    """Back to the title, saving nothing."""


class SaveGame(Message, frozen=True):
    """A save point. Every owner answers with its part in the same round."""

    waits_for_quiet: ClassVar[bool] = True
    point: SavePoint
    sibling: int


class PartHandedIn(Message, frozen=True):
    part: Part


class PhotoTaken(Errand, frozen=True):
    """For the save points of that step: RGB at `PHOTO_SIZE`, top row first; None if it failed."""

    step: int
    pixels: bytes | None


class Saved(Message, frozen=True):
    """The save point of that step is safely on disk."""

    save_id: str
    step: int
    reason: SavePoint
    place: str
    day: Day
    minute: Minute
    played_s: Played
    money: Money

    @classmethod
    def of(cls, game: SavedGame, save_id: str, step: int) -> "Saved":
        clock, place = game.clock, game.session.place
        when = clock.day, clock.minute, clock.played_s
        return cls(save_id, step, game.point, place, *when, game.work.money)


class SaveFailed(Message, frozen=True):
    step: int
    error: str
