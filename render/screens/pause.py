"""The pause menu, and the warning before leaving unsaved play."""

from collections.abc import Callable

from messages.clock import Resume
from messages.errands import Quit
from messages.kinds import Message
from messages.saves import LeaveGame
from messages.world import World
from render.paper import stationery
from render.paper.canvas import Canvas
from render.paper.lettering import HAND, Style
from render.paper.stationery import INK, PENCIL
from render.paper.widgets import Button
from render.screens.menus import Menus
from render.screens.sheet import Question, Sheet
from render.wording import unsaved_warning

_CONTROLS = (
    ("W A S D", "Walk"),
    ("Mouse", "Look"),
    ("Shift", "Run, with empty hands"),
    ("E", "Use, take, load"),
    ("Click Space", "Hold to mow or trim"),
    ("Q", "Put it down"),
    ("Tab", "Hold to see what you missed"),
    ("F", "Skip the ride"),
)
_ROW = 38
_HOW_TO_SAVE = "To save: say hi to grandma's portrait, finish a job, or go to bed."


class PauseMenu(Sheet):
    width = 360.0

    def __init__(self, menus: Menus, world: Callable[[], World]) -> None:
        super().__init__(menus, "Paused for tea")
        self._world = world
        self.widgets = [
            Button("Resume", self.close),
            Button("Back to menu", lambda: self.leave(LeaveGame())),
            Button("Quit", lambda: self.leave(Quit())),
        ]

    def close(self) -> None:
        super().close()
        self.menus.send(Resume(self._world().me))

    def leave(self, how: Message) -> None:
        if warning := unsaved_warning(self._world()):
            heading = "Quit?" if isinstance(how, Quit) else "Back to the menu?"
            leave = Button("Leave", lambda: self.menus.send(how))
            for earlier in self.menus.screens[self.menus.screens.index(self) + 1 :]:
                self.menus.close(earlier)
            self.menus.open(Question(self.menus, heading, warning, leave, "Stay"))
        else:
            self.menus.send(how)

    def arrange(self, canvas: Canvas) -> None:
        self.draw_sheet(canvas, -250, -20)
        with canvas.at(225, 0, turn=1.5):
            stationery.paper(canvas, 480, 430, lift=6)
            stationery.magnet(canvas, 0, -210, 7)
            for row, (keys, meaning) in enumerate(_CONTROLS):
                y = -160 + row * _ROW
                stationery.keys(canvas, keys, -212, y)
                canvas.write(meaning, -70, y + 1, Style(HAND, 22, 275, most_lines=1), INK)
            canvas.write(_HOW_TO_SAVE, 0, 166, Style(HAND, 20, 380, align=0.5), PENCIL)
