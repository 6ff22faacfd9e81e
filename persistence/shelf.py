"""The saves folder: which slots it holds, who may write each, and writing one."""

import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from itertools import chain
from pathlib import Path

from messages.saves import SavedGame
from persistence import slot, swap
from persistence.disk import Disk, Unlock
from persistence.format import photo, save
from persistence.format.card import NEVER, Card
from persistence.refusals import RefusedError
from persistence.swap import ALBUM, BINNED, COMMITTED, UNFINISHED, SlotFile

# No vowels, so an id is never a word, and nothing that is easily misread.
_ID_LETTERS = "bcdfghjkmnpqrstvwxz23456789"
_ID_LENGTH = 6


def now() -> datetime:
    return datetime.now(UTC)


def newer_refusal(save_id: str) -> RefusedError:
    return RefusedError("That save was made with a newer version of the game.", save_id)


class Shelf:
    def __init__(self, disk: Disk, folder: Path, locks: Path) -> None:
        self.disk = disk
        self.folder = folder
        self._locks = locks
        self._held: dict[str, Unlock] = {}

    def folders(self) -> dict[str, Path]:
        """Where to read each id from. Some may be stray folders, with no save in them."""
        found: dict[str, Path] = {}
        for name, is_folder in self.disk.entries(self.folder).items():
            if is_folder and name.isprintable() and not name.endswith((UNFINISHED, BINNED)):
                if not name.endswith(COMMITTED):
                    found.setdefault(name, self.folder / name)
                elif self._is_committed(self.folder / name):
                    found[name.removesuffix(COMMITTED)] = self.folder / name
        return found

    def cards(self) -> dict[str, tuple[Path, Card]]:
        """Every slot, newest first. A slot copied by hand comes after the one it was named for."""
        found = []
        for save_id, folder in sorted(self.folders().items()):
            card = slot.read_card(self.disk, folder)
            if card.name or slot.is_slot(self.disk, folder):
                found.append((save_id, (folder, card)))
        return dict(sorted(found, key=lambda entry: entry[1][1].saved_at, reverse=True))

    def find(self, typed: str) -> tuple[str, Path]:
        """What a person typed is only ever compared with the ids that exist."""
        folders = self.folders()
        loosely = [name for name in folders if name.strip().casefold() == typed.strip().casefold()]
        matches = [typed] if typed in folders else loosely
        if len(matches) != 1 or not slot.is_slot(self.disk, folders[matches[0]]):
            raise RefusedError(f"There is no save with the id {typed!r}.")
        return matches[0], folders[matches[0]]

    def fresh_id(self) -> str:
        taken = {name.casefold()[:_ID_LENGTH] for name in self.disk.entries(self.folder)}
        while True:
            save_id = "".join(secrets.choice(_ID_LETTERS) for _ in range(_ID_LENGTH))
            if save_id not in taken and save_id not in self._held:
                return save_id

    def holds(self, save_id: str) -> bool:
        return save_id in self._held

    def hold(self, save_id: str) -> None:
        """Keeps other copies of the game out of the slot until `let_go`."""
        if save_id not in self._held:
            unlock = self.disk.lock(self._locks / f"{save_id}.lock")
            if unlock is None:
                raise RefusedError("That save is in use by another copy of the game.", save_id)
            self._held[save_id] = unlock

    def let_go(self, save_id: str) -> None:
        with suppress(OSError):
            self._held.pop(save_id)()

    @contextmanager
    def holding(self, save_id: str) -> Iterator[None]:
        borrowed = not self.holds(save_id)
        self.hold(save_id)
        try:
            yield
        finally:
            if borrowed:
                self.let_go(save_id)

    def recover_all(self) -> None:
        """A slot that cannot be recovered now still reads, and is tried again before a write."""
        for name, is_folder in self.disk.entries(self.folder).items():
            if is_folder and name.endswith(BINNED):
                swap.empty_bin(self.disk, self.folder / name)
            elif is_folder and (path := Path(name)).suffix in (UNFINISHED, COMMITTED):
                with suppress(OSError, RefusedError), self.holding(path.stem):
                    self.make_writable(path.stem)

    def make_writable(self, save_id: str) -> Path:
        """Finishes or clears what a crash left of a held slot. Refuses a newer game's save."""
        plain, entries = self.folder / save_id, self.disk.entries(self.folder)
        new = swap.marked(plain, COMMITTED)
        committed = entries.get(new.name, False) and self._is_committed(new)
        if slot.is_newer(self.disk, new if committed else plain):
            raise newer_refusal(save_id)
        unfinished = save_id + UNFINISHED in entries
        swap.recover(self.disk, plain, committed=committed, unfinished=unfinished)
        return plain

    def write(
        self, save_id: str, game: SavedGame, png: bytes | None, album: Iterable[SlotFile] | None
    ) -> None:
        """Saves into a held slot. The photo joins its album, unless a whole `album` is given."""
        # The system clock may have gone back; the order of saves must not.
        newest = max((card.saved_at for _, card in self.cards().values()), default=NEVER)
        saved_at = max(now(), newest.astimezone(UTC) + timedelta(microseconds=1))
        if album is None:
            album = [(f"{ALBUM}/{photo.album_name(game, saved_at)}", png)] if png else []
        files = chain(slot.files_of(game, saved_at, png), album)
        swap.swap_in(self.disk, self.make_writable(save_id), files)

    def _is_committed(self, folder: Path) -> bool:
        """A stray folder that only has the name of one must not displace a save."""
        return folder.suffix == COMMITTED and save.FILE in self.disk.entries(folder)
