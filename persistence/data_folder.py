"""The folder that holds a player's saves, settings and locks."""

import logging
import re
from contextlib import suppress
from pathlib import Path

import platformdirs

from persistence.disk import Disk
from persistence.durable import make_folders
from persistence.format.document import DamagedError
from persistence.old_save import import_old_save
from persistence.profile import ProfileFile
from persistence.refusals import RefusedError, cause_of
from persistence.settings import SettingsFile
from persistence.shelf import Shelf

_PLAIN_WORD = re.compile(r"[\w-]{1,40}")


class DataFolderError(Exception):
    """The game has nowhere to save. Its text is a sentence."""


class DataFolder:
    def __init__(self, disk: Disk, path: Path | None, profile: str | None) -> None:
        """Makes the folder, and finds out now rather than at bedtime if it cannot be written."""
        if profile is not None and not _PLAIN_WORD.fullmatch(profile):
            raise DataFolderError(
                f"A profile's name is a word of up to 40 letters, digits, - or _, not {profile!r}."
            )
        self._path = (path or platformdirs.user_data_path("grandmas-lawn", False)).absolute()
        self._profile = profile
        saves = self._path / (f"saves-{profile}" if profile else "saves")
        locks = self._path / "locks"
        try:
            for folder in (self._path, saves, locks / saves.name):
                make_folders(disk, folder)
                probe = folder / ".probe"
                disk.write(probe, b"")
                with suppress(OSError):
                    disk.remove(probe)
        except OSError as error:
            raise DataFolderError(
                f"The data folder {self._path} cannot be written: {cause_of(error)}."
            ) from error
        self.shelf = Shelf(disk, saves, locks / saves.name)
        self.settings = SettingsFile(disk, self._path, locks / "settings.lock")
        own = f"profile-{profile}" if profile else "profile"
        self.profile = ProfileFile(disk, self._path / f"{own}.json", locks / f"{own}.lock")

    def tidy(self) -> None:
        """What is done at every start. Whatever fails is tried again at the next."""
        with suppress(OSError):
            self.shelf.recover_all()
        if not self._profile:
            try:
                import_old_save(self.shelf, self._path)
            except (DamagedError, RefusedError, OSError) as error:
                logging.getLogger(__name__).warning("The old save was not imported: %s", error)
