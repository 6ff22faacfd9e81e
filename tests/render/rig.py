"""The front, drawn offscreen, with the test standing in for the other actors."""

import itertools

from msgspec.structs import replace
from pyglet import gl

from messages.errands import ListSaves, Polaroid, SavesListed, Status
from render.easing import AT_ONCE
from render.front import Front
from render.paper.quads import read_screen
from render.player.presses import Pointed, Press, Typed
from rules.saving import PHOTO_SIZE

PHOTO = bytes((200, 30, 200)) * (PHOTO_SIZE[0] * PHOTO_SIZE[1])


def polaroid(number, name="The Lawn Rangers", status=Status.OK):
    return Polaroid(f"save{number}", name, status, ("Louis",), 4, 480.0, 134, 4000.0, "home")


class BlankScene:
    def __init__(self):
        self.shot = None
        self.photographed = []
        self.broken = False

    def follow(self, settings):
        self.settings = settings

    def draw(self, shot, width, height):
        self.shot = shot
        gl.glClearColor(0.3, 0.5, 0.3, 1)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)

    def photograph(self, world, place, minute=None, eye=None):
        if self.broken:
            raise RuntimeError("out of film")
        self.photographed.append((place, minute))
        return PHOTO


class Ears:
    def __init__(self):
        self.cues = []

    def play(self, cue):
        self.cues.append(cue)


class Rig:
    def __init__(self, *, watching=False, scene=None):
        self.sent, self.copied = [], []
        self.scene, self.ears, self.world = scene or BlankScene(), Ears(), None
        tickets = itertools.count(1)
        self.front = Front(
            self.sent.append,
            tickets.__next__,
            self.scene,
            self.ears,
            copy=self.copied.append,
            watching=watching,
        )
        self.front.see(None)

    @property
    def top(self):
        return self.front.menus.screens[-1]

    @property
    def labels(self):
        return [widget.label for widget in self.top.widgets]

    def take(self, kind):
        """What has been sent of that kind since it was last taken."""
        taken = [message for message in self.sent if isinstance(message, kind)]
        self.sent[:] = [message for message in self.sent if not isinstance(message, kind)]
        return taken

    def see(self, world):
        self.world = world
        self.front.see(world)

    def hear(self, message, step=1):
        self.front.hear(message, self.world, step)

    def list_saves(self, *polaroids):
        """Answers as the SaveKeeper would: only a checked list knows what is torn."""
        for request in self.take(ListSaves):
            glanced = tuple(replace(one, status=Status.UNCHECKED) for one in polaroids)
            self.hear(SavesListed(request.ticket, polaroids if request.checked else glanced))

    def do(self, *inputs):
        for happened in inputs:
            self.front.handle(Typed(happened) if isinstance(happened, str) else happened)

    def choose(self, label):
        self.top.focus = self.labels.index(label)
        self.do(Press.PICK)

    def click(self, label):
        self.draw()
        frame = self.top.widgets[self.labels.index(label)].area.frame
        self.do(Pointed(frame.x, frame.y, clicked=True))

    def draw(self, size=(1280, 720)):
        self.front.glide(AT_ONCE, clock_runs=False)
        self.front.draw(*size, AT_ONCE)

    def picture(self):
        self.draw()
        return read_screen(1280, 720)

    def open_fridge(self, *polaroids):
        self.list_saves(*polaroids)
        self.choose("Load")
        for _ in ("quickly", "checked"):
            self.list_saves(*polaroids)
            self.draw()
