"""How things look on Harold's screen: grey panels with bevelled edges."""

from render.paper.canvas import WHITE, Canvas, Colour
from render.paper.lettering import HEAVY, PRINT, Style
from render.paper.spots import Spot

# The glass, and the part of it under the tabs. Pages draw about the middle of the glass.
WIDTH, HEIGHT = 1004, 596
LEFT, RIGHT = 12 - WIDTH / 2, WIDTH / 2 - 12
TOP, BOTTOM = 86 - HEIGHT / 2, HEIGHT / 2 - 10

GREY = Colour.of("cfcdc4")
PALE = Colour.of("e6e4dc")
EDGE = Colour.of("77756e")
TEXT = Colour.of("1d1d26")
FAINT = Colour.of("55545c")
NAVY = Colour.of("1f2f86")
TEAL = Colour.of("1c8484")
GOOD = Colour.of("1f6b35")
BAD = Colour.of("b02a24")

HEADING = Style(HEAVY, 20)
BOLD = Style(PRINT, 18)


def raised(
    canvas: Canvas, x: float, y: float, width: float, height: float, colour: Colour = GREY
) -> None:
    _bevelled(canvas, x, y, width, height, colour, WHITE, EDGE)


def sunken(
    canvas: Canvas, x: float, y: float, width: float, height: float, colour: Colour = WHITE
) -> None:
    _bevelled(canvas, x, y, width, height, colour, EDGE, PALE)


def _bevelled(
    canvas: Canvas,
    x: float,
    y: float,
    width: float,
    height: float,
    face: Colour,
    upper: Colour,
    lower: Colour,
) -> None:
    canvas.box(x, y, width, height, lower)
    canvas.box(x - 1, y - 1, width - 2, height - 2, upper)
    canvas.box(x, y, width - 4, height - 4, face)


def button(canvas: Canvas, spot: Spot, label: str, *, enabled: bool = True) -> None:
    raised(canvas, spot.x, spot.y, spot.width, spot.height, PALE if enabled else GREY)
    style = Style(PRINT, 19, spot.width - 16, most_lines=1, align=0.5)
    canvas.write(label, spot.x, spot.y, style, TEXT if enabled else EDGE)


def bar(canvas: Canvas, left: float, y: float, width: float, share: float, colour: Colour) -> None:
    sunken(canvas, left + width / 2, y, width, 26)
    if filled := (width - 8) * min(1.0, max(0.0, share)):
        canvas.box(left + 4 + filled / 2, y, filled, 18, colour)
