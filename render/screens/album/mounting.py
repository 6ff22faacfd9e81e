"""How grandma fills a page: the day at the top, polaroids in their corners, a sticker or two."""

from render.paper import stationery
from render.paper.canvas import Area, Canvas
from render.paper.lettering import HAND, MARKER, Style
from render.paper.stationery import BLUE, GOLD, GREEN, INK, PENCIL, PINK, RED
from render.screens.album.book import PAGE_HEIGHT, PAGE_WIDTH, SEPIA
from render.screens.album.prints import Prints
from rules.album.captions import Caption, day_title
from rules.album.pages import Page

# By how many share the page: their width, where each lies, and where there is room for a sticker.
_LAYOUTS = {
    1: (372, ((0, 4),), (150, 236)),
    2: (246, ((-78, -102), (70, 150)), (-142, 150)),
    3: (204, ((-110, -110), (110, -88), (-66, 146)), (142, 160)),
    4: (204, ((-110, -110), (110, -104), (-108, 132), (112, 138)), (176, -256)),
}
_STICKERS = (("flower", PINK), ("sun", GOLD), ("grass", GREEN), ("heart", RED), ("star", BLUE))
_HEADING = Style(MARKER, 31, PAGE_WIDTH - 150, most_lines=1)
_PAGE_NUMBER = Style(HAND, 16, align=0.5)
_ASIDE = Style(HAND, 24, 260, align=0.5)
_TITLE = Style(MARKER, 44, 300, most_lines=2, align=0.5)


def height_of(width: float) -> float:
    return width * 0.85 + 32


def mount(canvas: Canvas, caption: Caption, prints: Prints, width: float) -> Area:
    """One polaroid about the origin, held by four corners."""
    print_of(canvas, caption, prints, width)
    corners(canvas, width, height_of(width))
    return canvas.area(width, height_of(width))


def print_of(canvas: Canvas, caption: Caption, prints: Prints, width: float) -> None:
    height = height_of(width)
    top = stationery.polaroid(
        canvas, width, height, prints.pixels(caption), prints.developed(caption)
    )
    room, across = height / 2 - top, width * 0.8
    deed = Style(MARKER, room * 0.35, across, most_lines=1, align=0.5)
    canvas.write(caption.deed, 0, top + room * 0.33, deed, INK)
    small = Style(HAND, room * 0.27, across, most_lines=1, align=0.5)
    canvas.write(caption.when_and_where, 0, top + room * 0.69, small, PENCIL)
    if not prints.pixels(caption) and not prints.is_coming(caption):
        excuse = "No film in the camera" if caption.blank else "This one did not come out"
        canvas.write(excuse, 0, top - room * 0.4, small, stationery.PAPER.faded(0.6))


def corners(canvas: Canvas, width: float, height: float) -> None:
    size = 12 + width * 0.06
    for quarter, (x, y) in enumerate(((-1, -1), (1, -1), (1, 1), (-1, 1))):
        with canvas.at(x * (width / 2 + 4), y * (height / 2 + 4), turn=90 * quarter):
            canvas.doodle("corner", size / 2, size / 2, size, SEPIA)


def draw_page(canvas: Canvas, page: Page, prints: Prints) -> list[tuple[Area, Caption]]:
    """Returns where each polaroid went."""
    width, spots, sticker = _LAYOUTS[len(page)]
    left, y = 34 - PAGE_WIDTH / 2, 42 - PAGE_HEIGHT / 2
    heading = day_title(page[0].day_shown)
    canvas.write(heading, left, y, _HEADING, SEPIA)
    length = canvas.measure(heading, _HEADING)[0]
    with canvas.at(left + length / 2, y + 19, turn=-0.8):
        canvas.box(0, 0, length + 8, 2.5, RED.faded(0.7), radius=2)
    name, colour = _STICKERS[page[0].number * 3 % len(_STICKERS)]
    with canvas.at(*sticker, turn=_tilt(page[0]) * 6):
        canvas.doodle(name, 0, 0, 40 if len(page) in (1, 4) else 62, colour.faded(0.9))
    areas = []
    for caption, spot in zip(page, spots, strict=False):
        with canvas.at(*spot, turn=_tilt(caption)):
            areas.append((mount(canvas, caption, prints, width), caption))
    return areas


def page_number(canvas: Canvas, number: int, side: int) -> None:
    x, y = side * (PAGE_WIDTH / 2 - 24), PAGE_HEIGHT / 2 - 17
    canvas.write(str(number), x, y, _PAGE_NUMBER, SEPIA.faded(0.7))


def bookplate(canvas: Canvas, title: str, words: str) -> None:
    """The label inside the front cover."""
    with canvas.at(0, -20, turn=-1.5):
        stationery.paper(canvas, 360, 300, lift=2)
        for y in (-122, 122):
            for x in range(-140, 141, 40):
                canvas.doodle("flower", x, y, 20, PINK if x % 80 == 20 else GREEN)
        canvas.write(title, 0, -38, _TITLE, RED)
        canvas.write(words, 0, 56, _ASIDE, INK)


def empty_mount(canvas: Canvas, words: str, width: float = 280) -> None:
    """Four corners that wait for a polaroid."""
    height = height_of(width)
    canvas.box(0, 0, width, height, SEPIA.faded(0.05))
    corners(canvas, width, height)
    canvas.write(words, 0, 0, _ASIDE._replace(width=width - 50), SEPIA.faded(0.75))


def _tilt(caption: Caption) -> float:
    return (caption.number * 7 % 9 - 4) * 0.6 + 0.2
