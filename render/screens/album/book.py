"""The album as a thing: its covers, its pages, and a leaf that turns."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from render.easing import ramp
from render.paper.canvas import WHITE, Canvas, Colour
from render.paper.stationery import GOLD, SHADOW

PAGE_WIDTH = 476.0
PAGE_HEIGHT = 596.0
LEFT, RIGHT = -1, 1
SEPIA = Colour.of("4a3326")

# Draws the page on that side of that spread, about the page's middle.
DrawPage = Callable[[Canvas, int, int], None]

# The book lies this far above the window's middle, clear of the line of keys.
_RAISED = 20
_CARD = Colour.of("ecd9b4")
_OLD_CARD = Colour.of("e1c89c")
_EDGE = Colour.of("c4a877")
_LEATHER = Colour.of("8e3440")
_WORN_LEATHER = Colour.of("732836")
_RIBBON = Colour.of("3f8f86")
_GLOOM = Colour.of("3b2412")
# A leaf that another is waiting for turns this much faster.
_HASTE = 2.6


class Book:
    """It lies open at a spread, counted from 0, and turns to `goal` in a single leaf."""

    def __init__(self, spread: int, turn_s: float) -> None:
        self.goal = self._from = self._to = spread
        self._turn_s, self._turned = turn_s, 0.0

    @property
    def in_sight(self) -> tuple[int, int]:
        return self._to, self._from

    @contextmanager
    def lying(self, canvas: Canvas, shown: float) -> Iterator[None]:
        """Puts the origin in the middle of the spine."""
        y = canvas.height / 2 - _RAISED + (1 - shown) * 90
        with canvas.at(canvas.width / 2, y, alpha=shown):
            yield

    def draw(self, canvas: Canvas, draw_page: DrawPage) -> None:
        _covers(canvas)
        earlier, later = sorted(self.in_sight)
        _page(canvas, draw_page, earlier, LEFT)
        _page(canvas, draw_page, later, RIGHT)
        if earlier != later:
            over = ramp(self._turned, 0, 1)
            self._leaf(canvas, draw_page, 180 * (over if self._to == later else 1 - over))

    def turn(self, dt: float) -> None:
        if self._from == self._to:
            self._to, self._turned = self.goal, 0.0
        self._turned += dt / self._turn_s * (1 if self._to == self.goal else _HASTE)
        if self._turned >= 1:
            self._from = self._to = self.goal if math.isinf(dt) else self._to

    def _leaf(self, canvas: Canvas, draw_page: DrawPage, degrees: float) -> None:
        """At 0 it lies on the right, and at 180 on the left."""
        side, lift = RIGHT if degrees < 90 else LEFT, math.sin(math.radians(degrees))
        reach = PAGE_WIDTH * min(1.0, abs(math.cos(math.radians(degrees))) + 0.22 * lift)
        shade = _GLOOM.faded(0.34 * lift)
        canvas.box(side * reach / 2, 0, reach, PAGE_HEIGHT - 30, shade, soft=1 + 30 * lift)
        with canvas.hinged(degrees if side == RIGHT else degrees - 180):
            _page(canvas, draw_page, (min if side == RIGHT else max)(self.in_sight), side)
            glint = WHITE.faded(0.2 * lift) if side == LEFT else _GLOOM.faded(0.22 * lift**3)
            canvas.box(side * PAGE_WIDTH / 2, 0, PAGE_WIDTH, PAGE_HEIGHT, glint)


def hidden_by_book(canvas: Canvas) -> tuple[tuple[float, float], tuple[float, float]]:
    """From where to where it covers the window, across and down, once it lies still."""
    x, y = canvas.width / 2, canvas.height / 2 - _RAISED
    return (x - PAGE_WIDTH - 20, x + PAGE_WIDTH + 20), (y - PAGE_HEIGHT / 2, y + PAGE_HEIGHT / 2)


def _covers(canvas: Canvas) -> None:
    """Only their rim, as the pages hide the rest."""
    width, height, rim = 2 * PAGE_WIDTH + 62, PAGE_HEIGHT + 38, 40
    canvas.box(0, height / 2 + 4, width, 18, SHADOW, radius=9, soft=12)
    for side, leather in ((-1, _LEATHER), (1, _WORN_LEATHER)):
        canvas.box(0, 2 + side * (height - rim) / 2, width, rim, leather, radius=16)
        canvas.box(0, 2 + side * (height - rim) / 2, 54, rim - 4, SHADOW, soft=2)
    for side in (LEFT, RIGHT):
        x = side * (width - rim) / 2
        canvas.box(x, 2, rim, height, _LEATHER, radius=16, bottom=_WORN_LEATHER)
    for side in (LEFT, RIGHT):
        canvas.box(side * (width / 2 - 9), 2, 1.5, height - 36, GOLD.faded(0.7))
        canvas.box(0, 2 + side * (height / 2 - 8), width - 36, 1.5, GOLD.faded(0.7))
        for depth in (12, 8, 4):
            x = side * (PAGE_WIDTH + depth - 8)
            canvas.box(x, 0, 16, PAGE_HEIGHT - depth / 2, _EDGE)
            canvas.box(x - side, 0, 16, PAGE_HEIGHT - depth / 2 - 1, _CARD)
    with canvas.at(26, height / 2, turn=-9):
        canvas.box(0, 0, 18, 58, _RIBBON, radius=1)


def _page(canvas: Canvas, draw_page: DrawPage, spread: int, side: int) -> None:
    with canvas.at(side * PAGE_WIDTH / 2, 0):
        canvas.box(0, 0, PAGE_WIDTH + 2, PAGE_HEIGHT, _CARD, bottom=_OLD_CARD)
        # On its side, as a box shades only from top to bottom.
        with canvas.at(-side * (PAGE_WIDTH / 2 - 17.5), 0, turn=-90 * side):
            canvas.box(0, 0, PAGE_HEIGHT, 38, _GLOOM.faded(0.26), bottom=_GLOOM.faded(0))
        draw_page(canvas, spread, side)
