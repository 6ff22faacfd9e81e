"""A screen that E on a thing opens. Alone, the game is paused until it is put down."""

import math
from collections.abc import Callable

from messages.clock import Resume
from messages.kinds import HOST
from messages.world import World
from render.paper.canvas import Area
from render.paper.spots import clicks
from render.player.presses import Input, Press
from render.screens.menus import Menus, Screen

# Whoever is moved further than this has been taken away from it.
_STAYS_WITHIN_M = 1.0


class Reading(Screen):
    def __init__(self, menus: Menus, world: Callable[[], World]) -> None:
        super().__init__(menus)
        self._world = world
        # Where a click puts it down.
        self.way_out: Area | None = None

    @property
    def world(self) -> World:
        """As it is now: online, the clock runs on."""
        return self._world()

    def handle(self, happened: Input) -> None:
        if happened is Press.USE or clicks(happened, self.way_out):
            self.close()
        else:
            super().handle(happened)

    def close(self) -> None:
        super().close()
        if self.world.me == HOST and self.world.clock.reading:
            self.menus.send(Resume(HOST))


def has_moved_on(before: World, now: World) -> bool:
    """Whether this machine's sibling has left the spot, or the day has ended."""
    was, me = before.siblings[before.me], now.siblings[now.me]
    far = math.dist(was.pose.point, me.pose.point) > _STAYS_WITHIN_M
    return far or (was.place, before.clock.day) != (me.place, now.clock.day)
