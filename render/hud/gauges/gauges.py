"""Lays out the gauges, and draws the small ones: crosshair, prompt, signs and percent cut."""

import math

from messages.world import World
from render.easing import Eased, Notice
from render.hud.gauges.bar import draw_bar
from render.hud.gauges.chore import ChoreBar
from render.hud.gauges.clock_line import ClockLine
from render.hud.gauges.dashboard import Dashboard
from render.hud.gauges.hints import Hint, draw_hint, hints_for
from render.hud.gauges.pattern import draw_pattern
from render.hud.gauges.watch_tag import draw_watch_tag
from render.hud.waiting import boarding_sign, hurry_sign
from render.paper import stationery
from render.paper.canvas import WHITE, Canvas
from render.paper.lettering import HAND, MARKER, Style
from render.paper.stationery import DUSK, GOLD, GREEN, INK
from render.scene.shot import Shot
from rules.grass.plot import plot_of
from rules.ground.geometry import Box
from rules.ground.places import CLIENTS, PLACES
from rules.ground.walking import Posture

_PROMPT = Style(HAND, 24)
_SIGN = Style(HAND, 24, 480, most_lines=1)
_SIGNS_Y = 130.0
_BESIDE_THE_LAWN_M = 1.2
# Of the last few seconds, the share spent at work that puts the key hints away.
_ABSORBED = 0.6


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
        self._at_work = Eased(rate=0.3)
        self._clock_line, self._dashboard, self._chore = ClockLine(), Dashboard(), ChoreBar()

    def draw(self, canvas: Canvas, shot: Shot, prompt: str | None, *, playing: bool) -> None:
        world = shot.world
        clock_ends = self._clock_line.draw(canvas, world)
        self._dashboard.draw(canvas, shot, playing=playing)
        self._chore.draw(canvas, shot)
        draw_watch_tag(canvas, shot)
        middle_x, middle_y = canvas.width / 2, canvas.height / 2
        if playing and world.siblings[world.me].posture is Posture.STANDING:
            canvas.box(middle_x, middle_y, 7, 7, DUSK.faded(0.4), radius=4)
            canvas.box(middle_x, middle_y, 4, 4, WHITE, radius=2)

        self._prompt.keep(prompt if playing and not world.chore_of(world.me) else None)
        if (shown := self._prompt.shown(canvas.dt)) and self._prompt.content:
            with canvas.at(middle_x, middle_y + 62 + (1 - shown) * 8, alpha=shown):
                _prompt(canvas, self._prompt.content)
        absorbed = self._at_work.towards(shot.working, canvas.dt) > _ABSORBED
        self._hints.keep(hints_for(world, absorbed=absorbed) or None if playing else None)
        if (shown := self._hints.shown(canvas.dt)) and self._hints.content:
            for row, hint in enumerate(reversed(self._hints.content)):
                with canvas.at(18 - (1 - shown) * 30, canvas.height - 36 - row * 42, alpha=shown):
                    draw_hint(canvas, hint)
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
            with canvas.at(max(middle_x, clock_ends + 135), 38 - (1 - shown) * 20, alpha=shown):
                _percent_cut(canvas, self._cut.content, shot)


def _prompt(canvas: Canvas, words: str) -> None:
    width = canvas.measure(words, _PROMPT)[0] + 64
    stationery.pill(canvas, 0, 0, width, 42)
    stationery.keys(canvas, "E", 11 - width / 2, -1)
    canvas.write(words, 48 - width / 2, 1, _PROMPT, WHITE)


def _sign(canvas: Canvas, words: str, doodle: str) -> None:
    width = canvas.measure(words, _SIGN)[0] + 74
    stationery.pill(canvas, 0, 0, width, 42)
    canvas.doodle(doodle, 30 - width / 2 + 3 * math.sin(canvas.time_s * 9), 0, 28, GOLD)
    canvas.write(words, 56 - width / 2, 1, _SIGN, WHITE)


def _percent_cut(canvas: Canvas, cut: float, shot: Shot) -> None:
    stationery.paper(canvas, 250, 40, lift=2)
    if (client := CLIENTS.get(shot.place)) and client.pattern != "any":
        # Like a compass: its stripes stand upright when the player faces the right way.
        with canvas.at(-102, 0, turn=-shot.eye.heading):
            draw_pattern(canvas, client.pattern, 25)
    else:
        canvas.doodle("grass", -102, -1, 24, GREEN)
    draw_bar(canvas, -80, 0, 109, cut, GREEN)
    canvas.write(f"{int(cut * 100)}% cut", 116, 2, Style(MARKER, 19, align=1), INK)
