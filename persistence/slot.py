"""One save as a folder of files: what goes into it, and reading it back."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from msgspec.structs import replace

from messages.saves import SavedGame
from persistence.disk import Disk
from persistence.durable import replace_file
from persistence.format import card, document, lawn, photo, save
from persistence.format.card import Card
from persistence.format.document import DamagedError, Document
from persistence.format.migrations import VERSION, NewerError, version_of
from persistence.refusals import cause_of
from persistence.swap import BACKUPS, SlotFile
from rules.grass.lawn import LawnMemory


def files_of(game: SavedGame, saved_at: datetime, png: bytes | None) -> list[SlotFile]:
    return [
        (save.FILE, save.encode(game, saved_at)),
        (card.FILE, document.render(card.card_of(game, saved_at))),
        *((lawn.file_of(place), lawn.encode(grass)) for place, grass in game.lawns.lawns.items()),
        *([(photo.FILE, png)] if png else []),
    ]


def is_slot(disk: Disk, folder: Path) -> bool:
    """Whether it holds a save, or what is left of one."""
    try:
        return not disk.entries(folder).keys().isdisjoint((save.FILE, card.FILE, BACKUPS))
    except OSError:
        # What cannot be looked into is shown as torn, and never taken for rubbish.
        return True


def read_game(disk: Disk, folder: Path) -> SavedGame:
    """Raises DamagedError or NewerError."""
    if read_card(disk, folder).newer:
        raise NewerError
    game, places = _read(
        disk, folder, save.FILE, document.MOST_BYTES, lambda data: save.decode(document.parse(data))
    )
    return save.with_lawns(game, {place: read_lawn(disk, folder, place) for place in places})


def read_lawn(disk: Disk, folder: Path, place: str) -> LawnMemory:
    return _read(disk, folder, lawn.file_of(place), lawn.MOST_BYTES, lawn.decode)


def read_document(disk: Disk, folder: Path, name: str) -> Document:
    return _read(disk, folder, name, document.MOST_BYTES, document.parse)


def read_card(disk: Disk, folder: Path) -> Card:
    """Whatever reads of the card.

    In place of a lost one, the name and time in the save, or else in the save before it.
    """
    written = Card()
    with suppress(DamagedError):
        written = _read(disk, folder, card.FILE, card.MOST_BYTES, card.decode)
    if written.saved_at == card.NEVER and not written.newer:
        for name in (save.FILE, f"{BACKUPS}/1/{card.FILE}"):
            with suppress(DamagedError):
                other = card.salvage(read_document(disk, folder, name))
                if other.saved_at != card.NEVER:
                    return replace(
                        written, name=written.name or other.name, saved_at=other.saved_at
                    )
    return written


def write_card(disk: Disk, folder: Path, mended: Card) -> None:
    replace_file(disk, folder / card.FILE, document.render(mended))


def read_png(disk: Disk, file: Path) -> bytes | None:
    try:
        return disk.read(file, photo.MOST_BYTES)
    except OSError:
        return None


def is_newer(disk: Disk, folder: Path) -> bool:
    with suppress(DamagedError):
        if version_of(read_document(disk, folder, save.FILE)) > VERSION:
            return True
    return read_card(disk, folder).newer


def _read[T](
    disk: Disk, folder: Path, name: str, most_bytes: int, decode: Callable[[bytes], T]
) -> T:
    try:
        return decode(disk.read(folder / name, most_bytes))
    except OSError as error:
        raise DamagedError(f"{name}: {cause_of(error)}") from error
    except DamagedError as error:
        raise DamagedError(f"{name}: {error}") from error
