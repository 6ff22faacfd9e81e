"""A chore's progress."""

import math

from render.easing import Notice
from render.hud.gauges.bar import draw_bar
from render.paper import stationery
from render.paper.canvas import Canvas
from render.paper.lettering import HAND, MARKER, Style
from render.paper.stationery import GREEN, INK, PENCIL
from render.scene.shot import Shot
from rules.calendar import SECONDS_PER_MINUTE
from rules.grass.tools import TOOL_KINDS
from rules.ground.vehicles import VEHICLE_TITLES
from rules.home.chores import Chore, ChoreKind

_DOING = {
    ChoreKind.SHARPEN: "Sharpening",
    ChoreKind.REPAIR: "Repairing",
    ChoreKind.SCRUB: "Scrubbing",
    ChoreKind.REFUEL: "Refuelling",
    ChoreKind.LOAD: "Loading",
}


def subject_of(chore: Chore) -> str:
    if chore.subject in TOOL_KINDS:
        return TOOL_KINDS[chore.subject].title
    return VEHICLE_TITLES.get(chore.subject, "the floor")


def doing(chore: Chore) -> str:
    return f"{_DOING[chore.kind]} {subject_of(chore)}"


def minutes_left(chore: Chore, second: float) -> int:
    return max(1, math.ceil((chore.ends_s - second) / SECONDS_PER_MINUTE))


class ChoreBar:
    def __init__(self) -> None:
        self._chore: Notice[Chore] = Notice()

    def draw(self, canvas: Canvas, shot: Shot) -> None:
        self._chore.keep(shot.world.chore_of(shot.world.me))
        if not (shown := self._chore.shown(canvas.dt)) or not (chore := self._chore.content):
            return
        done = (shot.second - chore.began_s) / (chore.ends_s - chore.began_s)
        left = f"{minutes_left(chore, shot.second)} min left"
        with canvas.at(canvas.width / 2, canvas.height / 2 + 104 + (1 - shown) * 12, alpha=shown):
            stationery.paper(canvas, 360, 96)
            canvas.write(doing(chore), -162, -24, Style(MARKER, 23, 324, most_lines=1), INK)
            draw_bar(canvas, -162, 3, 324, done, GREEN)
            canvas.write("Walk away to give up", -162, 28, Style(HAND, 18), PENCIL)
            canvas.write(left, 162, 28, Style(MARKER, 18, align=1), INK)
