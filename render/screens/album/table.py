"""What the album lies on: the living room's table, or the cloth at the party."""

import random
from functools import cache

from render.paper import stationery
from render.paper.canvas import Canvas, Colour
from render.paper.lettering import PRINT, Style
from render.paper.stationery import BRIGHTS, PAPER

_WOOD = Colour.of("8a5d3b")
_DARK_WOOD = Colour.of("6c452b")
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
    width, height = canvas.width, canvas.height
    with canvas.at(width / 2, height / 2, alpha=shown):
        canvas.box(0, 0, width + 4, height + 4, _WOOD, bottom=_DARK_WOOD)
        for plank in range(-int(height / 2 // _PLANK), int(height / 2 // _PLANK) + 1):
            canvas.box(0, plank * _PLANK + 40, width, 2, _GRAIN)


def tablecloth(canvas: Canvas, shown: float) -> None:
    width, height = canvas.width, canvas.height
    canvas.cover(_LINEN.faded(shown))
    for x in range(10, int(width) + _CHECK_SIZE, 2 * _CHECK_SIZE):
        canvas.box(x, height / 2, _CHECK_SIZE, height + 4, _CHECK.faded(shown))
    for y in range(10, int(height) + _CHECK_SIZE, 2 * _CHECK_SIZE):
        canvas.box(width / 2, y, width + 4, _CHECK_SIZE, _CHECK.faded(shown))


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


def key_hints(canvas: Canvas, shown: float, *hints: tuple[str, str]) -> None:
    """Along the bottom of the window: pairs of key names and what they do."""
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
