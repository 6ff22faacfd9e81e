"""A copy of the game, as far as its saves go, and games that are easy to tell apart."""

import json
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from messages.saves import ClockPart, LawnsPart, PursePart, SavedGame, SessionPart
from persistence.data_folder import DataFolder
from persistence.format import photo
from persistence.fridge import Fridge
from persistence.listing import Inspection, glance
from rules.difficulty import Difficulty
from rules.grass.lawn import LawnMemory
from rules.saving import PHOTO_SIZE

DATA = Path("/data")
SAVES = DATA / "saves"
NAME = "Mow Money"


def game_on(day, name=NAME):
    """Its money and its grass give its day away."""
    grass = LawnMemory(0, 0, 2, 2, bytes([day] * 4), bytes(4))
    return SavedGame(
        name=name,
        seed=7,
        session=SessionPart(("Louis",)),
        clock=ClockPart(day=day),
        purse=PursePart(money=day * 10),
        lawns=LawnsPart(lawns={"home": grass, "higgins": grass}),
    )


def pixels_on(day):
    return bytes([day]) * (PHOTO_SIZE[0] * PHOTO_SIZE[1] * 3)


@cache
def png_on(day):
    return photo.encode(pixels_on(day))


def edited(data, path, value):
    """The JSON with the value at a dotted path changed."""
    document = inner = json.loads(data)
    *parents, last = path.split(".")
    for key in parents:
        inner = inner[key]
    inner[last] = value
    return json.dumps(document).encode()


class Player:
    def __init__(self, disk, data_dir=DATA, profile=None):
        self.folder = DataFolder(disk, data_dir, profile)
        self.folder.tidy()
        self.shelf = self.folder.shelf
        self.fridge = Fridge(self.shelf)

    def start(self, name=NAME, days=1):
        """A new game, saved once a day and still being played."""
        loaded = self.fridge.new_game(name, ("Louis",), 7, Difficulty())
        self.fridge.play(loaded)
        for day in range(1, days + 1):
            self.save(day)
        return loaded.save_id

    def make(self, name=NAME, days=1):
        save_id = self.start(name, days)
        self.fridge.leave()
        return save_id

    def play(self, save_id):
        loaded = self.fridge.load(save_id)
        self.fridge.play(loaded)
        return loaded.game

    def save(self, day):
        self.fridge.save(replace(game_on(day), name="never used"), pixels_on(day))

    def glance(self):
        return glance(self.shelf)

    def checked(self):
        inspection = Inspection(self.shelf)
        while (polaroids := inspection.advance()) is None:
            pass
        return polaroids

    def statuses(self):
        return {polaroid.id: polaroid.status for polaroid in self.checked()}
