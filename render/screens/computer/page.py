"""One tab of the computer's program."""

from collections.abc import Callable, Hashable

from messages.world import World
from render.paper.canvas import Canvas
from render.paper.spots import Spot, Spots
from render.screens.menus import Menus


class Page:
    title: str

    def __init__(self, menus: Menus, world: Callable[[], World], spots: Spots) -> None:
        self._menus = menus
        self._world = world
        self._spots = spots

    @property
    def tab(self) -> str:
        return self.title

    def lay_out(self) -> list[Spot]:
        """What can be picked, as the world now is. The first has the focus to begin with."""
        return []

    def begin(self) -> None:
        """It has been turned to, and laid out."""

    def stepped(self, was: Hashable) -> None:
        """An arrow key has moved the focus on from there."""

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError
