"""A short column of slips, under grandma's note."""

import math
from typing import NamedTuple

from render.easing import Eased, Notice, ramp
from render.hud.note import sign
from render.hud.speech import reading_s
from render.paper import stationery
from render.paper.canvas import Canvas, Colour
from render.paper.lettering import HAND, MARKER, Style
from render.paper.stationery import GREEN, INK, PENCIL, RED
from render.wording import dollars

MOST_SLIPS = 3
_RINGING_S = 2.4
_WIDTH = 290
_LEFT = 50 - _WIDTH
_DETAIL = Style(HAND, 18, _WIDTH - 62, most_lines=2)
_QUOTE = Style(HAND, 20, _WIDTH - 28, most_lines=6)
_SUM = Style(MARKER, 20, align=1)


class Slip(NamedTuple):
    # A slip takes the place of another on the same subject.
    subject: str
    doodle: str
    colour: Colour
    heading: str
    detail: str = ""
    dollars: int = 0
    # What a caller says, and whether that is grandma.
    quote: str = ""
    signed: bool = False
    # How often it has happened, for what is counted.
    times: int = 0


class Slips:
    def __init__(self) -> None:
        self._notices: list[Notice[Slip]] = []
        self._unfolded = Eased(1.0, rate=9)
        self._lifted = Eased()

    @property
    def showing(self) -> list[Slip]:
        return [notice.content for notice in self._notices if notice.due and notice.content]

    def add(self, slip: Slip) -> None:
        """It outstays the oldest, and adds itself to an earlier one that is counted."""
        same = (n for n in self._notices if n.content and n.content.subject == slip.subject)
        if not (notice := next(same, None)):
            notice = Notice[Slip]()
            self._notices = [*self._notices, notice][-MOST_SLIPS:]
        elif slip.times and notice.due and (earlier := notice.content):
            slip = slip._replace(times=earlier.times + 1, dollars=earlier.dollars + slip.dollars)
        notice.show(slip, 2 + reading_s(slip.heading + slip.detail + slip.quote))

    def pass_time(self, seconds: float) -> None:
        for notice in self._notices:
            notice.age_s += seconds

    def draw(self, canvas: Canvas, top: float, *, folded: bool) -> None:
        """`folded` puts a call's words away, to leave the lawn in view."""
        unfolded = self._unfolded.towards(not folded, canvas.dt)
        for notice in self._notices:
            shown = notice.shown(canvas.dt)
            if notice.content:
                seen = shown * (1 - self._lifted.value * (notice.content.doodle == "phone"))
                with canvas.at(canvas.width - 18 + (1 - shown) * 120, top, alpha=seen):
                    height = _draw(canvas, notice.content, notice.age_s + canvas.dt, unfolded)
                top += (height + 8) * ramp(shown, 0, 0.4)
        self._notices = [notice for notice in self._notices if notice.content]

    def draw_call(self, canvas: Canvas, *, over_a_menu: bool) -> None:
        """The newest call leaves the column, which a menu may hide, for the window's corner."""
        shown = self._lifted.towards(over_a_menu, canvas.dt)
        calls = (n for n in reversed(self._notices) if n.content and n.content.doodle == "phone")
        if (notice := next(calls, None)) and notice.content:
            shown *= notice.shown(0)
            with canvas.at(canvas.width - 18 + (1 - shown) * 120, 14, alpha=shown):
                _draw(canvas, notice.content, notice.age_s, 1)


def _draw(canvas: Canvas, slip: Slip, age_s: float, unfolded: float) -> float:
    """Its top right corner is at the origin. Returns its height."""
    detail = canvas.measure(slip.detail, _DETAIL)[1] if slip.detail else 0
    quote = canvas.measure(slip.quote, _QUOTE)[1] if slip.quote else 0
    head = 40 + detail
    height = head + (quote + 6 + 18 * slip.signed) * unfolded * bool(quote)
    with canvas.at(-_WIDTH / 2, height / 2):
        stationery.paper(canvas, _WIDTH, height, lift=2)
    ringing = quote and age_s < _RINGING_S and age_s % 1.2 < 0.8
    with canvas.at(26 - _WIDTH, head / 2, turn=12 * math.sin(age_s * 42) if ringing else 0):
        canvas.doodle(slip.doodle, 0, 0, 28, slip.colour)
    room = _WIDTH - 62
    if slip.dollars:
        money = "+" * (slip.dollars > 0) + dollars(slip.dollars)
        canvas.write(money, -12, 22, _SUM, GREEN if slip.dollars > 0 else RED)
        room -= canvas.measure(money, _SUM)[0] + 8
    heading = slip.heading + f" \N{MULTIPLICATION SIGN}{slip.times}" * (slip.times > 1)
    canvas.write(heading, _LEFT, 22, Style(MARKER, 20, room, most_lines=1), INK)
    if detail:
        canvas.write(slip.detail, _LEFT, 34 + detail / 2, _DETAIL, PENCIL)
    if quote:
        with canvas.at(0, head, alpha=ramp(unfolded, 0.8, 1)):
            canvas.write(slip.quote, 14 - _WIDTH, quote / 2 - 2, _QUOTE, INK)
            if slip.signed:
                sign(canvas, -14, quote + 6)
    return height
