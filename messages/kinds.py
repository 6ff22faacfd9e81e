"""The kinds of message. The kind decides how the runtime carries one."""

from collections.abc import Callable
from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from rules.ground.walking import MAX_SIBLINGS

SiblingNumber = Annotated[int, Meta(ge=0, lt=MAX_SIBLINGS)]
# Of a thing, a place or a company, as a command gives it.
LONGEST_NAME = 64
Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
# Whoever plays on the machine that runs the game.
HOST = 0


class Message(Struct, frozen=True, tag=True):
    # Held back until no other mail is on its way, so that it finds every actor up to date.
    waits_for_quiet: ClassVar[bool] = False


# How an actor says something.
Post = Callable[[Message], None]


class Command(Message, frozen=True):
    """What a player does. There is no other way to change a game."""

    sibling: SiblingNumber


class View(Message, frozen=True):
    """An owner's newest facts. Each replaces the one before."""


class Errand(Message, frozen=True):
    """Between edge actors. It changes nothing in the game, so replays leave it out."""
