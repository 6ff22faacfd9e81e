"""Harold's drawings. Each fits a box 400 points across and 370 down, about the origin."""

import math
from collections.abc import Callable

from render.paper import sketches, stationery
from render.paper.canvas import WHITE, Canvas
from render.paper.faces import paper_colour
from render.paper.lettering import HAND, MARKER, Style
from render.paper.stationery import BLUE, DEEP_GREEN, GOLD, GREEN, INK, PENCIL, RED, RULE
from rules.business.bookings import DAY_SLOTS, NIGHT_SLOT
from rules.calendar import clock_face
from rules.grass.grading import GRADES

_LABEL = Style(HAND, 22, align=0.5)
_GROUND_Y = 150


def _lawn(canvas: Canvas, tall_from: float) -> None:
    """From the side: cut as far as that x, and tall from there on."""
    for x in range(-184, 185, 23):
        tall = 78 + x * 7 % 17 if x > tall_from else 18
        canvas.doodle("grass", x, _GROUND_Y - tall / 2 + 5, 36, GREEN, height=tall)
    canvas.box(0, _GROUND_Y + 6, 400, 12, paper_colour("soil"), radius=5)


def _on_the_ground(canvas: Canvas, ware: str, x: float, zoom: float) -> None:
    with canvas.at(x, _GROUND_Y - sketches.GROUND_Y * zoom, zoom=zoom):
        sketches.ware(canvas, ware)


def _stripes(canvas: Canvas) -> None:
    canvas.box(0, -14, 384, 324, paper_colour("wood"), radius=6)
    canvas.box(0, -14, 372, 312, DEEP_GREEN)
    for column in range(6):
        x, up = (column - 2.5) * 56, column % 2 == 0
        canvas.box(x, -14, 56, 276, paper_colour("lime" if up else "hedge"))
        canvas.box(x, -14, 4, 190, WHITE, radius=2)
        with canvas.at(x, -14, turn=-90 if up else 90):
            canvas.doodle("arrow", 92, 0, 24, WHITE)
    canvas.line((-70, 170), (-110, 134), 3, RED)
    canvas.write("the trimmer's share", 26, 174, _LABEL, RED)


def _strain(canvas: Canvas) -> None:
    with canvas.at(0, -62):
        for mark in range(13):
            with canvas.at(0, 0, turn=mark * 13 - 78):
                canvas.box(0, -96, 15, 26, (GREEN, GREEN, GOLD, RED, RED)[mark // 3], radius=3)
        with canvas.at(0, 0, turn=22 + 8 * math.sin(canvas.time_s * 3)):
            canvas.line((0, 0), (0, -76), 6, INK)
        canvas.disc(0, 0, 20, INK)
    canvas.write("ease off", 124, -164, _LABEL, INK)
    canvas.write("stall", 146, -78, _LABEL, RED)
    _lawn(canvas, 50)
    _on_the_ground(canvas, "petrol_mower", -50, 1)


def _wet(canvas: Canvas) -> None:
    canvas.doodle("rain", -96, -110, 130, BLUE)
    canvas.doodle("sun", 116, -116, 104, GOLD)
    _lawn(canvas, 110)
    for x in (-176, -138, -96):
        canvas.doodle("ball", x, _GROUND_Y - 16, 40, DEEP_GREEN, height=30)
    for x, y in ((130, 52), (158, 40), (184, 56)):
        canvas.doodle("drop", x, y, 20, BLUE)
    canvas.write("clumps", -138, 96, _LABEL, RED)
    _on_the_ground(canvas, "petrol_mower", 20, 0.85)


def _fuel(canvas: Canvas) -> None:
    _lawn(canvas, 400)
    _on_the_ground(canvas, "petrol_mower", -60, 1.1)
    with canvas.at(120, -70, turn=8, zoom=1.1):
        sketches.ware(canvas, "fuel")
    with canvas.at(0, -100):
        canvas.write("E", -170, 0, _LABEL, RED)
        canvas.write("F", -40, 0, _LABEL, INK)
        for mark in range(5):
            canvas.box(-145 + mark * 20, -2, 15, 26, RULE if mark else RED, radius=3)


def _blade(canvas: Canvas) -> None:
    with canvas.at(0, -112, zoom=1.35):
        sketches.ware(canvas, "blade")
    for side in (-1, 1):
        for number in range(5):
            x, tall = side * (40 + number * 33), 104 + (number * 13 % 29 if side > 0 else 0)
            canvas.box(x, _GROUND_Y - tall / 2, 22, tall, GREEN, bottom=DEEP_GREEN)
            if side > 0:
                canvas.doodle("grass", x, _GROUND_Y - tall - 10, 28, paper_colour("pine"))
    canvas.box(0, _GROUND_Y + 6, 400, 12, paper_colour("soil"), radius=5)


def _stones(canvas: Canvas) -> None:
    canvas.box(126, -12, 148, 324, paper_colour("peach"))
    canvas.box(126, -84, 108, 124, WHITE, radius=3)
    canvas.box(126, -84, 94, 110, paper_colour("glass"))
    canvas.doodle("creases", 122, -86, 124, WHITE)
    canvas.doodle("star", 122, -86, 40, paper_colour("navy"))
    _lawn(canvas, 400)
    _on_the_ground(canvas, "petrol_mower", -106, 0.8)
    for step in range(9):
        along = step / 9
        canvas.disc(-24 + 130 * along, 112 - 200 * math.sin(along * math.pi / 2), 6, PENCIL)
    canvas.doodle("ball", 98, -88, 26, paper_colour("asphalt"))


def _grade(canvas: Canvas) -> None:
    for row, (grade, (least, pay)) in enumerate(GRADES.items()):
        y = -140 + row * 70
        colour = (GOLD, GREEN, BLUE, PENCIL, RED)[row]
        canvas.doodle("ring", -150, y, 64, colour)
        canvas.write(grade, -150, y + 3, Style(MARKER, 40, align=0.5), colour)
        canvas.write(f"{least} and up" if least else "the rest", -102, y + 2, Style(HAND, 24), INK)
        canvas.box(16 + pay * 70, y, pay * 140, 34, colour.faded(0.35), radius=6)
        canvas.write(f"{pay:.0%}", 22, y + 2, Style(MARKER, 22), INK)


def _bookings(canvas: Canvas) -> None:
    with canvas.at(0, 10, turn=-3):
        stationery.paper(canvas, 330, 320)
        stationery.tape(canvas, -160)
        lines = ("Higgins", "lunch, then Parkers", "dentist (avoid)", "bed")
        for row, (minute, words) in enumerate(zip((*DAY_SLOTS, NIGHT_SLOT), lines, strict=False)):
            y = -96 + row * 68
            canvas.write(clock_face(minute), -82, y, Style(MARKER, 25, align=1), RED)
            canvas.write(words, -64, y, Style(HAND, 24), INK)
            canvas.box(0, y + 26, 330, 1.5, RULE)


FIGURES: dict[str, Callable[[Canvas], None]] = {
    "stripes": _stripes,
    "strain": _strain,
    "wet": _wet,
    "fuel": _fuel,
    "blade": _blade,
    "stones": _stones,
    "grade": _grade,
    "bookings": _bookings,
}
