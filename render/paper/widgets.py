"""The rows of a menu. Each is drawn about the origin, and the mouse finds it where it was drawn."""

import unicodedata
from collections.abc import Callable

from render.easing import Eased
from render.paper import lettering
from render.paper.canvas import WHITE, Area, Canvas
from render.paper.lettering import HAND, MARKER, Style
from render.paper.stationery import BLUE, HIGHLIGHTER, INK, PENCIL, RED
from render.player.presses import Input, Press, Typed
from rules.saving import NAME_MAX

_DETAIL = Style(HAND, 19)
_BLINK_S = 1.0


class Widget:
    height = 50.0

    def __init__(self, label: str, action: Callable[[], None]) -> None:
        self.label = label
        self.action = action
        self.area: Area | None = None
        self._glow = Eased(rate=18)

    def edit(self, happened: Input) -> bool:
        """Whether it took this input for itself while it had the focus."""
        return False

    def draw(self, canvas: Canvas, width: float, *, focused: bool) -> None:
        self.area = canvas.area(width + 60, self.height)
        glow = self._glow.towards(focused, canvas.dt)
        canvas.doodle("arrow", -width / 2 - 46 + 10 * glow, 0, 18, RED.faded(glow))
        self._draw(canvas, width, glow)

    def _draw(self, canvas: Canvas, width: float, glow: float) -> None:
        raise NotImplementedError


class Button(Widget):
    """A handwritten line, which a highlighter runs over when it has the focus."""

    def __init__(
        self, label: str, action: Callable[[], None], *, detail: str = "", doodle: str = ""
    ) -> None:
        super().__init__(label, action)
        self.detail = detail
        self._doodle = doodle
        if detail:
            self.height = 72.0

    def _draw(self, canvas: Canvas, width: float, glow: float) -> None:
        style = Style(MARKER, 30, width, most_lines=1)
        left, y = -width / 2, -12 if self.detail else 0
        indent = 42 if self._doodle else 0
        stripe = (canvas.measure(self.label, style)[0] + indent + 24) * glow
        canvas.box(left - 10 + stripe / 2, y, stripe, 32, HIGHLIGHTER.faded(glow), radius=9)
        if self._doodle:
            with canvas.at(left + 17, y, turn=glow * 90):
                canvas.doodle(self._doodle, 0, 0, 32, RED)
        canvas.write(self.label, left + indent, y + 1, style, INK)
        if self.detail:
            canvas.write(self.detail, left, 19, _DETAIL._replace(width=width, most_lines=1), PENCIL)


class NameField(Widget):
    """One line of text. It starts selected, so typing replaces what it suggests."""

    height = 68.0

    def __init__(self, text: str, action: Callable[[], None]) -> None:
        super().__init__("name", action)
        self.suggest(text)

    def suggest(self, text: str) -> None:
        self.text, self._caret, self._selected = text, len(text), True

    def edit(self, happened: Input) -> bool:
        before, after = self.text[: self._caret], self.text[self._caret :]
        kept_before, kept_after = ("", "") if self._selected else (before, after)
        match Typed(" ") if happened is Press.SPACE else happened:
            case Typed(text=typed):
                after = kept_after
                before = unicodedata.normalize("NFC", kept_before + typed)[: NAME_MAX - len(after)]
            case Press.BACKSPACE:
                before, after = kept_before[:-1], kept_after
            case Press.DELETE:
                before, after = kept_before, kept_after[1:]
            case Press.LEFT:
                before, after = before[:-1], before[-1:] + after
            case Press.RIGHT:
                before, after = before + after[:1], after[1:]
            case Press.FIRST:
                before, after = "", self.text
            case Press.LAST | Press.SELECT_ALL:
                before, after = self.text, ""
            case _:
                return False
        self.text, self._caret = before + after, len(before)
        self._selected = happened is Press.SELECT_ALL
        return True

    def _draw(self, canvas: Canvas, width: float, glow: float) -> None:
        style = Style(HAND, 30, width - 20, most_lines=1)
        left = -width / 2 + 6
        canvas.box(0, 0, width + 16, 52, BLUE.faded(0.3 + 0.6 * glow), radius=10)
        canvas.box(0, 0, width + 12, 48, WHITE, radius=8)
        size = lettering.lay_out(self.text, style, canvas.scale).size
        caret = lettering.length(self.text[: self._caret], HAND, size) / canvas.scale
        if self._selected:
            canvas.box(left + caret / 2, 0, caret + 8, 34, BLUE.faded(0.25 * glow), radius=4)
        elif canvas.time_s % _BLINK_S < _BLINK_S * 0.65:
            canvas.box(left + min(caret, style.width) + 1, 0, 2, 32, RED.faded(glow))
        canvas.write(self.text, left, 2, style, INK)
