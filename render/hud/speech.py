"""Subtitles, thoughts and asides."""

from typing import NamedTuple

from render.easing import Notice, ramp
from render.paper import stationery
from render.paper.canvas import WHITE, Canvas
from render.paper.lettering import HAND, PRINT, Style
from render.paper.stationery import GOLD, PAPER

_MOST_LINES = 3
_SPOKEN = Style(HAND, 26, 640, most_lines=4)
# Of the key hints and the tool's gauges together, which lines keep between.
_GAUGES_WIDTH = 550
_SPEAKER = Style(PRINT, 18)


def reading_s(words: str) -> float:
    return 2.6 + len(words) * 0.06


class Line(NamedTuple):
    """Thoughts and asides have no speaker."""

    speaker: str
    words: str
    # It is also said aloud, so it goes when subtitles are off.
    voiced: bool = False


class Speech:
    def __init__(self) -> None:
        self.lines: list[Notice[Line]] = []

    def say(self, speaker: str, words: str, voiced_s: float = 0.0) -> None:
        """Replaces what this speaker said before, unless both came in one breath.

        It stays for as long as the voice does, if that is longer than it takes to read.
        """
        line, stays_s = Line(speaker, words, bool(voiced_s)), max(reading_s(words), voiced_s + 0.5)
        for notice in self.lines:
            earlier = notice.content
            if earlier == line or (earlier and earlier.speaker == speaker != "" and notice.age_s):
                notice.show(line, stays_s)
                return
        notice = Notice[Line]()
        notice.show(line, stays_s)
        self.lines = [*self.lines, notice][-_MOST_LINES:]

    def pass_time(self, seconds: float) -> None:
        for notice in self.lines:
            notice.age_s += seconds

    def draw(self, canvas: Canvas, *, subtitles: bool = True) -> float:
        """Returns how far up the lines reach."""
        bottom = canvas.height - 64
        for notice in reversed(self.lines):
            shown = notice.shown(canvas.dt)
            if notice.content and (subtitles or not notice.content.voiced):
                bottom -= _draw_line(canvas, notice.content, bottom, shown) * ramp(shown, 0, 0.4)
        self.lines = [notice for notice in self.lines if notice.content]
        return bottom


def _draw_line(canvas: Canvas, line: Line, bottom: float, shown: float) -> float:
    """Returns the height it takes."""
    named = canvas.measure(line.speaker, _SPEAKER)[0] + 14 if line.speaker else 0
    style = _SPOKEN._replace(width=min(_SPOKEN.width, canvas.width - _GAUGES_WIDTH - named))
    width, height = canvas.measure(line.words, style)
    left = -(width + named) / 2
    with canvas.at(canvas.width / 2, bottom - height / 2 + (1 - shown) * 12, alpha=shown):
        stationery.pill(canvas, 0, 0, width + named + 36, height + 12)
        if line.speaker:
            canvas.write(line.speaker, left, 0, _SPEAKER, GOLD)
        canvas.write(line.words, left + named, 1, style, WHITE if line.speaker else PAPER)
    return height + 18
