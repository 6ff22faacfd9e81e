"""A polaroid that is thrown away crumples into a ball and lands in the bin."""

import math

from messages.errands import Polaroid
from render.easing import Notice, ramp
from render.paper.canvas import Canvas
from render.paper.stationery import PAPER, PENCIL, RED, SHADOW
from render.screens.fridge.polaroid import draw_polaroid

_THROW_S = 1.3


class Bin:
    def __init__(self) -> None:
        self._thrown: Notice[tuple[Polaroid, bytes | None]] = Notice()

    def throw(self, polaroid: Polaroid, pixels: bytes | None) -> None:
        self._thrown.show((polaroid, pixels), _THROW_S)

    def draw(self, canvas: Canvas) -> None:
        self._thrown.age_s += canvas.dt
        shown = self._thrown.shown(canvas.dt)
        if self._thrown.content is None:
            return
        balled, flown = ramp(self._thrown.age_s, 0, 0.45), ramp(self._thrown.age_s, 0.4, 1.15)
        bin_x, bin_y = canvas.width - 250, canvas.height - 60 + 170 * (1 - shown)
        x = canvas.width / 2 + (bin_x - canvas.width / 2) * flown
        y = (
            canvas.height / 2
            + (bin_y - canvas.height / 2) * flown
            - 260 * math.sin(math.pi * flown)
        )
        with canvas.at(x, y, turn=40 * balled + 420 * flown, zoom=1.3 - balled):
            with canvas.at(0, 0, alpha=1 - ramp(balled, 0.6, 1)):
                draw_polaroid(canvas, *self._thrown.content)
            with canvas.at(0, 0, alpha=ramp(balled, 0.1, 0.7)):
                canvas.doodle("ball", 5, 14, 360, SHADOW)
                canvas.doodle("ball", 0, 0, 360, PAPER)
                canvas.doodle("creases", 0, 0, 360, PENCIL.faded(0.6))
        canvas.doodle("bin", bin_x, bin_y, 190, RED)
        canvas.doodle("flower", bin_x, bin_y + 4, 70, PAPER)
