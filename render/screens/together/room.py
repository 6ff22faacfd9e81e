"""The "Who's playing?" room, where every game waits for its host to start it."""

from collections.abc import Callable

from messages.kinds import HOST
from messages.room import Seat, SetReady, Start
from messages.saves import LeaveGame
from messages.world import World
from render.company import others
from render.easing import Eased
from render.paper import faces, stationery
from render.paper.canvas import WHITE, Canvas
from render.paper.lettering import HAND, MARKER, Style
from render.paper.stationery import DUSK, GREEN, INK, PAPER, PENCIL
from render.paper.widgets import Button, TickBox
from render.screens.menus import Menus
from render.screens.together.hosting import GameSheet
from rules.ground.walking import MAX_SIBLINGS

_CARD = (214, 256)
# Where each sibling's card hangs, and how crookedly.
_PINS = ((110, -142, -2.5), (356, -148, 2), (116, 140, 1.5), (360, 134, -2))
_NAME = Style(MARKER, 30, _CARD[0] - 24, most_lines=1, align=0.5)
_STATUS = Style(HAND, 20, _CARD[0] - 24, most_lines=1, align=0.5)


class Room(GameSheet):
    width = 450.0

    def __init__(self, menus: Menus, world: Callable[[], World]) -> None:
        super().__init__(menus, world)
        self.heading = "Who's playing?"
        self._pinned = [Eased(rate=9) for _ in range(MAX_SIBLINGS)]
        self._ticked = [Eased(rate=14) for _ in range(MAX_SIBLINGS)]

    def close(self) -> None:
        self.leave(LeaveGame())

    def update(self) -> None:
        world, send = self._world(), self.menus.send
        self.words = f"{world.name}, {'a new game' if world.room.new else f'day {world.clock.day}'}"
        if world.me != HOST:
            ready = world.room.seats[world.me].ready
            self.words += f". Waiting for {world.room.seats[HOST].name} to start…"
            tick = TickBox("I'm ready", lambda: send(SetReady(world.me, not ready)), ticked=ready)
            self.offer([tick, Button("Leave", self.close)])
            return
        alone = self.menus.door.invite is None and not others(world)
        start = Button("Start alone" if alone else "Start", lambda: send(Start(HOST)))
        self.offer([start, *self.hosting_rows("Wait for siblings"), Button("Back", self.close)])

    def arrange(self, canvas: Canvas) -> None:
        world = self._world()
        seats = dict(enumerate(world.room.seats))
        is_open = world.me != HOST or self.menus.door.invite is not None
        self.draw_sheet(canvas, -280, 0)
        for number, (x, y, turn) in enumerate(_PINS):
            seat = seats.get(number)
            pinned = self._pinned[number].towards(seat is not None, canvas.dt)
            with canvas.at(x, y, turn=turn, alpha=1 - pinned):
                _free_seat(canvas, waiting=is_open)
            if seat:
                with canvas.at(x, y, turn=turn * (5 - 4 * pinned), zoom=pinned, alpha=pinned):
                    ticked = self._ticked[number].towards(seat.ready, canvas.dt)
                    _card(canvas, number, seat, _status(number, seat, world.me), ticked)


def _status(number: int, seat: Seat, me: int) -> str:
    if not seat.connected:
        return "not here" if seat.player else "free for a newcomer"
    status = "host" if number == HOST else "ready" if seat.ready else "getting ready"
    return f"you, {status}" if number == me else status


def _free_seat(canvas: Canvas, *, waiting: bool) -> None:
    canvas.box(0, 0, *_CARD, DUSK.faded(0.45), radius=6)
    canvas.doodle("flower", 0, -24, 54, PAPER.faded(0.5))
    canvas.write("Waiting…" if waiting else "Room for a sibling", 0, 40, _STATUS, WHITE)


def _card(canvas: Canvas, number: int, seat: Seat, status: str, ticked: float) -> None:
    width, height = _CARD
    stationery.paper(canvas, width, height, lift=5)
    canvas.box(0, -38, width - 22, 158, faces.shirt(number, paler=0.7), radius=3)
    canvas.box(0, 27, 104, 28, faces.shirt(number), radius=14)
    canvas.box(0, 34, 104, 14, faces.shirt(number))
    with canvas.at(0, -29, zoom=1.15):
        faces.face(canvas, number, asleep=not seat.connected)
    canvas.box(0, -38, width - 22, 158, PAPER.faded(0 if seat.connected else 0.55))
    canvas.write(seat.name, 0, 70, _NAME, INK if seat.connected else PENCIL)
    canvas.write(status, 0, 103, _STATUS, PENCIL)
    stationery.magnet(canvas, 0, -height / 2 + 2, number * 6 + 1)
    with canvas.at(74, 16, zoom=2 - ticked, alpha=ticked):
        canvas.box(0, 0, 50, 50, WHITE, radius=25)
        canvas.box(0, 0, 44, 44, GREEN, radius=22)
        canvas.doodle("tick", 0, 0, 28, WHITE)
