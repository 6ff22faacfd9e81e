"""Grandma on her birthday, cut out of paper, and the way that she talks."""

import math
import re
from functools import lru_cache

from render.easing import ramp
from render.paper import lettering
from render.paper.canvas import WHITE, Canvas, Colour
from render.paper.faces import paper_colour
from render.paper.lettering import Style
from render.paper.stationery import GOLD, INK, PINK
from render.scene.kit.forms.palette import darker, paler

_LETTERS_PER_S = 18
# After each sentence. Her timing is half of the joke.
_BEAT_S = 0.45
_FADE_S = 0.35
_SENTENCE_GAP = 10
_EVEN_STEP = 16
_HAIR = paler("lilac", 0.62)


class Remark:
    """It appears a sentence at a time."""

    def __init__(self, words: str) -> None:
        self.words = words
        self._sentences: list[tuple[float, str]] = []
        self._since_s = self.lasts_s = 0.0
        for sentence in re.split(r"(?<!Mrs\.)(?<=[.!?]) ", words):
            self._sentences.append((self.lasts_s, sentence))
            self.lasts_s += len(sentence) / _LETTERS_PER_S + _BEAT_S

    @property
    def under_way(self) -> bool:
        return 0 < self._since_s < self.lasts_s - _BEAT_S

    @property
    def is_said(self) -> bool:
        return self._since_s >= self._sentences[-1][0] + _FADE_S

    def go_on(self, seconds: float) -> None:
        self._since_s = min(self.lasts_s, self._since_s + seconds)

    def height(self, canvas: Canvas, style: Style) -> float:
        heights = (canvas.measure(words, _evened(words, style))[1] for _, words in self._sentences)
        return sum(heights) + _SENTENCE_GAP * (len(self._sentences) - 1)

    def draw(self, canvas: Canvas, x: float, y: float, style: Style) -> None:
        """Placed as `Canvas.write` places text."""
        top = y - self.height(canvas, style) / 2
        for from_s, words in self._sentences:
            even, said = _evened(words, style), ramp(self._since_s - from_s, 0, _FADE_S)
            tall = canvas.measure(words, even)[1]
            canvas.write(words, x, top + tall / 2 + 6 * (1 - said), even, INK.faded(said))
            top += tall + _SENTENCE_GAP


@lru_cache(maxsize=64)
def _evened(sentence: str, style: Style) -> Style:
    """As narrow as takes no more lines, so that no word is left alone on the last."""

    def lines(width: float) -> int:
        return len(lettering.lay_out(sentence, style._replace(width=width), 1).lines)

    width, fewest = style.width, lines(style.width)
    while fewest > 1 and width > style.width / 2 and lines(width - 2 * _EVEN_STEP) == fewest:
        width -= _EVEN_STEP
    return style._replace(width=width)


def face(canvas: Canvas, *, talking: bool, moved: bool = False) -> None:
    """Head and shoulders about the origin: 150 points across, from 115 above to 95 below."""
    skin, hair, dark = paper_colour("fair"), paper_colour(_HAIR), paper_colour("walnut")
    canvas.box(0, 74, 136, 46, paper_colour("plum"), radius=22)
    canvas.box(0, 50, 30, 26, paper_colour(darker("fair", 0.1)), radius=10)
    for turn in range(-4, 5):
        canvas.box(
            28 * math.sin(turn * 0.32), 46 + 26 * math.cos(turn * 0.32), 9, 9, WHITE, radius=5
        )
    with canvas.at(0, 0, turn=2.5 * math.sin(canvas.time_s * (3.1 if talking else 0.9))):
        canvas.box(0, 6, 88, 88, skin, radius=38)
        for curl in range(8):
            x, y = 44 * math.cos(curl * math.pi / 7), -10 - 34 * math.sin(curl * math.pi / 7)
            shade = hair if curl % 2 else paper_colour(darker(_HAIR, 0.09))
            canvas.box(x, y, 34, 34, shade, radius=17)
        with canvas.at(14, -82, turn=13):
            canvas.doodle("cone", 0, 0, 46, PINK, height=66)
            canvas.doodle("star", 0, 14, 18, WHITE)
            canvas.box(0, -32, 13, 13, GOLD, radius=7)
        for side in (-1, 1):
            canvas.box(side * 46, 20, 9, 9, WHITE, radius=5)
            canvas.box(side * 29, 25, 16, 11, PINK.faded(0.55), radius=6)
            canvas.box(side * 18, 3, 33, 31, dark, radius=16)
            canvas.box(side * 18, 3, 27, 25, WHITE, radius=13)
            with canvas.at(side * 18, 4, turn=180):
                canvas.doodle("smile", 0, 0, 17, dark)
        canvas.box(0, 19, 10, 9, paper_colour(darker("peach", 0.06)), radius=5)
        lips = paper_colour(darker("red", 0.2))
        if talking:
            canvas.box(0, 35, 18, 6 + 7 * abs(math.sin(canvas.time_s * 11)), lips, radius=7)
        else:
            canvas.doodle("smile", 0, 33, 26, lips)
        if moved:
            canvas.box(25, 23, 7, 11, Colour.of("7cc0f0"), radius=4)
