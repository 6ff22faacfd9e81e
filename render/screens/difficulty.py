"""The step of a new game at which its difficulty is chosen."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from messages.errands import NewGame
from render.paper import stationery
from render.paper.canvas import Canvas
from render.paper.lettering import HAND, MARKER, Style
from render.paper.stationery import BLUE, GOLD, GREEN, HIGHLIGHTER, INK, PENCIL, RED, RULE
from render.paper.widgets import Button, Widget
from render.player.presses import Input, Press
from render.screens.menus import Menus
from render.screens.sheet import Sheet
from render.wording import dollars
from rules.business.reputation import LATE_DENT, dent
from rules.business.wares import BILLS_EVERY_DAYS, bills_on, next_bills_day
from rules.difficulty import CUSTOM, PRESETS, Difficulty, Level
from rules.grass.loose import MISHAPS, WINDOW
from rules.saving import DEFAULT_SIBLING

_WIDTH, _HEIGHT, _APART = 238, 400, 258
_SIDEWAYS = {Press.LEFT: -1, Press.RIGHT: 1}
_ALONG_THE_ROW: dict[Input, Input] = {Press.LEFT: Press.UP, Press.RIGHT: Press.DOWN}
# For each card in turn.
_LOOKS = (
    ("flower", GOLD, "Nobody minds much."),
    ("grass", GREEN, "The lawn business as it is."),
    ("star", RED, "No second tries."),
    ("die", BLUE, "A bit of each."),
)
_MIXED = tuple(f"{kind.capitalize()}: you choose" for kind in Difficulty.__struct_fields__)


def consequences(difficulty: Difficulty) -> dict[str, str]:
    """What each of its levels comes to."""
    times, bills = difficulty.wear.times, bills_on(next_bills_day(1), difficulty)
    pace = {0.5: "half as fast", 1: "at the usual rate", 2: "twice as fast"}
    return {
        "breakages": f"A broken window costs {dollars(MISHAPS[WINDOW].cost(difficulty))}",
        "wear": f"Blades dull and engines strain {pace.get(times, f'{times:g} times as fast')}",
        "clients": f"Being late takes {dent(LATE_DENT, difficulty)} off your reputation",
        "bills": f"Bills are {dollars(bills)} every {BILLS_EVERY_DAYS} days",
    }


class _Card(Widget):
    def __init__(self, label: str, action: Callable[[], None], number: int) -> None:
        super().__init__(label, action)
        self._number = number
        self.lines = (*consequences(PRESETS[label]).values(),) if label in PRESETS else _MIXED

    def draw(self, canvas: Canvas, width: float, *, focused: bool) -> None:
        self.area, glow = canvas.area(width, _HEIGHT), self._glow.towards(focused, canvas.dt)
        doodle, colour, motto = _LOOKS[self._number]
        with canvas.at(0, -16 * glow, turn=(1 - glow) * (self._number % 2 * 3 - 1.5)):
            canvas.box(0, 0, width + 14, _HEIGHT + 14, GOLD.faded(glow), radius=10)
            stationery.paper(canvas, width, _HEIGHT, lift=4)
            canvas.doodle(doodle, 0, -152, 58, colour)
            canvas.box(0, -98, (width - 20) * glow, 34, HIGHLIGHTER.faded(glow), radius=9)
            canvas.write(self.label, 0, -97, Style(MARKER, 31, width - 28, 1, 0.5), INK)
            canvas.write(motto, 0, -64, Style(HAND, 18, width - 16, 1, 0.5), PENCIL)
            for row, line in enumerate(self.lines):
                canvas.box(0, -42 + row * 59, width, 1, RULE)
                canvas.write(line, 0, -11 + row * 59, Style(HAND, 19, width - 28, 2, 0.5), INK)


class _Starting(Sheet):
    def __init__(self, menus: Menus, name: str, heading: str, words: str) -> None:
        super().__init__(menus, heading, words)
        self._name = name

    def _start(self, difficulty: Difficulty) -> None:
        self.ask(lambda ticket: NewGame(ticket, self._name, (DEFAULT_SIBLING,), difficulty))


class ChooseDifficulty(_Starting):
    def __init__(self, menus: Menus, name: str) -> None:
        words = "It changes what a mistake costs. The days and the pay are the same."
        super().__init__(menus, name, "How hard shall it be?", words)
        actions = {title: partial(self._start, preset) for title, preset in PRESETS.items()}
        cards = {**actions, CUSTOM: lambda: menus.open(MixDifficulty(menus, name))}.items()
        self.widgets = [
            *(_Card(title, action, number) for number, (title, action) in enumerate(cards)),
            Button("Back", self.close),
        ]
        self.focus = [*PRESETS].index(Difficulty().title)

    def handle(self, happened: Input) -> None:
        super().handle(_ALONG_THE_ROW.get(happened, happened))

    def arrange(self, canvas: Canvas) -> None:
        with canvas.at(0, -282, turn=-0.6):
            stationery.paper(canvas, 780, 104)
            canvas.write(self.heading, 0, -18, Style(MARKER, 38, align=0.5), RED)
            words = Style(HAND, 22, 740, most_lines=1, align=0.5)
            canvas.write(self.complaint or self.words, 0, 26, words, RED if self.complaint else INK)
        *cards, back = self.widgets
        for number, card in enumerate(cards):
            with canvas.at((number - (len(cards) - 1) / 2) * _APART, 16):
                card.draw(canvas, _WIDTH, focused=number == self.focus)
        with canvas.at(0, 282, turn=1):
            stationery.paper(canvas, 200, 60)
            with canvas.at(20, 0):
                back.draw(canvas, 110, focused=self.focus == len(cards))


class MixDifficulty(_Starting):
    width = 600.0

    def __init__(self, menus: Menus, name: str) -> None:
        super().__init__(menus, name, CUSTOM, "Pick a line to change it, or use left and right.")
        self._difficulty = Difficulty()
        self._show()

    def handle(self, happened: Input) -> None:
        kinds = Difficulty.__struct_fields__
        if isinstance(happened, Press) and happened in _SIDEWAYS and self.focus < len(kinds):
            self._change(kinds[self.focus], _SIDEWAYS[happened])
        else:
            super().handle(happened)

    def _change(self, kind: str, step: int) -> None:
        levels = [*Level]
        level = levels[(levels.index(getattr(self._difficulty, kind)) + step) % len(levels)]
        self._difficulty = replace(self._difficulty, **{kind: level})
        self._show()

    def _show(self) -> None:
        rows = (
            Button(
                f"{kind.capitalize()}: {getattr(self._difficulty, kind)}",
                partial(self._change, kind, 1),
                detail=means,
            )
            for kind, means in consequences(self._difficulty).items()
        )
        start = Button("Start", lambda: self._start(self._difficulty))
        self.offer([*rows, start, Button("Back", self.close)])
