"""Finding somebody else's game, and knocking at it."""

from functools import partial

from messages.errands import Answer, Declined
from messages.together import FindGames, GamesFound, JoinGame, StopJoining
from render.paper import stationery
from render.paper.canvas import Canvas
from render.paper.lettering import HAND, MARKER, Style
from render.paper.stationery import PENCIL, RED
from render.paper.widgets import Button, TextField
from render.screens.menus import Menus
from render.screens.sheet import Sheet
from render.sound.soundscape import Cue

_LOOK_EVERY_S = 1.0
_LONGEST_INVITE = 400
_MOST_GAMES = 6
_LIST_WIDTH = 420
_NONE_YET = "None yet. A game shows up here once its host picks Wait for siblings."


class Join(Sheet):
    width = 560.0

    def __init__(self, menus: Menus) -> None:
        super().__init__(menus, "Join a game")
        self.where = TextField(
            "",
            self._join_typed,
            caption="Paste an invite, or type an address",
            most=_LONGEST_INVITE,
        )
        self.name = TextField("", self._join_typed, caption="Your name, if you are new (optional)")
        self._form = [
            self.where,
            self.name,
            Button("Join", self._join_typed),
            Button("Back", self.close),
        ]
        self.widgets = [*self._form]
        # None while an answer is awaited.
        self._look_in_s: float | None = None
        self._looked = False
        self._look()

    def pass_time(self, seconds: float) -> None:
        if self._look_in_s is not None:
            self._look_in_s -= seconds
            if self._look_in_s <= 0:
                self._look()

    def arrange(self, canvas: Canvas) -> None:
        games = self.widgets[len(self._form) :]
        height = 110 + max(110, sum(game.height for game in games))
        with canvas.at(295, 0, turn=1.5):
            stationery.paper(canvas, _LIST_WIDTH, height, lift=6)
            stationery.magnet(canvas, 0, -height / 2 + 2, 8)
            left, top = 66 - _LIST_WIDTH / 2, 84 - height / 2
            canvas.write("Games near you", left, top - 32, Style(MARKER, 32), RED)
            if not games:
                canvas.write(_NONE_YET, left, top + 48, Style(HAND, 22, _LIST_WIDTH - 96), PENCIL)
            self.draw_rows(canvas, games, _LIST_WIDTH, top)
        self.draw_sheet(canvas, -230, 0, self._form)

    def _look(self) -> None:
        self._look_in_s = None
        self.menus.ask(FindGames, self._found)

    def _found(self, answer: Answer) -> None:
        self._look_in_s = _LOOK_EVERY_S
        if not isinstance(answer, GamesFound):
            return
        if not self._looked and not self.where.text:
            self.where.suggest(answer.last_address)
        self._looked = True
        games = [
            Button(
                game.name, partial(self._join, game.address), detail=f"{game.host} · {game.address}"
            )
            for game in sorted(answer.games, key=lambda game: (game.name, game.address))
        ]
        self.offer([*self._form, *games[:_MOST_GAMES]])

    def _join_typed(self) -> None:
        if self.where.text.strip():
            self._join(self.where.text)
        else:
            self._refuse("Paste an invite, type an address, or pick a game from the list.")

    def _join(self, where: str) -> None:
        def answered(answer: Answer) -> None:
            if knocking in self.menus.screens and isinstance(answer, Declined):
                self.menus.close(knocking)
                self._refuse(answer.reason)

        name, knocking, self.complaint = self.name.text.strip() or None, Knocking(self.menus), ""
        self.menus.open(knocking)
        self.menus.ask(lambda ticket: JoinGame(ticket, where.encode(), name), answered)

    def _refuse(self, reason: str) -> None:
        self.complaint = reason
        self.menus.play(Cue.REFUSED)


class Knocking(Sheet):
    turn = 1.2

    def __init__(self, menus: Menus) -> None:
        super().__init__(menus)
        self.widgets = [Button("Cancel", self.close)]
        self.update()

    def update(self) -> None:
        if self.menus.door.knocking:
            self.heading, self.words = "Knocking…", "Waiting for the host to let you in."
        else:
            self.heading, self.words = "On our way…", "Looking for the host's front door."

    def close(self) -> None:
        super().close()
        self.menus.send(StopJoining())
