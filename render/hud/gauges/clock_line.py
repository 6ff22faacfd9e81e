"""The strip in the corner: weather, day, time, money and reputation, and what the hour asks."""

from messages.world import World
from render.easing import Eased, Notice
from render.paper import stationery
from render.paper.canvas import Canvas, Colour
from render.paper.lettering import HAND, MARKER, Style
from render.paper.stationery import BLUE, GOLD, GREEN, INK, PENCIL, RED, STICKY
from render.wording import dollars, quiet_until
from rules.calendar import clock_face, weekday
from rules.sky import Weather, next_change, temperature_c
from rules.town.hours import LAST_WINDOW_MINUTES, is_quiet
from rules.town.timetable import is_rush_hour

_SMALL = Style(HAND, 20)
_UPPER, _LOWER = Style(HAND, 18), Style(HAND, 15)
_FIGURE = Style(MARKER, 24)
_LEFT, _Y, _HEIGHT = 18, 38, 44
_GAP = 14
_TAB_HEIGHT = 26
_GREY_SKIES = {
    Weather.CLOUD: ("cloud", PENCIL.faded(0.7)),
    Weather.RAIN: ("rain", BLUE),
    Weather.FOG: ("fog", PENCIL.faded(0.7)),
}
_CALLED = {Weather.CLOUD: "Cloudy", Weather.RAIN: "Rain", Weather.FOG: "Fog"}


def _sky(world: World) -> tuple[str, Colour]:
    clear = ("sun", GOLD) if world.sky.sun.height > 0 else ("moon", INK)
    return _GREY_SKIES.get(world.sky.weather, clear)


def weather_period(world: World) -> tuple[str, str]:
    """What it is like, and for how long."""
    when = world.seed, world.clock.day, world.clock.minute
    by_day, change = world.sky.sun.height > 0, next_change(*when)
    called = _CALLED.get(world.sky.weather, "Sunny" if by_day else "Clear")
    holds = "all day" if by_day else "tonight"
    return f"{called}, {round(temperature_c(*when))}°", (
        f"until {clock_face(change[0])}" if change else holds
    )


def word_on_the_hour(world: World) -> str | None:
    day, minute = world.clock.day, world.clock.minute
    if int(minute) in LAST_WINDOW_MINUTES:
        return "Last client window closes soon"
    if is_quiet(day, minute):
        return f"Quiet hours {quiet_until(day, minute)}"
    return "Rush hour" if is_rush_hour(day, minute) else None


class ClockLine:
    def __init__(self) -> None:
        self._money: Eased | None = None
        self._tab: Notice[str] = Notice(rate=5)

    def draw(self, canvas: Canvas, world: World) -> float:
        """Returns where it ends."""
        clock, purse = world.clock, world.purse
        self._money = self._money or Eased(purse.money, rate=4)
        money = dollars(round(self._money.towards(purse.money, canvas.dt)))
        day, (weather, period) = weekday(clock.day), weather_period(world)
        # Each has room for its widest figures, so that nothing jitters as they change.
        parts = (
            (_sky(world), weather, period, "Cloudy, 00°", _UPPER, PENCIL),
            (None, day, f"day {clock.day}", day, _UPPER, PENCIL),
            (None, clock_face(clock.minute), "", "00:00", _FIGURE, INK),
            (None, money, "", "0" * len(money), _FIGURE, RED if purse.money < 0 else GREEN),
            (("star", GOLD), str(world.work.reputation), "", "000", _SMALL, PENCIL),
        )
        widths = [canvas.measure(room, style)[0] + _GAP for *_, room, style, _ in parts]
        width = sum(widths) + 2 * 26 + 4
        self._draw_tab(canvas, word_on_the_hour(world), _LEFT + width)
        with canvas.at(_LEFT + width / 2, _Y):
            stationery.paper(canvas, width, _HEIGHT, lift=2)
        x = _LEFT + 12
        for (doodle, words, under, _, style, colour), room in zip(parts, widths, strict=True):
            if doodle:
                canvas.doodle(doodle[0], x + 11, _Y, 22, doodle[1])
                x += 26
            canvas.write(words, x, _Y + (-7 if under else 2), style, colour)
            if under:
                canvas.write(under, x, _Y + 11, _LOWER, colour)
            x += room
        return _LEFT + width

    def _draw_tab(self, canvas: Canvas, words: str | None, right: float) -> None:
        """It slides out from under the strip."""
        self._tab.keep(words)
        if (shown := self._tab.shown(canvas.dt)) and self._tab.content:
            width = canvas.measure(self._tab.content, _LOWER)[0] + 20
            y = _Y + (_HEIGHT - _TAB_HEIGHT) / 2 + (_TAB_HEIGHT - 3) * shown
            with canvas.at(right - 10 - width / 2, y, alpha=shown):
                canvas.box(0, 0, width, _TAB_HEIGHT, STICKY, radius=4)
                canvas.write(self._tab.content, 10 - width / 2, 3, _LOWER, INK)
