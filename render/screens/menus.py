"""The pile of open screens, and their line to the rest of the game."""

from collections.abc import Callable

from messages.errands import Answer, Request
from messages.kinds import Post
from messages.together import DoorShown
from render.easing import Eased
from render.paper.canvas import Canvas
from render.paper.stationery import DUSK
from render.player.presses import Input, Press
from render.sound.soundscape import Cue

_DIMMED = 0.42


class Screen:
    # Whether it fills the window, and so stays drawn behind the screens opened from it.
    backdrop = False
    dims = True
    # Whether speech, and all of the HUD but its cards, keep out of sight meanwhile.
    hushes = False

    def __init__(self, menus: Menus) -> None:
        self.menus = menus
        self.shown = Eased(rate=15)

    def handle(self, happened: Input) -> None:
        if happened is Press.BACK:
            self.close()

    def close(self) -> None:
        self.menus.close(self)

    def refresh(self) -> None:
        """The saves on disk may have changed."""

    def update(self) -> None:
        """The world or the door may have changed."""

    def pass_time(self, seconds: float) -> None:
        """For as long as it is open."""

    def draw(self, canvas: Canvas, shown: float) -> None:
        raise NotImplementedError


class Menus:
    def __init__(
        self,
        send: Post,
        new_ticket: Callable[[], int],
        play: Callable[[Cue], None],
        copy: Callable[[str], None],
    ) -> None:
        """`copy` puts text on the clipboard."""
        self.copy = copy
        self.door = DoorShown()
        self.send = send
        self.play = play
        self.screens: list[Screen] = []
        self._new_ticket = new_ticket
        self._leaving: list[Screen] = []
        self._dim = Eased(rate=12)
        self._waiting: dict[int, Callable[[Answer], None]] = {}

    @property
    def hide_the_scene(self) -> bool:
        return any(screen.backdrop and screen.shown.value == 1 for screen in self.screens)

    @property
    def hush_the_game(self) -> bool:
        return any(screen.hushes for screen in self.screens)

    @property
    def await_answers(self) -> bool:
        return bool(self._waiting)

    def open(self, screen: Screen) -> None:
        self.screens.append(screen)

    def close(self, screen: Screen) -> None:
        """Along with whatever was opened from it."""
        if screen in self.screens:
            depth = self.screens.index(screen)
            self._leaving += [above for above in self.screens[depth:] if above.shown.value]
            del self.screens[depth:]

    def close_all(self) -> None:
        if self.screens:
            self.close(self.screens[0])

    def ask(self, request: Callable[[int], Request], then: Callable[[Answer], None]) -> None:
        """`request` is made from a ticket, and `then` gets its answer."""
        ticket = self._new_ticket()
        self._waiting[ticket] = then
        self.send(request(ticket))

    def hear(self, answer: Answer) -> None:
        if then := self._waiting.pop(answer.ticket, None):
            then(answer)

    def refresh(self) -> None:
        for screen in self.screens:
            screen.refresh()

    def update(self) -> None:
        for screen in self.screens:
            screen.update()

    def pass_time(self, seconds: float) -> None:
        for screen in self.screens:
            screen.pass_time(seconds)

    def draw(self, canvas: Canvas) -> None:
        top = self.screens[-1] if self.screens else None
        drawn = [*self.screens, *self._leaving]
        for screen in drawn:
            stays = screen is top or (screen.backdrop and screen in self.screens)
            screen.shown.towards(stays, canvas.dt)
        self._leaving = [screen for screen in self._leaving if screen.shown.value]
        drawn = [screen for screen in drawn if screen.shown.value]
        for screen in drawn:
            if screen.backdrop:
                screen.draw(canvas, screen.shown.value)
        canvas.cover(DUSK.faded(_DIMMED * self._dim.towards(bool(top and top.dims), canvas.dt)))
        for screen in drawn:
            if not screen.backdrop:
                screen.draw(canvas, screen.shown.value)
