"""What the window and the console ask of the other edge actors, and the answers."""

from enum import StrEnum

from msgspec import Struct

from messages.kinds import Errand
from messages.settings import Settings
from rules.difficulty import Difficulty


class Request(Errand, frozen=True):
    """Gets exactly one `Answer` with the same ticket."""

    ticket: int


class Answer(Errand, frozen=True):
    ticket: int


class Done(Answer, frozen=True):
    save_id: str = ""


class Declined(Answer, frozen=True):
    """`reason` is a sentence for the player. `save_id` is the save at fault, if one is."""

    reason: str
    save_id: str = ""


class NewGame(Request, frozen=True):
    name: str
    siblings: tuple[str, ...]
    difficulty: Difficulty = Difficulty()


class LoadSave(Request, frozen=True):
    save_id: str


class LoadNewest(Request, frozen=True):
    pass


class RestoreSave(Request, frozen=True):
    """Make a new polaroid from the newest backup that reads, and play it."""

    save_id: str


class RenameSave(Request, frozen=True):
    save_id: str
    name: str


class DiscardSave(Request, frozen=True):
    save_id: str


class Status(StrEnum):
    UNCHECKED = "unchecked"
    OK = "ok"
    DAMAGED = "damaged"
    NEWER = "newer"


class Polaroid(Struct, frozen=True):
    """A save as the fridge shows it. What cannot be read of a torn one is None."""

    id: str
    name: str
    status: Status
    siblings: tuple[str, ...] = ()
    day: int | None = None
    minute: float | None = None
    money: int | None = None
    played_s: float | None = None
    place: str | None = None
    # Changes whenever the photo does.
    saved_at: str = ""
    difficulty: str | None = None


class ListSaves(Request, frozen=True):
    """From the cards alone, which is quick, or `checked` by reading each save whole."""

    checked: bool


class SavesListed(Answer, frozen=True):
    """Newest first."""

    polaroids: tuple[Polaroid, ...]


class FetchPhoto(Request, frozen=True):
    save_id: str


class PhotoFetched(Answer, frozen=True):
    """RGB at `PHOTO_SIZE`, top row first, or None where there is no photo that reads."""

    save_id: str
    pixels: bytes | None


class ChangeSetting(Request, frozen=True):
    """`value` is text, as typed."""

    key: str
    value: str


class SettingsShown(Errand, frozen=True):
    """At start, and after every change."""

    settings: Settings


class TakeScreenshot(Request, frozen=True):
    path: str


class PassTime(Request, frozen=True):
    """Done once all that was sent before has taken effect, and up to `span_s` game seconds more.

    This is what moves fake time. In real time any span but 0 waits for the next tick.
    """

    span_s: int


class TakeDigest(Request, frozen=True):
    pass


class DigestTaken(Answer, frozen=True):
    digest: str


class Quit(Errand, frozen=True):
    """Finish the saves under way, then stop."""
