"""The sheets on which a save is named."""

import random

from messages.errands import Polaroid, RenameSave
from render.paper.widgets import Button, TextField
from render.screens.difficulty import ChooseDifficulty
from render.screens.menus import Menus
from render.screens.sheet import Sheet
from render.sound.soundscape import Cue
from rules.saving import clean_name
from rules.script import SCRIPT


class NameSheet(Sheet):
    width = 580.0
    field: TextField

    def cleaned_name(self) -> str | None:
        """Or None, once the sheet says what is wrong with it."""
        try:
            name, self.complaint = clean_name(self.field.text), ""
        except ValueError as error:
            name, self.complaint = None, str(error)
            self.menus.play(Cue.REFUSED)
        return name


class NameNewGame(NameSheet):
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
        if name := self.cleaned_name():
            self.menus.open(ChooseDifficulty(self.menus, name))


class Rename(NameSheet):
    def __init__(self, menus: Menus, polaroid: Polaroid) -> None:
        super().__init__(menus, "Rename")

        def done() -> None:
            menus.refresh()
            self.close()

        def write() -> None:
            self.ask(lambda ticket: RenameSave(ticket, polaroid.id, self.field.text), done)

        self.field = TextField(polaroid.name, write)
        self.widgets = [self.field, Button("Write it down", write), Button("Back", self.close)]
