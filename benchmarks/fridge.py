"""Opening the fridge with 5 saves and with 500, and what the HUD adds to a frame.

python -m benchmarks.fridge
"""

import shutil
import statistics
import tempfile
import time
from pathlib import Path

import trio

from actors.runtime.engine import Engine
from actors.runtime.pacing import run_in_fake_time
from actors.runtime.port import new_ticket
from actors.savekeeper import SaveKeeper, SaveKeeperMail
from actors.wiring import CORE
from render.easing import AT_ONCE
from render.mail import Heard
from render.player.presses import Press
from render.window import SIZE, open_window

ROUNDS = 7
HUD_FRAMES = 200
REAL_SAVES = Path(__file__).parents[1] / "tests/old_saves/version-1/saves"


class NoScene:
    """Leaves the menus and the HUD as the only things that are timed."""

    def follow(self, settings):
        pass

    def draw(self, shot, width, height):
        pass


class Session:
    """The real SaveKeeper on a real disk, with the front at its title."""

    def __init__(self, nursery, data_dir):
        from render.front import Front

        self.engine = engine = Engine(CORE)
        self.port = engine.open_port("Renderer", Heard)
        keeper_port = engine.open_port("SaveKeeper", SaveKeeperMail)
        keeper = SaveKeeper(keeper_port, data_dir, profile=None, seed=1, photos=False)
        engine.start(nursery)
        nursery.start_soon(run_in_fake_time, engine)
        nursery.start_soon(keeper.run)
        self.front = Front(self.port.send, new_ticket, NoScene(), None, copy=print, watching=False)
        self.front.see(None)

    @property
    def top(self):
        return self.front.menus.screens[-1]

    def frame(self):
        from pyglet import gl

        self.front.draw(*SIZE, AT_ONCE)
        gl.glFinish()

    async def until(self, condition):
        while not condition():
            await self.read_mail()
            self.frame()

    async def read_mail(self):
        for letter in [await self.port.receive(), *self.port.drain()]:
            self.front.hear(letter.message, letter.world, letter.step)
        self.front.see(self.port.world)


def fill(data_dir, count):
    save = next(REAL_SAVES.iterdir())
    for number in range(count):
        copy = data_dir / "saves" / f"copy{number}"
        shutil.copytree(save, copy, ignore=shutil.ignore_patterns("album", "backups"))


async def open_fridge_ms(data_dir):
    """From picking Load to the first frame with polaroids, and to the one with their photos."""
    async with trio.open_nursery() as nursery:
        session = Session(nursery, data_dir)
        await session.until(lambda: session.top.widgets[0].label == "Continue")
        start = time.perf_counter()
        for press in (Press.DOWN, Press.DOWN, Press.PICK):
            session.front.handle(press)
        fridge = session.top
        session.frame()
        await session.until(lambda: fridge.polaroids)
        listed = time.perf_counter()
        await session.until(lambda: all(map(fridge.photo_of, fridge.polaroids[:5])))
        developed = time.perf_counter()
        nursery.cancel_scope.cancel()
    return (listed - start) * 1000, (developed - start) * 1000


async def hud_ms(data_dir):
    async with trio.open_nursery() as nursery:
        session = Session(nursery, data_dir)
        await session.until(lambda: session.top.widgets[0].label == "Continue")
        session.front.handle(Press.PICK)
        await session.until(lambda: session.top.heading)
        session.front.handle(Press.PICK)
        await session.until(lambda: session.front.playing)
        nursery.cancel_scope.cancel()
    session.front.pass_time(60)
    times = []
    for _ in range(HUD_FRAMES):
        start = time.perf_counter()
        session.frame()
        times.append((time.perf_counter() - start) * 1000)
    return statistics.median(times)


def main():
    window = open_window(offscreen=True)
    with tempfile.TemporaryDirectory() as scratch:
        folders = {count: Path(scratch, str(count)) for count in (5, 500)}
        for count, folder in folders.items():
            fill(folder, count)
        rounds = [[trio.run(open_fridge_ms, f) for f in folders.values()] for _ in range(ROUNDS)]
        for moment, name in enumerate(("polaroids", "photos")):
            few, many = (
                statistics.median(pair[size][moment] for pair in rounds) for size in (0, 1)
            )
            print(f"Fridge, to {name}: {few:.0f} ms with 5, {many:.0f} with 500: {many / few:.2f}x")
        print(f"HUD: {trio.run(hud_ms, folders[5]):.2f} ms a frame at {SIZE[0]}x{SIZE[1]}")
    window.close()


if __name__ == "__main__":
    main()
