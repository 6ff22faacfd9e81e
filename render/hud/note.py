"""Grandma's sticky note, and the marker that leads to what it speaks of."""

import math
import re

from messages.world import World
from render.easing import Eased, ramp
from render.hud.advice.goals import Advice, Goal, here
from render.hud.advice.next_step import advice_for
from render.paper import stationery
from render.paper.canvas import Canvas
from render.paper.lettering import HAND, MARKER, Style
from render.paper.stationery import DUSK, INK, PENCIL, RED, STICKY
from render.player.sight import Spot, on_screen, seen_from
from render.scene.shot import Eye
from rules.ground.geometry import Point
from rules.ground.obstacles import walls_at
from rules.ground.paths import path

_WIDTH = 250
_WORDS = Style(HAND, 21, _WIDTH - 30, most_lines=5)
_POSTSCRIPT = Style(HAND, 17, _WIDTH - 30, most_lines=3)
_SIGNATURE = Style(MARKER, 19, align=1)
_NEW_WAY_AFTER_M = 0.6
# Low, so that a turn is not taken for whatever stands behind it.
_DOORWAY_HEIGHT_M = 0.6
_ARRIVED_M = 1.2
_THINKS_EVERY_S = 0.2
_FIGURES = re.compile(r"\d+")


def sign(canvas: Canvas, right: float, y: float) -> None:
    """How grandma signs everything."""
    canvas.doodle("heart", right - 32, y - 1, 15, RED)
    canvas.write("G.", right, y, _SIGNATURE, RED)


class Note:
    def __init__(self) -> None:
        self._advice: Advice | None = None
        self._since_thought_s = math.inf
        # Where it was given. Its goal means nothing anywhere else.
        self._place = ""
        # The words and the postscript that are up.
        self._written = "", ""
        self._shown, self._bottom = Eased(rate=12), Eased(60, rate=9)
        self._marker_shown = Eased(rate=7)
        self._marker: tuple[Eased, ...] = ()
        # The goal and the spot that the way was found for, and where it leads first.
        self._way: tuple[Goal, Point, Spot] | None = None

    def draw(self, canvas: Canvas, world: World, eye: Eye, *, marked: bool) -> float:
        """Returns how far down the note reaches."""
        self._since_thought_s += canvas.dt
        if self._since_thought_s >= _THINKS_EVERY_S or self._place != here(world):
            self._advice, self._since_thought_s, self._place = advice_for(world), 0.0, here(world)
        words, goal, postscript, _ = self._advice or Advice("")
        # The old note is peeled off before the new one goes up, unless only a figure has changed.
        same = _FIGURES.sub("", words) == _FIGURES.sub("", self._written[0])
        if self._shown.towards(same and words != "", canvas.dt) < 0.05 or same:
            self._written = words, postscript and f"P.S. {postscript}"
            if not same:
                self._shown.towards(words != "", canvas.dt)
        if self._written[0]:
            self._bottom.towards(self._draw_note(canvas, self._shown.value), canvas.dt)
        self._mark(canvas, world, eye, goal, marked=marked)
        return self._bottom.value

    def _mark(
        self, canvas: Canvas, world: World, eye: Eye, goal: Goal | None, *, marked: bool
    ) -> None:
        if goal:
            spot = self._lead(world, (eye.x, eye.y), goal)
            self._marker = self._marker or tuple(Eased(part, rate=8) for part in spot)
            for eased, part in zip(self._marker, spot, strict=True):
                eased.towards(part, canvas.dt)
            marked = marked and math.dist((eye.x, eye.y), goal.at[:2]) > _ARRIVED_M
        if shown := self._marker_shown.towards(marked and goal is not None, canvas.dt):
            x, y, z = (eased.value for eased in self._marker)
            _draw_marker(canvas, eye, (x, y, z), shown, self._bottom.value)
        else:
            self._marker = ()

    def _draw_note(self, canvas: Canvas, shown: float) -> float:
        words, postscript = self._written
        tall = canvas.measure(words, _WORDS)[1]
        small = canvas.measure(postscript, _POSTSCRIPT)[1] + 2 if postscript else 0
        height = tall + small + 46
        x, y = canvas.width - _WIDTH / 2 - 24, height / 2 + 22 - (1 - shown) * 24
        left, top = 16 - _WIDTH / 2, 15 - height / 2
        with canvas.at(x, y, turn=2 + (1 - shown) * 7, alpha=shown):
            stationery.sticky_note(canvas, _WIDTH, height)
            canvas.write(words, left, top + tall / 2, _WORDS, INK)
            sign(canvas, -left, top + tall + 12)
            if postscript:
                canvas.write(postscript, left, top + tall + 22 + small / 2, _POSTSCRIPT, PENCIL)
        return height + 26

    def _lead(self, world: World, start: Point, goal: Goal) -> Spot:
        """The goal if it is in sight, or else the furthest turn on the way to it that is."""
        place = here(world)
        walls = walls_at(place)
        if not walls.block(start, goal.at[:2]):
            return goal.at
        if (
            not self._way
            or self._way[0] != goal
            or math.dist(start, self._way[1]) > _NEW_WAY_AFTER_M
        ):
            route = path(world.obstacles_at(place), start, goal.stand) or ()
            turns = [turn for turn in route if not walls.block(start, turn)]
            self._way = (goal, start, (*turns[-1], _DOORWAY_HEIGHT_M) if turns else goal.at)
        return self._way[2]


def _draw_marker(canvas: Canvas, eye: Eye, spot: Spot, shown: float, note_ends: float) -> None:
    """It bobs over the spot, or waits at the side of the view and points the way to turn."""
    behind = math.copysign(canvas.width, seen_from(eye, spot)[0]), 0.0
    x, y = on_screen(eye, spot, canvas.height) or behind
    beyond = math.hypot(x / (canvas.width * 0.42), y / (canvas.height * 0.36))
    turn = 90.0
    if beyond > 1:
        x, y = x / beyond, y / beyond
        turn = math.degrees(math.atan2(y, x))
    x, y = canvas.width / 2 + x, canvas.height / 2 + y
    # It ducks under the note.
    under = ramp(x, canvas.width - _WIDTH - 90, canvas.width - _WIDTH - 30)
    y += max(0.0, note_ends + 22 - y) * under
    with canvas.at(x, y, turn=turn, alpha=shown):
        bob = 4 * math.sin(canvas.time_s * 4)
        canvas.doodle("arrow", bob + 2, 0, 33, DUSK.faded(0.55))
        canvas.doodle("arrow", bob, 0, 27, STICKY)
