"""Grandma's things, which every screen is made of: inks, paper, tape, magnets and polaroids."""

from render.paper.canvas import WHITE, Area, Canvas, Colour
from render.paper.lettering import MARKER, PRINT, Style
from rules.saving import PHOTO_SIZE

INK = Colour.of("2c3a6b")
PENCIL = Colour.of("6b6670")
RED = Colour.of("c8433b")
GREEN = Colour.of("4c9a45")
DEEP_GREEN = Colour.of("2b5f37")
GOLD = Colour.of("f0b232")
BLUE = Colour.of("4b8fd0")
PINK = Colour.of("e884a4")
PAPER = Colour.of("fffaea")
AGED_PAPER = Colour.of("f7edd3")
STICKY = Colour.of("fff09a")
STICKY_CURL = Colour.of("fbe272")
HIGHLIGHTER = Colour.of("ffdf5ed0")
RULE = Colour.of("8fb6d870")
TAPE = Colour.of("e9a7a0d8")
SHADOW = Colour.of("1c234050")
DUSK = Colour.of("1b2038")
NIGHT = Colour.of("0b0c18")
UNDEVELOPED = Colour.of("3d4450")
BRIGHTS = (RED, GOLD, BLUE, GREEN, PINK)
# Of its width.
POLAROID_BORDER = 0.045

_KEY = Style(PRINT, 15, align=0.5)
_KEY_HEIGHT = 26
_KEY_GAP = 5
_KEY_EDGE = Colour.of("b3a682")


def paper(canvas: Canvas, width: float, height: float, *, lift: float = 4) -> None:
    """A sheet about the origin, `lift` points off whatever is behind it."""
    canvas.box(0, lift, width, height, SHADOW, radius=lift * 2, soft=lift * 2)
    canvas.box(0, 0, width, height, PAPER, radius=4, bottom=AGED_PAPER)


def sticky_note(canvas: Canvas, width: float, height: float) -> None:
    canvas.box(1, height / 2 - 6, width - 6, 16, SHADOW, radius=8, soft=6)
    canvas.box(0, 0, width, height, STICKY, radius=2, bottom=STICKY_CURL)


def tape(canvas: Canvas, y: float) -> None:
    with canvas.at(0, y, turn=-2.5):
        canvas.box(0, 0, 128, 30, TAPE, radius=1)
        for x in range(-48, 49, 24):
            canvas.doodle("flower", x, 0, 14, WHITE.faded(0.75))


def pill(canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
    """A dark backing that keeps pale writing readable over anything."""
    canvas.box(x, y, width, height, DUSK.faded(0.66), radius=17)


def magnet(canvas: Canvas, x: float, y: float, kind: int) -> None:
    colour = BRIGHTS[kind % len(BRIGHTS)]
    shape = ("", "flower", "heart", "star")[kind // len(BRIGHTS) % 4]
    if shape:
        canvas.doodle(shape, x + 1, y + 3, 38, SHADOW)
        canvas.doodle(shape, x, y, 38, colour)
    else:
        canvas.box(x + 1, y + 4, 28, 28, SHADOW, radius=14, soft=3)
        canvas.box(x, y, 29, 29, colour, radius=15)
    canvas.box(x - 5, y - 6, 7, 6, WHITE.faded(0.6), radius=4, soft=1.5)


def polaroid(
    canvas: Canvas, width: float, height: float, pixels: bytes | None, developed: float = 1
) -> float:
    """A print about the origin. Returns the y at which the space for writing begins."""
    border = width * POLAROID_BORDER
    across = width - 2 * border
    down = across * PHOTO_SIZE[1] / PHOTO_SIZE[0]
    middle = -height / 2 + border + down / 2
    canvas.box(1, 5, width, height, SHADOW, radius=8, soft=7)
    canvas.box(0, 0, width, height, WHITE, radius=3, bottom=PAPER)
    if not pixels or developed < 1:
        canvas.box(0, middle, across - 1, down - 1, UNDEVELOPED)
    if pixels:
        canvas.photo(pixels, 0, middle, across, developed)
    else:
        canvas.doodle("grass", 0, middle, 56, WHITE.faded(0.12))
    return middle + down / 2


def way_out(canvas: Canvas, x: float, y: float, words: str) -> Area:
    """A sticky note that says what Esc does, for the mouse to click."""
    style = Style(MARKER, 23)
    width = canvas.measure(words, style)[0] + 76
    with canvas.at(x, y, turn=-3):
        sticky_note(canvas, width, 46)
        keys(canvas, "Esc", 12 - width / 2, 0)
        canvas.write(words, 62 - width / 2, 2, style, INK)
        return canvas.area(width, 46)


def keys_width(canvas: Canvas, names: str) -> float:
    return sum(_key_width(canvas, name) + _KEY_GAP for name in names.split()) - _KEY_GAP


def keys(canvas: Canvas, names: str, left: float, y: float) -> None:
    """A row of key caps, from names with spaces between them."""
    for name in names.split():
        width = _key_width(canvas, name)
        canvas.box(left + width / 2, y + 1, width + 2, _KEY_HEIGHT + 4, _KEY_EDGE, radius=8)
        canvas.box(left + width / 2, y, width, _KEY_HEIGHT, WHITE, radius=7, bottom=PAPER)
        canvas.write(name, left + width / 2, y, _KEY, INK)
        left += width + _KEY_GAP


def _key_width(canvas: Canvas, name: str) -> float:
    return max(_KEY_HEIGHT, canvas.measure(name, _KEY)[0] + 14)
