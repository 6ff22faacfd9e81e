"""Grandma's fridge door, where every save is a polaroid under a magnet."""

import math
from functools import partial

from messages.errands import (
    Answer,
    Declined,
    FetchPhoto,
    ListSaves,
    PhotoFetched,
    Polaroid,
    SavesListed,
)
from render.easing import Eased
from render.paper import stationery
from render.paper.canvas import Area, Canvas
from render.paper.lettering import HAND, Style
from render.paper.stationery import INK, RED
from render.player.presses import Input, Pointed, Press, Scrolled
from render.screens.fridge import door
from render.screens.fridge.bin import Bin
from render.screens.fridge.close_up import CloseUp
from render.screens.fridge.polaroid import HEIGHT, WIDTH, draw_polaroid, knack
from render.screens.menus import Menus, Screen
from render.sound.soundscape import Cue

_HEADER = 92.0
_ACROSS = WIDTH + 34
_DOWN = HEIGHT + 26
_NOTCH = _DOWN / 3


class _Print:
    """A polaroid that is in view. Nothing is held for the others."""

    def __init__(self, x: float, y: float) -> None:
        self.x, self.y, self.lift = Eased(x, rate=9), Eased(y, rate=9), Eased()
        self.developed = Eased(rate=7)
        self.area: Area | None = None
        self.pixels: bytes | None = None
        self.asked = False


class Fridge(Screen):
    backdrop = True
    dims = False

    def __init__(self, menus: Menus, trouble: Declined | None = None) -> None:
        """With `trouble`, it opens at the polaroid that would not load."""
        super().__init__(menus)
        self.polaroids: tuple[Polaroid, ...] | None = None
        self.focus = 0
        self._trouble = trouble
        self._complaint = ""
        self._check_due = False
        self._prints: dict[tuple[str, str], _Print] = {}
        self._columns = 4
        self._view_height = 720.0
        self._scroll, self._scroll_goal = Eased(rate=12), 0.0
        self._back: Area | None = None
        self._handle: Area | None = None
        self._close_up: CloseUp | None = None
        self._bin = Bin()
        self.refresh()

    def refresh(self) -> None:
        self.menus.ask(partial(ListSaves, checked=False), self._listed_quickly)

    def photo_of(self, polaroid: Polaroid) -> bytes | None:
        hung = self._prints.get((polaroid.id, polaroid.saved_at))
        return hung and hung.pixels

    def handle(self, happened: Input) -> None:
        count, page = len(self.polaroids or ()), 2 * self._columns
        steps = {
            Press.LEFT: -1,
            Press.RIGHT: 1,
            Press.NEXT: 1,
            Press.UP: -self._columns,
            Press.DOWN: self._columns,
            Press.PAGE_UP: -page,
            Press.PAGE_DOWN: page,
            Press.FIRST: -count,
            Press.LAST: count,
        }
        match happened:
            case Press() if happened in steps:
                self._focus_on(self.focus + steps[happened])
                self._scroll_to_focus()
            case Press.PICK | Press.SPACE:
                self._look_closer()
            case Scrolled(notches_down=notches):
                self._scroll_goal += notches * _NOTCH
            case Pointed():
                self._point(happened)
            case _:
                super().handle(happened)

    def draw(self, canvas: Canvas, shown: float) -> None:
        self._columns = max(1, int((canvas.width - door.HANDLE_ROOM - 40) // _ACROSS))
        self._view_height = canvas.height
        rows = math.ceil(len(self.polaroids or ()) / self._columns)
        furthest = max(0.0, _HEADER + rows * _DOWN - canvas.height - 4)
        self._scroll_goal = min(furthest, max(0.0, self._scroll_goal))
        scroll = self._scroll.towards(self._scroll_goal, canvas.dt)
        with canvas.at((1 - shown) * 160, 0, alpha=shown):
            self._handle = door.draw_door(canvas, scroll / furthest if furthest else None)
            with canvas.at(0, -scroll):
                self._back = door.draw_header(canvas)
                self._draw_polaroids(canvas, scroll)
            self._bin.draw(canvas)

    def _listed_quickly(self, answer: Answer) -> None:
        """Photos are asked for as this list is drawn; the slow check waits behind them."""
        self._listed(answer)
        self._check_due = True

    def _listed(self, answer: Answer) -> None:
        if isinstance(answer, Declined):
            self.polaroids, self._complaint = self.polaroids or (), answer.reason
        elif isinstance(answer, SavesListed):
            self.polaroids, self._complaint = answer.polaroids, ""
            self.focus = max(0, min(self.focus, len(answer.polaroids) - 1))
            sought = self._trouble.save_id if self._trouble else None
            for number, polaroid in enumerate(answer.polaroids):
                if self._close_up and polaroid.id == self._close_up.polaroid.id:
                    self._close_up.show(polaroid)
                elif polaroid.id == sought and self in self.menus.screens:
                    self.focus = number
                    self._scroll_to_focus()
                    self._look_closer()
            self._trouble = None

    def _point(self, mouse: Pointed) -> None:
        if mouse.clicked and self._back and self._back.holds(mouse.x, mouse.y):
            self.menus.play(Cue.MENU_PICK)
            self.close()
            return
        if mouse.clicked and self._handle and self._handle.holds(mouse.x, mouse.y):
            along = 0.5 + self._handle.local(mouse.x, mouse.y)[1] / self._handle.height
            self._focus_on(int(along * len(self.polaroids or ())))
            self._scroll_to_focus()
        for number, polaroid in self._in_view(self._scroll.value):
            hung = self._prints.get((polaroid.id, polaroid.saved_at))
            if hung and hung.area and hung.area.holds(mouse.x, mouse.y):
                self._focus_on(number)
                if mouse.clicked:
                    self._look_closer()

    def _focus_on(self, number: int) -> None:
        number = max(0, min(len(self.polaroids or ()) - 1, number))
        if number != self.focus:
            self.focus = number
            self.menus.play(Cue.MENU_MOVE)

    def _scroll_to_focus(self) -> None:
        top = self.focus // self._columns * _DOWN
        self._scroll_goal = min(
            top, max(self._scroll_goal, top + _HEADER + _DOWN - self._view_height)
        )
        # A long way is not travelled: every polaroid passed would have to be written out.
        goal = self._scroll_goal
        self._scroll.value = min(goal + 2 * _DOWN, max(goal - 2 * _DOWN, self._scroll.value))

    def _look_closer(self) -> None:
        if self.polaroids:
            self.menus.play(Cue.MENU_PICK)
            self._close_up = CloseUp(
                self.menus, self.polaroids[self.focus], self.photo_of, self._crumple
            )
            if self._trouble:
                self._close_up.declined(self._trouble)
            self.menus.open(self._close_up)

    def _crumple(self, polaroid: Polaroid) -> None:
        self._bin.throw(polaroid, self.photo_of(polaroid))
        self.polaroids = tuple(other for other in self.polaroids or () if other.id != polaroid.id)
        self.focus = max(0, min(self.focus, len(self.polaroids) - 1))
        self.menus.play(Cue.CRUMPLE)
        self.menus.refresh()

    def _in_view(self, scroll: float) -> list[tuple[int, Polaroid]]:
        first = max(0, int((scroll - _HEADER) // _DOWN)) * self._columns
        last = math.ceil((scroll + self._view_height - _HEADER) / _DOWN) * self._columns
        return list(enumerate((self.polaroids or ())[first:last], first))

    def _draw_polaroids(self, canvas: Canvas, scroll: float) -> None:
        if self.polaroids == ():
            with canvas.at(canvas.width / 2 - 30, canvas.height / 2, turn=-3):
                stationery.sticky_note(canvas, 400, 220)
                stationery.magnet(canvas, 0, -104, 10)
                words = (
                    self._complaint or "Not one photo. You never send me photos. Start a new game."
                )
                style = Style(HAND, 30, 340, most_lines=4, align=0.5)
                canvas.write(words, 0, 4, style, RED if self._complaint else INK)
        left = (canvas.width - door.HANDLE_ROOM + 30 - self._columns * _ACROSS) / 2
        before, self._prints = self._prints, {}
        for number, polaroid in self._in_view(scroll):
            row, column = divmod(number, self._columns)
            x, y = left + (column + 0.5) * _ACROSS, _HEADER + (row + 0.5) * _DOWN
            key = (polaroid.id, polaroid.saved_at)
            hung = self._prints[key] = before.get(key) or _Print(x, y)
            if not hung.asked and abs(scroll - self._scroll_goal) < _DOWN:
                hung.asked = True
                self.menus.ask(partial(FetchPhoto, save_id=polaroid.id), partial(_develop, hung))
            lift = hung.lift.towards(number == self.focus, canvas.dt)
            crooked = (knack(polaroid) % 61 - 30) / 9 * (1 - lift)
            x, y = hung.x.towards(x, canvas.dt), hung.y.towards(y, canvas.dt)
            with canvas.at(x, y - 4 * lift, turn=crooked):
                hung.area = canvas.area(WIDTH, HEIGHT)
                glow = stationery.GOLD.faded(lift)
                canvas.box(0, 0, WIDTH + 16, HEIGHT + 16, glow, radius=11, soft=1.5)
                developed = hung.developed.towards(hung.pixels is not None, canvas.dt)
                draw_polaroid(canvas, polaroid, hung.pixels, developed)
                stationery.magnet(canvas, 0, 2 - HEIGHT / 2, knack(polaroid) // 61)
        if self._check_due:
            self._check_due = False
            self.menus.ask(partial(ListSaves, checked=True), self._listed)


def _develop(hung: _Print, answer: Answer) -> None:
    hung.pixels = answer.pixels if isinstance(answer, PhotoFetched) else None
