"""A polaroid taken off the fridge, and what can be done with it."""

from collections.abc import Callable
from functools import partial

from messages.errands import DiscardSave, LoadSave, Polaroid, RestoreSave, Status
from render.paper.canvas import Canvas
from render.paper.widgets import Button
from render.screens.fridge.polaroid import TROUBLES, draw_polaroid
from render.screens.menus import Menus
from render.screens.naming import Rename
from render.screens.sheet import Question, Sheet


class CloseUp(Sheet):
    width = 410.0
    turn = 1.4

    def __init__(
        self,
        menus: Menus,
        polaroid: Polaroid,
        photo_of: Callable[[Polaroid], bytes | None],
        thrown_away: Callable[[Polaroid], None],
    ) -> None:
        super().__init__(menus)
        self._photo_of = photo_of
        self._thrown_away = thrown_away
        self.show(polaroid)

    def show(self, polaroid: Polaroid) -> None:
        """Again whenever the fridge learns more about it."""
        self.polaroid, self.words = polaroid, TROUBLES.get(polaroid.status, "")
        play = Button("Play", lambda: self.ask(partial(LoadSave, save_id=polaroid.id)))
        restore = Button(
            "Load the one before", lambda: self.ask(partial(RestoreSave, save_id=polaroid.id))
        )
        rename = Button("Rename", lambda: self.menus.open(Rename(self.menus, self.polaroid)))
        discard = Button("Throw away", self._ask_first)
        offered = {Status.DAMAGED: [restore, discard], Status.NEWER: []}
        widgets = [
            *offered.get(polaroid.status, [play, rename, discard]),
            Button("Back", self.close),
        ]
        if [new.label for new in widgets] != [old.label for old in self.widgets]:
            self.widgets, self.focus = [*widgets], 0

    def arrange(self, canvas: Canvas) -> None:
        with canvas.at(-225, 0, turn=-2.5):
            draw_polaroid(canvas, self.polaroid, self._photo_of(self.polaroid), size=1.8)
        self.draw_sheet(canvas, 235, 0)

    def _ask_first(self) -> None:
        def gone() -> None:
            self.close()
            self._thrown_away(self.polaroid)

        def discard() -> None:
            question.ask(partial(DiscardSave, save_id=self.polaroid.id), gone)

        heading = f"Throw away '{self.polaroid.name}'?"
        yes = Button("Throw away", discard)
        question = Question(self.menus, heading, "This can't be undone.", yes, "Keep it")
        self.menus.open(question)
