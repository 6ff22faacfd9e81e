"""The title, over grandma's street."""

import math

from messages.errands import Answer, Declined, ListSaves, LoadNewest, Quit, SavesListed
from render.paper import stationery
from render.paper.canvas import Canvas
from render.paper.lettering import HAND, MARKER, Style
from render.paper.stationery import DEEP_GREEN, GOLD, GREEN, INK, PAPER, PINK, RED, SHADOW
from render.paper.widgets import Button
from render.player.presses import Input, Press
from render.screens.fridge.fridge import Fridge
from render.screens.menus import Menus
from render.screens.naming import NameNewGame
from render.screens.sheet import Sheet
from render.screens.together.join import Join

_LEFT = 270


class Title(Sheet):
    width = 330.0
    turn = 1.2
    dims = False

    def __init__(self, menus: Menus) -> None:
        super().__init__(menus)
        # Why this machine is no longer in somebody else's game.
        self.farewell = ""
        self._continue = Button("Continue", lambda: self.ask(LoadNewest))
        self._always = (
            Button("New game", lambda: menus.open(NameNewGame(menus))),
            Button("Load", lambda: menus.open(Fridge(menus))),
            Button("Join", lambda: menus.open(Join(menus))),
            Button("Quit", lambda: menus.send(Quit())),
        )
        self.widgets = [*self._always]
        self.refresh()

    def handle(self, happened: Input) -> None:
        if happened is not Press.BACK:
            super().handle(happened)

    def refresh(self) -> None:
        self.menus.ask(lambda ticket: ListSaves(ticket, checked=False), self._listed)

    def declined(self, answer: Declined) -> None:
        if answer.save_id:
            self.menus.open(Fridge(self.menus, trouble=answer))
        else:
            super().declined(answer)

    def arrange(self, canvas: Canvas) -> None:
        x = _LEFT - canvas.width / 2
        with canvas.at(x, -170, turn=-4 + 0.6 * math.sin(canvas.time_s * 0.9)):
            _sign(canvas)
        self.draw_sheet(canvas, x, 160)
        if self.farewell:
            with canvas.at(x + 440, 130, turn=-2.5):
                _farewell(canvas, self.farewell)

    def _listed(self, answer: Answer) -> None:
        any_save = isinstance(answer, SavesListed) and bool(answer.polaroids)
        focused = self.widgets[self.focus]
        self.widgets = [self._continue, *self._always] if any_save else [*self._always]
        self.focus = self.focus and self.widgets.index(focused)


def _farewell(canvas: Canvas, reason: str) -> None:
    style = Style(HAND, 25, 330, most_lines=6)
    tall = canvas.measure(reason, style)[1]
    stationery.sticky_note(canvas, 380, tall + 100)
    canvas.write("Home again", -165, -tall / 2 - 12, Style(MARKER, 32), RED)
    canvas.write(reason, -165, 22, style, INK)


def _sign(canvas: Canvas) -> None:
    """An enamel garden sign with the game's name."""
    canvas.box(0, 8, 420, 236, SHADOW, radius=40, soft=14)
    for number, x in enumerate(range(-168, 169, 42)):
        with canvas.at(x, -112, turn=5 * math.sin(canvas.time_s * 1.7 + number)):
            canvas.doodle("grass", 0, -16 + 7 * (number % 3), 62, GREEN)
    canvas.box(0, 0, 420, 236, PAPER, radius=36)
    canvas.box(0, 0, 402, 218, GREEN, radius=28, bottom=DEEP_GREEN)
    for text, y, size in (("Grandma's", -56, 70), ("Lawn", 26, 108)):
        style = Style(MARKER, size, align=0.5)
        canvas.write(text, 2, y + 4, style, DEEP_GREEN)
        canvas.write(text, 0, y, style, PAPER)
    canvas.write("It won't mow itself, dear.", 0, 85, Style(HAND, 21, align=0.5), GOLD)
    canvas.doodle("flower", -158, 24, 40, PINK)
    canvas.doodle("flower", 158, 24, 40, GOLD)
