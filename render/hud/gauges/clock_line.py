"""The strip in the corner: weather, day, time, money and reputation."""

from messages.world import World
from render.easing import Eased
from render.paper import stationery
from render.paper.canvas import Canvas, Colour
from render.paper.lettering import HAND, MARKER, Style
from render.paper.stationery import BLUE, GOLD, GREEN, INK, PENCIL, RED
from render.wording import dollars
from rules.calendar import clock_face, weekday
from rules.sky import Weather, temperature_c

_SMALL = Style(HAND, 20)
_FIGURE = Style(MARKER, 24)
_LEFT, _Y = 18, 38
_GAP = 14
_GREY_SKIES = {
    Weather.CLOUD: ("cloud", PENCIL.faded(0.7)),
    Weather.RAIN: ("rain", BLUE),
    Weather.FOG: ("fog", PENCIL.faded(0.7)),
}


def _sky(world: World) -> tuple[str, Colour]:
    clear = ("sun", GOLD) if world.sky.sun.height > 0 else ("moon", INK)
    return _GREY_SKIES.get(world.sky.weather, clear)


class ClockLine:
    def __init__(self) -> None:
        self._money: Eased | None = None

    def draw(self, canvas: Canvas, world: World) -> float:
        """Returns where it ends."""
        clock, purse = world.clock, world.purse
        self._money = self._money or Eased(purse.money, rate=4)
        money = dollars(round(self._money.towards(purse.money, canvas.dt)))
        warmth = f"{round(temperature_c(world.seed, clock.day, clock.minute))}°"
        day = f"{weekday(clock.day)}, day {clock.day}"
        # Each has room for its widest figures, so that nothing jitters as they change.
        parts = (
            (_sky(world), warmth, "00°", _SMALL, PENCIL),
            (None, day, day, _SMALL, PENCIL),
            (None, clock_face(clock.minute), "00:00", _FIGURE, INK),
            (None, money, "0" * len(money), _FIGURE, RED if purse.money < 0 else GREEN),
            (("star", GOLD), str(world.work.reputation), "000", _SMALL, PENCIL),
        )
        widths = [canvas.measure(room, style)[0] + _GAP for _, _, room, style, _ in parts]
        width = sum(widths) + 2 * 26 + 4
        with canvas.at(_LEFT + width / 2, _Y):
            stationery.paper(canvas, width, 40, lift=2)
        x = _LEFT + 12
        for (doodle, words, _, style, colour), room in zip(parts, widths, strict=True):
            if doodle:
                canvas.doodle(doodle[0], x + 11, _Y, 22, doodle[1])
                x += 26
            canvas.write(words, x, _Y + 2, style, colour)
            x += room
        return _LEFT + width
