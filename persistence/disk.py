"""Every file operation and lock goes through a `Disk`, so tests can fail each one in turn."""

import errno
import os
import shutil
import stat
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Protocol

import filelock

# Long enough to outwait another copy of the game that is only mending a card.
LOCK_PATIENCE_S = 0.25
# Opening a stray pipe must not wait for a writer, and Windows must leave line ends alone.
_READING = os.O_RDONLY | (os.O_BINARY if sys.platform == "win32" else os.O_NONBLOCK)

Unlock = Callable[[], None]


class Disk(Protocol):
    """Any operation may raise OSError. Nothing outlasts a power cut until it has been synced."""

    def entries(self, folder: Path) -> dict[str, bool]:
        """Each name in the folder and whether it is a folder. Empty if there is no such folder."""
        ...

    def read(self, file: Path, most_bytes: int) -> bytes:
        """The whole file. One that is longer is an error."""
        ...

    def write(self, file: Path, data: bytes, *, private: bool = False) -> None:
        """A `private` file is closed to other users before anything is put in it."""

    def make_folder(self, folder: Path) -> None:
        """It may be there already."""

    def sync_file(self, file: Path) -> None: ...

    def sync_folder(self, folder: Path) -> None: ...

    def rename(self, source: Path, target: Path) -> None:
        """In one step. It replaces a file, but not a folder."""

    def remove(self, path: Path) -> None:
        """A file, or a folder and all in it."""

    def lock(self, file: Path) -> Unlock | None:
        """None if someone else holds it. A lock ends with its process."""

    def pause(self, seconds: float) -> None: ...


class RealDisk:
    def entries(self, folder: Path) -> dict[str, bool]:
        try:
            with os.scandir(folder) as found:
                return {entry.name: _is_folder(entry) for entry in found}
        except FileNotFoundError, NotADirectoryError:
            return {}

    def read(self, file: Path, most_bytes: int) -> bytes:
        descriptor = os.open(file, _READING)
        try:
            facts = os.fstat(descriptor)
            if not stat.S_ISREG(facts.st_mode):
                raise OSError(errno.EINVAL, "Not a plain file")
            if facts.st_size > most_bytes:
                raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
            data = os.read(descriptor, facts.st_size)
            while more := os.read(descriptor, facts.st_size - len(data)):
                data += more
            return data
        finally:
            os.close(descriptor)

    def write(self, file: Path, data: bytes, *, private: bool = False) -> None:
        if private:
            file.unlink(missing_ok=True)
            file.touch(mode=0o600)
        file.write_bytes(data)

    def make_folder(self, folder: Path) -> None:
        folder.mkdir(exist_ok=True)

    def sync_file(self, file: Path) -> None:
        # Windows flushes only what is open for writing.
        _flush(file, os.O_RDWR)

    def sync_folder(self, folder: Path) -> None:
        # Windows cannot open a folder this way; NTFS journals its entries in order.
        if sys.platform != "win32":
            try:
                _flush(folder, os.O_RDONLY)
            except OSError as error:
                # Nor can some shared drives sync one, and that is no reason never to save.
                if error.errno not in (errno.EINVAL, errno.ENOTSUP):
                    raise

    def rename(self, source: Path, target: Path) -> None:
        source.replace(target)

    def remove(self, path: Path) -> None:
        if stat.S_ISDIR(path.lstat().st_mode):
            shutil.rmtree(path)
        else:
            path.unlink()

    def lock(self, file: Path) -> Unlock | None:
        # It is taken on one worker thread and may be let go on another.
        lock = filelock.FileLock(file, timeout=LOCK_PATIENCE_S, thread_local=False)
        try:
            lock.acquire()
        except filelock.Timeout:
            return None
        return lock.release

    def pause(self, seconds: float) -> None:
        time.sleep(seconds)


def _is_folder(entry: os.DirEntry[str]) -> bool:
    try:
        return entry.is_dir()
    except OSError:
        # A stray link that loops must not hide its neighbours.
        return False


def _flush(path: Path, mode: int) -> None:
    descriptor = os.open(path, mode)
    try:
        os.fsync(descriptor)
        if sys.platform == "darwin":
            import fcntl

            # There, fsync stops at the drive's cache. Network volumes can do no better.
            try:
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            except OSError as error:
                if error.errno != errno.ENOTSUP:
                    raise
    finally:
        os.close(descriptor)
