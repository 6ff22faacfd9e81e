"""Opens the screen of whatever this sibling has begun to read, and closes it when they stop."""

import math
from collections.abc import Callable
from typing import NamedTuple

from messages.clock import Resume
from messages.home import BirthdayHeld, ReadingBegan
from messages.kinds import HOST
from messages.world import World
from render.screens.album.album import Album
from render.screens.album.ending import Ending
from render.screens.menus import Menus
from render.screens.reading.reading import Reading
from rules.album.story import BIRTHDAY
from rules.ground.things import ALBUM

# By the name of the thing.
SCREENS: dict[str, Callable[[Menus, Callable[[], World]], Reading]] = {
    ALBUM: Album,
}

# Whoever is moved further than this has been taken away from it.
_STAYS_WITHIN_M = 1.0


class _Open(NamedTuple):
    thing: str
    screen: Reading
    began: World


class Reader:
    def __init__(self, menus: Menus, world: Callable[[], World]) -> None:
        self._menus = menus
        self._world = world
        self._open: _Open | None = None

    def hear(self, began: ReadingBegan) -> None:
        world = self._world()
        if began.sibling != world.me:
            return
        if began.thing in SCREENS and not self._menus.screens:
            self._open = _Open(began.thing, SCREENS[began.thing](self._menus, self._world), world)
            self._menus.open(self._open.screen)
        elif world.me == HOST and not self._menus.screens:
            self._menus.send(Resume(HOST))

    def celebrate(self, party: BirthdayHeld) -> None:
        """It comes before whatever is open, but does not start again for who is watching it."""
        if not (self._open and self._open.thing == BIRTHDAY):
            self._menus.close_all()
            self._open = _Open(
                BIRTHDAY, Ending(self._menus, self._world, party.line), self._world()
            )
            self._menus.open(self._open.screen)

    def follow(self) -> None:
        """The world has changed."""
        if not self._open or self._open.screen not in self._menus.screens:
            self._open = None
            return
        (thing, screen, began), world = self._open, self._world()
        if world.me == HOST and world.clock.reading != thing:
            self._menus.close(screen)
        elif has_moved_on(began, world):
            screen.close()


def has_moved_on(before: World, now: World) -> bool:
    """Whether this machine's sibling has left the spot, or the day has ended."""
    was, me = before.siblings[before.me], now.siblings[now.me]
    far = math.dist(was.pose.point, me.pose.point) > _STAYS_WITHIN_M
    return far or (was.place, before.clock.day) != (me.place, now.clock.day)
