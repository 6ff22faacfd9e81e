"""All that can be done with saves, one thing at a time. A refusal is a `RefusedError`."""

import secrets
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from messages.saves import MAX_SEED, GameLoaded, SavedGame, SessionPart
from persistence import slot, swap
from persistence.album import Album
from persistence.durable import replace_file
from persistence.format import card, document, photo, save
from persistence.format.document import DamagedError
from persistence.format.migrations import VERSION, NewerError, migrated
from persistence.refusals import RefusedError
from persistence.shelf import Shelf, newer_refusal
from persistence.swap import ALBUM, BACKUPS, SlotFile
from rules.difficulty import Difficulty
from rules.ground.walking import MAX_SIBLINGS
from rules.saving import BACKUPS_KEPT, clean_name


class Fridge:
    """A game is first offered, and is played once the core has taken it up.

    In between, save points still belong to the game before, so both slots stay locked.
    """

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._disk = shelf.disk
        self._playing: GameLoaded | None = None
        self._open_album: Album | None = None
        self._offered: list[str] = []
        # Of each save that is offered or played: it can be renamed meanwhile.
        self._names: dict[str, str] = {}

    def new_game(
        self, name: str, siblings: tuple[str, ...], seed: int | None, difficulty: Difficulty
    ) -> GameLoaded:
        if not 1 <= len(siblings) <= MAX_SIBLINGS:
            raise RefusedError(f"A game has from 1 to {MAX_SIBLINGS} siblings.")
        game = SavedGame(
            name=_cleaned(name),
            seed=secrets.randbelow(MAX_SEED + 1) if seed is None else seed % (MAX_SEED + 1),
            session=SessionPart(tuple(map(_cleaned, siblings))),
            difficulty=difficulty,
        )
        return self._offer(GameLoaded(self._shelf.fresh_id(), game, new=True))

    def load(self, typed_id: str) -> GameLoaded:
        save_id, _ = self._shelf.find(typed_id)
        self._shelf.hold(save_id)
        try:
            # Until the lock was ours, another copy of the game could still move its folder.
            game = self._read(*self._shelf.find(save_id))
            return self._offer(GameLoaded(save_id, game))
        finally:
            self._let_go_unless_open(save_id)

    def load_newest(self) -> GameLoaded:
        for save_id in self._shelf.cards():
            return self.load(save_id)
        raise RefusedError("There is no save to continue yet.")

    def restore(self, typed_id: str) -> GameLoaded:
        torn_id, _ = self._shelf.find(typed_id)
        with self._shelf.holding(torn_id):
            torn = self._shelf.make_writable(torn_id)
            backup, game = self._newest_backup(torn_id, torn)
            game = replace(game, name=slot.read_card(self._disk, torn).name or game.name)
            png = slot.read_png(self._disk, backup / photo.FILE)
            save_id = self._shelf.fresh_id()
            with self._shelf.holding(save_id):
                self._shelf.write(save_id, game, png, self._album(torn))
        return self._offer(GameLoaded(save_id, game))

    def play(self, loaded: GameLoaded) -> None:
        """Save points are this game's from now on, if it is one that was offered."""
        self.leave()
        if loaded.save_id in self._offered:
            self._offered.remove(loaded.save_id)
            self._playing = loaded

    def leave(self) -> None:
        left, self._playing, self._open_album = self._playing, None, None
        if left:
            self._let_go_unless_open(left.save_id)

    def close(self) -> None:
        self._playing = None
        self._offered.clear()
        for save_id in list(self._names):
            self._let_go_unless_open(save_id)

    def playing(self) -> GameLoaded:
        if not self._playing:
            raise RefusedError("There is no game to save.")
        return self._playing

    def album(self) -> Album:
        if not self._playing:
            raise RefusedError("There is no album to open: no game is being played.")
        if self._open_album is None:
            self._open_album = Album(self._shelf, self._playing.save_id)
        return self._open_album

    def save(self, game: SavedGame, pixels: bytes | None) -> None:
        save_id, self._open_album = self.playing().save_id, None
        png = photo.encode(pixels) if pixels else None
        try:
            self._shelf.write(save_id, replace(game, name=self._names[save_id]), png, None)
        except DamagedError as error:
            raise RefusedError(f"The game was not saved, as it would not load: {error}.") from error

    def rename(self, typed_id: str, typed_name: str) -> str:
        save_id, _ = self._shelf.find(typed_id)
        name = _cleaned(typed_name)
        with self._shelf.holding(save_id):
            folder = self._shelf.make_writable(save_id)
            game = replace(self._read(save_id, folder), name=name)
            saved_at = slot.read_card(self._disk, folder).saved_at
            try:
                written = migrated(slot.read_document(self._disk, folder, save.FILE))
                renamed = document.render({**written, "version": VERSION, "name": name})
            except DamagedError as error:
                raise _damaged_refusal(save_id, error) from error
            replace_file(self._disk, folder / save.FILE, renamed)
            if save_id in self._names:
                self._names[save_id] = name
            # The name is the save's: a card left behind is mended when the fridge is next checked.
            with suppress(OSError):
                slot.write_card(self._disk, folder, card.card_of(game, saved_at))
        return save_id

    def discard(self, typed_id: str) -> str:
        save_id, _ = self._shelf.find(typed_id)
        if save_id in self._names:
            raise RefusedError("That save is being played; leave it first.", save_id)
        with self._shelf.holding(save_id):
            swap.throw_away(self._disk, self._shelf.make_writable(save_id))
        return save_id

    def photo(self, typed_id: str) -> bytes | None:
        try:
            _, folder = self._shelf.find(typed_id)
        except RefusedError, OSError:
            return None
        png = slot.read_png(self._disk, folder / photo.FILE)
        return photo.decode(png) if png else None

    def _offer(self, loaded: GameLoaded) -> GameLoaded:
        self._shelf.hold(loaded.save_id)
        self._offered.append(loaded.save_id)
        self._names[loaded.save_id] = loaded.game.name
        return loaded

    def _let_go_unless_open(self, save_id: str) -> None:
        played = self._playing and self._playing.save_id == save_id
        if not played and save_id not in self._offered:
            self._names.pop(save_id, None)
            self._shelf.let_go(save_id)

    def _read(self, save_id: str, folder: Path) -> SavedGame:
        try:
            return slot.read_game(self._disk, folder)
        except NewerError as error:
            raise newer_refusal(save_id) from error
        except DamagedError as error:
            raise _damaged_refusal(save_id, error) from error

    def _newest_backup(self, save_id: str, folder: Path) -> tuple[Path, SavedGame]:
        for number in range(1, BACKUPS_KEPT + 1):
            backup = folder / BACKUPS / str(number)
            with suppress(DamagedError, NewerError):
                return backup, slot.read_game(self._disk, backup)
        raise RefusedError("That save has no backup that can be read.", save_id)

    def _album(self, folder: Path) -> Iterator[SlotFile]:
        """One photo at a time, however thick it is."""
        for name in self._disk.entries(folder / ALBUM):
            if (png := slot.read_png(self._disk, folder / ALBUM / name)) is not None:
                yield f"{ALBUM}/{name}", png


def _cleaned(typed: str) -> str:
    try:
        return clean_name(typed)
    except ValueError as error:
        raise RefusedError(str(error)) from error


def _damaged_refusal(save_id: str, error: DamagedError) -> RefusedError:
    return RefusedError(f"That save got damaged: {error}.", save_id)
