"""From E on the album to the first frame with all its photos, with 10 polaroids and with 1,000.

python -m benchmarks.album
"""

import json
import shutil
import statistics
import tempfile
import time
from pathlib import Path

import trio

from actors.console.legs import Legs
from actors.console.player import Player, PlayerMail
from benchmarks.fridge import REAL_SAVES, Session
from messages.errands import Done, LoadNewest
from messages.kinds import HOST
from messages.room import Start
from messages.siblings import Use
from render.window import open_window
from rules.ground.things import ALBUM

ROUNDS = 15
A_DAY = 4
SHOWN = 2 * A_DAY


def fill(data_dir, count):
    save = data_dir / "saves" / "summer"
    shutil.copytree(next(REAL_SAVES.iterdir()), save)
    pngs = [file.read_bytes() for file in sorted((save / "album").iterdir())]
    shutil.rmtree(save / "album")
    (save / "album").mkdir()
    # Both albums must open on two full pages, so the first days take what is left over.
    first_days = [1, 1] if count % A_DAY else [1, 1, 2, 2]
    days = [*first_days, *(3 + n // A_DAY for n in range(count - len(first_days)))]
    for number, day in enumerate(days):
        name = f"20000101-000000-{number:06}.day-{day}.minute-600.higgins.job.png"
        (save / "album" / name).write_bytes(pngs[number % len(pngs)])
    game = json.loads((save / "save.json").read_text())
    game["session"] |= {"place": "home", "spot": "sofa"}
    (save / "save.json").write_text(json.dumps(game))


def photos_shown(session):
    if not session.front.menus.screens:
        return 0
    album = session.top
    pages = (album.pages.get(2 * album.book.goal + side, ()) for side in (0, 1))
    return sum(bool(album.prints.pixels(caption)) for page in pages for caption in page)


async def open_album_ms(data_dir):
    """The game has just been loaded, so nothing about the album is known yet."""
    async with trio.open_nursery() as nursery:
        session = Session(nursery, data_dir)
        player = Player(session.engine.open_port("Console", PlayerMail), fake_time=True)
        await player.ask(LoadNewest, Done)
        await player.do(Start(HOST))
        await Legs(player).goto(ALBUM)
        await session.until(lambda: session.front.playing)
        start = time.perf_counter()
        session.port.send(Use(HOST, ALBUM))
        # No frames meanwhile: their cost is the same for both, and would flatter the ratio.
        while photos_shown(session) < SHOWN:
            await session.read_mail()
        session.frame()
        took_ms = (time.perf_counter() - start) * 1000
        nursery.cancel_scope.cancel()
    return took_ms


def main():
    window = open_window(offscreen=True)
    with tempfile.TemporaryDirectory() as scratch:
        folders = {count: Path(scratch, str(count)) for count in (10, 1000)}
        for count, folder in folders.items():
            fill(folder, count)
        rounds = [[trio.run(open_album_ms, f) for f in folders.values()] for _ in range(ROUNDS)]
    few, many = map(statistics.median, zip(*rounds, strict=True))
    print(
        f"Album, to {SHOWN} photos: {few:.0f} ms with 10, {many:.0f} with 1,000: {many / few:.2f}x"
    )
    window.close()


if __name__ == "__main__":
    main()
