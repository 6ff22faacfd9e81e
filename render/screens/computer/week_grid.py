"""The week on the bookings page: a column for each day, and a row for each slot."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from messages.world import World
from render.paper.canvas import WHITE, Canvas, Colour
from render.paper.lettering import PLAIN, PRINT, Style
from render.screens.computer import look
from render.screens.computer.look import BAD, BOTTOM, FAINT, LEFT, RIGHT, TEXT, TOP
from render.screens.reading.wall_calendar import SLOTS
from render.screens.reading.weather import draw_weather, period_at
from render.wording import capitalised, day_name, dollars
from rules.business.bookings import DAYS_AHEAD
from rules.business.wares import bills_on
from rules.calendar import clock_face
from rules.ground.places import PLACES

GRID_LEFT = LEFT + 228
# Where the grid and the list end.
FOOT = BOTTOM - 122

_HOURS_WIDTH, _DAYS_HEIGHT, _SKY_HEIGHT = 48, 44, 26
_WIDE = (RIGHT - GRID_LEFT - _HOURS_WIDTH) / (DAYS_AHEAD + 1)
_TALL = (FOOT - TOP - _DAYS_HEIGHT) / len(SLOTS)
_SHUT = Colour.of("bdbbb2")


class Seat(NamedTuple):
    """A client's part of a slot, or with no client the part that is left."""

    day: int
    minute: int
    client: str | None = None


def _slots(world: World) -> Iterator[tuple[int, int, float, float]]:
    """Each one's day and minute, and its middle."""
    for column in range(DAYS_AHEAD + 1):
        for row, minute in enumerate(SLOTS):
            x, y = GRID_LEFT + _HOURS_WIDTH + (column + 0.5) * _WIDE, FOOT - _TALL * len(SLOTS)
            yield world.clock.day + column, minute, x, y + (row + 0.5) * _TALL


def seats_of(world: World) -> dict[Seat, tuple[float, float, float, float]]:
    """Each with its middle and its size. A slot's first seat takes in its forecast."""
    seats, diary = {}, world.diary
    for day, minute, x, y in _slots(world):
        clients: list[str | None] = [j.client for j in diary.bookings if j.slot == (day, minute)]
        clients += [None] * (len(clients) < diary.crews)
        each, top = (_TALL - 4 - _SKY_HEIGHT) / len(clients), y - _TALL / 2 + 2
        for number, client in enumerate(clients):
            tall = each + _SKY_HEIGHT * (number == 0)
            seats[Seat(day, minute, client)] = x, top + tall / 2, _WIDE - 4, tall
            top += tall
    return seats


def draw_week(canvas: Canvas, world: World, chosen: str | None, focus: Hashable) -> None:
    """The slots that are free for the chosen client are white."""
    diary = world.diary
    for day, minute, x, y in _slots(world):
        if minute == SLOTS[0]:
            _draw_day(canvas, world, day, x)
        if day == diary.day:
            hour = Style(PRINT, 16, align=1)
            canvas.write(clock_face(minute), GRID_LEFT + _HOURS_WIDTH - 5, y, hour, TEXT)
        gone_by = (day, minute) <= (diary.day, diary.minute)
        free = not diary.why_not_free(chosen, day, minute) if chosen else False
        colour = WHITE if free else _SHUT if chosen or gone_by else look.PALE
        canvas.box(x, y, _WIDE - 4, _TALL - 4, colour, radius=2)
        period, sky_y = period_at(world.seed, day, minute), y - _TALL / 2 + 16
        with canvas.at(x, sky_y, alpha=0.3 if gone_by else 1):
            draw_weather(canvas, period, -16, 0, 24)
            canvas.write(f"{period.temperature_c}°", 2, 0, Style(PRINT, 16), FAINT)
    for seat, (x, y, wide, tall) in seats_of(world).items():
        if tall > (_TALL - 4) / 2:
            y, tall = y + _SKY_HEIGHT / 2, tall - _SKY_HEIGHT
        name = Style(PRINT, 16, wide - 8, most_lines=2 if tall > 40 else 1, align=0.5)
        if seat.client:
            canvas.box(x, y, wide - 4, tall - 3, look.GOOD, radius=3)
            canvas.write(_short(seat.client), x, y, name, WHITE)
        elif chosen and seat == focus and not diary.why_not_free(chosen, seat.day, seat.minute):
            canvas.write(f"{_short(chosen)}?", x, y, name, look.NAVY)


def _short(client: str) -> str:
    return capitalised(PLACES[client].title.removeprefix("The "))


def _draw_day(canvas: Canvas, world: World, day: int, x: float) -> None:
    name = Style(PRINT, 17, _WIDE - 4, most_lines=1, align=0.5)
    canvas.write(day_name(day, world.clock.day), x, TOP + 11, name, TEXT)
    bills = bills_on(day, world.work.difficulty) if day > world.clock.day else 0
    under = f"bills {dollars(bills)}" if bills else f"day {day}"
    canvas.write(under, x, TOP + 31, Style(PLAIN, 15, align=0.5), BAD if bills else FAINT)
