"""`profile.json`: who this machine is to other players. Only its owner can read it."""

from pathlib import Path

import msgspec

from messages.together import Profile
from persistence.disk import Disk
from persistence.durable import rename, replace_file
from persistence.format import document
from persistence.format.document import DamagedError
from persistence.refusals import RefusedError

HOSTS_REMEMBERED = 200


class ProfileFile:
    def __init__(self, disk: Disk, file: Path, lock: Path) -> None:
        self._disk, self._file, self._lock = disk, file, lock

    def add(self, new: Profile) -> Profile:
        """Returns all of it. A secret or a certificate that is stored already stays."""
        unlock = self._disk.lock(self._lock)
        if unlock is None:
            raise RefusedError("Another copy of the game is changing the profile.")
        try:
            old = self._read()
            others = {at: key for at, key in old.known_hosts.items() if at not in new.known_hosts}
            merged = Profile(
                old.secret or new.secret,
                old.certificate or new.certificate,
                dict([*others.items(), *new.known_hosts.items()][-HOSTS_REMEMBERED:]),
                new.last_address or old.last_address,
            )
            if merged != old:
                replace_file(self._disk, self._file, document.render(merged), private=True)
        finally:
            unlock()
        return merged

    def _read(self) -> Profile:
        try:
            written = document.parse(self._disk.read(self._file, document.MOST_BYTES))
            return msgspec.convert(written, Profile)
        except FileNotFoundError:
            return Profile()
        except DamagedError, ValueError:
            # Kept, as the secret in it is the only way back to a sibling in someone else's game.
            taken = self._disk.entries(self._file.parent)
            names = (f"{self._file.name}.damaged-{number}" for number in range(1, len(taken) + 2))
            free = next(name for name in names if name not in taken)
            rename(self._disk, self._file, self._file.with_name(free))
            return Profile()
