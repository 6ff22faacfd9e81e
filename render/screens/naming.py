"""The sheets on which a save is named."""

import random

from messages.errands import NewGame, Polaroid, RenameSave
from render.paper.widgets import Button, TextField
from render.screens.menus import Menus
from render.screens.sheet import Sheet
from rules.saving import DEFAULT_SIBLING
from rules.script import SCRIPT


class NameNewGame(Sheet):
    width = 580.0

    def __init__(self, menus: Menus) -> None:
        super().__init__(menus, "A new game", "What shall we write under the polaroid?")
        self.field = TextField(random.choice(SCRIPT.save_names), self._start)
        self.widgets = [
            self.field,
            Button("Next", self._start),
            Button("Roll another name", self._roll, doodle="die"),
            Button("Back", self.close),
        ]

    def _roll(self) -> None:
        others = [name for name in SCRIPT.save_names if name != self.field.text]
        self.field.suggest(random.choice(others))

    def _start(self) -> None:
        self.ask(lambda ticket: NewGame(ticket, self.field.text, (DEFAULT_SIBLING,)))


class Rename(Sheet):
    width = 580.0

    def __init__(self, menus: Menus, polaroid: Polaroid) -> None:
        super().__init__(menus, "Rename")

        def done() -> None:
            menus.refresh()
            self.close()

        def write() -> None:
            self.ask(lambda ticket: RenameSave(ticket, polaroid.id, self.field.text), done)

        self.field = TextField(polaroid.name, write)
        self.widgets = [self.field, Button("Write it down", write), Button("Back", self.close)]
