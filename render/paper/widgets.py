"""The rows of a menu. Each is drawn about the origin, and the mouse finds it where it was drawn."""

import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Callable

from render.easing import Eased
from render.paper import lettering
from render.paper.canvas import WHITE, Area, Canvas
from render.paper.lettering import HAND, MARKER, Style
from render.paper.stationery import BLUE, GREEN, HIGHLIGHTER, INK, PENCIL, RED
from render.player.presses import Input, Press, Typed
from rules.saving import NAME_MAX

_DETAIL = Style(HAND, 19)
_TYPED = Style(HAND, 28)
_BLINK_S = 1.0


class Widget:
    height = 50.0
    # Small print under the label.
    detail = ""

    def __init__(self, label: str, action: Callable[[], None]) -> None:
        self.label = label
        self.action = action
        self.area: Area | None = None
        self._glow = Eased(rate=18)

    def take_over(self, older: Widget) -> None:
        """Stands in for that row without a flicker."""
        self.area, self._glow = older.area, older._glow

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
        left, y = -width / 2, -12 if self.detail else 0
        indent = 42 if self._doodle else 0
        style = Style(MARKER, 30, width - indent, most_lines=1)
        _highlight(canvas, left, y, canvas.measure(self.label, style)[0] + indent, glow)
        if self._doodle:
            with canvas.at(left + 17, y):
                self._draw_doodle(canvas, glow)
        canvas.write(self.label, left + indent, y + 1, style, INK)
        if self.detail:
            canvas.write(self.detail, left, 19, _DETAIL._replace(width=width, most_lines=1), PENCIL)

    def _draw_doodle(self, canvas: Canvas, glow: float) -> None:
        with canvas.at(0, 0, turn=glow * 90):
            canvas.doodle(self._doodle, 0, 0, 32, RED)


class Line(Widget):
    """A button for a long list: its small print is at the end of the same line."""

    height = 46.0

    def __init__(self, label: str, action: Callable[[], None], *, detail: str = "") -> None:
        super().__init__(label, action)
        self.detail = detail

    def _draw(self, canvas: Canvas, width: float, glow: float) -> None:
        style = Style(MARKER, 28, width * 0.42, most_lines=1)
        taken = canvas.measure(self.label, style)[0]
        _highlight(canvas, -width / 2, 0, taken, glow)
        canvas.write(self.label, -width / 2, 1, style, INK)
        if self.detail:
            small = Style(HAND, 21, width - taken - 30, most_lines=1, align=1)
            canvas.write(self.detail, width / 2, 2, small, PENCIL)


def _highlight(canvas: Canvas, left: float, y: float, width: float, glow: float) -> None:
    stripe = (width + 24) * glow
    canvas.box(left - 10 + stripe / 2, y, stripe, 32, HIGHLIGHTER.faded(glow), radius=9)


class TickBox(Button):
    def __init__(self, label: str, action: Callable[[], None], *, ticked: bool) -> None:
        super().__init__(label, action, doodle="tick")
        self.ticked = ticked

    def _draw_doodle(self, canvas: Canvas, glow: float) -> None:
        canvas.box(-2, 0, 26, 26, INK, radius=5)
        canvas.box(-2, 0, 21, 21, WHITE, radius=3)
        canvas.doodle(self._doodle, 2, -4, 32, GREEN.faded(self.ticked))


class TextField(Widget):
    """One line of text, which scrolls. It starts selected, so typing replaces what it suggests."""

    def __init__(
        self, text: str, action: Callable[[], None], *, caption: str = "", most: int = NAME_MAX
    ) -> None:
        super().__init__(caption, action)
        self.height = 96.0 if caption else 68.0
        self._most = most
        # The first letter in view.
        self._first = 0
        self.suggest(text)

    def suggest(self, text: str) -> None:
        self.text, self._caret, self._selected = text, len(text), True

    def edit(self, happened: Input) -> bool:
        before, after = self.text[: self._caret], self.text[self._caret :]
        kept_before, kept_after = ("", "") if self._selected else (before, after)
        match Typed(" ") if happened is Press.SPACE else happened:
            case Typed(text=typed):
                after = kept_after
                before = unicodedata.normalize("NFC", kept_before + typed)[
                    : self._most - len(after)
                ]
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
        left, y = -width / 2 + 6, 13 if self.label else 0
        if self.label:
            canvas.write(self.label, left - 6, -28, _DETAIL, PENCIL)
        canvas.box(0, y, width + 16, 52, BLUE.faded(0.3 + 0.6 * glow), radius=10)
        canvas.box(0, y, width + 12, 48, WHITE, radius=8)

        def reach(first: int, last: int) -> float:
            size = max(1, round(_TYPED.size * canvas.scale))
            return lettering.length(self.text[first:last], _TYPED.font, size) / canvas.scale

        def first_that_shows(last: int) -> int:
            return bisect_left(range(last), True, key=lambda first: reach(first, last) <= room)

        room, end = width - 14, len(self.text)
        self._first = min(self._first, self._caret, first_that_shows(end))
        first = self._first = max(self._first, first_that_shows(self._caret))
        last = first + bisect_right(range(first + 1, end + 1), room, key=lambda n: reach(first, n))
        caret = reach(first, self._caret)
        if self._selected and self.text:
            canvas.box(left + caret / 2, y, caret + 8, 34, BLUE.faded(0.25 * glow), radius=4)
        elif canvas.time_s % _BLINK_S < _BLINK_S * 0.65:
            canvas.box(left + caret + 1, y, 2, 32, RED.faded(glow))
        canvas.write(self.text[first:last], left, y + 2, _TYPED, INK)
