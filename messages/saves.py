"""A game as a save holds it, and the save points that write one.

Each part has one owner, who is built from it and hands it back at a save point.
The defaults are a new game.
"""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct, field

from messages.grandma import Voicemail
from messages.kinds import Errand, Message
from rules.business.bookings import FIRST_BOOKINGS, Booking, Enquiry
from rules.business.reputation import (
    CALLS_A_DAY,
    LEAST_REPUTATION,
    MOST_REPUTATION,
    STARTING_REPUTATION,
)
from rules.business.wares import LEDGER_ENTRIES, STARTING_MONEY, Entry
from rules.calendar import PASS_OUT_MINUTE, WAKE_MINUTE, Day
from rules.difficulty import Difficulty
from rules.grass.lawn import LawnMemory
from rules.grass.loose import Loose, Pane
from rules.grass.motor import CAN_LITRES, STARTING_LITRES
from rules.grass.tools import Wear
from rules.ground.places import CLIENTS, COTTAGE, HOME, HOMES
from rules.ground.walking import MAX_SIBLINGS
from rules.home.household import Household
from rules.home.notices import MOST_NOTICES, Notice
from rules.saving import NAME_MAX, SavePoint
from rules.town.affairs import Affairs

Name = Annotated[str, Meta(min_length=1, max_length=NAME_MAX)]
Minute = Annotated[float, Meta(ge=WAKE_MINUTE, lt=PASS_OUT_MINUTE)]
Money = Annotated[int, Meta(ge=-(10**12), le=10**12)]
Played = Annotated[float, Meta(ge=0, le=1e10)]
MAX_SEED = 2**63 - 1
Seed = Annotated[int, Meta(ge=0, le=MAX_SEED)]
# A hash of the identity that a guest shows this host, so not a secret.
PlayerId = Annotated[str, Meta(max_length=64)]
Spot = Literal["bed", "sofa", "lawn", "portrait", "grandma", "door"]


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
        if self.place not in {"door": CLIENTS, "grandma": (COTTAGE,)}.get(self.spot, HOMES):
            raise ValueError(f"there is no {self.spot} at {self.place!r}")


class RoomPart(Struct, frozen=True):
    # Who plays each sibling, by number: a guest's player id, or "" for the host's and a free one.
    players: Annotated[tuple[PlayerId, ...], Meta(max_length=MAX_SIBLINGS)] = ()


class RidePart(Struct, frozen=True):
    # Which vehicle is at the save's place. The other is at grandma's.
    in_the_van: bool = False


class WorkPart(Struct, frozen=True):
    reputation: Annotated[int, Meta(ge=LEAST_REPUTATION, le=MOST_REPUTATION)] = STARTING_REPUTATION
    bookings: Annotated[tuple[Booking, ...], Meta(max_length=64)] = FIRST_BOOKINGS
    enquiries: Annotated[tuple[Enquiry, ...], Meta(max_length=64)] = ()
    # The day on which each client last paid.
    served: dict[str, Day] = field(default_factory=dict)


class PursePart(Struct, frozen=True):
    money: Money = STARTING_MONEY
    owned: tuple[str, ...] = ()
    company: Annotated[str, Meta(max_length=NAME_MAX)] = ""
    ledger: Annotated[tuple[Entry, ...], Meta(max_length=LEDGER_ENTRIES)] = ()


class PortraitPart(Struct, frozen=True):
    greetings: Annotated[int, Meta(ge=0, le=10**9)] = 0
    last_line: str = ""
    # What she has yet to bring up, and what she has nagged about today.
    noticed: Annotated[tuple[Notice, ...], Meta(max_length=MOST_NOTICES)] = ()
    nagged: Annotated[tuple[Notice, ...], Meta(max_length=64)] = ()
    # When each sibling last said hi, and when her lawn last looked cut.
    greeted_days: Annotated[tuple[Day, ...], Meta(max_length=MAX_SIBLINGS)] = ()
    mown_day: Day = 1
    slept_in: tuple[str, ...] = ()


class PhonePart(Struct, frozen=True):
    scolding_due: bool = False
    # How many clients have rung today.
    calls: Annotated[int, Meta(ge=0, le=CALLS_A_DAY)] = 0
    voicemail: Annotated[tuple[Voicemail, ...], Meta(max_length=64)] = ()


class LawnsPart(Struct, frozen=True):
    # By place. A lawn that is not here is as its place's data describes it.
    lawns: dict[str, LawnMemory] = field(default_factory=dict)


class ShedPart(Struct, frozen=True):
    # The tools that came along to the save's place. The rest are at grandma's.
    tools_along: tuple[str, ...] = ()
    # By mower. One that is not here is as new.
    wear: dict[str, Wear] = field(default_factory=dict)
    can_litres: Annotated[float, Meta(ge=0, le=CAN_LITRES)] = STARTING_LITRES


class HazardsPart(Struct, frozen=True):
    # The lawns that have been strewn today, and what is left on them.
    strewn: tuple[str, ...] = ()
    loose: Annotated[tuple[Loose, ...], Meta(max_length=512)] = ()
    panes: Annotated[tuple[Pane, ...], Meta(max_length=512)] = ()
    # The buried things that have been picked up, by name.
    found: Annotated[tuple[str, ...], Meta(max_length=512)] = ()


Part = (
    ClockPart
    | RoomPart
    | SessionPart
    | RidePart
    | WorkPart
    | PursePart
    | PortraitPart
    | PhonePart
    | LawnsPart
    | ShedPart
    | HazardsPart
    | Household
    | Affairs
)


class SavedGame(Struct, frozen=True):
    name: Name
    seed: Seed
    session: SessionPart
    point: SavePoint = SavePoint.INTRO
    clock: ClockPart = ClockPart()
    difficulty: Difficulty = Difficulty()
    work: WorkPart = field(default_factory=WorkPart)
    purse: PursePart = PursePart()
    portrait: PortraitPart = PortraitPart()
    phone: PhonePart = PhonePart()
    lawns: LawnsPart = field(default_factory=LawnsPart)
    shed: ShedPart = field(default_factory=ShedPart)
    hazards: HazardsPart = HazardsPart()
    household: Household = Household()
    affairs: Affairs = Affairs()
    room: RoomPart = RoomPart()
    ride: RidePart = RidePart()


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
    def of(cls, game: SavedGame, save_id: str, step: int) -> Saved:
        clock, place = game.clock, game.session.place
        when = clock.day, clock.minute, clock.played_s
        return cls(save_id, step, game.point, place, *when, game.purse.money)


class SaveFailed(Message, frozen=True):
    step: int
    error: str
