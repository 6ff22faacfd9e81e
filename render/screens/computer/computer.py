"""The computer's one program: a row of tabs, and a page under it."""

from collections.abc import Callable
from functools import partial

from messages.world import World
from render.easing import Eased
from render.paper.canvas import WHITE, Canvas
from render.paper.spots import Spot, Spots
from render.paper.stationery import GOLD
from render.player.presses import Input, Pointed, Press
from render.screens.computer import look
from render.screens.computer.bookings import Bookings
from render.screens.computer.books import Books
from render.screens.computer.company import Company
from render.screens.computer.look import BOLD, HEIGHT, LEFT, RIGHT, WIDTH
from render.screens.computer.monitor import RAISED, draw_monitor
from render.screens.computer.page import Page
from render.screens.computer.properties import Properties
from render.screens.computer.voicemail import Voicemail
from render.screens.menus import Menus
from render.screens.reading.reading import Reading
from render.wording import dollars
from rules.calendar import clock_face, weekday

_PAGES = (Bookings, Voicemail, Books, Company, Properties)
_TURNS = {Press.NEXT: 1, Press.PAGE_DOWN: 1, Press.PAGE_UP: -1}
_ARROWS = (Press.UP, Press.DOWN, Press.LEFT, Press.RIGHT)
_TAB_GAP = 6
_TITLE_Y, _TABS_Y = 16 - HEIGHT / 2, 58 - HEIGHT / 2


class Computer(Reading):
    backdrop = True
    dims = False

    def __init__(self, menus: Menus, world: Callable[[], World]) -> None:
        super().__init__(menus, world)
        self.spots = Spots(menus.play)
        self._pages: list[Page] = [page(menus, world, self.spots) for page in _PAGES]
        each = (RIGHT - LEFT + _TAB_GAP) / len(_PAGES)
        self._tabs = {
            page: Spot(
                page.title,
                LEFT + (number + 0.5) * each - _TAB_GAP / 2,
                _TABS_Y,
                each - _TAB_GAP,
                36,
                partial(self._turn_to, page),
            )
            for number, page in enumerate(self._pages)
        }
        self._turn_to(self._pages[0])

    def update(self) -> None:
        self.spots.offer([*self.page.lay_out(), *self._tabs.values()])

    def handle(self, happened: Input) -> None:
        was = self.spots.focus
        if isinstance(happened, Press) and happened in _TURNS:
            number = self._pages.index(self.page) + _TURNS[happened]
            self._turn_to(self._pages[number % len(self._pages)])
        elif not self.spots.handle(happened):
            super().handle(happened)
        elif happened in _ARROWS:
            self.page.stepped(was)
        if not isinstance(happened, Pointed) or happened.clicked:
            self.update()

    def draw(self, canvas: Canvas, shown: float) -> None:
        with canvas.at(canvas.width / 2, canvas.height / 2 - RAISED, alpha=shown):
            self.way_out = draw_monitor(canvas)
            canvas.box(0, 0, WIDTH, HEIGHT, look.GREY, radius=4)
            self._draw_title(canvas)
            for page, tab in self._tabs.items():
                if page is self.page:
                    look.sunken(canvas, tab.x, tab.y, tab.width, tab.height, look.TEAL)
                    canvas.write(page.tab, tab.x, tab.y, BOLD._replace(size=19, align=0.5), WHITE)
                else:
                    look.button(canvas, tab, page.tab)
            with canvas.at(0, 0, alpha=self._turned.towards(1, canvas.dt)):
                self.page.draw(canvas)
            _draw_focus(canvas, *self.spots.glide(canvas))

    def _turn_to(self, page: Page) -> None:
        self.page, self._turned = page, Eased(0.2, rate=20)
        self.spots.focus = [*page.lay_out(), self._tabs[page]][0].name
        self.update()
        page.begin()

    def _draw_title(self, canvas: Canvas) -> None:
        clock, money = self.world.clock, self.world.purse.money
        canvas.box(0, _TITLE_Y, WIDTH, 32, look.NAVY, radius=4)
        canvas.doodle("grass", LEFT + 10, _TITLE_Y, 20, GOLD)
        canvas.write("MowMaster 3.1", LEFT + 28, _TITLE_Y, BOLD, WHITE)
        when = f"{weekday(clock.day)}, day {clock.day}, {clock_face(clock.minute)}"
        canvas.write(when, 0, _TITLE_Y, BOLD._replace(align=0.5), WHITE)
        canvas.write(dollars(money), RIGHT, _TITLE_Y, BOLD._replace(align=1), GOLD)


def _draw_focus(canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
    for thick, colour in ((6, look.TEXT), (3.5, GOLD)):
        for side in (-1, 1):
            canvas.box(x, y + side * height / 2, width + thick, thick, colour)
            canvas.box(x + side * width / 2, y, thick, height + thick, colour)
