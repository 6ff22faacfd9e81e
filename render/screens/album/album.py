"""The album in the living room. It holds only the pages near the open ones, however thick it is."""

from collections.abc import Callable
from functools import partial

from messages.album import PAGES_A_LISTING, AlbumListed, ListAlbum
from messages.errands import Answer, Declined
from messages.world import World
from render.easing import Notice
from render.paper.canvas import Area, Canvas
from render.paper.stationery import DUSK, PAPER
from render.player.presses import Input, Pointed, Press, Scrolled
from render.screens.album import mounting, table
from render.screens.album.book import LEFT, PAGE_HEIGHT, PAGE_WIDTH, RIGHT, Book
from render.screens.album.prints import Prints
from render.screens.menus import Menus
from render.screens.reading.reading import Reading
from render.sound.soundscape import Cue
from rules.album.captions import Caption
from rules.album.pages import Page

_TURN_S = 0.5
_LEAP = 5
_TURNS = {
    Press.LEFT: -1,
    Press.UP: -1,
    Press.RIGHT: 1,
    Press.DOWN: 1,
    Press.SPACE: 1,
    Press.PAGE_UP: -_LEAP,
    Press.PAGE_DOWN: _LEAP,
}
_CLOSE_UP_WIDTH = 620


class Album(Reading):
    """Spread n shows pages 2n and 2n + 1. Page 0 is the inside of the cover."""

    backdrop = True
    dims = False

    def __init__(self, menus: Menus, world: Callable[[], World]) -> None:
        super().__init__(menus, world)
        self.book = Book(0, _TURN_S)
        self.prints = Prints(menus)
        self.pages: dict[int, Page] = {}
        self.close_up = Notice[Caption](rate=16)
        # None until the first listing has come.
        self._listed: AlbumListed | None = None
        self._trouble = ""
        self._listing = False
        self._listed_for: int | None = None
        self._last_save = self.world.last_save
        self._notches = 0.0
        self._in_sight = self.book.in_sight
        self._polaroids: list[tuple[Area, Caption]] = []
        self._spread: Area | None = None
        # What a click there does.
        self._buttons: dict[Press, Area] = {}
        self._list(None)

    @property
    def _last_spread(self) -> int:
        return self._listed.page_count // 2 if self._listed else 0

    def handle(self, happened: Input) -> None:
        match happened:
            case Press() | Pointed(clicked=True) if self.close_up.due:
                self.close_up.keep(None)
            case Press() if happened in _TURNS:
                self._turn_to(self.book.goal + _TURNS[happened])
            case Press.FIRST | Press.LAST:
                self._turn_to(0 if happened is Press.FIRST else self._last_spread)
            case Scrolled(notches_down=notches):
                # A touchpad scrolls by fractions.
                self._notches += notches
                self._turn_to(self.book.goal + int(self._notches))
                self._notches -= int(self._notches)
            case Pointed(clicked=True):
                self._click(happened)
            case _:
                super().handle(happened)

    def update(self) -> None:
        if self not in self.menus.screens:
            return
        # Online, a sibling's save adds a polaroid while the album lies open.
        if self._listed and not self._listing and self.world.last_save != self._last_save:
            self._last_save, self._listed_for = self.world.last_save, None
            self._list(None)

    def close(self) -> None:
        super().close()
        self.prints.want(self._on(*self.book.in_sight))

    def draw(self, canvas: Canvas, shown: float) -> None:
        table.wooden_table(canvas, shown)
        self.book.turn(canvas.dt)
        self.prints.develop(self._on(*self.book.in_sight), canvas.dt)
        self._polaroids = []
        with self.book.lying(canvas, shown):
            self._spread = canvas.area(2 * PAGE_WIDTH, PAGE_HEIGHT)
            self.book.draw(canvas, self._draw_page)
            self._draw_arrows(canvas, LEFT, Press.FIRST, self.book.goal)
            self._draw_arrows(canvas, RIGHT, Press.LAST, self._last_spread - self.book.goal)
        if self._in_sight != self.book.in_sight:
            self._in_sight = self.book.in_sight
            self._stock()
        hints = ("← →", "Turn"), ("Home End", "First, last"), ("Click", "Look closer")
        self._buttons[Press.BACK] = table.key_hints(canvas, shown, *hints, ("Esc", "Close"))
        if (near := self.close_up.shown(canvas.dt) * shown) and self.close_up.content:
            canvas.cover(DUSK.faded(0.6 * near))
            middle = canvas.width / 2, canvas.height / 2 - 20
            with canvas.at(*middle, turn=-1, zoom=0.8 + 0.2 * near, alpha=near):
                mounting.print_of(canvas, self.close_up.content, self.prints, _CLOSE_UP_WIDTH)

    def _draw_arrows(self, canvas: Canvas, side: int, end: Press, spreads_left: int) -> None:
        colour = PAPER.faded(0.9 if spreads_left else 0.15)
        with canvas.at(side * (PAGE_WIDTH + 47), 0, turn=90 - 90 * side):
            canvas.doodle("arrow", 0, 0, 30, colour)
            with canvas.at(0, side * 64):
                canvas.doodle("arrow", -4, 0, 24, colour)
                canvas.box(8, 0, 5, 22, colour, radius=2.5)
                self._buttons[end] = canvas.area(44, 48)

    def _draw_page(self, canvas: Canvas, spread: int, side: int) -> None:
        number, listed = 2 * spread + (side == RIGHT), self._listed
        if page := self.pages.get(number):
            self._polaroids += mounting.draw_page(canvas, page, self.prints)
            mounting.page_number(canvas, number, side)
        elif self._trouble and side == RIGHT:
            mounting.empty_mount(canvas, self._trouble)
        elif listed and number == 0:
            count = f"{listed.polaroids:,} polaroid{'' if listed.polaroids == 1 else 's'}"
            title = self.world.purse.company or self.world.name
            mounting.bookplate(canvas, title, f"{count}. Hold them by the edges.")
        elif listed and number > listed.page_count:
            mounting.empty_mount(canvas, "The next one goes here")

    def _click(self, mouse: Pointed) -> None:
        for press, area in self._buttons.items():
            if area.holds(mouse.x, mouse.y):
                self.handle(press)
                return
        for area, caption in reversed(self._polaroids):
            if area.holds(mouse.x, mouse.y) and self.prints.pixels(caption):
                self.close_up.keep(caption)
                self.menus.play(Cue.MENU_PICK)
                return
        if self._spread:
            across, _ = self._spread.local(mouse.x, mouse.y)
            self._turn_to(self.book.goal + (RIGHT if across > 0 else LEFT))

    def _turn_to(self, spread: int) -> None:
        spread = max(0, min(spread, self._last_spread))
        if spread != self.book.goal:
            self.book.goal = spread
            self.close_up.keep(None)
            self.menus.play(Cue.PAGE)
            self._stock()

    def _on(self, *spreads: int) -> list[Caption]:
        numbers = (2 * spread + side for spread in dict.fromkeys(spreads) for side in (0, 1))
        return [caption for number in numbers for caption in self.pages.get(number, ())]

    def _stock(self) -> None:
        """Has the open pages and their neighbours to hand, and nothing else."""
        if self not in self.menus.screens:
            return
        goal, count = self.book.goal, self._listed.page_count if self._listed else 0
        spreads = goal, *self.book.in_sight, goal - 1, goal + 1
        self.pages = {
            number: page
            for number, page in self.pages.items()
            if number // 2 in spreads or abs(number - 2 * goal) <= PAGES_A_LISTING
        }
        self.prints.want(self._on(*spreads))
        near = range(max(1, 2 * goal - 2), min(count, 2 * goal + 3) + 1)
        if not self._listing and self._listed_for != goal and not self.pages.keys() >= {*near}:
            self._listed_for = goal
            self._list(2 * goal + PAGES_A_LISTING // 2)

    def _list(self, last_page: int | None) -> None:
        self._listing = True
        self.menus.ask(partial(ListAlbum, last_page=last_page), self._take_listing)

    def _take_listing(self, answer: Answer) -> None:
        self._listing = False
        self._trouble = answer.reason if isinstance(answer, Declined) else ""
        if isinstance(answer, AlbumListed):
            first_time, self._listed = self._listed is None, answer
            self.pages.update(enumerate(answer.pages, answer.first_page))
            if first_time:
                self.book = Book(self._last_spread, _TURN_S)
        self._stock()
