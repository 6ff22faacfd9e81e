"""A few words for each sound that tells something, with an arrow to where it is."""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

from render.easing import Notice, ramp
from render.paper.canvas import Canvas
from render.paper.lettering import PRINT, Style
from render.paper.stationery import DUSK, PAPER
from render.sound.captions import CAPTIONS
from render.sound.ear import Ear, Spot
from render.sound.noise import Noise

MOST_CAPTIONS = 2
# A sound or a voice that arrives with less gain than this is lost in the background.
NOTICED = 0.2
_STAYS_S = 3.5
_WORDS = Style(PRINT, 16)
_HEIGHT = 27
_ARROW = 22


class Shown(NamedTuple):
    words: str
    spot: Spot | None


class Captions:
    def __init__(self) -> None:
        self._notices: list[Notice[Shown]] = []
        self._resting_until: dict[Hashable, float] = {}
        self._now_s = 0.0

    @property
    def showing(self) -> list[str]:
        return [notice.content.words for notice in self._notices if notice.due and notice.content]

    def note(self, noises: Iterable[Noise], ear: Ear, least_gain: float = NOTICED) -> None:
        for noise in noises:
            if not (caption := CAPTIONS.get(noise.what)):
                continue
            if noise.gain * (ear.arrival(noise.spot).gain if noise.spot else 1) < least_gain:
                continue
            rested = self._resting_until.get(noise.what, 0) <= self._now_s
            # What goes on can wait for room.
            if rested and noise.loops and len(self.showing) >= MOST_CAPTIONS:
                continue
            if rested or noise.loops:
                self._resting_until[noise.what] = self._now_s + caption.rests_s
            if rested:
                self.add(caption.words.format(calls=noise.calls), noise.spot)

    def add(self, words: str, spot: Spot | None = None) -> None:
        same = (n for n in self._notices if n.content and n.content.words == words)
        if not (notice := next(same, None)):
            notice = Notice[Shown]()
            self._notices = [*self._notices, notice][-MOST_CAPTIONS:]
        notice.show(Shown(words, None if spot and spot.aboard else spot), _STAYS_S)

    def pass_time(self, seconds: float) -> None:
        self._now_s += seconds
        for notice in self._notices:
            notice.age_s += seconds

    def draw(self, canvas: Canvas, bottom: float, ear: Ear) -> None:
        for notice in self._notices:
            shown = notice.shown(canvas.dt)
            if notice.content:
                with canvas.at(canvas.width / 2, bottom - _HEIGHT / 2, alpha=shown):
                    _draw(canvas, notice.content, ear)
                bottom -= (_HEIGHT + 4) * ramp(shown, 0, 0.4)
        self._notices = [notice for notice in self._notices if notice.content]


def _draw(canvas: Canvas, caption: Shown, ear: Ear) -> None:
    words, arrow = f"[{caption.words}]", _ARROW * bool(caption.spot)
    width = canvas.measure(words, _WORDS)[0] + arrow
    canvas.box(0, 0, width + 22, _HEIGHT, DUSK.faded(0.58), radius=9)
    canvas.write(words, arrow - width / 2, 0, _WORDS, PAPER)
    if caption.spot:
        # Up is straight ahead.
        with canvas.at(7 - width / 2, 0, turn=ear.arrival(caption.spot).bearing):
            for x, y in (0, 7), (-5, -2), (5, -2):
                canvas.line((x, y), (0, -7), 2, PAPER)
