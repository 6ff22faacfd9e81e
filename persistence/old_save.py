"""The single save from before the fridge: a `save.json` with no version, beside `saves/`."""

from contextlib import suppress
from pathlib import Path

from persistence import slot
from persistence.durable import replace_file
from persistence.format import save
from persistence.format.document import DamagedError
from persistence.shelf import Shelf
from rules.ground.places import LAWNS

# Always the same id, so an import that was cut short is finished and not repeated.
SAVE_ID = "old-save"
RECEIPT = "old-save-imported.txt"


def import_old_save(shelf: Shelf, data_dir: Path) -> None:
    """Once, even if its polaroid is later thrown away. The original is only ever read."""
    disk = shelf.disk
    beside = disk.entries(data_dir)
    if save.FILE not in beside or RECEIPT in beside:
        return
    written = slot.read_document(disk, data_dir, save.FILE)
    if "version" in written:
        return
    game, _ = save.decode(written)
    lawns = {}
    for place in LAWNS:
        with suppress(DamagedError):
            lawns[place] = slot.read_lawn(disk, data_dir, place)
    with shelf.holding(SAVE_ID):
        if SAVE_ID not in shelf.cards():
            shelf.write(SAVE_ID, save.with_lawns(game, lawns), None, None)
        replace_file(disk, data_dir / RECEIPT, b"Delete this file to import save.json again.\n")
