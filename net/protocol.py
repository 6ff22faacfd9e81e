"""What each side may say, and whom the host lets in. No I/O."""

import hashlib
import hmac
from collections.abc import Sequence
from enum import Enum, StrEnum, auto
from typing import Annotated

from msgspec import Meta, Struct

from messages.album import AlbumListed, AlbumRequest, StoryListed
from messages.saves import Name
from messages.together import GameJoined, GuestCommand, HostSaid
from rules.saving import clean_name
from rules.seating import seat_for

MOST_GUEST_BYTES = 1024
MOST_HOST_BYTES = 4 * 1024 * 1024
PHOTO_PIECE_BYTES = 8 * 1024

_Seconds = Annotated[float, Meta(ge=0, le=1e12)]


class _Said(Struct, frozen=True, tag=True):
    pass


class Hello(_Said, frozen=True):
    """A guest's first words, said only once the host's certificate has been checked."""

    identity: Annotated[bytes, Meta(min_length=32, max_length=32)]
    # From the invite; empty for someone who has only the address.
    token: Annotated[bytes, Meta(max_length=32)]
    name: Name | None

    def __post_init__(self) -> None:
        if self.name is not None and clean_name(self.name) != self.name:
            raise ValueError("not a clean name")

    @property
    def player(self) -> str:
        """What the save keeps. Reading it there gets nobody in."""
        return hashlib.sha256(self.identity).hexdigest()[:32]


class Ping(_Said, frozen=True):
    sent_at: _Seconds


class Pong(_Said, frozen=True):
    sent_at: _Seconds
    played_s: _Seconds


class ResendLawn(_Said, frozen=True):
    pass


class Knocking(_Said, frozen=True):
    """The host has been asked."""


class Photo(_Said, frozen=True):
    step: int
    jpeg: bytes


class PhotoPiece(_Said, frozen=True):
    """Of the album photo that was asked for. One that does not read has a single empty piece."""

    jpeg: Annotated[bytes, Meta(max_length=PHOTO_PIECE_BYTES)]
    last: bool


class AlbumShut(_Said, frozen=True):
    """The host could not read its album."""


class Parting(StrEnum):
    """Why a host sends a guest away. The words are the guest's own, never the host's."""

    FULL = "full"
    REFUSED = "refused"
    UNANSWERED = "unanswered"
    WRONG_INVITE = "wrong_invite"
    HOST_LEFT = "host_left"
    REPLACED = "replaced"


class Goodbye(_Said, frozen=True):
    why: Parting


PARTING_WORDS = {
    Parting.FULL: "That game is full. Its host can hand an absent sibling over to you.",
    Parting.REFUSED: "The host refused to let you in.",
    Parting.UNANSWERED: "The host did not answer your knock. Ask them for an invite.",
    Parting.WRONG_INVITE: "That invite is wrong or out of date. Ask the host for a new one.",
    Parting.HOST_LEFT: "The host has left the game.",
    Parting.REPLACED: "You have joined that game from another window.",
}

AlbumSaid = AlbumListed | StoryListed | PhotoPiece | AlbumShut
GuestSays = Hello | Ping | ResendLawn | AlbumRequest | GuestCommand
HostSays = Knocking | GameJoined | HostSaid | Pong | Photo | AlbumSaid | Goodbye


class Door(Enum):
    COME_IN = auto()
    KNOCK = auto()


def identity_at(fingerprint: bytes, secret: bytes) -> bytes:
    """It is different at every host, so one host cannot pass for you at another."""
    return hmac.digest(secret, fingerprint, "sha256")


def answer_to(hello: Hello, token: bytes, players: Sequence[str]) -> Door | Parting:
    """`players` is who plays each sibling, as the save has it."""
    known = hello.player in players
    if not known and hello.token and not hmac.compare_digest(hello.token, token):
        return Parting.WRONG_INVITE
    if seat_for(hello.player, players) is None:
        return Parting.FULL
    return Door.COME_IN if known or hello.token else Door.KNOCK
