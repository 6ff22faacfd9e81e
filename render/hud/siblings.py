"""The other siblings: a list of where they are, and a name over each one in sight."""

import math

from messages.world import World
from render.company import others
from render.easing import Eased, Notice, ramp
from render.hud.gauges.clock_line import word_on_the_hour
from render.paper import faces, stationery
from render.paper.canvas import WHITE, Canvas
from render.paper.lettering import HAND, MARKER, Style
from render.paper.stationery import PAPER
from render.player.sight import on_screen
from render.scene.shot import Eye
from render.wording import at_place, to_place
from rules.grass.tools import held_by
from rules.ground.obstacles import walls_at
from rules.ground.vehicles import VEHICLE_TITLES
from rules.ground.walking import MAX_SIBLINGS, Posture, Sibling

_NAME = Style(MARKER, 19, 170, most_lines=1)
_WHERE = Style(HAND, 18)
_TAG = Style(MARKER, 20, 220, most_lines=1, align=0.5)
_ROW = 38
_TAG_HEIGHT_M = 2.0
_SMALLEST_FROM_M = 25.0
_THROUGH_A_WALL = 0.45
_RESTING = {
    Posture.IN_BED: "in bed",
    Posture.ON_BENCH: "on the bench",
    Posture.AT_THE_STOP: "waiting for the bus",
}


def whereabouts(sibling: Sibling, world: World) -> str:
    if trip := world.trip_of(sibling.number):
        return f"on the way {to_place(trip.destination)}"
    if sibling.vehicle:
        return f"in {VEHICLE_TITLES[sibling.vehicle]}"
    if sibling.posture in _RESTING:
        return _RESTING[sibling.posture]
    if sibling.place != world.siblings[world.me].place:
        return at_place(sibling.place)
    held = held_by(sibling.number, world.tools)
    return f"here, with {held.kind.title.replace('your', 'a')}" if held else "here"


class Roll:
    def __init__(self) -> None:
        self._rows = [Notice[tuple[Sibling, str]]() for _ in range(MAX_SIBLINGS)]
        self._top = Eased(86, rate=7)

    def draw(self, canvas: Canvas, world: World) -> None:
        playing = {other.number: (other, whereabouts(other, world)) for other in others(world)}
        y = self._top.towards(108 if word_on_the_hour(world) else 86, canvas.dt)
        for number, row in enumerate(self._rows):
            row.keep(playing.get(number))
            if (shown := row.shown(canvas.dt)) and row.content:
                with canvas.at(18 - (1 - shown) * 40, y, alpha=shown):
                    _row(canvas, *row.content)
                y += _ROW * shown


def _row(canvas: Canvas, sibling: Sibling, where: str) -> None:
    named = canvas.measure(sibling.name, _NAME)[0]
    width = named + canvas.measure(where, _WHERE)[0] + 68
    stationery.pill(canvas, width / 2, 0, width, 34)
    canvas.box(17, 0, 34, 34, faces.shirt(sibling.number, paler=0.5), radius=17)
    with canvas.at(17, 2, zoom=0.27):
        faces.face(canvas, sibling.number, asleep=sibling.posture is Posture.IN_BED)
    canvas.write(sibling.name, 43, 1, _NAME, WHITE)
    canvas.write(where, 52 + named, 1, _WHERE, PAPER)


class NameTags:
    def __init__(self) -> None:
        # By sibling and by how often they have been put somewhere, which a tag does not glide to.
        self._spots: dict[tuple[int, int], tuple[Eased, Eased]] = {}

    def draw(self, canvas: Canvas, world: World, eye: Eye) -> None:
        me, earlier, self._spots = world.siblings[world.me], self._spots, {}
        for other in others(world):
            # From a seat the eye is the vehicle's, not the place's.
            if me.vehicle or other.place != me.place or other.posture is not Posture.STANDING:
                continue
            key, (x, y) = (other.number, other.placed), other.pose.point
            across, along = self._spots[key] = earlier.get(key) or (Eased(x), Eased(y))
            over = across.towards(x, canvas.dt), along.towards(y, canvas.dt), _TAG_HEIGHT_M
            if seen := on_screen(eye, over, canvas.height):
                metres = math.dist((eye.x, eye.y), (x, y))
                hidden = walls_at(me.place).block((eye.x, eye.y), (x, y))
                with canvas.at(
                    canvas.width / 2 + seen[0],
                    canvas.height / 2 + seen[1] - 14,
                    zoom=1 - 0.3 * ramp(metres, 0, _SMALLEST_FROM_M),
                    alpha=_THROUGH_A_WALL if hidden else 1,
                ):
                    _tag(canvas, other)


def _tag(canvas: Canvas, sibling: Sibling) -> None:
    width = canvas.measure(sibling.name, _TAG)[0] + 24
    canvas.box(0, 0, width + 6, 33, faces.shirt(sibling.number), radius=16)
    canvas.box(0, 0, width, 27, PAPER, radius=13)
    canvas.write(sibling.name, 0, 2, _TAG, stationery.INK)
