"""A save beside plain synced writes of the same bytes, and the fridge with 5 saves and with 500.

python -m benchmarks.saving [FOLDER ON THE DISK TO MEASURE]
"""

import os
import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

from msgspec.structs import replace

from messages.saves import ClockPart, LawnsPart
from persistence.data_folder import DataFolder
from persistence.disk import RealDisk
from persistence.format import photo
from persistence.fridge import Fridge
from persistence.listing import Inspection, glance
from rules.grass.lawn import Lawn, stroke_of
from rules.grass.plot import plot_of
from rules.grass.tools import PETROL_MOWER
from rules.ground.geometry import Pose
from rules.ground.places import LAWNS

ROUNDS = 40
SAVES_A_DAY = 3
REAL_SAVES = Path(__file__).parents[1] / "tests/old_saves/version-1/saves"


def timed_ms(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return (time.perf_counter() - start) * 1000


def write_and_sync(folder, files):
    for number, data in enumerate(files):
        with (folder / str(number)).open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())


def striped(place):
    lawn, plot = Lawn(place), plot_of(place)
    for lane, x in enumerate(plot.xs[::5]):
        ends = Pose(x, plot.ys[0] - 2, lane % 2 * 180), Pose(x, plot.ys[-1] + 2, lane % 2 * 180)
        lawn.stroke(stroke_of(PETROL_MOWER, *ends))
    return lawn.memory()


class Game:
    """A real save, played on until that day. By day 100 it has mown every lawn."""

    def __init__(self, data_dir, day):
        shutil.copytree(REAL_SAVES, data_dir / "saves")
        self.shelf = DataFolder(RealDisk(), data_dir, None).shelf
        self.fridge = Fridge(self.shelf)
        loaded = self.fridge.load_newest()
        self.fridge.play(loaded)
        self.id, self.game = loaded.save_id, replace(loaded.game, clock=ClockPart(day))
        if day > 1:
            lawns = {place: striped(place) for place in LAWNS}
            self.game = replace(self.game, lawns=LawnsPart(lawns))
        self.pixels = self.fridge.photo(self.id)
        self.png = photo.encode(self.pixels)
        for _ in range(day * SAVES_A_DAY):
            self.write()

    def save(self):
        self.fridge.save(self.game, self.pixels)

    def write(self):
        """A save whose photo is already a PNG."""
        self.shelf.write(self.id, self.game, self.png, None)

    def files(self):
        slot = self.shelf.folder / self.id
        paths = [*slot.glob("*.*"), *slot.glob("lawns/*"), max(slot.glob("album/*"))]
        return [path.read_bytes() for path in paths]


def compare_saves(scratch):
    games = {day: Game(scratch / f"day {day}", day) for day in (1, 100)}
    rounds = {day: [] for day in games}
    for _ in range(ROUNDS):
        for day, game in games.items():
            files = game.files()
            apart, joined = (Path(tempfile.mkdtemp(dir=scratch)) for _ in range(2))
            rounds[day].append(
                (
                    timed_ms(write_and_sync, apart, files),
                    timed_ms(write_and_sync, joined, [b"".join(files)]),
                    timed_ms(game.write),
                    timed_ms(game.save),
                )
            )
    for day, game in games.items():
        apart, joined, write, save = map(statistics.median, zip(*rounds[day], strict=True))
        files = game.files()
        print(f"day {day}: {sum(map(len, files)) / 1000:.0f} kB in {len(files)} files")
        print(f"  plain synced write: {apart:.1f} ms as those files, {joined:.1f} ms as one file")
        for what, ms in (
            ("save, photo already encoded", write),
            ("save, encoding the photo", save),
        ):
            print(f"  {what}: {ms:.1f} ms, {ms / apart:.1f}x the files, {ms / joined:.1f}x the one")
        game.fridge.close()


def time_fridge(scratch, count):
    game = Game(scratch / f"{count} saves", 1)
    slot, thick = game.shelf.folder / game.id, shutil.ignore_patterns("album", "backups")
    for number in range(count - 1):
        shutil.copytree(slot, slot.with_name(f"copy{number}"), ignore=thick)
    glance_ms = statistics.median(timed_ms(glance, game.shelf) for _ in range(9))
    photo_ms = statistics.median(timed_ms(game.fridge.photo, game.id) for _ in range(9))
    save_ms = statistics.median(timed_ms(game.save) for _ in range(9))
    inspection, slices_ms, listed = Inspection(game.shelf), [], [None]
    while listed[-1] is None:
        slices_ms.append(timed_ms(lambda: listed.append(inspection.advance())))
    print(
        f"{count} saves: cards {glance_ms:.1f} ms, a photo {photo_ms:.1f} ms, a save {save_ms:.1f} "
        f"ms, all checked {sum(slices_ms):.0f} ms in slices of at most {max(slices_ms):.0f} ms"
    )
    game.fridge.close()


def main():
    with tempfile.TemporaryDirectory(dir=sys.argv[1] if sys.argv[1:] else None) as scratch:
        compare_saves(Path(scratch))
        for count in (5, 500):
            time_fridge(Path(scratch), count)


if __name__ == "__main__":
    main()
