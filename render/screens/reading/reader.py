"""Opens the screen of whatever this sibling has begun to read, and closes it when they stop."""

from collections.abc import Callable
from functools import partial

from messages.clock import Resume
from messages.home import BirthdayHeld, ReadingBegan
from messages.kinds import HOST
from messages.world import World
from render.screens.album.album import Album
from render.screens.album.ending import Ending
from render.screens.computer.computer import Computer
from render.screens.menus import Menus
from render.screens.reading.newspaper import Newspaper
from render.screens.reading.reading import Reading, has_moved_on
from render.screens.reading.wall_calendar import WallCalendar
from rules.album.story import BIRTHDAY
from rules.ground.things import ALBUM, CALENDAR, COMPUTER, PAPER

# By the name of the thing.
SCREENS: dict[str, Callable[[Menus, Callable[[], World]], Reading]] = {
    PAPER: Newspaper,
    CALENDAR: WallCalendar,
    COMPUTER: Computer,
    ALBUM: Album,
}


class _Open:
    """A screen sees only the world that it was last laid out for, even as it fades away."""

    def __init__(
        self, thing: str, world: World, make: Callable[[Callable[[], World]], Reading]
    ) -> None:
        self.thing = thing
        self.began = self._world = world
        self.screen = make(lambda: self._world)

    def show(self, world: World) -> None:
        self._world = world
        self.screen.update()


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
            self._open = _Open(began.thing, world, partial(SCREENS[began.thing], self._menus))
            self._menus.open(self._open.screen)
        elif world.me == HOST and not self._menus.screens:
            self._menus.send(Resume(HOST))

    def celebrate(self, party: BirthdayHeld) -> None:
        """It comes before whatever is open, but does not start again for who is watching it."""
        if not (self._open and self._open.thing == BIRTHDAY):
            self._menus.close_all()
            self._open = _Open(
                BIRTHDAY, self._world(), lambda world: Ending(self._menus, world, party.line)
            )
            self._menus.open(self._open.screen)

    def follow(self) -> None:
        """The world has changed."""
        if not self._open or self._open.screen not in self._menus.screens:
            self._open = None
            return
        opened, world = self._open, self._world()
        if world.me == HOST and world.clock.reading != opened.thing:
            self._menus.close(opened.screen)
        elif has_moved_on(opened.began, world):
            opened.screen.close()
        else:
            opened.show(world)
