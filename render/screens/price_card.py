"""The card that asks before anything is bought."""

from collections.abc import Callable

from messages.siblings import Use
from messages.world import World
from render.paper import sketches, stationery
from render.paper.canvas import Canvas, Colour
from render.paper.lettering import HAND, MARKER, Style
from render.paper.stationery import INK, PENCIL, RED, SHADOW
from render.paper.widgets import Button
from render.player.presses import Input, Press
from render.screens.menus import Menus
from render.screens.reading.reading import has_moved_on
from render.screens.sheet import Sheet
from render.wording import capitalised, dollars
from rules.business.wares import FUEL, SUPPLIES, WARES
from rules.ground.things import Thing

_MANILA = Colour.of("f3dca4")
_THUMBED = Colour.of("e6c888")


class PriceCard(Sheet):
    """Only for small supplies does the focus begin on Buy. E again puts it back."""

    def __init__(self, menus: Menus, world: Callable[[], World], thing: Thing) -> None:
        ware = WARES[thing.subject]
        super().__init__(menus, capitalised(ware.title), ware.pitch)
        self._world, self._began, self._thing = world, world(), thing
        self.update()
        self.focus = 0 if thing.subject in SUPPLIES else len(self.widgets) - 1

    def update(self) -> None:
        world, ware = self._world(), self._thing.subject
        self.complaint = world.counter.why_not(ware) or ""
        price = world.counter.price(ware)
        left = world.purse.money - price
        after = f"That leaves {dollars(left)}" if left >= 0 else f"You would owe {dollars(-left)}"
        buy = Button("Buy", self._buy, detail=f"{dollars(price)}. {after}.")
        self.offer([*([] if self.complaint else [buy]), Button("Not now", self.close)])
        if has_moved_on(self._began, world):
            self.close()

    def handle(self, happened: Input) -> None:
        super().handle(Press.BACK if happened is Press.USE else happened)

    def arrange(self, canvas: Canvas) -> None:
        with canvas.at(-275, -20, turn=-4):
            self._draw_tag(canvas)
        self.draw_sheet(canvas, 170, -20)

    def _buy(self) -> None:
        self.menus.send(Use(self._world().me, self._thing.name))
        self.close()

    def _draw_tag(self, canvas: Canvas) -> None:
        world, ware = self._world(), self._thing.subject
        canvas.box(0, 7, 310, 410, SHADOW, radius=30, soft=12)
        canvas.box(0, 0, 310, 410, _MANILA, radius=26, bottom=_THUMBED)
        canvas.disc(0, -176, 30, stationery.PAPER)
        canvas.disc(0, -176, 14, PENCIL)
        canvas.line((0, -176), (34, -250), 3, RED)
        with canvas.at(0, -58):
            sketches.ware(canvas, ware)
        price, usual = world.counter.price(ware), WARES[ware].price
        canvas.write(dollars(price), 0, 92, Style(MARKER, 80, 280, 1, 0.5), RED)
        reduced = f"Usually {dollars(usual)}. " if ware != FUEL and price < usual else ""
        words = f"{reduced}You have {dollars(world.purse.money)}."
        canvas.write(words, 0, 160, Style(HAND, 23, 280, 1, 0.5), INK)
