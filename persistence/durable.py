"""Small changes to a disk that either happen whole or not at all."""

import errno
from contextlib import suppress
from pathlib import Path

from persistence.disk import Disk

# Virus scanners and indexers hold a fresh file open for a moment, which denies a rename.
RENAME_PATIENCE_S = 2.0
RENAME_RETRY_S = 0.05
_PASSING_ERRORS = (errno.EACCES, errno.EPERM, errno.EBUSY)


def rename(disk: Disk, source: Path, target: Path) -> None:
    for _ in range(round(RENAME_PATIENCE_S / RENAME_RETRY_S)):
        try:
            return disk.rename(source, target)
        except OSError as error:
            if error.errno not in _PASSING_ERRORS:
                raise
        disk.pause(RENAME_RETRY_S)
    return disk.rename(source, target)


def replace_file(disk: Disk, file: Path, data: bytes, *, private: bool = False) -> None:
    beside = file.with_name(f"{file.name}.tmp")
    try:
        disk.write(beside, data, private=private)
        disk.sync_file(beside)
        rename(disk, beside, file)
    except OSError:
        with suppress(OSError):
            disk.remove(beside)
        raise
    disk.sync_folder(file.parent)


def make_folders(disk: Disk, folder: Path) -> None:
    """The folder, and any above it that are missing."""
    try:
        disk.make_folder(folder)
    except FileNotFoundError:
        if folder.parent == folder:
            raise
        make_folders(disk, folder.parent)
        disk.make_folder(folder)
    # A folder above ours may be closed to us, and then we did not just add to it.
    with suppress(PermissionError):
        disk.sync_folder(folder.parent)
