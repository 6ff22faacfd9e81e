"""What the album lies on: the living room's table, or the cloth at the party."""

import random
from functools import cache

from render.paper import stationery
from render.paper.canvas import Area, Canvas, Colour
from render.paper.lettering import PRINT, Style
from render.paper.stationery import BRIGHTS, PAPER
from render.screens.album.book import hidden_by_book

_WOOD = Colour.of("7f5434")
_GRAIN = Colour.of("3b241240")
_LINEN = Colour.of("fdf6e6")
_CHECK = Colour.of("5f9fd055")
_PLANK = 120
_CHECK_SIZE = 56
_HINT = Style(PRINT, 15)
_HINT_GAP = 26
_CONFETTI = 70
_CONFETTI_FALLS_S = 7.0


def wooden_table(canvas: Canvas, shown: float) -> None:
    _surface(canvas, _WOOD, shown)
    for y in range(40, int(canvas.height), _PLANK):
        _stripe(canvas, y, 2, _GRAIN, shown, upright=False)


def tablecloth(canvas: Canvas, shown: float) -> None:
    _surface(canvas, _LINEN, shown)
    for upright, room in ((True, canvas.width), (False, canvas.height)):
        for at in range(10, int(room) + _CHECK_SIZE, 2 * _CHECK_SIZE):
            _stripe(canvas, at, _CHECK_SIZE, _CHECK, shown, upright=upright)


def _surface(canvas: Canvas, colour: Colour, shown: float) -> None:
    """Once the book lies still, nothing is drawn under it: in software every layer costs."""
    if shown < 1:
        canvas.cover(colour.faded(shown))
        return
    (left, right), (top, bottom) = hidden_by_book(canvas)
    width, height = canvas.width, canvas.height
    for x0, y0, x1, y1 in (
        (0, 0, width, top),
        (0, bottom, width, height),
        (0, top, left, bottom),
        (right, top, width, bottom),
    ):
        canvas.box((x0 + x1) / 2, (y0 + y1) / 2, x1 - x0 + 4, y1 - y0 + 4, colour)


def _stripe(
    canvas: Canvas, at: float, width: float, colour: Colour, shown: float, *, upright: bool
) -> None:
    across, down = hidden_by_book(canvas)
    (low, high), (start, end) = (across, down) if upright else (down, across)
    length = canvas.height if upright else canvas.width
    passes_under = shown == 1 and low + width / 2 < at < high - width / 2
    for first, last in ((0, start), (end, length)) if passes_under else ((0, length),):
        middle, long = (first + last) / 2, last - first + 4
        sides = (at, middle, width, long) if upright else (middle, at, long, width)
        canvas.box(*sides, colour.faded(shown))


def confetti(canvas: Canvas, since_s: float) -> None:
    """One handful, thrown that long ago."""
    if since_s >= _CONFETTI_FALLS_S:
        return
    for number, (across, late, spin) in enumerate(_handful()):
        fallen = (since_s / _CONFETTI_FALLS_S - 0.4 * late) / 0.6
        x = across * canvas.width + 70 * spin * fallen
        with canvas.at(x, fallen * (canvas.height + 40) - 20, turn=spin * 300 * since_s):
            canvas.box(0, 0, 15, 8, BRIGHTS[number % len(BRIGHTS)], radius=2)


@cache
def _handful() -> list[tuple[float, float, float]]:
    dice = random.Random(90)
    return [(dice.random(), dice.random(), dice.uniform(-1, 1)) for _ in range(_CONFETTI)]


def key_hints(canvas: Canvas, shown: float, *hints: tuple[str, str]) -> Area:
    """Pairs of key names and what they do, along the bottom. Returns where the last is."""
    widths = [
        (stationery.keys_width(canvas, names) + 8, canvas.measure(does, _HINT)[0] + _HINT_GAP)
        for names, does in hints
    ]
    whole = sum(map(sum, widths)) - _HINT_GAP
    with canvas.at(canvas.width / 2, canvas.height - 25, alpha=shown):
        stationery.pill(canvas, 0, 1, whole + 30, 38)
        left = -whole / 2
        for (names, does), (keys, words) in zip(hints, widths, strict=True):
            stationery.keys(canvas, names, left, 0)
            canvas.write(does, left + keys, 0, _HINT, PAPER)
            left += keys + words
        with canvas.at(left - sum(widths[-1]) / 2, 0):
            return canvas.area(sum(widths[-1]), 44)
