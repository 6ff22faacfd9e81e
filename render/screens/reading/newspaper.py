"""The morning paper."""

from collections.abc import Sequence
from functools import lru_cache

from render.paper import stationery
from render.paper.canvas import Canvas, Colour
from render.paper.lettering import HEAVY, PLAIN, PRINT, SLANTED, Style
from render.paper.stationery import DEEP_GREEN, GREEN, RED, SHADOW
from render.screens.reading.reading import Reading
from render.screens.reading.weather import draw_weather, in_words
from render.wording import capitalised, dollars
from rules.business.paper import Paper, Period, paper_for
from rules.business.wares import FUEL, WARES, Counter
from rules.business.week import kind_of
from rules.calendar import clock_face, weekday
from rules.ground.places import PROPERTIES
from rules.sky import PERIOD_MINUTES

_WIDTH, _HEIGHT = 1010, 660
_LEFT, _RIGHT = 32 - _WIDTH / 2, _WIDTH / 2 - 32
# The rule between the news and the advertisements.
_GUTTER = 188
_NEWSPRINT = Colour.of("f4efe0")
_YELLOWED = Colour.of("e9e0c8")
_BLACK = Colour.of("2a2830")
_GREY = Colour.of("625e66")
_SMALL = Style(PRINT, 15)

_paper_for = lru_cache(maxsize=1)(paper_for)


class Newspaper(Reading):
    def draw(self, canvas: Canvas, shown: float) -> None:
        world = self.world
        paper = _paper_for(world.seed, world.clock.day)
        y = canvas.height / 2 + (1 - shown) * 160
        with canvas.at(canvas.width / 2, y, turn=(1 - shown) * -5, alpha=shown):
            canvas.box(0, 8, _WIDTH, _HEIGHT, SHADOW, radius=14, soft=14)
            with canvas.at(3, 2, turn=0.9):
                canvas.box(0, 0, _WIDTH, _HEIGHT, _YELLOWED, radius=2)
            canvas.box(0, 0, _WIDTH, _HEIGHT, _NEWSPRINT, radius=2, bottom=_YELLOWED)
            _masthead(canvas, paper)
            _lead_story(canvas, paper)
            _forecast(canvas, paper, world.clock.minute)
            canvas.box(_GUTTER, 58, 1, 496, _GREY)
            with canvas.at((_GUTTER + 20 + _RIGHT) / 2, 0):
                room = _RIGHT - _GUTTER - 20
                _prices(canvas, world.counter, room)
                _small_ad(canvas, world.purse.company, room)
            self.way_out = stationery.way_out(canvas, 410, 318, "Fold it up")


def _masthead(canvas: Canvas, paper: Paper) -> None:
    canvas.write("The Morning Clipping", 0, -277, Style(HEAVY, 62, align=0.5), _BLACK)
    for side in (-1, 1):
        canvas.doodle("grass", side * 362, -278, 52, GREEN)
    for y, thick in ((-233, 3), (-204, 1)):
        canvas.box(0, y, _RIGHT - _LEFT, thick, _BLACK)
    canvas.write(f"{paper.weekday.upper()}, DAY {paper.day}", _LEFT, -218, _SMALL, _BLACK)
    canvas.write("Nothing happens, and we are there", 0, -218, Style(SLANTED, 16, align=0.5), _GREY)
    canvas.write("FREE TO GOOD HOMES", _RIGHT, -218, _SMALL._replace(align=1), _BLACK)


def _lead_story(canvas: Canvas, paper: Paper) -> None:
    room = _GUTTER - 20 - _LEFT
    canvas.write(paper.headline, _LEFT, -162, Style(HEAVY, 50, room, most_lines=1), _BLACK)
    canvas.paragraph(paper.story, _LEFT, -124, Style(PLAIN, 22, room, most_lines=2), _BLACK)


def _forecast(canvas: Canvas, paper: Paper, minute: float) -> None:
    days = (
        (f"TODAY, {paper.weekday.upper()}", paper.today, minute),
        (f"TOMORROW, {weekday(paper.day + 1).upper()}", paper.tomorrow, 0),
    )
    room = _GUTTER - 20 - _LEFT
    for row, ((heading, periods, now), note) in enumerate(zip(days, paper.notes, strict=True)):
        with canvas.at(_LEFT, -42 + row * 180):
            canvas.box(room / 2, 0, room, 26, _BLACK)
            canvas.write(heading, 10, 0, _SMALL, _NEWSPRINT)
            canvas.write(note, 0, 31, Style(SLANTED, 19, room, most_lines=1), _BLACK)
            _periods(canvas, periods, now, room)


def _periods(canvas: Canvas, periods: Sequence[Period], now: float, room: float) -> None:
    each = room / len(periods)
    for column, period in enumerate(periods):
        gone_by = period.minute + PERIOD_MINUTES <= now
        with canvas.at((column + 0.5) * each, 0, alpha=0.4 if gone_by else 1):
            if period.minute <= now and not gone_by:
                canvas.box(0, 103, each - 8, 108, stationery.HIGHLIGHTER.faded(0.55), radius=8)
            canvas.write(clock_face(period.minute), 0, 63, Style(PRINT, 16, align=0.5), _GREY)
            draw_weather(canvas, period, 0, 100, 50)
            words = f"{in_words(period)} {period.temperature_c}°"
            canvas.write(words, 0, 141, Style(PRINT, 18, align=0.5), _BLACK)


def _prices(canvas: Canvas, counter: Counter, room: float) -> None:
    canvas.write("HANK'S HARDWARE", 0, -174, Style(HEAVY, 26, room, 1, 0.5), RED)
    opens, closes = map(clock_face, kind_of(counter.day).store_minutes)
    canvas.write(f"Open today {opens} to {closes}", 0, -146, Style(SLANTED, 17, align=0.5), _BLACK)
    left, wares = -room / 2, [ware for ware in WARES if ware not in PROPERTIES]
    for row, ware in enumerate(wares):
        y = -108 + row * 240 / len(wares)
        title = "Fuel, to fill your can" if ware == FUEL else capitalised(WARES[ware].title)
        price, owned = counter.price(ware), ware in counter.owned
        reduced = ware != FUEL and price < WARES[ware].price
        canvas.write(title, left, y, Style(PLAIN, 18, room - 70, 1), _GREY if owned else _BLACK)
        tag = "yours" if owned else dollars(price) if price else "full"
        colour = DEEP_GREEN if owned else RED if reduced else _BLACK
        canvas.write(tag, -left, y, Style(HEAVY, 18, align=1), colour)
        canvas.box(0, y + 15, room, 1, _GREY.faded(0.25))


def _small_ad(canvas: Canvas, company: str, room: float) -> None:
    with canvas.at(0, 212):
        canvas.box(0, 0, room, 150, DEEP_GREEN if company else _GREY)
        canvas.box(0, 0, room - 6, 144, _NEWSPRINT)
        name = Style(HEAVY, 27, room - 26, most_lines=2, align=0.5)
        canvas.write(company or "YOUR NAME HERE", 0, -30, name, DEEP_GREEN if company else _GREY)
        words = (
            "Lawns mown. Stripes a speciality. Ask for Claudia's grandchildren."
            if company
            else "Register a company at any computer, and this space is yours."
        )
        canvas.write(words, 0, 36, Style(SLANTED, 17, room - 20, 3, 0.5), _BLACK)
