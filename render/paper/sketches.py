"""Coloured cut-outs of the tools, the wares and the houses, each about the origin.

A ware fits in a box 240 points across and 160 down, and stands on its foot.
"""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from render.paper.canvas import WHITE, Canvas
from render.paper.faces import paper_colour
from render.paper.lettering import MARKER, Style
from render.paper.stationery import DEEP_GREEN, GOLD, SHADOW
from rules.ground.places import PLACES, PROPERTIES

GROUND_Y = 80
_BLACK, _STEEL = paper_colour("black"), paper_colour("steel")


def _wheel(canvas: Canvas, x: float, across: float, ground_y: float = GROUND_Y) -> None:
    canvas.disc(x, ground_y - across / 2, across, _BLACK)
    canvas.disc(x, ground_y - across / 2, across * 0.45, paper_colour("cream"))


def _handle(canvas: Canvas, x: float, y: float) -> None:
    canvas.line((x, y), (-88, -52), 6, paper_colour("slate"))
    canvas.line((-88, -52), (-108, -56), 9, _BLACK)


def _mower(canvas: Canvas, colour: str, *, petrol: bool) -> None:
    _handle(canvas, -14, 40)
    canvas.box(-42, 38, 52, 44, paper_colour("charcoal"), radius=12)
    canvas.box(
        42, 18, 58, 42, _BLACK if petrol else paper_colour(colour), radius=8 if petrol else 20
    )
    if petrol:
        canvas.box(30, -6, 14, 8, GOLD, radius=2)
        for y in (10, 18, 26):
            canvas.box(46, y, 34, 3, _STEEL)
    else:
        canvas.box(42, 16, 26, 9, paper_colour("lime"), radius=3)
    canvas.box(42, 50, 132, 34, paper_colour(colour), radius=14)
    _wheel(canvas, -2, 42)
    _wheel(canvas, 86, 34)


def _drum(canvas: Canvas, colour: str, across: float, spokes: int) -> None:
    y = GROUND_Y - across / 2
    canvas.disc(44, y, across, paper_colour(colour))
    canvas.disc(44, y, across - 16, _STEEL if spokes else paper_colour("sage"))
    for spoke in range(spokes):
        with canvas.at(44, y, turn=spoke * 180 / spokes):
            canvas.box(0, 0, across - 10, 4, paper_colour(colour))
    _handle(canvas, 44, y)
    canvas.disc(44, y, 14, _BLACK)


def _ride_on(canvas: Canvas) -> None:
    canvas.line((34, 0), (14, -36), 5, _BLACK)
    canvas.line((2, -32), (28, -42), 6, _BLACK)
    canvas.box(-74, -26, 14, 56, GOLD, radius=7)
    canvas.box(-54, -2, 54, 14, GOLD, radius=7)
    canvas.box(62, 16, 92, 50, paper_colour("green"), radius=16)
    canvas.box(-52, 24, 84, 38, paper_colour("green"), radius=14)
    canvas.box(4, 44, 190, 18, paper_colour("green"), radius=6)
    canvas.box(12, 64, 76, 14, GOLD, radius=6)
    canvas.box(102, 10, 10, 14, paper_colour("lamplight"), radius=4)
    _wheel(canvas, -58, 66)
    _wheel(canvas, 78, 44)


def _trimmer(canvas: Canvas) -> None:
    canvas.line((-76, -44), (72, 62), 6, _STEEL)
    canvas.line((-22, -6), (-6, -32), 7, _BLACK)
    with canvas.at(-80, -46, turn=35):
        canvas.box(0, 0, 60, 36, paper_colour("orange"), radius=12)
    canvas.box(66, 62, 56, 14, paper_colour("orange"), radius=7)
    canvas.box(74, 73, 22, 10, _BLACK, radius=4)
    canvas.box(74, 75, 84, 2.5, paper_colour("red"))


def _blower(canvas: Canvas) -> None:
    canvas.line((-20, 14), (70, 52), 22, paper_colour("charcoal"))
    for start, end in (((-88, -16), (-76, -50)), ((-76, -50), (-36, -46)), ((-36, -46), (-28, -8))):
        canvas.line(start, end, 9, _BLACK)
    canvas.box(-56, 6, 92, 68, paper_colour("yellow"), radius=30)
    canvas.disc(-58, 6, 38, _BLACK)
    canvas.disc(-58, 6, 16, _STEEL)
    for x, y in ((100, 50), (112, 70), (94, 74)):
        canvas.doodle("ball", x, y, 14, paper_colour("leaf"))


def _fuel(canvas: Canvas) -> None:
    canvas.line((34, -34), (66, -66), 14, _BLACK)
    canvas.line((-38, -54), (4, -54), 11, paper_colour("brick"))
    for x in (-38, 4):
        canvas.line((x, -54), (x, -34), 11, paper_colour("brick"))
    canvas.box(0, 20, 112, 120, paper_colour("red"), radius=16)
    canvas.doodle("drop", 0, 20, 54, paper_colour("cream"))


def _blade(canvas: Canvas) -> None:
    with canvas.at(0, 14, turn=-14):
        canvas.box(0, 0, 220, 38, _STEEL, radius=7, bottom=paper_colour("slate"))
        for side in (-1, 1):
            canvas.box(side * 68, side * 15, 80, 8, WHITE, radius=3)
        canvas.disc(0, 0, 16, _BLACK)
    canvas.doodle("star", 92, -38, 30, GOLD)


def _head_torch(canvas: Canvas) -> None:
    with canvas.at(52, 10, turn=-90):
        canvas.doodle("cone", 0, 0, 120, paper_colour("yellow").faded(0.5), height=130)
    canvas.box(-62, 10, 104, 26, paper_colour("navy"), radius=13)
    canvas.box(-14, 10, 50, 54, paper_colour("orange"), radius=14)
    canvas.box(12, 10, 14, 44, paper_colour("lamplight"), radius=7)


def van(canvas: Canvas, name: str) -> None:
    """Twice a ware's size, with a name on its side."""
    canvas.box(0, 112, 480, 14, SHADOW, radius=7, soft=5)
    canvas.box(-40, -14, 390, 204, paper_colour("cream"), radius=28)
    canvas.box(150, 34, 170, 108, paper_colour("cream"), radius=28)
    canvas.box(0, 66, 470, 44, paper_colour("green"), radius=12)
    canvas.box(112, -54, 66, 72, paper_colour("glass"), radius=12)
    canvas.box(226, 18, 14, 22, GOLD, radius=6)
    canvas.write(name, -78, -34, Style(MARKER, 46, 280, most_lines=2, align=0.5), DEEP_GREEN)
    for x in range(-200, 61, 37):
        canvas.doodle("grass", x, 32, 34, paper_colour("green"))
    for x in (-140, 140):
        _wheel(canvas, x, 78, 114)


def _bicycle(canvas: Canvas) -> None:
    back, front, crank, seat, head = (-68, 38), (68, 38), (-10, 42), (-32, -24), (46, -26)
    for hub in back, front:
        canvas.doodle("ring", *hub, 88, _BLACK)
    for start, end in pairwise((front, head, crank, seat, back, crank)):
        canvas.line(start, end, 7, paper_colour("red"))
    canvas.line(seat, head, 7, paper_colour("red"))
    canvas.line(head, (40, -52), 6, _STEEL)
    canvas.line((40, -52), (16, -56), 7, _STEEL)
    canvas.box(-36, -34, 38, 11, paper_colour("walnut"), radius=5)
    canvas.box(74, -32, 42, 30, paper_colour("pine"), radius=5)
    canvas.disc(*crank, 20, _STEEL)


def _small_van(canvas: Canvas) -> None:
    with canvas.at(0, 23, zoom=0.5):
        van(canvas, "Your name here")


def property_(canvas: Canvas, place: str, width: float, height: float) -> None:
    """An estate agent's picture, of that size."""
    lot, horizon = PLACES[place], height * 0.14
    house, wide = lot.house, min(width * 0.6, 130 if lot.lakeside else 220)
    canvas.box(0, 0, width, height, paper_colour("sky"), bottom=WHITE)
    canvas.doodle("sun", width * 0.38, -height * 0.3, 44, GOLD)
    canvas.doodle("cloud", -width * 0.34, -height * 0.32, 58, WHITE)
    if lot.lakeside:
        canvas.box(0, horizon - 14, width, 30, paper_colour("blue"), bottom=paper_colour("glass"))
    canvas.box(0, (height / 2 + horizon) / 2, width, height / 2 - horizon, paper_colour("turf"))
    foot = horizon + 22
    canvas.box(0, foot - 32, wide, 64, paper_colour(house.colour), bottom=paper_colour("cream"))
    if house.style == "modern":
        canvas.box(0, foot - 68, wide + 20, 12, paper_colour(house.roof), radius=3)
        canvas.box(wide * 0.25, foot + 24, wide * 0.6, 22, paper_colour("glass"), radius=8)
    else:
        canvas.doodle("cone", 0, foot - 86, wide + 36, paper_colour(house.roof), height=50)
    canvas.box(0, foot - 21, 22, 42, paper_colour(house.door), radius=2)
    for side in (-1, 1):
        canvas.box(side * wide * 0.3, foot - 34, wide * 0.22, 26, paper_colour("glass"), radius=2)
        x = side * width * 0.41
        canvas.box(x, foot - 6, 7, 26, paper_colour("bark"))
        canvas.doodle("cone", x, foot - 44, 40, paper_colour("fir"), height=66)


_WARES: dict[str, Callable[[Canvas], None]] = {
    "petrol_mower": partial(_mower, colour="red", petrol=True),
    "battery_mower": partial(_mower, colour="teal", petrol=False),
    "reel_mower": partial(_drum, colour="green", across=62, spokes=3),
    "roller": partial(_drum, colour="moss", across=96, spokes=0),
    "ride_on": _ride_on,
    "trimmer": _trimmer,
    "blower": _blower,
    "fuel": _fuel,
    "blade": _blade,
    "head_torch": _head_torch,
    "bicycle": _bicycle,
    "van": _small_van,
    **{place: partial(property_, place=place, width=260, height=170) for place in PROPERTIES},
}


def ware(canvas: Canvas, name: str) -> None:
    """A ware, or a tool."""
    _WARES[name](canvas)
