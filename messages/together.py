"""Playing together: opening a game, joining one, and what a guest hears from its host.

Whatever is secret is held as bytes, of which traces and crash reports give only the size.
"""

from typing import Annotated, NamedTuple

from msgspec import Meta, Struct, field

from messages.clock import (
    ClockView,
    Cuckoo,
    DayStarted,
    PassedOut,
    StoreRunEnded,
    VoteForStoreRun,
    VoteToSkip,
)
from messages.errands import Answer, Request
from messages.grandma import CallRang, GazeView, PhoneView, PortraitSpoke, VoicemailPlayed
from messages.home import (
    BirthdayHeld,
    ChoreDone,
    ChoresView,
    ComputerCommand,
    HouseView,
    LoadEverything,
    PortraitHung,
    ReadingBegan,
)
from messages.kinds import Errand, Message, SiblingNumber, View
from messages.lawns import HazardsView, LawnFinished, Mishap, PickedUp, StoneThrown
from messages.purse import BillsPaid, Bought, CompanyRegistered, PurseView
from messages.ride import Arrived, AskForRide, LeaveNow, PlanRide, RideStarted, VehiclesView
from messages.room import GameStarted, RoomView, SetReady, SiblingJoined, SiblingLeft
from messages.saves import Saved, SaveFailed, Seed
from messages.siblings import Move, Refused, SiblingView, Thought, Unstick, Use
from messages.tools import LoadTool, PutDown, RanDry, Stalled, ToolsView, ToolTaken
from messages.town import Complaint, NoteRead, Tipped, TownView
from messages.work import ClientSpoke, JobBooked, JobMoved, JobPaid, Knock, WorkView
from rules.calendar import Day
from rules.grass.lawn import LawnMemory, Stroke

# All that a host accepts from a guest.
GuestCommand = (
    Move
    | Use
    | PutDown
    | Unstick
    | LoadEverything
    | PlanRide
    | AskForRide
    | LeaveNow
    | VoteToSkip
    | VoteForStoreRun
    | SetReady
    | ComputerCommand
)

# All that a host passes on. The sky and the town's hours are not here: a guest computes them
# from the clock and the seed.
SharedView = (
    ClockView
    | RoomView
    | SiblingView
    | VehiclesView
    | ToolsView
    | WorkView
    | PurseView
    | GazeView
    | PhoneView
    | HazardsView
    | HouseView
    | ChoresView
    | TownView
)
SharedEvent = (
    GameStarted
    | SiblingJoined
    | SiblingLeft
    | Refused
    | Thought
    | Cuckoo
    | PassedOut
    | DayStarted
    | RideStarted
    | Arrived
    | ToolTaken
    | LawnFinished
    | LoadTool
    | Knock
    | ClientSpoke
    | JobPaid
    | PortraitSpoke
    | CallRang
    | Saved
    | SaveFailed
    | Stalled
    | RanDry
    | PickedUp
    | StoneThrown
    | Mishap
    | JobBooked
    | JobMoved
    | Bought
    | BillsPaid
    | CompanyRegistered
    | StoreRunEnded
    | ReadingBegan
    | ChoreDone
    | PortraitHung
    | BirthdayHeld
    | Complaint
    | NoteRead
    | Tipped
    | VoicemailPlayed
)

_Centimetres = Annotated[int, Meta(ge=-100_000, le=100_000)]


class Step(NamedTuple):
    """A sibling's newest pose, in few bytes."""

    sibling: SiblingNumber
    x_cm: _Centimetres
    y_cm: _Centimetres
    heading: Annotated[int, Meta(ge=0, le=360)]
    pitch: Annotated[int, Meta(ge=-90, le=90)]
    working: bool


class Mown(NamedTuple):
    sibling: SiblingNumber
    stroke: Stroke


class Happened(NamedTuple):
    day: Day
    minute: Annotated[float, Meta(ge=0, le=2000)]
    event: SharedEvent


class HostSaid(Message, frozen=True, omit_defaults=True):
    """All that has changed since the last of these. The lawn is the one the guest stands at."""

    confirmed: int
    views: tuple[SharedView, ...] = ()
    steps: tuple[Step, ...] = ()
    mown: tuple[Mown, ...] = ()
    events: tuple[Happened, ...] = ()
    lawn: tuple[str, LawnMemory] | None = None
    digest: str = ""


class GameJoined(Message, frozen=True):
    """This machine is now a guest in that game, of which `first` is the whole."""

    save_id: str
    name: str
    seed: Seed
    me: SiblingNumber
    first: HostSaid


class HostClockRead(Message, frozen=True):
    """The best guess at the host's play time at this very moment."""

    played_beats: int


class LinkView(View, frozen=True):
    sent: int
    confirmed: int


class StampView(View, frozen=True):
    """When, by the host's clock, the next event was due."""

    day: int
    minute: float


class LawnDiffers(Message, frozen=True):
    """This guest's lawn is no longer the host's."""


class PhotoArrived(Errand, frozen=True):
    """The host's photo for the `Saved` of that step, which follows. RGB at `PHOTO_SIZE`."""

    step: int
    pixels: bytes


class OpenGame(Request, frozen=True):
    pass


class GameOpened(Answer, frozen=True):
    invite: bytes
    address: str


class JoinGame(Request, frozen=True):
    """`where` is an invite or an address, as UTF-8. `Done` once in the host's room or game."""

    where: bytes
    sibling_name: str | None = None


class StopJoining(Errand, frozen=True):
    pass


class AnswerKnock(Request, frozen=True):
    """The host's yes or no to the stranger who has waited longest."""

    admit: bool


class StrangerKnocked(Errand, frozen=True):
    name: str


class SentToTitle(Errand, frozen=True):
    reason: str


class DoorShown(Errand, frozen=True):
    """How this machine stands with others, after every change."""

    # Set while the game is open.
    invite: bytes | None = None
    address: str = ""
    # The names of the strangers who wait for a yes, longest first.
    strangers: tuple[str, ...] = ()
    # This machine is joining, and waits for the host's yes.
    knocking: bool = False


class FindGames(Request, frozen=True):
    pass


class OpenGameFound(Struct, frozen=True):
    name: str
    host: str
    address: str


class GamesFound(Answer, frozen=True):
    games: tuple[OpenGameFound, ...]
    # The address that was last joined, or "".
    last_address: str


class Profile(Struct, frozen=True):
    """Who this machine is to others, and whom it has met."""

    secret: bytes = b""
    # The host's key and certificate, as PEM.
    certificate: bytes = b""
    # The fingerprint last seen at each address.
    known_hosts: dict[str, bytes] = field(default_factory=dict)
    last_address: str = ""


class UpdateProfile(Request, frozen=True):
    """Adds what is set in `profile`. A secret or certificate that is stored already stays."""

    profile: Profile


class ProfileShown(Answer, frozen=True):
    profile: Profile
