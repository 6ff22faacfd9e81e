"""The notebook itself: a drawing on the left, his words on the right, and a tab for each page."""

from render.easing import Eased
from render.paper import sketches, stationery
from render.paper.canvas import Area, Canvas, Colour
from render.paper.lettering import HAND, MARKER, PRINT, Style
from render.paper.spots import clicks
from render.paper.stationery import AGED_PAPER, DEEP_GREEN, INK, PAPER, PENCIL, RULE, SHADOW
from render.player.presses import Input, Press, Scrolled
from render.screens.manual.figures import FIGURES
from render.screens.menus import Menus, Screen
from render.sound.soundscape import Cue
from render.wording import dollars
from rules.business.wares import WARES
from rules.difficulty import Difficulty
from rules.grass.tools import TOOL_KINDS
from rules.manual import Page, manual_for

_WIDTH, _HEIGHT = 1000, 560
_ROOM = _WIDTH / 2 - 76
_COVER = Colour.of("5b3f2c")
_TAB = Colour.of("d8c59a")
_TURNS = {
    **dict.fromkeys((Press.LEFT, Press.UP, Press.PAGE_UP), -1),
    **dict.fromkeys((Press.RIGHT, Press.DOWN, Press.PAGE_DOWN, Press.NEXT), 1),
    **dict.fromkeys((Press.PICK, Press.SPACE), 1),
}


class Manual(Screen):
    def __init__(self, menus: Menus, difficulty: Difficulty) -> None:
        super().__init__(menus)
        self.pages, self.number = manual_for(difficulty), 0
        self.tabs: list[Area] = []
        self._halves: dict[int, Area] = {}
        self._way_out: Area | None = None
        self._turned = Eased(1)

    def handle(self, happened: Input) -> None:
        tab = next((n for n, area in enumerate(self.tabs) if clicks(happened, area)), None)
        half = next((way for way, area in self._halves.items() if clicks(happened, area)), None)
        if clicks(happened, self._way_out):
            self.close()
        elif tab is not None:
            self._turn_to(tab)
        elif half:
            self._turn_to(self.number + half)
        elif isinstance(happened, Press) and happened in _TURNS:
            self._turn_to(self.number + _TURNS[happened])
        elif isinstance(happened, Scrolled):
            self._turn_to(self.number + max(-1, min(1, round(happened.notches_down))))
        else:
            super().handle(happened)

    def draw(self, canvas: Canvas, shown: float) -> None:
        page = self.pages[self.number]
        with canvas.at(canvas.width / 2, canvas.height / 2 + 8 + (1 - shown) * 60, alpha=shown):
            canvas.box(0, 8, _WIDTH + 36, _HEIGHT + 30, SHADOW, radius=20, soft=14)
            canvas.box(0, 0, _WIDTH + 36, _HEIGHT + 30, _COVER, radius=16)
            self._draw_tabs(canvas)
            canvas.box(0, 0, _WIDTH, _HEIGHT, PAPER, radius=6, bottom=AGED_PAPER)
            canvas.box(0, 0, 10, _HEIGHT - 16, SHADOW, soft=10)
            canvas.doodle("ring", 400, 190, 130, _COVER.faded(0.08))
            for way in (-1, 1):
                with canvas.at(way * _WIDTH / 4, 0):
                    self._halves[way] = canvas.area(_WIDTH / 2, _HEIGHT)
                if 0 <= self.number + way < len(self.pages):
                    with canvas.at(way * (_WIDTH / 2 - 20), 0, turn=90 - 90 * way):
                        canvas.doodle("arrow", 0, 0, 20, PENCIL)
            with canvas.at(0, 0, alpha=self._turned.towards(1, canvas.dt)):
                (_draw_tools if page.tools else _draw_page)(canvas, page)
            self._way_out = stationery.way_out(canvas, 420, _HEIGHT / 2 + 24, "Shut it")

    def _turn_to(self, number: int) -> None:
        if number != self.number and 0 <= number < len(self.pages):
            self.number, self._turned = number, Eased(0, rate=14)
            self.menus.play(Cue.MENU_MOVE)

    def _draw_tabs(self, canvas: Canvas) -> None:
        each, self.tabs = _WIDTH / len(self.pages), []
        for number, page in enumerate(self.pages):
            open_ = number == self.number
            with canvas.at((number + 0.5) * each - _WIDTH / 2, -_HEIGHT / 2 - 20 - 6 * open_):
                canvas.box(0, 12, each - 5, 66, PAPER if open_ else _TAB, radius=9)
                canvas.write(page.tab, 0, 1, Style(MARKER, 20, each - 12, 1, 0.5), INK)
                self.tabs.append(canvas.area(each, 42))


def _draw_page(canvas: Canvas, page: Page) -> None:
    left = _WIDTH / 4
    canvas.write(page.heading, -left, -228, Style(MARKER, 38, _ROOM, 1, 0.5), DEEP_GREEN)
    with canvas.at(-left, 4):
        FIGURES[page.picture](canvas)
    canvas.write(page.caption, -left, 226, Style(HAND, 23, _ROOM, 1, 0.5), PENCIL)
    style = Style(HAND, 23, _ROOM, most_lines=6)
    y = -sum(canvas.measure(words, style)[1] + 20 for words in page.paragraphs) / 2
    for words in page.paragraphs:
        y = canvas.paragraph(words, 38, y, style, INK) + 20
    canvas.write("H.", 38 + _ROOM, y + 4, Style(MARKER, 24, align=1), PENCIL)


def _draw_tools(canvas: Canvas, page: Page) -> None:
    """Two to a side."""
    for number, (name, words) in enumerate(zip(page.tools, page.paragraphs, strict=True)):
        with canvas.at((number // 2 - 0.5) * _WIDTH / 2, (number % 2 - 0.5) * (_HEIGHT - 24) / 2):
            with canvas.at(-110, -46, zoom=0.8):
                sketches.ware(canvas, name)
            kind, ware = TOOL_KINDS.get(name), WARES.get(name)
            title = (kind or WARES[name]).title.removeprefix("the ").removeprefix("your ")
            canvas.write(title.capitalize(), 6, -82, Style(MARKER, 29, 210, 1), DEEP_GREEN)
            facts = [f"{kind.width_m:g} m wide, {kind.speed_m_s:g} m/s"] if kind else []
            facts.append(f"{dollars(ware.price)} at Hank's" if ware else "In the garage")
            for row, fact in enumerate(facts):
                canvas.write(fact, 6, -46 + row * 25, Style(PRINT, 18), PENCIL)
            canvas.paragraph(words, -_ROOM / 2, 34, Style(HAND, 22, _ROOM, most_lines=3), INK)
            if not number % 2:
                canvas.box(0, 134, _ROOM, 1.5, RULE)
