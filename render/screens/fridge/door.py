"""The fridge door itself: enamel, a handle, and letter magnets."""

from render.paper import stationery
from render.paper.canvas import WHITE, Area, Canvas, Colour
from render.paper.lettering import MARKER, Style
from render.paper.stationery import BRIGHTS, INK, PENCIL, SHADOW
from render.screens.fridge.polaroid import ENAMEL

HANDLE_ROOM = 110
_WALL = Colour.of("5c7f78")
_CHROME = Colour.of("aab6bd")
_LETTERS = "OUR SAVES"


def draw_door(canvas: Canvas, scrolled: float | None) -> Area:
    """Returns the handle, on which a magnet shows how far down the door the view is."""
    width, height = canvas.width, canvas.height
    for x in (0, width):
        canvas.box(x, height / 2, 80, height + 4, _WALL)
    canvas.box(width / 2, height / 2, width - 20, height + 40, ENAMEL, radius=70)
    canvas.box(34, height / 2, 9, height - 90, WHITE.faded(0.5), radius=5, soft=5)
    long = height * 0.62
    with canvas.at(width - 66, height / 2):
        canvas.box(8, 10, 30, long, SHADOW, radius=15, soft=8)
        for y in (26 - long / 2, long / 2 - 26):
            canvas.box(0, y, 48, 34, _CHROME, radius=10, bottom=PENCIL)
        canvas.box(0, 0, 30, long, WHITE, radius=15, bottom=_CHROME)
        canvas.box(-6, 0, 4, long - 30, WHITE, radius=2, soft=2)
        if scrolled is not None:
            stationery.magnet(canvas, 0, (scrolled - 0.5) * (long - 50), 0)
        return canvas.area(56, long)


def draw_header(canvas: Canvas) -> Area:
    """Returns the note that leads back."""
    style = Style(MARKER, 58, align=0.5)
    for number, letter in enumerate(_LETTERS):
        with canvas.at(110 + number * 41, 50 + number * 7 % 5, turn=number * 37 % 19 - 9):
            canvas.write(letter, 1.5, 3, style, SHADOW)
            canvas.write(letter, 0, 0, style, BRIGHTS[number % len(BRIGHTS)])
    with canvas.at(canvas.width - HANDLE_ROOM - 80, 46, turn=2):
        stationery.sticky_note(canvas, 150, 50)
        stationery.keys(canvas, "Esc", -62, 0)
        canvas.write("Back", -10, 2, Style(MARKER, 27), INK)
        return canvas.area(150, 50)
