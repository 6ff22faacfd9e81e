"""A screen that E on a thing opens. Alone, the game is paused until it is put down."""

from collections.abc import Callable

from messages.clock import Resume
from messages.kinds import HOST
from messages.world import World
from render.player.presses import Input, Press
from render.screens.menus import Menus, Screen


class Reading(Screen):
    def __init__(self, menus: Menus, world: Callable[[], World]) -> None:
        super().__init__(menus)
        self._world = world

    @property
    def world(self) -> World:
        """As it is now: online, the clock runs on."""
        return self._world()

    def handle(self, happened: Input) -> None:
        super().handle(Press.BACK if happened is Press.USE else happened)

    def close(self) -> None:
        super().close()
        if self.world.me == HOST and self.world.clock.reading:
            self.menus.send(Resume(HOST))
