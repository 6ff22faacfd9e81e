"""Advice on a lawn: what to clear, which tool to take, and what to do when it stops."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from messages.world import World
from render.hud.advice.goals import Advice, Goal, door_of, here, on_the_ground
from render.hud.advice.tally import Tally, tally_of
from render.hud.waiting import store_run_offer
from render.scene.glazing import best_window
from render.wording import quiet_until
from rules.grass.grading import STRAIGHT_ENOUGH
from rules.grass.loose import STONE, Loose
from rules.grass.tools import Tool, held_by
from rules.ground.obstacles import walls_at
from rules.ground.places import CLIENTS, PLACES
from rules.ground.things import FUEL_CAN
from rules.town.hours import is_quiet
from rules.town.noise import who_is_disturbed

# With this much of what a mower can reach cut, the rest is quicker with the trimmer.
_MOWN_ENOUGH = 0.96
# From this much, whoever has put the mower down is not called back.
_NEARLY_MOWN = 0.85
# So few clumps are not worth fetching the blower for.
FEW_CLUMPS = 3
# Whoever has mown this much with things still in the way is only reminded of them.
_UNDER_WAY = 0.1
_OVER_THE_WINDOW_M = 4.6
_STRIPES = {
    "any": "Mow up and down, in nice straight stripes.",
    "along": "Stripes along the street here, from side to side.",
    "towards": "Stripes from the street to the house here, and back.",
    "chequer": "A chequerboard. First mow all of it one way, in straight stripes.",
}


class Task(NamedTuple):
    """What a tool `does`, what is said before fetching it, and what once it is in hand."""

    does: str
    why: str
    how: str


def trouble(world: World) -> Advice | None:
    """With the tool in hand."""
    tool = held_by(world.me, world.tools)
    if not tool or tool.runs:
        return None
    if tool.wear.fuel:
        why = "Tall or wet grass chokes it. Take half a width, or rest it."
        return Advice("Stalled. Let go of the bar, then squeeze it again.", postscript=why)
    if _has_fuel(tool, world):
        can = on_the_ground(PLACES[here(world)].spots[FUEL_CAN].point)
        return Advice("Dry as a biscuit. Wheel it to the red can, and fill it up.", can)
    return None


def work_on_the_lawn(world: World, *, hurried: bool = False) -> Advice | None:
    """None once there is nothing left that a tool to be had here could do.

    Whoever is `hurried` is spared the roller.
    """
    if not (lawn := world.lawns.get(here(world))):
        return None
    tally = tally_of(lawn)
    for task in _tasks(world, tally, lawn.cut):
        if (tool := _best_tool(world, task.does)) and not (hurried and task.does == "roll"):
            if _too_loud_for_the_hour(tool, world):
                return _keep_it_down(task, tally, world)
            return _go_about(task, tool, tally, world)
    return None


def _too_loud_for_the_hour(tool: Tool, world: World) -> bool:
    if not is_quiet(world.clock.day, world.clock.minute):
        return False
    at = world.siblings[world.me].pose.point
    return who_is_disturbed(here(world), at, tool.kind.loudness_db) is not None


def _hush(world: World) -> str:
    return f"No engines {quiet_until(*world.counter.when)}: the neighbours!"


def racket(world: World) -> Advice | None:
    """About a neighbour at a window, or an engine that is about to bring one."""
    me = world.siblings[world.me]
    if grumble := world.affairs.shouting_at(me.place, world.clock.minute):
        x, y, z = best_window(grumble.place, grumble.neighbour).middle
        in_sight = not walls_at(me.place).block(me.pose.point, (x, y))
        goal = Goal((x, y, z + _OVER_THE_WINDOW_M), (x, y)) if in_sight else None
        return Advice("Now you have done it. Look up at that window, and look sorry.", goal)
    tool = held_by(world.me, world.tools)
    # At home it may only be on its way to the car.
    running = tool and tool.runs and (me.working or me.place in CLIENTS)
    if tool and running and _too_loud_for_the_hour(tool, world):
        return Advice(f"{_hush(world)} Put it down, quickly. Press Q.")
    return None


def _keep_it_down(task: Task, tally: Tally, world: World) -> Advice:
    """There is nearly always something quiet to be getting on with."""
    hush = _hush(world)
    if in_the_way := _in_the_way(world):
        clear = _clear(in_the_way)
        return clear._replace(words=f"{hush} Meanwhile, pick up {in_the_way[0].piece.title}.")
    quiet = [tool for tool in _to_be_had(world) if not _too_loud_for_the_hour(tool, world)]
    for does, how in ((task.does, task.how), ("trim", "Trim the edges meanwhile.")):
        fit = (tool for tool in quiet if tool.kind.does == does and _has_fuel(tool, world))
        if tool := max(fit, key=_keenness, default=None):
            return _go_about(Task(does, hush, how), tool, tally, world)._replace(
                postscript=hush if tool.holder is not None else ""
            )
    return Advice(f"{hush} Admire the street.")


def is_mown(world: World) -> bool:
    lawn = world.lawns.get(here(world))
    return lawn is not None and tally_of(lawn).mown >= _MOWN_ENOUGH


def suits(tool: Tool, place: str) -> bool:
    loudest_db = CLIENTS[place].loudest_db if place in CLIENTS else None
    return loudest_db is None or tool.kind.loudness_db <= loudest_db


def _tasks(world: World, tally: Tally, cut: float) -> Iterator[Task]:
    """What is left to do, in order. Only a client cares for the finishing touches."""
    client = CLIENTS.get(here(world))
    pattern = client.pattern if client else "any"
    held = held_by(world.me, world.tools)
    doing = held and held.kind.does
    if tally.mown < (_MOWN_ENOUGH if doing == "mow" else _NEARLY_MOWN):
        first = "Don't just stand there." if client else "Now my jungle."
        why = first if tally.mown < _UNDER_WAY else "There is more to mow."
        yield Task("mow", why, _STRIPES[pattern])
    elif pattern == "chequer" and tally.crossed < STRAIGHT_ENOUGH:
        done = f"{tally.crossed / STRAIGHT_ENOUGH // 0.05 * 5:.0f}% done."
        yield Task("mow", "Now the second round.", f"Now all of it again, across the first. {done}")
    if cut < 1:
        yield Task(
            "trim", "Now the edges.", "Trim along the edges. Hold Tab to see what you missed."
        )
    if client and tally.clumps > (0 if doing == "blow" else FEW_CLUMPS):
        yield Task("blow", "You have left clumps.", "Blow those clumps away. Every one.")
    if client and tally.mown >= _MOWN_ENOUGH and tally.rolled < STRAIGHT_ENOUGH:
        yield Task("roll", "Rolled stripes earn a tip.", "Roll along your stripes, the same way.")


def _go_about(task: Task, tool: Tool, tally: Tally, world: World) -> Advice:
    in_hand, held = tool.holder is not None, held_by(world.me, world.tools)
    at_risk = _in_the_way(world) if tool.kind.motor else []
    if at_risk and tally.mown < _UNDER_WAY:
        return _clear(at_risk)
    if in_hand:
        return Advice(task.how, postscript=_aside(tool, at_risk, tally))
    why, postscript = task.why, ""
    if task.does == "mow":
        if held and not _has_fuel(held, world):
            why = "The can is empty too." if held.kind.burns_petrol else "It charges overnight."
            postscript = "Or F, to dash to the store." if store_run_offer(world) else ""
        elif not all(suits(other, here(world)) for other in _to_be_had(world)):
            why = "Shh, the baby! Nothing with an engine."
    if vehicle := next((v for v in world.vehicles if v.name == tool.vehicle), None):
        return Advice(f"{why} Unload {tool.kind.title}.", door_of(vehicle), postscript)
    return Advice(f"{why} Take {tool.kind.title}.", on_the_ground(tool.pose.point), postscript)


def _clear(things: list[Loose]) -> Advice:
    """The nearest is first."""
    first = things[0]
    why = "Stones find windows." if first.kind == STONE else "Breakages come out of your pay."
    more = f"{len(things) - 1} more after that. Hold Tab to see them." if things[1:] else ""
    words = f"Before you mow, pick up {first.piece.title}. {why}"
    return Advice(words, on_the_ground((first.x, first.y), 0.55), more)


def _aside(tool: Tool, at_risk: list[Loose], tally: Tally) -> str:
    if at_risk:
        return "There are still things in the grass. Hold Tab."
    if tool.wear.damaged:
        return "It limps. Repair it at the workbench tonight."
    if tool.wear.dull:
        return "That blade tears the grass. Sharpen it at the workbench."
    if tool.kind.does == "mow" and _NEARLY_MOWN <= tally.mown < _MOWN_ENOUGH:
        return "What it cannot reach is for the trimmer."
    return ""


def _in_the_way(world: World) -> list[Loose]:
    me = world.siblings[world.me]
    lying = (one for one in world.hazards.loose if one.place == me.place and one.is_in_the_way)
    return sorted(lying, key=lambda one: math.dist((one.x, one.y), me.pose.point))


def _to_be_had(world: World) -> list[Tool]:
    return [
        tool
        for tool in world.tools
        if tool.place == here(world) and tool.is_for(world.me) and tool.holder in (None, world.me)
    ]


def _has_fuel(tool: Tool, world: World) -> bool:
    return tool.wear.fuel > 0 or (tool.kind.burns_petrol and world.can_litres > 0)


def _best_tool(world: World, does: str) -> Tool | None:
    """The one that covers most ground. Whoever has one in hand is not sent for another."""
    fit = (
        tool
        for tool in _to_be_had(world)
        if tool.kind.does == does and suits(tool, here(world)) and _has_fuel(tool, world)
    )
    return max(fit, key=_keenness, default=None)


def _keenness(tool: Tool) -> tuple[bool, float]:
    return tool.holder is not None, tool.kind.width_m * tool.kind.speed_m_s
