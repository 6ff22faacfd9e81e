"""The pause menu, which pauses only for someone who plays alone."""

from messages.clock import Resume
from messages.errands import Quit
from messages.kinds import HOST
from messages.saves import LeaveGame
from messages.siblings import Unstick
from render.company import others
from render.paper import stationery
from render.paper.canvas import Canvas
from render.paper.lettering import HAND, Style
from render.paper.stationery import INK, PENCIL
from render.paper.widgets import Button
from render.screens.manual.manual import Manual
from render.screens.together.hosting import GameSheet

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


class PauseMenu(GameSheet):
    width = 420.0

    def update(self) -> None:
        world = self._world()
        online = bool(others(world))
        self.heading = "Tea on the go" if online else "Paused for tea"
        self.words = "The game keeps going." if online else ""
        self.offer(
            [
                Button("Resume", self.close),
                Button("Harold's manual", self._open_manual),
                Button("I'm stuck", self._unstick),
                *(self.hosting_rows("Open to siblings") if world.me == HOST else ()),
                Button("Back to menu", lambda: self.leave(LeaveGame())),
                Button("Quit", lambda: self.leave(Quit())),
            ]
        )

    def close(self) -> None:
        super().close()
        if self._world().me == HOST:
            self.menus.send(Resume(HOST))

    def _open_manual(self) -> None:
        self.menus.open(Manual(self.menus, self._world().work.difficulty))

    def _unstick(self) -> None:
        self.menus.send(Unstick(self._world().me))
        self.close()

    def arrange(self, canvas: Canvas) -> None:
        self.draw_sheet(canvas, -265, -10)
        with canvas.at(240, 0, turn=1.5):
            stationery.paper(canvas, 480, 430, lift=6)
            stationery.magnet(canvas, 0, -210, 7)
            for row, (keys, meaning) in enumerate(_CONTROLS):
                y = -160 + row * _ROW
                stationery.keys(canvas, keys, -212, y)
                canvas.write(meaning, -70, y + 1, Style(HAND, 22, 275, most_lines=1), INK)
            canvas.write(_HOW_TO_SAVE, 0, 166, Style(HAND, 20, 380, align=0.5), PENCIL)
