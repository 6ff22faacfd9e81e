"""The bar that every gauge is drawn with."""

from render.paper.canvas import Canvas, Colour
from render.paper.stationery import RULE

_HEIGHT = 11


def draw_bar(
    canvas: Canvas, left: float, y: float, width: float, share: float, colour: Colour
) -> None:
    canvas.box(left + width / 2, y, width, _HEIGHT, RULE, radius=6)
    if (full := width * min(1.0, share)) >= 1:
        canvas.box(left + full / 2, y, full, _HEIGHT, colour, radius=6)
