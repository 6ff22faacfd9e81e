"""The job again from above: noted as it goes, and played back at the door."""

from itertools import pairwise
from statistics import median
from typing import NamedTuple

from messages.world import World
from render.hud.cards.plan import Plan
from render.paper import faces, stationery
from render.paper.canvas import WHITE, Canvas
from render.paper.lettering import HAND, Style
from render.paper.stationery import INK, SHADOW
from rules.calendar import clock_face
from rules.grass.tools import blade_pose, held_by
from rules.ground.geometry import Point
from rules.saving import PHOTO_SIZE

MOST_MOMENTS = 64
PLAYS_S = 5.0
WIDTH = 300
_FIRST_GAP_S = 0.5
_STARTS_AFTER_S = 0.5
_HEIGHT = 268


class Moment(NamedTuple):
    minute: float
    played_s: float
    # The lawn's own, so that moments share whatever did not change between them.
    bands: tuple[bytes, ...]
    # Where each sibling is at work.
    siblings: dict[int, Point]


class Recording:
    """Of one visit to one lawn. When it is full, every other moment is dropped."""

    def __init__(self, place: str) -> None:
        self.place = place
        # Painted now, while the view fades in, and not at the door.
        self.plan = Plan(place)
        self.moments: list[Moment] = []
        self._gap_s = _FIRST_GAP_S

    def note(self, world: World, *, last: bool = False) -> None:
        lawn, clock, moments = world.lawns.get(self.place), world.clock, self.moments
        if not lawn or (
            moments and not last and clock.played_s - moments[-1].played_s < self._gap_s
        ):
            return
        if moments and lawn.bands == moments[-1].bands:
            return
        if len(moments) == MOST_MOMENTS:
            del moments[1::2]
            self._gap_s = median(b.played_s - a.played_s for a, b in pairwise(moments))
        siblings = {}
        for one in world.siblings:
            if one.connected and one.place == self.place:
                tool = held_by(one.number, world.tools)
                siblings[one.number] = (blade_pose(one.pose, tool.kind) if tool else one.pose).point
        moments.append(Moment(clock.minute, clock.played_s, lawn.bands, siblings))


class Replay:
    def __init__(self, recording: Recording) -> None:
        self._plan, self._moments = recording.plan, tuple(recording.moments)
        self._painted: tuple[int, bytes] | None = None

    def draw(self, canvas: Canvas, age_s: float) -> None:
        """A polaroid about the origin. The lawn is painted only when the moment changes."""
        moments = self._moments
        along = min(1.0, max(0.0, (age_s - _STARTS_AFTER_S) / PLAYS_S)) * (len(moments) - 1)
        index = int(along)
        now, following = moments[index], moments[min(index + 1, len(moments) - 1)]
        if not self._painted or self._painted[0] != index:
            self._painted = index, self._plan.picture(now.bands)
        bottom = stationery.polaroid(canvas, WIDTH, _HEIGHT, self._painted[1])
        caption = f"From above: {clock_face(moments[0].minute)} to {clock_face(now.minute)}"
        canvas.write(caption, 0, bottom + 26, Style(HAND, 21, align=0.5), INK)
        border = WIDTH * stationery.POLAROID_BORDER
        zoom = (WIDTH - 2 * border) / PHOTO_SIZE[0]
        for number, (x, y) in now.siblings.items():
            to_x, to_y = following.siblings.get(number, (x, y))
            left, top = self._plan.pixel(x + (to_x - x) * (along % 1), y + (to_y - y) * (along % 1))
            if 0 < left < PHOTO_SIZE[0] and 0 < top < PHOTO_SIZE[1]:
                with canvas.at(border - WIDTH / 2 + left * zoom, border - _HEIGHT / 2 + top * zoom):
                    canvas.box(1, 2, 14, 14, SHADOW, radius=7, soft=2)
                    canvas.box(0, 0, 14, 14, WHITE, radius=7)
                    canvas.box(0, 0, 10, 10, faces.shirt(number), radius=5)
