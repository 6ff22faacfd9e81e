"""The gauges of the mower in hand, and the warning that comes before a stall."""

import math
from typing import NamedTuple

from messages.world import World
from render.easing import Eased, Notice, ramp
from render.hud.gauges.bar import draw_bar
from render.paper import stationery
from render.paper.canvas import WHITE, Canvas, Colour
from render.paper.lettering import HAND, MARKER, Style
from render.paper.stationery import BLUE, GOLD, GREEN, INK, PENCIL, RED
from render.scene.shot import Shot
from render.wording import capitalised
from rules.grass.motor import CAN_LITRES, STRAINS_FROM
from rules.grass.tools import DAMAGED_FROM_KNOCKS, Tool, held_by

# Past this strain a stall is seconds away.
_STRAINING = 0.45
# The load's bar runs this far, and the rest of it is the red zone.
_FULL_SCALE = 1.3

_WIDTH, _ROW = 226, 24
_BAR_LEFT, _BAR = -44, 100
_TITLE = Style(MARKER, 19, _WIDTH - 24, most_lines=1)
_LABEL = Style(HAND, 18)
_NOTE = Style(HAND, 16, align=1)
_ALARM = Style(MARKER, 22, align=0.5)


class Reading(NamedTuple):
    label: str
    share: float
    colour: Colour
    note: str = ""
    # The share from which the bar is a red zone.
    red_from: float = 1.0


def strain_of(world: World) -> float:
    blade = world.blades.get(world.me)
    return blade.effort.strain_at(world.clock.played_s) if blade else 0.0


def readings_of(tool: Tool, load: float, strain: float, can_litres: float) -> list[Reading]:
    """A tool with no motor has only its load, and nothing to fear from it."""
    kind, wear = tool.kind, tool.wear
    if not kind.motor:
        return [Reading("Effort", load / _FULL_SCALE, GREEN)] if kind.does == "mow" else []
    heavy, red_from = load > STRAINS_FROM, STRAINS_FROM / _FULL_SCALE
    fuel = "Fuel" if kind.burns_petrol else "Charge"
    readings = [
        Reading("Load", load / _FULL_SCALE, RED if heavy else GREEN, red_from=red_from),
        Reading("Strain", strain, RED if strain > _STRAINING else GOLD),
        Reading(fuel, wear.fuel, RED if wear.low else BLUE, f"{wear.fuel:.0%}"),
        Reading("Blade", wear.sharp, RED if wear.dull else PENCIL, "dull" * wear.dull),
    ]
    if kind.burns_petrol:
        colour = BLUE if can_litres else RED
        readings.insert(3, Reading("Can", can_litres / CAN_LITRES, colour, f"{can_litres:.1f} L"))
    if wear.knocks:
        dents = wear.knocks / DAMAGED_FROM_KNOCKS
        readings.append(
            Reading("Dents", dents, RED if wear.damaged else GOLD, "limps" * wear.damaged)
        )
    return readings


def alarm_for(world: World) -> str | None:
    tool = held_by(world.me, world.tools)
    if not tool or not tool.kind.motor or world.chore_of(world.me):
        return None
    if not tool.wear.fuel:
        return "Out of fuel" if tool.kind.burns_petrol else "The battery is flat"
    if tool.stalled:
        return "Stalled! Let go, then hold again"
    return "Let go a moment, or it will stall!" if strain_of(world) > _STRAINING else None


class Dashboard:
    def __init__(self) -> None:
        self._tool: Notice[Tool] = Notice()
        self._alarm: Notice[str] = Notice(rate=14)
        self._load, self._strain = Eased(rate=16), Eased(rate=12)

    def draw(self, canvas: Canvas, shot: Shot, *, playing: bool) -> None:
        world = shot.world
        held = held_by(world.me, world.tools) if playing else None
        self._tool.keep(held)
        # The shot's load stops at all that a tool has to give, and the red zone goes on.
        blade = world.blades.get(world.me)
        load = self._load.towards(
            shot.load * max(1.0, blade.effort.load if blade else 0), canvas.dt
        )
        strain = self._strain.towards(strain_of(world), canvas.dt)
        if (shown := self._tool.shown(canvas.dt)) and (tool := self._tool.content):
            readings = readings_of(tool, load, strain, world.can_litres)
            height = 44 + _ROW * len(readings)
            x, y = canvas.width - _WIDTH / 2 - 18, canvas.height - height / 2 - 18
            shake = 2.5 * ramp(strain, _STRAINING, 1) * math.sin(canvas.time_s * 47)
            with canvas.at(x + shake + (1 - shown) * 60, y, alpha=shown * bool(readings)):
                _panel(canvas, tool, readings, height)
        self._alarm.keep(alarm_for(world) if playing else None)
        if (shown := self._alarm.shown(canvas.dt)) and self._alarm.content:
            with canvas.at(canvas.width / 2, canvas.height / 2 - 70, alpha=shown):
                width = canvas.measure(self._alarm.content, _ALARM)[0] + 66
                canvas.box(0, 0, width, 38, RED.faded(0.9), radius=17)
                canvas.doodle("warning", 27 - width / 2, -1, 22, WHITE)
                canvas.write(self._alarm.content, 16, 2, _ALARM, WHITE)


def _panel(canvas: Canvas, tool: Tool, readings: list[Reading], height: float) -> None:
    stationery.paper(canvas, _WIDTH, height, lift=2)
    left, y = 12 - _WIDTH / 2, 22 - height / 2
    canvas.write(capitalised(tool.kind.title), left, y, _TITLE, INK)
    for label, share, colour, note, red_from in readings:
        y += _ROW
        canvas.write(label, left, y + 1, _LABEL, INK)
        draw_bar(canvas, _BAR_LEFT, y, _BAR, share, colour)
        if red := _BAR * (1 - red_from):
            canvas.box(_BAR_LEFT + _BAR - red / 2, y, red, 15, RED.faded(0.3), radius=3)
        if note:
            canvas.write(note, -left + 2, y + 1, _NOTE, RED if colour == RED else PENCIL)
