"""Subtitles, captions for sounds, and the telephone."""

import math
from typing import NamedTuple

from render.easing import Notice, ramp
from render.hud.note import sign
from render.paper import stationery
from render.paper.canvas import WHITE, Canvas
from render.paper.lettering import HAND, MARKER, PRINT, Style
from render.paper.stationery import GOLD, INK, PAPER, PENCIL, RED

_RINGING_S = 2.4
_MOST_LINES = 3
_SPOKEN = Style(HAND, 26, 640, most_lines=4)
_SPEAKER = Style(PRINT, 18)
_VOICEMAIL = Style(HAND, 23, 330, most_lines=6)


def reading_s(words: str) -> float:
    return 2.6 + len(words) * 0.06


class Line(NamedTuple):
    """Thoughts and sounds have no speaker."""

    speaker: str
    words: str


class Call(NamedTuple):
    caller: str
    words: str
    clock_face: str


class Speech:
    def __init__(self) -> None:
        self.lines: list[Notice[Line]] = []
        self.call: Notice[Call] = Notice()

    def say(self, speaker: str, words: str) -> None:
        """Replaces what this speaker said before, unless both came in one breath."""
        line = Line(speaker, words)
        for notice in self.lines:
            earlier = notice.content
            if earlier == line or (earlier and earlier.speaker == speaker != "" and notice.age_s):
                notice.show(line, reading_s(words))
                return
        notice = Notice[Line]()
        notice.show(line, reading_s(words))
        self.lines = [*self.lines, notice][-_MOST_LINES:]

    def ring(self, call: Call) -> None:
        self.call.show(call, _RINGING_S + reading_s(call.words) + 2)

    def pass_time(self, seconds: float) -> None:
        for notice in (*self.lines, self.call):
            notice.age_s += seconds

    def draw(self, canvas: Canvas) -> None:
        bottom = canvas.height - 64
        for notice in reversed(self.lines):
            shown = notice.shown(canvas.dt)
            if notice.content:
                bottom -= _draw_line(canvas, notice.content, bottom, shown) * ramp(shown, 0, 0.4)
        self.lines = [notice for notice in self.lines if notice.content]
        shown = self.call.shown(canvas.dt)
        if self.call.content:
            with canvas.at(225 - (1 - shown) * 120, 215, turn=-2, alpha=shown):
                _draw_call(canvas, self.call.content, self.call.age_s)


def _draw_line(canvas: Canvas, line: Line, bottom: float, shown: float) -> float:
    """Returns the height it takes."""
    named = canvas.measure(line.speaker, _SPEAKER)[0] + 14 if line.speaker else 0
    width, height = canvas.measure(line.words, _SPOKEN)
    left = -(width + named) / 2
    with canvas.at(canvas.width / 2, bottom - height / 2 + (1 - shown) * 12, alpha=shown):
        stationery.pill(canvas, 0, 0, width + named + 36, height + 12)
        if line.speaker:
            canvas.write(line.speaker, left, 0, _SPEAKER, GOLD)
        canvas.write(line.words, left + named, 1, _SPOKEN, WHITE if line.speaker else PAPER)
    return height + 18


def _draw_call(canvas: Canvas, call: Call, age_s: float) -> None:
    answered = ramp(age_s, _RINGING_S, _RINGING_S + 0.35)
    tall = canvas.measure(call.words, _VOICEMAIL)[1]
    height = 76 + (tall + 34) * answered
    top = -110.0
    with canvas.at(0, top + height / 2):
        stationery.paper(canvas, 380, height)
    shake = 12 * math.sin(age_s * 42) * (age_s % 1.2 < 0.8) * (1 - answered)
    with canvas.at(-144, top + 38, turn=shake):
        canvas.doodle("phone", 0, 0, 46, RED)
    heading = Style(MARKER, 26, 280, most_lines=1)
    ringing = f"{call.caller.capitalize()} is calling…"
    canvas.write(ringing, -106, top + 40, heading, INK.faded(1 - answered))
    with canvas.at(0, top, alpha=ramp(answered, 0.5, 1)):
        canvas.write(f"Voicemail, {call.clock_face}", -106, 40, heading, PENCIL)
        canvas.write(call.words, -165, 72 + tall / 2, _VOICEMAIL, INK)
        sign(canvas, 165, 88 + tall)
