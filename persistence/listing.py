"""The polaroids on the fridge: at a glance from their cards, or after reading each save whole."""

from contextlib import suppress
from pathlib import Path

from messages.errands import Polaroid, Status
from persistence import slot
from persistence.format.card import Card, card_of
from persistence.format.document import DamagedError
from persistence.format.migrations import NewerError
from persistence.refusals import RefusedError
from persistence.shelf import Shelf

# About as long as a save takes, which is the most that anything else waits for a check.
SAVES_A_SLICE = 12
# A save that changes while it is checked is checked again, but one that never rests is let be.
MOST_PASSES = 3


def glance(shelf: Shelf) -> tuple[Polaroid, ...]:
    cards = shelf.cards().items()
    return tuple(card.polaroid(save_id, Status.UNCHECKED) for save_id, (_, card) in cards)


class Inspection:
    """Checks a few saves at a time, so that other work can go in between."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._passes = 0
        self._waiting: list[tuple[str, tuple[Path, Card]]] = []
        # What was found, by where the save was and what its card said then.
        self._found: dict[tuple[Path, Card], Polaroid] = {}

    def advance(self) -> tuple[Polaroid, ...] | None:
        """The polaroids as they are now, once every one is checked."""
        for _ in range(SAVES_A_SLICE):
            if not self._waiting:
                cards = self._shelf.cards()
                self._passes += 1
                self._waiting = [entry for entry in cards.items() if entry[1] not in self._found]
                if not self._waiting or self._passes > MOST_PASSES:
                    return tuple(
                        self._found.get(seen) or self._check(save_id, *seen)
                        for save_id, seen in cards.items()
                    )
            save_id, seen = self._waiting.pop()
            self._found[seen] = self._check(save_id, *seen)
        return None

    def _check(self, save_id: str, folder: Path, card: Card) -> Polaroid:
        try:
            true_card = card_of(slot.read_game(self._shelf.disk, folder), card.saved_at)
        except NewerError:
            return card.polaroid(save_id, Status.NEWER)
        except DamagedError:
            return card.polaroid(save_id, Status.DAMAGED)
        if true_card != card:
            with suppress(OSError, RefusedError, DamagedError, NewerError):
                self._mend_card(save_id, folder)
        return true_card.polaroid(save_id, Status.OK)

    def _mend_card(self, save_id: str, folder: Path) -> None:
        disk = self._shelf.disk
        with self._shelf.holding(save_id):
            # Read again: it may have been saved since, here or by another copy of the game.
            saved_at = slot.read_card(disk, folder).saved_at
            slot.write_card(disk, folder, card_of(slot.read_game(disk, folder), saved_at))
