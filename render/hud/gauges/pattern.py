"""A swatch of lawn, striped the way that a client wants it."""

from render.paper.canvas import Canvas, Colour
from render.paper.stationery import PAPER
from rules.ground.people import Pattern

_DARK = Colour.of("4c9a45")
_PALE = Colour.of("d5f09a90")
_STRIPES = 5


def draw_pattern(canvas: Canvas, pattern: Pattern, size: float) -> None:
    """About the origin, with the street below it and the house above."""
    canvas.box(0, 0, size + 5, size + 5, PAPER, radius=4)
    canvas.box(0, 0, size, size, _DARK, radius=2)
    stripe = size / _STRIPES
    for offset in (-stripe, stripe):
        if pattern != "along":
            canvas.box(offset, 0, stripe, size, _PALE)
        if pattern in ("along", "chequer"):
            canvas.box(0, offset, size, stripe, _PALE)
