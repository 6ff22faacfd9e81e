"""The beige box itself, on its desk in the living room."""

from render.paper import stationery
from render.paper.canvas import WHITE, Area, Canvas, Colour
from render.paper.lettering import HAND, HEAVY, Style
from render.paper.stationery import INK, PINK, SHADOW
from render.screens.computer.look import HEIGHT, WIDTH

# How far the glass's middle is above the window's.
RAISED = 36
_WALLPAPER = Colour.of("8fa78a")
_DESK = Colour.of("8a5d3c")
_BEIGE = Colour.of("e6dabb")
_TANNED = Colour.of("cdbd96")
_RECESS = Colour.of("8d8164")
_LAMP = Colour.of("6fe063")


def draw_monitor(canvas: Canvas) -> Area:
    """About the middle of the glass. Returns the note that switches it off."""
    canvas.box(0, RAISED, canvas.width + 4, canvas.height + 4, _WALLPAPER)
    for side in (-1, 1):
        for column, x in enumerate(range(580, int(canvas.width / 2) + 30, 70)):
            for y in range(-300 + column % 2 * 50, 300, 100):
                canvas.doodle("flower", side * x, y, 30, PINK.faded(0.55))
    canvas.box(0, 330 + canvas.height / 2, canvas.width + 4, canvas.height, _DESK)
    canvas.box(0, 32, WIDTH + 60, HEIGHT + 104, SHADOW, radius=30, soft=14)
    canvas.box(0, 28, WIDTH + 56, HEIGHT + 100, _BEIGE, radius=24, bottom=_TANNED)
    canvas.box(0, 0, WIDTH + 16, HEIGHT + 16, _RECESS, radius=12, bottom=WHITE)
    canvas.box(0, 0, WIDTH + 10, HEIGHT + 10, stationery.DUSK, radius=9)
    chin = HEIGHT / 2 + 43
    canvas.write("DEPENDATRON 486", 0, chin, Style(HEAVY, 17, align=0.5), _RECESS)
    canvas.box(250, chin, 9, 9, _LAMP, radius=5, soft=1.5)
    with canvas.at(-390, chin + 2, turn=2):
        stationery.sticky_note(canvas, 214, 54)
        words = "Tab turns the page. Password: claudia"
        canvas.write(words, 0, 1, Style(HAND, 18, 170, most_lines=2, align=0.5), INK)
    return stationery.way_out(canvas, 410, chin, "Switch off")
