"""The estate agent's page: the cottage and the villa, and how near the money is to each."""

from functools import partial

from messages.purse import BuyProperty
from render.paper import sketches
from render.paper.canvas import Canvas
from render.paper.lettering import HEAVY, PLAIN, PRINT, Style
from render.paper.spots import Spot
from render.paper.widgets import Button
from render.screens.computer import look
from render.screens.computer.look import BOTTOM, GOOD, LEFT, RIGHT, TEXT, TOP
from render.screens.computer.page import Page
from render.screens.sheet import Question
from render.sound.soundscape import Cue
from render.wording import capitalised, dollars
from rules.business.wares import WARES
from rules.ground.places import PROPERTIES

_GAP = 12
_EACH = (RIGHT - LEFT + _GAP) / len(PROPERTIES)
_ROOM = _EACH - _GAP - 44


class Properties(Page):
    title = "Property"

    def lay_out(self) -> list[Spot]:
        return [
            Spot(
                place,
                LEFT + (number + 0.5) * _EACH - _GAP / 2,
                BOTTOM - 42,
                260,
                46,
                partial(self._ask_first, place),
            )
            for number, place in enumerate(PROPERTIES)
        ]

    def draw(self, canvas: Canvas) -> None:
        counter = self._world().counter
        for place, spot in zip(PROPERTIES, self.lay_out(), strict=True):
            ware, price, owned = WARES[place], counter.price(place), place in counter.owned
            refusal, left = counter.why_not(place), -_ROOM / 2
            with canvas.at(spot.x, TOP):
                look.sunken(canvas, 0, (BOTTOM - TOP) / 2, _EACH - _GAP, BOTTOM - TOP)
                with canvas.at(0, 116):
                    sketches.property_(canvas, place, _ROOM, 190)
                canvas.write(capitalised(ware.title), left, 238, Style(HEAVY, 26), TEXT)
                canvas.write(dollars(price), -left, 238, Style(HEAVY, 26, align=1), GOOD)
                canvas.paragraph(ware.pitch, left, 262, Style(PLAIN, 19, _ROOM, 3), TEXT)
                look.bar(canvas, left, 356, _ROOM, 1 if owned else counter.money / price, GOOD)
                words = "It is yours. Ride there whenever you like." if owned else refusal
                style = Style(PRINT, 18, _ROOM, most_lines=2, align=0.5)
                canvas.write(words or "You have the money!", 0, 398, style, TEXT)
            look.button(canvas, spot, "Sold, to you" if owned else "Buy it", enabled=not refusal)

    def _ask_first(self, place: str) -> None:
        world = self._world()
        if world.counter.why_not(place):
            self._menus.play(Cue.REFUSED)
            return

        def buy() -> None:
            self._menus.send(BuyProperty(world.me, place))
            question.close()

        price = world.counter.price(place)
        words = f"It costs {dollars(price)}, which leaves {dollars(world.purse.money - price)}."
        heading = f"Buy {WARES[place].title}?"
        question = Question(self._menus, heading, words, Button("Buy it", buy), "Not now")
        self._menus.open(question)
