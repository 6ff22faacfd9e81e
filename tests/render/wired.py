"""A front that is wired to a household's real actors."""

import trio
import trio.testing

from actors.runtime.port import new_ticket
from render.easing import AT_ONCE
from render.front import Front
from render.mail import Heard
from render.paper.quads import read_screen
from tests.render.rig import BlankScene, Ears


class Window:
    def __init__(self, household, nursery, scene=None):
        self.scene, self.ears = scene or BlankScene(), Ears()
        self._household = household
        self._port = household.engine.open_port("Renderer", Heard)
        self.front = Front(
            self._port.send, new_ticket, self.scene, self.ears, copy=print, watching=False
        )
        nursery.start_soon(self._listen)

    @property
    def screens(self):
        return self.front.menus.screens

    async def _listen(self):
        while True:
            letter = await self._port.receive()
            self.front.see(letter.world)
            self.front.hear(letter.message, letter.world, letter.step)

    async def do(self, *inputs):
        """Returns once all that comes of them has arrived and been drawn."""
        for happened in inputs:
            self.front.handle(happened)
        await self._settle()
        self.draw()
        await self._settle()

    async def _settle(self):
        await self._household.host.player.settle()
        await trio.testing.wait_all_tasks_blocked()
        while self.front.menus.await_answers:
            await trio.sleep(0.002)
        self.front.see(self._port.world)

    def draw(self, dt=AT_ONCE):
        self.front.draw(1280, 720, dt)

    def colour_at(self, x, y):
        return read_screen(1280, 720).getpixel((x, y))
