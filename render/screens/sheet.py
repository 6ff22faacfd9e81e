"""A sheet of notepaper with a heading, some words and a list to choose from."""

from collections.abc import Callable, Sequence

from messages.errands import Answer, Declined, Request
from render.easing import Eased
from render.paper import stationery
from render.paper.canvas import Canvas
from render.paper.lettering import HAND, MARKER, Style
from render.paper.stationery import INK, RED, RULE
from render.paper.widgets import Button, TextField, Widget
from render.player.presses import Input, Pointed, Press
from render.screens.menus import Menus, Screen
from render.sound.soundscape import Cue

_MARGIN = 66
_RIGHT_MARGIN = 30
_PADDING = 34
_GAP = 12
# A sheet shrinks rather than leave less than this of the window's height.
_CLEAR = 50
_STEPS = {Press.UP: -1, Press.DOWN: 1, Press.NEXT: 1}


class Sheet(Screen):
    width = 500.0
    turn = -1.0

    def __init__(self, menus: Menus, heading: str = "", words: str = "") -> None:
        super().__init__(menus)
        self.heading = heading
        self.words = words
        # In red: a warning, or why the last thing asked for was declined.
        self.complaint = ""
        self.widgets: list[Widget] = []
        self.focus = 0
        self._waiting = False
        self._height: Eased | None = None

    def handle(self, happened: Input) -> None:
        if self._waiting:
            return
        widget = self.widgets[self.focus]
        if widget.edit(happened):
            return
        match happened:
            case Press() if happened in _STEPS:
                self._focus_on((self.focus + _STEPS[happened]) % len(self.widgets))
            case Press.PICK | Press.SPACE:
                self._pick(widget)
            case Pointed():
                self._point(happened)
            case _:
                super().handle(happened)

    def offer(self, widgets: Sequence[Widget]) -> None:
        """New rows. The focus stays with the row it was on, or else where that row was."""
        earlier, self.widgets = self.widgets, [*widgets]
        focus = min(self.focus, len(widgets) - 1)
        for number, widget in enumerate(widgets):
            if (was := _place_among(earlier, widget)) is not None:
                widget.take_over(earlier[was])
                focus = number if was == self.focus else focus
        self.focus = focus

    def ask(
        self, request: Callable[[int], Request], then: Callable[[], None] | None = None
    ) -> None:
        """Takes no input until it is answered."""

        def answered(answer: Answer) -> None:
            self._waiting = False
            if isinstance(answer, Declined):
                self.menus.play(Cue.REFUSED)
                self.declined(answer)
            elif then:
                then()

        self._waiting, self.complaint = True, ""
        self.menus.ask(request, answered)

    def declined(self, answer: Declined) -> None:
        self.complaint = answer.reason

    def draw(self, canvas: Canvas, shown: float) -> None:
        with canvas.at(canvas.width / 2, canvas.height / 2 + (1 - shown) * 40, alpha=shown):
            self.arrange(canvas)

    def arrange(self, canvas: Canvas) -> None:
        """Draws the sheet, and anything beside it, about the window's middle."""
        self.draw_sheet(canvas, 0, 0)

    def draw_sheet(self, canvas: Canvas, x: float, y: float, rows: Sequence[Widget] = ()) -> None:
        """With these of its rows, or else with all."""
        rows = rows or self.widgets
        inner = self.width - _MARGIN - _RIGHT_MARGIN
        written = [
            (text, style, colour, canvas.measure(text, style)[1])
            for text, style, colour in (
                (self.heading, Style(MARKER, 38, inner, most_lines=3), RED),
                (self.words, Style(HAND, 24, inner, most_lines=5), INK),
                (self.complaint, Style(HAND, 22, inner, most_lines=5), RED),
            )
            if text
        ]
        needed = 2 * _PADDING + sum(tall + _GAP for *_, tall in written)
        needed += sum(widget.height for widget in rows)
        self._height = self._height or Eased(needed, rate=22)
        height = self._height.towards(needed, canvas.dt)
        left, y_next = _MARGIN - self.width / 2, _PADDING - height / 2
        with canvas.at(x, y, turn=self.turn, zoom=min(1.0, (canvas.height - _CLEAR) / height)):
            stationery.paper(canvas, self.width, height, lift=7)
            canvas.box(left - 18, 0, 1.5, height, RED.faded(0.4))
            stationery.tape(canvas, -height / 2)
            for text, style, colour, tall in written:
                canvas.write(text, left, y_next + tall / 2, style, colour)
                y_next += tall + _GAP
            self.draw_rows(canvas, rows, self.width, y_next)

    def draw_rows(self, canvas: Canvas, rows: Sequence[Widget], width: float, top: float) -> None:
        """On paper of that width, which is centred on the origin."""
        for widget in rows:
            canvas.box(0, top + widget.height, width, 1, RULE)
            with canvas.at((_MARGIN - _RIGHT_MARGIN) / 2, top + widget.height / 2):
                focused = widget is self.widgets[self.focus]
                widget.draw(canvas, width - _MARGIN - _RIGHT_MARGIN, focused=focused)
            top += widget.height

    def _point(self, mouse: Pointed) -> None:
        # A mouse that is only nudged must not take the keyboard away from someone typing.
        if not mouse.clicked and isinstance(self.widgets[self.focus], TextField):
            return
        for number, widget in enumerate(self.widgets):
            if widget.area and widget.area.holds(mouse.x, mouse.y):
                self._focus_on(number)
                if mouse.clicked and not isinstance(widget, TextField):
                    self._pick(widget)
                return

    def _focus_on(self, number: int) -> None:
        if number != self.focus:
            self.focus = number
            self.menus.play(Cue.MENU_MOVE)

    def _pick(self, widget: Widget) -> None:
        self.menus.play(Cue.MENU_PICK)
        widget.action()


def _place_among(rows: list[Widget], row: Widget) -> int | None:
    namesakes = [number for number, other in enumerate(rows) if other.label == row.label]
    return min(namesakes, key=lambda number: rows[number].detail != row.detail, default=None)


class Question(Sheet):
    """Asks before something that cannot be undone. The focus starts on the safe answer."""

    turn = 1.2

    def __init__(self, menus: Menus, heading: str, words: str, yes: Button, no: str) -> None:
        super().__init__(menus, heading, words)
        self.widgets = [yes, Button(no, self.close)]
        self.focus = 1
