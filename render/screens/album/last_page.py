"""The album's last two pages: what the summer came to, and a line for Harold."""

from messages.world import World
from render.paper import faces, stationery
from render.paper.canvas import Canvas
from render.paper.lettering import HAND, MARKER, Style
from render.paper.stationery import GOLD, GREEN, INK, PAPER, RED
from render.screens.album.book import SEPIA
from render.screens.album.grandma import Remark
from render.wording import dollars
from rules.album.story import ENDING

_COMPANY = Style(MARKER, 42, 400, most_lines=1, align=0.5)
_NAME = Style(HAND, 21, 98, most_lines=2, align=0.5)
_FIGURE = Style(MARKER, 36, 140, most_lines=1, align=1)
_OF_WHAT = Style(HAND, 25, 250, most_lines=1)
_FOR_HAROLD = Style(HAND, 28, 320, align=0.5)
_THE_END = Style(MARKER, 64, align=0.5)
_GOES_ON = Style(HAND, 21, 380, align=0.5)
_FACES_APART = 104


def figures(world: World, polaroids: int) -> list[tuple[str, str]]:
    def counted(count: int, one: str, many: str) -> tuple[str, str]:
        return f"{count:,}", one if count == 1 else many

    money = world.purse.money
    return [
        counted(world.household.birthday or world.clock.day, "day", "days"),
        counted(len(world.work.served), "client served", "clients served"),
        *([counted(polaroids, "polaroid", "polaroids")] if polaroids else []),
        (dollars(abs(money)), "left in the tin" if money >= 0 else "owed. Never mind"),
        ("1", "cottage, ours again"),
    ]


def draw_figures(canvas: Canvas, world: World, polaroids: int) -> None:
    canvas.write(world.purse.company or world.name, 0, -236, _COMPANY, RED)
    for sibling in world.siblings:
        x = (sibling.number - (len(world.siblings) - 1) / 2) * _FACES_APART
        with canvas.at(x, -138, turn=4 - 8 * (sibling.number % 2), zoom=0.8):
            faces.face(canvas, sibling.number)
        canvas.write(sibling.name, x, -76, _NAME, INK)
    for row, (figure, of_what) in enumerate(figures(world, polaroids)):
        y = -2 + 54 * row
        canvas.write(figure, -50, y, _FIGURE, INK)
        canvas.write(of_what, -34, y + 3, _OF_WHAT, SEPIA)
        canvas.box(0, y + 24, 380, 1, SEPIA.faded(0.18))


def draw_farewell(canvas: Canvas, for_harold: Remark, the_end: float) -> None:
    """`the_end` is how far those words have faded in."""
    with canvas.at(0, -122, turn=1.6):
        stationery.paper(canvas, 384, 250, lift=3)
        stationery.tape(canvas, -125)
        for_harold.draw(canvas, 0, -8, _FOR_HAROLD)
        _pressed_daisy(canvas, 160, 104)
    with canvas.at(0, 112, alpha=the_end):
        canvas.write("The end", 0, 0, _THE_END, RED)
        canvas.write(ENDING.goes_on, 0, 84, _GOES_ON, SEPIA)


def _pressed_daisy(canvas: Canvas, x: float, y: float) -> None:
    with canvas.at(x, y, turn=24):
        canvas.box(0, 40, 3, 80, GREEN, radius=2)
        with canvas.at(9, 46, turn=40):
            canvas.box(0, 0, 8, 26, GREEN, radius=4)
        for petal in range(6):
            with canvas.at(0, 0, turn=30 * petal):
                canvas.box(0, 0, 11, 56, SEPIA.faded(0.3), radius=6)
                canvas.box(0, 0, 9, 54, PAPER, radius=5)
        canvas.box(0, 0, 17, 17, GOLD, radius=9)
