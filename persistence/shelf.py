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
from persistence.format import photo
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

    def _folder_names(self) -> dict[str, str]:
        """Where to read each id from. Some may be stray folders, with no save in them."""
        found: dict[str, str] = {}
        for name in self._subfolders():
            if not name.endswith((UNFINISHED, COMMITTED, BINNED)):
                found.setdefault(name, name)
            elif name.endswith(COMMITTED) and slot.is_slot(self.disk, self.folder / name):
                found[name.removesuffix(COMMITTED)] = name
        return found

    def cards(self) -> dict[str, tuple[Path, Card]]:
        """Every slot, newest first. A slot copied by hand comes after the one it was named for."""
        found = []
        for save_id, name in sorted(self._folder_names().items()):
            folder = self.folder / name
            card = slot.read_card(self.disk, folder)
            if card.name:
                found.append((save_id, (folder, card)))
            elif folder := self._whereabouts(save_id, name):
                found.append((save_id, (folder, slot.read_card(self.disk, folder))))
        return dict(sorted(found, key=lambda entry: entry[1][1].saved_at, reverse=True))

    def find(self, typed: str) -> tuple[str, Path]:
        """What a person typed is only ever compared with the ids that exist."""
        names, loosely = self._folder_names(), typed.strip().casefold()
        ids = [typed] if typed in names else [i for i in names if i.strip().casefold() == loosely]
        if len(ids) == 1 and (folder := self._whereabouts(ids[0], names[ids[0]])):
            return ids[0], folder
        raise RefusedError(f"There is no save with the id {typed!r}.")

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
        for name in self._subfolders():
            if name.endswith(BINNED):
                swap.empty_bin(self.disk, self.folder / name)
            elif (path := Path(name)).suffix in (UNFINISHED, COMMITTED):
                with suppress(OSError, RefusedError), self.holding(path.stem):
                    self.make_writable(path.stem)

    def make_writable(self, save_id: str) -> Path:
        """Finishes or clears what a crash left of a held slot. Refuses a newer game's save."""
        plain, entries = self.folder / save_id, self.disk.entries(self.folder)
        new = swap.marked(plain, COMMITTED)
        committed = new.name in entries and slot.is_slot(self.disk, new)
        if slot.is_newer(self.disk, new if committed else plain):
            raise newer_refusal(save_id)
        if committed:
            swap.finish(self.disk, plain)
        elif new.name in entries and save_id in entries:
            # It holds no save, and would block every commit.
            swap.throw_away(self.disk, new)
        if save_id + UNFINISHED in entries:
            swap.throw_away(self.disk, swap.marked(plain, UNFINISHED))
        return plain

    def write(
        self, save_id: str, game: SavedGame, png: bytes | None, album: Iterable[SlotFile] | None
    ) -> None:
        """Saves into a held slot. The photo joins its album, unless a whole `album` is given."""
        # The system clock may have gone back; the order of saves must not.
        newest = max((card.saved_at for _, card in self.cards().values()), default=NEVER)
        saved_at = max(now(), newest.astimezone(UTC) + timedelta(microseconds=1))
        if album is None:
            # With no photo, an empty file still keeps the caption.
            album = [(f"{ALBUM}/{photo.album_name(game, saved_at, blank=not png)}", png or b"")]
        files = chain(slot.files_of(game, saved_at, png), album)
        swap.swap_in(self.disk, self.make_writable(save_id), files)

    def _whereabouts(self, save_id: str, listed: str) -> Path | None:
        """Another copy of the game may have swapped the slot since it was listed."""
        plain = self.folder / save_id
        places = (self.folder / listed, swap.marked(plain, COMMITTED), plain)
        return next((folder for folder in places if slot.is_slot(self.disk, folder)), None)

    def _subfolders(self) -> list[str]:
        return [
            name
            for name, is_folder in self.disk.entries(self.folder).items()
            if is_folder and name.isprintable() and not name.startswith(".")
        ]
