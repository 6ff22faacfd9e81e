"""The calendar in the kitchen: the next seven days, a line each."""

from messages.world import World
from render.paper import stationery
from render.paper.canvas import Canvas
from render.paper.lettering import HAND, MARKER, PRINT, Style
from render.paper.stationery import (
    DEEP_GREEN,
    GOLD,
    GREEN,
    HIGHLIGHTER,
    INK,
    PAPER,
    PENCIL,
    PINK,
    RED,
    RULE,
)
from render.screens.reading.reading import Reading
from render.screens.reading.weather import draw_weather, period_at
from render.wording import dollars
from rules.business.bookings import DAY_SLOTS, DAYS_AHEAD, NIGHT_SLOT
from rules.business.wares import bills_on
from rules.business.week import kind_of
from rules.calendar import clock_face, weekday
from rules.ground.places import PLACES

SLOTS = (*DAY_SLOTS, NIGHT_SLOT)

_WIDTH, _HEIGHT = 1040, 650
_LEFT = 18 - _WIDTH / 2
_DAY, _SLOT, _ROW = 140, 154, 72
_NOTES_LEFT = _LEFT + _DAY + _SLOT * len(SLOTS)
_TOP = -208
_COLUMN = Style(PRINT, 16, align=0.5)


class WallCalendar(Reading):
    def draw(self, canvas: Canvas, shown: float) -> None:
        world = self.world
        y = canvas.height / 2 - (1 - shown) * 60
        with canvas.at(canvas.width / 2, y, turn=(1 - shown) * 3, alpha=shown):
            stationery.paper(canvas, _WIDTH, _HEIGHT, lift=7)
            _banner(canvas, len(world.work.enquiries))
            for row in range(DAYS_AHEAD + 1):
                with canvas.at(0, _TOP + (row + 0.5) * _ROW):
                    _draw_day(canvas, world, world.clock.day + row)
            tall = (DAYS_AHEAD + 1) * _ROW
            for column in range(len(SLOTS) + 1):
                canvas.box(_LEFT + _DAY + column * _SLOT, _TOP + tall / 2, 1.5, tall, RULE)
            self.way_out = stationery.way_out(canvas, 430, 322, "Step back")


def _banner(canvas: Canvas, waiting: int) -> None:
    canvas.box(0, -284, _WIDTH, 82, GREEN, radius=4, bottom=DEEP_GREEN)
    for x in range(-480, 481, 40):
        canvas.box(x, -314, 9, 9, stationery.DUSK, radius=5)
        canvas.box(x, -324, 5, 24, PAPER, radius=3, bottom=PENCIL)
    canvas.doodle("flower", _LEFT + 24, -274, 36, PINK)
    canvas.write("The week ahead", _LEFT + 54, -272, Style(MARKER, 40), PAPER)
    who = "1 client is" if waiting == 1 else f"{waiting} clients are"
    words = (
        f"{who} waiting for a date: see the computer" if waiting else "Nobody is waiting to book"
    )
    canvas.write(words, -_LEFT - 6, -272, Style(HAND, 23, align=1), GOLD if waiting else PAPER)
    for column, minute in enumerate(SLOTS):
        heading = f"Night, {clock_face(minute)}" if minute == NIGHT_SLOT else clock_face(minute)
        canvas.write(heading, _LEFT + _DAY + (column + 0.5) * _SLOT, _TOP - 17, _COLUMN, PENCIL)


def _draw_day(canvas: Canvas, world: World, day: int) -> None:
    today = day == world.clock.day
    if today:
        canvas.box(0, 0, _WIDTH - 20, _ROW - 4, HIGHLIGHTER.faded(0.4), radius=8)
    canvas.box(0, -_ROW / 2, _WIDTH - 20, 1.5, RULE)
    canvas.write(weekday(day), _LEFT + 2, -12, Style(MARKER, 25, _DAY - 10, 1), INK)
    bills = bills_on(day, world.work.difficulty)
    if bills and not today:
        canvas.write(f"Bills: {dollars(bills)}", _LEFT + 2, 17, Style(MARKER, 20), RED)
    else:
        when = f"today, {clock_face(world.clock.minute)}" if today else f"day {day}"
        canvas.write(when, _LEFT + 2, 17, Style(HAND, 19), PENCIL)
    for column, minute in enumerate(SLOTS):
        with canvas.at(_LEFT + _DAY + (column + 0.5) * _SLOT, 0):
            _draw_slot(canvas, world, day, minute)
    note = Style(HAND, 18, -_LEFT - _NOTES_LEFT - 12, most_lines=3)
    canvas.write(kind_of(day).note, _NOTES_LEFT + 12, 1, note, INK)


def _draw_slot(canvas: Canvas, world: World, day: int, minute: int) -> None:
    booked = [job.client for job in world.diary.bookings if job.slot == (day, minute)]
    gone_by = not booked and (day, minute) <= (world.clock.day, world.clock.minute)
    period, left = period_at(world.seed, day, minute), -_SLOT / 2
    with canvas.at(left + 21, 0, alpha=0.35 if gone_by else 1):
        draw_weather(canvas, period, 0, -11, 27)
        canvas.write(f"{period.temperature_c}°", 1, 17, Style(PRINT, 15, align=0.5), PENCIL)
    name = Style(MARKER, 20, _SLOT - 44, most_lines=1 if len(booked) > 1 else 2)
    for row, client in enumerate(booked):
        y = (row - (len(booked) - 1) / 2) * 28
        canvas.write(PLACES[client].title, left + 41, y + 1, name, DEEP_GREEN)
    if not booked and minute < kind_of(day).quiet_until_minute:
        canvas.write("lie-in", left + 41, 1, Style(HAND, 19), PENCIL)
