"""Albums of any thickness, whose photos give their numbers away."""

from functools import cache

from persistence.format import photo
from rules.saving import PHOTO_SIZE
from tests.household import DATA_DIR

_A_DAY = ("higgins.job", "parkers.job", "home.portrait", "luna.job")


def pixels_of(number):
    return bytes((number % 16 * 16, 0, 255)) * (PHOTO_SIZE[0] * PHOTO_SIZE[1])


@cache
def _png(shade):
    return photo.encode(pixels_of(shade))


def name_of(number):
    """Four a day, so a page each, and all older than any that a game takes."""
    day, turn = divmod(number - 1, len(_A_DAY))
    return f"20000101-000000-{number:06}.day-{day + 1}.minute-{600 + turn}.{_A_DAY[turn]}.png"


def fill(disk, folder, count):
    for name in disk.entries(folder):
        disk.remove(folder / name)
    disk.make_folder(folder)
    for number in range(1, count + 1):
        disk.write(folder / name_of(number), _png(number % 16))


def folder_of(household):
    return DATA_DIR / "saves" / household.world.save_id / "album"


def photos_read(disk):
    """A list that grows by the name of each album file that is opened from now on."""
    names = []

    def note(operation, path):
        if operation == "read" and path.parent.name == "album":
            names.append(path.name)

    disk.fault = note
    return names


# The parts of a save that is played from beside grandma, before anyone has spoken to her.
AT_THE_PARTY = {
    "purse": {"owned": ["cottage"], "company": "Turf Love", "money": 12},
    "session": {"place": "cottage", "spot": "grandma"},
    "clock": {"day": 11},
    "work": {"served": {"higgins": 9, "luna": 10}},
}
