"""What is always there: the clock line, the crosshair and its prompt, key hints, percent cut."""

import math

from messages.world import World
from render.easing import Eased, Notice
from render.hud.waiting import boarding_offer, boarding_sign, hurry_sign, skip_offer
from render.paper import stationery
from render.paper.canvas import WHITE, Canvas
from render.paper.lettering import HAND, MARKER, PRINT, Style
from render.paper.stationery import DUSK, GOLD, GREEN, INK, PAPER, PENCIL, RED, RULE
from render.wording import dollars
from rules.calendar import clock_face, weekday
from rules.grass.plot import plot_of
from rules.grass.tools import held_by
from rules.ground.geometry import Box
from rules.ground.places import PLACES
from rules.ground.walking import Posture

# Keys with a space between them, and what they do.
Hint = tuple[str, str]

_DAY = Style(HAND, 20)
_FIGURE = Style(MARKER, 24)
_PROMPT = Style(HAND, 24)
_HINT = Style(PRINT, 15)
_SIGN = Style(HAND, 24, 480, most_lines=1)
_SIGNS_Y = 130.0
_BESIDE_THE_LAWN_M = 1.2
_LEARNING_TO_WALK_S = 25


def hints_for(world: World) -> tuple[Hint, ...]:
    offers = (("R", boarding_offer(world)), ("F", skip_offer(world)))
    return (*((key, offer.words) for key, offer in offers if offer), *_hints_on_foot(world))


def _hints_on_foot(world: World) -> tuple[Hint, ...]:
    me, clock = world.siblings[world.me], world.clock
    if me.posture is not Posture.STANDING:
        return ()
    if held := held_by(world.me, world.tools):
        work = "Hold to mow" if held.kind.wheeled else "Hold to trim"
        return (("Click Space", work), ("Tab", "What did I miss?"), ("Q", "Put down"))
    if clock.played_s < _LEARNING_TO_WALK_S:
        return (("W A S D", "Walk"), ("Mouse", "Look"), ("Shift", "Run"))
    return ()


def cut_underfoot(world: World) -> float | None:
    """How much is cut of the lawn that the player is on, if they are on one."""
    me = world.siblings[world.me]
    if me.vehicle or me.place not in world.lawns or PLACES[me.place].indoors(me.pose):
        return None
    plot = plot_of(me.place)
    lawn = Box(plot.xs[0], plot.ys[0], plot.xs[-1], plot.ys[-1]).grown(_BESIDE_THE_LAWN_M)
    return world.lawns[me.place].cut if lawn.holds(*me.pose.point) else None


class Gauges:
    def __init__(self) -> None:
        self._prompt: Notice[str] = Notice(rate=18)
        self._hints: Notice[tuple[Hint, ...]] = Notice()
        self._hurry: Notice[str] = Notice()
        self._boarding: Notice[str] = Notice()
        self._cut: Notice[float] = Notice()
        self._money: Eased | None = None

    def draw(self, canvas: Canvas, world: World, prompt: str | None, *, playing: bool) -> None:
        self._draw_clock_line(canvas, world)
        middle_x, middle_y = canvas.width / 2, canvas.height / 2
        if playing and world.siblings[world.me].posture is Posture.STANDING:
            canvas.box(middle_x, middle_y, 7, 7, DUSK.faded(0.4), radius=4)
            canvas.box(middle_x, middle_y, 4, 4, WHITE, radius=2)

        self._prompt.keep(prompt if playing else None)
        if (shown := self._prompt.shown(canvas.dt)) and self._prompt.content:
            with canvas.at(middle_x, middle_y + 62 + (1 - shown) * 8, alpha=shown):
                _prompt(canvas, self._prompt.content)
        self._hints.keep(hints_for(world) or None if playing else None)
        if (shown := self._hints.shown(canvas.dt)) and self._hints.content:
            for row, hint in enumerate(reversed(self._hints.content)):
                with canvas.at(18 - (1 - shown) * 30, canvas.height - 36 - row * 42, alpha=shown):
                    _hint(canvas, hint)
        y = _SIGNS_Y
        for notice, words, doodle in (
            (self._hurry, hurry_sign(world), "forward"),
            (self._boarding, boarding_sign(world), "car"),
        ):
            notice.keep(words)
            if (shown := notice.shown(canvas.dt)) and notice.content:
                with canvas.at(middle_x, y, alpha=shown):
                    _sign(canvas, notice.content, doodle)
                y += 48 * shown
        self._cut.keep(cut_underfoot(world))
        if (shown := self._cut.shown(canvas.dt)) and self._cut.content is not None:
            with canvas.at(max(middle_x, 560), 38 - (1 - shown) * 20, alpha=shown):
                _percent_cut(canvas, self._cut.content)

    def _draw_clock_line(self, canvas: Canvas, world: World) -> None:
        self._money = self._money or Eased(world.purse.money, rate=4)
        money = dollars(round(self._money.towards(world.purse.money, canvas.dt)))
        day = f"{weekday(world.clock.day)}, day {world.clock.day}"
        day_width = canvas.measure(day, _DAY)[0]
        width = day_width + canvas.measure("$" + "0" * (len(money) - 1), _FIGURE)[0] + 146
        with canvas.at(18 + width / 2, 38):
            stationery.paper(canvas, width, 40, lift=2)
        daylight = world.sky.sun.height > 0
        canvas.doodle("sun" if daylight else "moon", 42, 38, 24, GOLD if daylight else INK)
        canvas.write(day, 62, 40, _DAY, PENCIL)
        canvas.write(clock_face(world.clock.minute), 76 + day_width, 40, _FIGURE, INK)
        canvas.write(money, 150 + day_width, 40, _FIGURE, RED if world.purse.money < 0 else GREEN)


def _prompt(canvas: Canvas, words: str) -> None:
    width = canvas.measure(words, _PROMPT)[0] + 64
    stationery.pill(canvas, 0, 0, width, 42)
    stationery.keys(canvas, "E", 11 - width / 2, -1)
    canvas.write(words, 48 - width / 2, 1, _PROMPT, WHITE)


def _hint(canvas: Canvas, hint: Hint) -> None:
    keys, words = hint
    keys_width = stationery.keys_width(canvas, keys)
    width = keys_width + canvas.measure(words, _HINT)[0] + 32
    stationery.pill(canvas, width / 2, 0, width, 38)
    stationery.keys(canvas, keys, 9, -1)
    canvas.write(words, keys_width + 18, 0, _HINT, PAPER)


def _sign(canvas: Canvas, words: str, doodle: str) -> None:
    width = canvas.measure(words, _SIGN)[0] + 74
    stationery.pill(canvas, 0, 0, width, 42)
    canvas.doodle(doodle, 30 - width / 2 + 3 * math.sin(canvas.time_s * 9), 0, 28, GOLD)
    canvas.write(words, 56 - width / 2, 1, _SIGN, WHITE)


def _percent_cut(canvas: Canvas, cut: float) -> None:
    stationery.paper(canvas, 250, 40, lift=2)
    canvas.doodle("grass", -102, -1, 24, GREEN)
    canvas.box(-27, 0, 112, 11, RULE, radius=6)
    canvas.box(-83 + 56 * cut, 0, 112 * cut, 11, GREEN.faded(cut > 0), radius=6)
    canvas.write(f"{int(cut * 100)}% cut", 116, 2, Style(MARKER, 19, align=1), INK)
