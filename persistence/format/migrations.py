"""Brings a `save.json` of any older version up to date, one version at a time.

A new field with a default needs no step. Anything else gets a function at the end of `_STEPS`,
which raises `VERSION`, and a real save in `tests/old_saves/`.
"""

import zlib
from collections.abc import Callable
from typing import Annotated

from msgspec import Meta, Struct, to_builtins

from persistence.format.document import DamagedError, Document, checked, render
from rules.business.bookings import FIRST_BOOKINGS
from rules.calendar import PASS_OUT_MINUTE, WAKE_MINUTE
from rules.ground.places import VAN

OLD_SAVE_NAME = "The old save"


class NewerError(Exception):
    """A later version of the game wrote it."""


class _SingleSave(Struct):
    day: int
    minute: Annotated[float, Meta(ge=0, le=PASS_OUT_MINUTE)]
    money: int
    siblings: list[str]


def _from_the_single_save(document: Document) -> Document:
    old = checked(document, _SingleSave)
    minute = min(max(old.minute, WAKE_MINUTE), PASS_OUT_MINUTE - 1)
    return {
        "name": OLD_SAVE_NAME,
        "seed": zlib.crc32(render(old)),
        "point": "bed",
        "session": {"siblings": old.siblings},
        "clock": {"day": old.day, "minute": minute},
        "work": {"money": old.money},
        "lawns": {"lawns": []},
    }


class _Clock(Struct):
    day: int


class _Session(Struct):
    siblings: list[str]


class _Work(Struct):
    money: int
    bookings: list[Document] | None = None


class _BeforeTheStore(Struct):
    clock: _Clock
    session: _Session
    work: _Work
    lawns: Document
    portrait: Document = {}


def _to_a_company(document: Document) -> Document:
    """Money and tools get parts of their own, and bookings a day. Siblings keep their free van."""
    old = checked(document, _BeforeTheStore)
    day, jobs = old.clock.day, old.work.bookings
    jobs = to_builtins(FIRST_BOOKINGS) if jobs is None else jobs
    return document | {
        "work": document["work"] | {"bookings": [job | {"day": day} for job in jobs]},
        "purse": {"money": old.work.money, "owned": [VAN] * (len(old.session.siblings) > 1)},
        "shed": {"tools_along": old.lawns.get("tools_along", [])},
        "portrait": old.portrait | {"mown_day": day},
    }


# The step at index n turns version n into version n + 1. A file with no version is version 0.
_STEPS: tuple[Callable[[Document], Document], ...] = (_from_the_single_save, _to_a_company)
VERSION = len(_STEPS)


def version_of(document: Document) -> int:
    version = document.get("version", 0)
    if type(version) is not int or version < 0:
        raise DamagedError("its version is not a whole number")
    return version


def migrated(document: Document) -> Document:
    version = version_of(document)
    if version > VERSION:
        raise NewerError
    for step in _STEPS[version:]:
        document = step(document)
    return document
