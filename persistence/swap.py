"""Swaps a slot's folder for a new one, so that a crash at any point leaves one of them whole.

A folder cannot be renamed over a full one. So `<id>.tmp` is written and synced, and renaming it to
`<id>.new` commits it: from then on readers prefer it. It takes over the album and the backups, the
old folder becomes its first backup, and it gets the plain name. Each step after the commit can be
repeated, which is all that recovery does. Whoever calls any of this holds the slot's lock.
"""

import secrets
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from persistence.disk import Disk
from persistence.durable import rename
from rules.saving import BACKUPS_KEPT

UNFINISHED = ".tmp"
COMMITTED = ".new"
BINNED = ".del"
ALBUM = "album"
BACKUPS = "backups"

# A path inside the slot, at most one folder deep, and its bytes.
SlotFile = tuple[str, bytes]


def marked(slot: Path, mark: str) -> Path:
    return slot.with_name(slot.name + mark)


def swap_in(disk: Disk, slot: Path, files: Iterable[SlotFile]) -> None:
    """Returns once the files are durable. If it raises, the slot is still whole."""
    unfinished, committed = marked(slot, UNFINISHED), marked(slot, COMMITTED)
    try:
        _write(disk, unfinished, files)
        rename(disk, unfinished, committed)
        try:
            disk.sync_folder(slot.parent)
        except OSError:
            rename(disk, committed, unfinished)
            raise
    except OSError:
        with suppress(OSError):
            throw_away(disk, unfinished)
        raise
    # The save counts from here on. What cannot be tidied now is tidied by the next recovery.
    with suppress(OSError):
        _settle(disk, slot)


def finish(disk: Disk, slot: Path) -> None:
    """Completes a swap that was committed and then cut short."""
    # The crash may have come before the commit was synced. A power cut must not turn the folder
    # back into rubbish after the album has moved in.
    disk.sync_folder(slot.parent)
    _settle(disk, slot)


def throw_away(disk: Disk, folder: Path) -> None:
    binned = _bin(disk, folder, folder)
    disk.sync_folder(folder.parent)
    with suppress(OSError):
        disk.remove(binned)


def empty_bin(disk: Disk, binned: Path) -> None:
    """Nothing waits on this, and nothing is ever taken out of the bin, so it needs no lock."""
    with suppress(OSError):
        # Or a power cut could bring it back under its old name, half emptied.
        disk.sync_folder(binned.parent)
        disk.remove(binned)


def _write(disk: Disk, folder: Path, files: Iterable[SlotFile]) -> None:
    disk.make_folder(folder)
    # Made now so that it is durable before any backup moves into it.
    disk.make_folder(folder / BACKUPS)
    folders, written = [folder], []
    for name, data in files:
        file = folder / name
        if file.parent not in folders:
            disk.make_folder(file.parent)
            folders.append(file.parent)
        disk.write(file, data)
        written.append(file)
    # Syncing only after all the writes lets the file system commit them together.
    for file in written:
        disk.sync_file(file)
    for each in folders:
        disk.sync_folder(each)


def _settle(disk: Disk, slot: Path) -> None:
    committed = marked(slot, COMMITTED)
    binned = None
    if slot.name in disk.entries(slot.parent):
        old = disk.entries(slot)
        if old.get(ALBUM):
            _hand_over_album(disk, slot / ALBUM, committed / ALBUM)
        _hand_over_backups(disk, slot / BACKUPS, committed / BACKUPS)
        disk.sync_folder(committed)
        if BACKUPS in old:
            binned = _bin(disk, slot, slot / BACKUPS)
        rename(disk, slot, committed / BACKUPS / "1")
        disk.sync_folder(committed / BACKUPS)
    rename(disk, committed, slot)
    if binned:
        empty_bin(disk, binned)
    else:
        disk.sync_folder(slot.parent)


def _hand_over_album(disk: Disk, old: Path, new: Path) -> None:
    """The one new photo joins the many old ones, so that a thick album costs nothing."""
    if new.name in disk.entries(new.parent):
        for photo in disk.entries(new):
            rename(disk, new / photo, old / photo)
        disk.sync_folder(old)
        disk.remove(new)
    rename(disk, old, new)


def _hand_over_backups(disk: Disk, old: Path, new: Path) -> None:
    # A copy of the saves may have left out an empty folder.
    disk.make_folder(new)
    waiting, moved = disk.entries(old), disk.entries(new)
    for number in range(1, BACKUPS_KEPT):
        if str(number) in waiting and str(number + 1) not in moved:
            rename(disk, old / str(number), new / str(number + 1))
    if "1" in moved:
        # Only a copy taken in the middle of a swap has the old save in both places.
        disk.remove(new / "1")
    disk.sync_folder(new)


def _bin(disk: Disk, slot: Path, path: Path) -> Path:
    """A fresh name each time: rubbish that will not go must never block a save."""
    binned = slot.with_name(secrets.token_hex(6) + BINNED)
    rename(disk, path, binned)
    return binned
