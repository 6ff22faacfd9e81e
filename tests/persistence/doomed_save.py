"""Run as `DATA_DIR NTH [DAY]`: recovers, saves if given a day, and dies at the nth change."""

import os
import signal
import sys
from pathlib import Path

from persistence.disk import RealDisk
from persistence.shelf import Shelf
from tests.persistence.player import game_on, png_on

ID = "slot"
CHANGES = ("write", "make_folder", "sync_file", "sync_folder", "rename", "remove")


class DoomedDisk(RealDisk):
    def __init__(self, nth):
        self.left = nth

    def __getattribute__(self, name):
        if name in CHANGES:
            self.left -= 1
            if self.left == -1:
                os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))
        return super().__getattribute__(name)


def shelf_in(data_dir, disk):
    return Shelf(disk, data_dir / "saves", data_dir / "locks")


def save(shelf, day):
    with shelf.holding(ID):
        shelf.write(ID, game_on(day), png_on(day), None)


if __name__ == "__main__":
    data_dir, nth, *days = sys.argv[1:]
    shelf = shelf_in(Path(data_dir), DoomedDisk(int(nth)))
    shelf.recover_all()
    for day in days:
        save(shelf, int(day))
