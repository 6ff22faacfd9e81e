"""What closes over the view: fades, the dash to the store, and eyelids up too late."""

import math

from messages.clock import Hurry
from messages.world import World
from render.easing import Eased, ramp
from render.hud.waiting import on_a_store_run
from render.paper.canvas import Canvas
from render.paper.doodles import LID_EDGE
from render.paper.lettering import HAND, MARKER, Style
from render.paper.stationery import DUSK, GOLD, NIGHT, PAPER
from rules.calendar import PASS_OUT_MINUTE, SECONDS_PER_MINUTE, YAWN_MINUTE
from rules.ground.walking import Posture

_YAWN_EVERY_MINUTES = 8
_YAWN_MINUTES = 1.4
_NODDING_OFF_MINUTES = 2.0
_ARRIVING_GAME_S = 16
# The lids' edges are soft, so to shut they go a little past the middle.
_SHUT_AT = 0.6


def yawns_by(minute: float) -> int:
    return max(0, math.ceil((minute - YAWN_MINUTE) / _YAWN_EVERY_MINUTES))


def drowsiness(minute: float) -> float:
    """How far shut the eyes are, 0 to 1: each yawn is deeper, and they open less after it."""
    if minute < YAWN_MINUTE:
        return 0.0
    tired = (minute - YAWN_MINUTE) / (PASS_OUT_MINUTE - YAWN_MINUTE)
    through = min(1.0, (minute - YAWN_MINUTE) % _YAWN_EVERY_MINUTES / _YAWN_MINUTES)
    shut = 0.25 * tired + math.sin(math.pi * through) ** 2 * (0.35 + 0.3 * tired)
    return max(shut, ramp(minute, PASS_OUT_MINUTE - _NODDING_OFF_MINUTES, PASS_OUT_MINUTE - 0.2))


class Curtains:
    def __init__(self) -> None:
        self._black = Eased(1.0, rate=4.5)
        self._lids = Eased(rate=3.5)
        self._store_run = Eased(rate=9)

    def cut(self) -> None:
        """Goes black at once, and fades back in."""
        self._black.value = 1.0

    def come_round(self) -> None:
        self._lids.value = 1.0

    def draw(self, canvas: Canvas, world: World, second: float) -> None:
        me, clock, trip = world.siblings[world.me], world.clock, world.trip_of(world.me)
        in_bed = me.posture is Posture.IN_BED
        black = 0.0
        if in_bed:
            black = 0.55 if clock.hurry is not Hurry.NIGHT or clock.rate <= 1 else 1.0
        elif trip and me.posture is Posture.IN_CAR:
            black = float(trip.arrives_s - second < _ARRIVING_GAME_S * clock.rate)
        canvas.cover(NIGHT.faded(self._black.towards(black, canvas.dt)))
        if away := self._store_run.towards(on_a_store_run(world), canvas.dt):
            canvas.cover(DUSK.faded(away))
            with canvas.at(canvas.width / 2, canvas.height / 2, alpha=away):
                _dash(canvas)

        drowsy = 0.0 if in_bed else drowsiness(second / SECONDS_PER_MINUTE)
        if shut := self._lids.towards(drowsy, canvas.dt):
            tall = canvas.height * _SHUT_AT / LID_EDGE * 1.1
            y = (shut * _SHUT_AT - 0.5) * canvas.height + (0.5 - LID_EDGE) * tall
            for turn in (0, 180):
                with canvas.at(canvas.width / 2, canvas.height / 2, turn=turn):
                    colour = NIGHT.faded(ramp(shut, 0, 0.15))
                    canvas.doodle("eyelid", 0, y, canvas.width * 1.04, colour, height=tall)


def _dash(canvas: Canvas) -> None:
    time_s = canvas.time_s
    for number in range(7):
        x = 280 - (number * 80 + time_s * 520) % 560
        canvas.box(x, 6, 44, 6, PAPER.faded(1 - abs(x) / 280), radius=3)
    with canvas.at(0, -46 + 2 * math.sin(time_s * 23), turn=-3 + math.sin(time_s * 11)):
        canvas.doodle("car", 0, 0, 130, GOLD)
    canvas.write("To Hank's and back!", 0, 66, Style(MARKER, 40, align=0.5), PAPER)
    canvas.write("For fuel, and a blade if you need one", 0, 108, Style(HAND, 24, align=0.5), PAPER)
