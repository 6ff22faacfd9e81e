"""The page on which the company is given its name."""

from messages.purse import RegisterCompany
from messages.world import World
from render.paper import sketches
from render.paper.canvas import Canvas
from render.paper.lettering import HEAVY, PLAIN, Style
from render.paper.spots import Spot
from render.paper.widgets import Button, TextField
from render.screens.computer import look
from render.screens.computer.look import BOTTOM, LEFT, RIGHT, TEXT, TOP
from render.screens.computer.page import Page
from render.screens.menus import Menus
from render.screens.naming import NameSheet


class Register(NameSheet):
    def __init__(self, menus: Menus, world: World) -> None:
        super().__init__(menus, "The company's name", "As it should be painted on a van.")
        self._me = world.me
        self.field = TextField(world.purse.company or world.name, self._register)
        self.widgets = [self.field, Button("Register", self._register), Button("Back", self.close)]

    def _register(self) -> None:
        if name := self.cleaned_name():
            self.menus.send(RegisterCompany(self._me, name))
            self.close()


class Company(Page):
    title = "Company"

    def lay_out(self) -> list[Spot]:
        return [Spot("register", 0, BOTTOM - 52, 300, 48, self._ask)]

    def draw(self, canvas: Canvas) -> None:
        company = self._world().purse.company
        look.sunken(canvas, 0, (TOP + BOTTOM) / 2, RIGHT - LEFT, BOTTOM - TOP)
        heading = "Registered with the town hall" if company else "The company has no name yet"
        canvas.write(heading, 0, TOP + 42, Style(HEAVY, 28, align=0.5), TEXT)
        with canvas.at(0, 0):
            sketches.van(canvas, company or "Your name here")
        words = "A name is free. It goes on the van, and into a small ad in the morning paper."
        canvas.write(words, 0, BOTTOM - 112, Style(PLAIN, 20, align=0.5), TEXT)
        look.button(canvas, self.lay_out()[0], "Change the name" if company else "Register a name")

    def _ask(self) -> None:
        self._menus.open(Register(self._menus, self._world()))
