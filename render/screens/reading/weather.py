"""The forecast, as the paper, the calendar and the computer all mark it."""

from functools import lru_cache

from render.paper.canvas import Canvas, Colour
from render.paper.stationery import BLUE, INK
from rules.business.paper import Period, forecast
from rules.sky import NIGHT_MINUTE, Weather

_COLOURS = {
    Weather.SUN: Colour.of("e9a112"),
    Weather.CLOUD: Colour.of("8794a6"),
    Weather.RAIN: BLUE,
    Weather.FOG: Colour.of("9d94a8"),
}


@lru_cache(maxsize=64)
def period_at(seed: int, day: int, minute: int) -> Period:
    return [period for period in forecast(seed, day) if period.minute <= minute][-1]


def _starry(period: Period) -> bool:
    return period.weather is Weather.SUN and period.minute >= NIGHT_MINUTE


def in_words(period: Period) -> str:
    return "clear" if _starry(period) else period.weather.value


def draw_weather(canvas: Canvas, period: Period, x: float, y: float, size: float) -> None:
    if _starry(period):
        canvas.doodle("moon", x, y, size * 0.9, INK.faded(0.75))
    else:
        canvas.doodle(period.weather.value, x, y, size, _COLOURS[period.weather])
