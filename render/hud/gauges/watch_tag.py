"""The luggage tag that hangs from the watch, with what grandma wants next."""

from render.easing import ramp
from render.hud.note import sign
from render.paper import stationery
from render.paper.canvas import Canvas
from render.paper.lettering import HAND, MARKER, Style
from render.paper.stationery import INK, RED
from render.scene.shot import Shot
from rules.calendar import clock_face

_WIDTH = 300
_WORDS = Style(HAND, 23, _WIDTH - 36, most_lines=4)


def draw_watch_tag(canvas: Canvas, shot: Shot) -> None:
    if not (shown := ramp(shot.watch, 0.5, 1)):
        return
    world = shot.world
    words = world.request_for(world.siblings[world.me])
    tall = canvas.measure(words, _WORDS)[1]
    height, left = tall + 78, 18 - _WIDTH / 2
    x, y = canvas.width / 2 + _WIDTH / 2 + 70, canvas.height * 0.6 + (1 - shown) * 90
    with canvas.at(x, y, turn=3, alpha=shown):
        stationery.paper(canvas, _WIDTH, height, lift=5)
        canvas.write(clock_face(world.clock.minute), left, 26 - height / 2, Style(MARKER, 30), RED)
        canvas.write(words, left, 8, _WORDS, INK)
        sign(canvas, -left, height / 2 - 18)
