"""Grandma's birthday: her toast, the album leafing through the save's story, and a last page."""

from collections.abc import Callable

from messages.album import ListStory, StoryListed
from messages.errands import Answer
from messages.world import World
from render.easing import Eased
from render.paper import stationery
from render.paper.canvas import Area, Canvas
from render.paper.lettering import HAND, MARKER, Style
from render.player.presses import Input, Pointed, Press
from render.screens.album import grandma, last_page, mounting, table
from render.screens.album.book import LEFT, RIGHT, SEPIA, Book
from render.screens.album.grandma import Remark
from render.screens.album.prints import Prints
from render.screens.menus import Menus
from render.screens.reading.reading import Reading
from render.sound.soundscape import Cue
from rules.album.captions import Caption, day_title
from rules.album.story import ENDING, remarks_on

_TURN_S = 0.9
# After her last word.
_LINGER_S = 1.9
# A photo that is slow to come from the host is waited for this long.
_PATIENCE_S = 5.0
_ONWARD = (Press.PICK, Press.SPACE, Press.RIGHT)
_TOAST = Style(HAND, 29, 560)
_REMARK = Style(HAND, 31, 380, align=0.5)
_DAY = Style(MARKER, 31, 400, most_lines=1, align=0.5)
_PICTURE_WIDTH = 400


class Ending(Reading):
    """Scene 0 is the toast. Each picture is a scene and a spread, and so is the last page."""

    dims = False
    hushes = True

    def __init__(self, menus: Menus, world: Callable[[], World], toast: str) -> None:
        super().__init__(menus, world)
        self.scene = 0
        self.story: tuple[Caption, ...] = ()
        self.remarks = [Remark(toast), Remark(ENDING.for_harold)]
        self.prints = Prints(menus)
        self._book = Book(1, _TURN_S)
        self._skip: Area | None = None
        self._polaroids = 0
        self._listing = True
        self._scene_s = self._party_s = 0.0
        self._opened, self._the_end = Eased(rate=4.5), Eased(rate=1.6)
        menus.ask(ListStory, self._take_story)
        menus.play(Cue.BIRTHDAY)

    @property
    def last_scene(self) -> int:
        return len(self.remarks) - 1

    def handle(self, happened: Input) -> None:
        remark = self.remarks[self.scene]
        if isinstance(happened, Pointed) and happened.clicked:
            skips = self._skip and self._skip.holds(happened.x, happened.y)
            happened = Press.BACK if skips else Press.PICK
        if happened in _ONWARD:
            if not remark.is_said:
                remark.go_on(remark.lasts_s)
            elif self.scene == self.last_scene:
                self.close()
            elif not self._listing:
                self._go_to(self.scene + 1)
        elif happened is Press.LEFT and self.scene > 1:
            self._go_to(self.scene - 1)
        elif happened is Press.BACK and self.scene < self.last_scene:
            self._go_to(self.last_scene)
        elif happened is Press.BACK:
            self.close()

    def pass_time(self, seconds: float) -> None:
        self._scene_s += seconds
        self._party_s += seconds
        waits = self._listing or any(map(self.prints.is_coming, self._pictures(self.scene)))
        due_s = _TURN_S + self.remarks[self.scene].lasts_s + _LINGER_S + waits * _PATIENCE_S
        if self.scene < self.last_scene and self._scene_s >= due_s:
            self._go_to(self.scene + 1)

    def draw(self, canvas: Canvas, shown: float) -> None:
        opened = self._opened.towards(self.scene > 0, canvas.dt)
        self.backdrop = opened == 1
        self._book.turn(canvas.dt)
        if not self.scene or (opened > 0.9 and self._book.in_sight == (self.scene, self.scene)):
            self.remarks[self.scene].go_on(canvas.dt)
        if opened < 1:
            self._draw_toast(canvas, shown * (1 - opened))
        if opened:
            table.tablecloth(canvas, shown * opened)
            self.prints.develop(self._pictures(*self._book.in_sight), canvas.dt)
            with self._book.lying(canvas, shown * opened):
                self._book.draw(canvas, self._draw_page)
        table.confetti(canvas, self._party_s)
        if self.scene == self.last_scene:
            hints = ("←", "Look again"), ("Enter", "Play on")
        else:
            hints = ("Space", "Go on"), ("Esc", "Skip")
        self._skip = table.key_hints(canvas, shown, *hints)

    def _draw_toast(self, canvas: Canvas, shown: float) -> None:
        toast = self.remarks[0]
        height = max(150, toast.height(canvas, _TOAST) + 44)
        y = canvas.height - 66 - height / 2 + (1 - shown) * 30
        with canvas.at(canvas.width / 2, y, turn=-0.6, alpha=shown):
            stationery.paper(canvas, 780, height, lift=7)
            toast.draw(canvas, -200, 0, _TOAST)
            with canvas.at(-298, height / 2 - 110):
                grandma.face(canvas, talking=toast.under_way)

    def _draw_page(self, canvas: Canvas, spread: int, side: int) -> None:
        remark = self.remarks[spread]
        if spread == self.last_scene and side == LEFT:
            last_page.draw_figures(canvas, self.world, self._polaroids)
        elif spread == self.last_scene:
            said = remark.is_said and not remark.under_way
            last_page.draw_farewell(canvas, remark, self._the_end.towards(said, canvas.dt))
        elif side == (RIGHT if spread % 2 else LEFT):
            caption = self.story[spread - 1]
            canvas.write(day_title(caption.day_shown), 0, -242, _DAY, SEPIA)
            with canvas.at(0, 16, turn=1.4 * side):
                mounting.mount(canvas, caption, self.prints, _PICTURE_WIDTH)
        else:
            remark.draw(canvas, 0, -104, _REMARK)
            with canvas.at(0, 176):
                moved = self.story[spread - 1].occasion == "birthday"
                grandma.face(canvas, talking=remark.under_way, moved=moved)

    def _pictures(self, *scenes: int) -> list[Caption]:
        return [self.story[scene - 1] for scene in scenes if 0 < scene <= len(self.story)]

    def _go_to(self, scene: int) -> None:
        # Once the album is open, a story that comes late would change the page under her hand.
        self._listing = False
        if not self.scene:
            self._book = Book(scene, _TURN_S)
        self.scene = self._book.goal = scene
        self._scene_s = 0.0
        self.menus.play(Cue.FAREWELL if scene == self.last_scene else Cue.PAGE)

    def _take_story(self, answer: Answer) -> None:
        if self._listing and isinstance(answer, StoryListed) and self in self.menus.screens:
            self.story, self._polaroids = answer.story, answer.polaroids
            self.remarks[1:1] = map(Remark, remarks_on(self.story))
            self.prints.want(self.story)
        self._listing = False
