"""One save, as it hangs on the fridge."""

import zlib

from messages.errands import Polaroid, Status
from render.paper import stationery
from render.paper.canvas import WHITE, Canvas, Colour
from render.paper.lettering import HAND, MARKER, Style
from render.paper.stationery import INK, PENCIL, RED
from render.wording import dollars
from rules.calendar import weekday

WIDTH = 226.0
HEIGHT = 290.0
ENAMEL = Colour.of("bfe3d3")
TROUBLES = {
    Status.DAMAGED: "This one got damaged",
    Status.NEWER: "Made with a newer version of the game",
}


def knack(polaroid: Polaroid) -> int:
    """A number that is always this save's, for its magnet and how crooked it hangs."""
    return zlib.crc32(polaroid.id.encode(errors="replace"))


def caption(polaroid: Polaroid) -> list[str]:
    """The lines under its name. A torn one leaves out what cannot be read."""
    day, money, played_s = polaroid.day, polaroid.money, polaroid.played_s
    figures = [] if money is None else [dollars(money)]
    if played_s is not None:
        hours, minutes = divmod(int(played_s // 60), 60)
        figures.append(f"{hours} h {minutes} min played" if hours else f"{minutes} min played")
    when = f"Day {day}, {weekday(day)}" if day else ""
    return [line for line in (", ".join(polaroid.siblings), when, " · ".join(figures)) if line]


def draw_polaroid(
    canvas: Canvas, polaroid: Polaroid, pixels: bytes | None, developed: float = 1, size: float = 1
) -> None:
    """About the origin. `size` enlarges it without blurring the writing."""
    width, height = WIDTH * size, HEIGHT * size
    top = stationery.polaroid(canvas, width, height, pixels, developed)
    room = width - 22 * size
    name = Style(MARKER, 23 * size, room, most_lines=1, align=0.5)
    if canvas.measure(polaroid.name, name._replace(size=16 * size, most_lines=2))[1] > 30 * size:
        name = name._replace(size=17 * size, most_lines=2)
    canvas.write(polaroid.name, 0, top + 27 * size, name, INK)
    small = Style(HAND, 17 * size, room, most_lines=1, align=0.5)
    for row, line in enumerate(caption(polaroid)):
        canvas.write(line, 0, top + (60 + 22 * row) * size, small, INK if row == 1 else PENCIL)
    if polaroid.difficulty and polaroid.status not in TROUBLES:
        _label(canvas, polaroid.difficulty, room / 2 - 6 * size, top - 16 * size, size)
    if polaroid.status is Status.DAMAGED:
        for shift, colour in ((0, WHITE), (-12, ENAMEL)):
            x, y = 46 * size, -height / 2 + 82 * size
            canvas.doodle("tear", x, y, (92 + shift * 2) * size, colour, height=168 * size)
    if trouble := TROUBLES.get(polaroid.status):
        style = Style(MARKER, 18 * size, room - 10 * size, most_lines=2, align=0.5)
        across, down = canvas.measure(trouble, style)
        with canvas.at(0, top - 36 * size, turn=-6):
            stationery.sticky_note(canvas, across + 22 * size, down + 14 * size)
            canvas.write(trouble, 0, 1, style, RED)


def _label(canvas: Canvas, words: str, right: float, y: float, size: float) -> None:
    """A strip of tape on the photo's corner."""
    style = Style(MARKER, 16 * size, 150 * size, most_lines=1, align=0.5)
    width = canvas.measure(words, style)[0] + 16 * size
    with canvas.at(right - width / 2, y, turn=-2):
        canvas.box(0, 0, width, 23 * size, stationery.STICKY, radius=2)
        canvas.write(words, 0, size, style, INK)
