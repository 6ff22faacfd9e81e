"""The road map from the glove box, on which any place can be picked."""

from collections.abc import Callable
from functools import partial

from messages.world import World
from render.paper import stationery
from render.paper.canvas import WHITE, Area, Canvas, Colour
from render.paper.faces import paper_colour
from render.paper.lettering import HAND, MARKER, Style
from render.paper.spots import Spot, Spots, clicks
from render.paper.stationery import DEEP_GREEN, GOLD, INK, PAPER, PENCIL, RED, SHADOW
from render.player.presses import Input, Press
from render.screens.menus import Menus, Screen
from rules.calendar import clock_face
from rules.ground.places import PLACES, ride_minutes

_WIDTH, _HEIGHT = 1040, 670
# What the places' middles span, and the size of a label.
_SPAN = (820, 570)
_LABEL = (170, 48)
_FIELDS = Colour.of("d5e6b4")
_ROAD = Colour.of("fffdf2")


def on_the_map(place: str) -> tuple[float, float]:
    """North is up."""
    xs, ys = zip(*(lot.town for lot in PLACES.values()), strict=True)
    x, y = PLACES[place].town
    across, up = (x - min(xs)) / (max(xs) - min(xs)), (y - min(ys)) / (max(ys) - min(ys))
    return (across - 0.5) * _SPAN[0], (0.5 - up) * _SPAN[1]


class TownMap(Screen):
    def __init__(
        self, menus: Menus, world: Callable[[], World], vehicle: str, go: Callable[[str], None]
    ) -> None:
        super().__init__(menus)
        self._world, self._here = world, world().siblings[world().me].place
        self._vehicle = vehicle
        self._way_out: Area | None = None
        self._at = {place: on_the_map(place) for place in PLACES}
        others = sorted(
            PLACES.keys() - {self._here}, key=lambda p: (ride_minutes(self._here, p), p)
        )
        self.spots = Spots(menus.play)
        self.spots.offer([Spot(p, *self._at[p], *_LABEL, partial(go, p)) for p in others])

    def handle(self, happened: Input) -> None:
        if clicks(happened, self._way_out):
            self.close()
        elif not self.spots.handle(Press.PICK if happened is Press.USE else happened):
            super().handle(happened)

    def draw(self, canvas: Canvas, shown: float) -> None:
        with canvas.at(canvas.width / 2, canvas.height / 2 + (1 - shown) * 40, alpha=shown):
            stationery.paper(canvas, _WIDTH, _HEIGHT, lift=7)
            self._draw_land(canvas)
            x, y, wide, tall = self.spots.glide(canvas)
            here_x, here_y = self._at[self._here]
            canvas.line((here_x, here_y), (x, here_y), 6, RED)
            canvas.line((x, here_y), (x, y), 6, RED)
            canvas.box(x, y, wide + 12, tall + 12, RED, radius=14)
            for place, at in self._at.items():
                with canvas.at(*at):
                    self._draw_label(canvas, place)
            canvas.write("Where to?", -490, -290, Style(MARKER, 40), RED)
            self._way_out = stationery.way_out(canvas, 440, 306, "Back")

    def _draw_land(self, canvas: Canvas) -> None:
        canvas.box(0, 0, _WIDTH - 24, _HEIGHT - 24, _FIELDS, radius=4)
        for x, y in self._at.values():
            canvas.box(x, 0, 7, _HEIGHT - 24, _ROAD.faded(0.8))
            canvas.box(0, y, _WIDTH - 24, 7, _ROAD.faded(0.8))
        for place, (x, y) in self._at.items():
            if PLACES[place].lakeside:
                canvas.box(x + 170, y + 2, 220, 62, paper_colour("sky"), radius=31)
        for fold in (-1, 1):
            canvas.box(fold * _WIDTH / 6, 0, 2, _HEIGHT, SHADOW.faded(0.35), soft=2)

    def _draw_label(self, canvas: Canvas, place: str) -> None:
        world, lot, here = self._world(), PLACES[place], place == self._here
        job = next((job for job in world.work.bookings if job.client == place), None)
        canvas.box(0, 2, *_LABEL, SHADOW, radius=10, soft=3)
        focused = place == self.spots.focus
        canvas.box(
            0, 0, *_LABEL, INK if here else stationery.STICKY if focused else PAPER, radius=9
        )
        left = -_LABEL[0] / 2
        colour = GOLD if here else paper_colour(lot.house.roof)
        canvas.doodle("car" if here else "house", left + 19, 0, 26, colour)
        name = Style(MARKER, 19, _LABEL[0] - 42, most_lines=1)
        canvas.write(lot.title, left + 37, -9, name, WHITE if here else INK)
        under = (
            "you are here" if here else f"{world.minutes_by(self._vehicle, self._here, place)} min"
        )
        under += f" · job {clock_face(job.minute)}" if job and not here else ""
        colour = GOLD if here else DEEP_GREEN if job else PENCIL
        canvas.write(under, left + 37, 12, Style(HAND, 17, name.width, most_lines=1), colour)
