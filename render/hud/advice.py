"""The next thing to do, in grandma's words. It is worked out from the world alone."""

from functools import cache
from typing import NamedTuple

import numpy as np

from messages.world import World
from render.player.sight import Spot
from render.wording import mid_sentence
from rules.calendar import clock_face
from rules.grass.plot import OPEN, plot_of
from rules.grass.tools import PETROL_MOWER, TRIMMER, Tool, held_by
from rules.ground import things
from rules.ground.geometry import Point
from rules.ground.places import CAR, HOME, PLACES
from rules.ground.walking import Posture
from rules.sky import NIGHT_MINUTE

# With this much of what a mower can reach cut, the rest is quicker with the trimmer.
_MOWN_ENOUGH = 0.96


class Goal(NamedTuple):
    """Where the marker hovers, and free ground near it to find a way to."""

    at: Spot
    stand: Point


class Advice(NamedTuple):
    words: str
    goal: Goal | None = None


def advice_for(world: World) -> Advice | None:
    me = world.siblings[world.me]
    if me.posture is not Posture.STANDING or me.place not in PLACES:
        return None
    jobs = [job for job in world.work.bookings if world.clock.minute < NIGHT_MINUTE]
    if me.place == HOME:
        if jobs:
            return _set_off(world, jobs[0].client, jobs[0].minute)
        if world.clock.minute >= NIGHT_MINUTE:
            return Advice("It is dark out. Bed. Now.", _fixture(world, things.BED))
        if world.lawns[HOME].cut < 1:
            return _cut(world, "Now my jungle. Bed whenever you've had enough.")
        return Advice(
            "My lawn! I can see it again. Off to bed with you.", _fixture(world, things.BED)
        )
    if any(job.client == me.place for job in world.work.bookings):
        return _work(world)
    if jobs:
        where = f"{mid_sentence(jobs[0].client)}, at {clock_face(jobs[0].minute)}"
        return Advice(f"Next: {where}. Into the car. The tools pack themselves.", _car(world))
    return Advice("That's all for today. Drive home, and mind my paintwork.", _car(world))


def _set_off(world: World, client: str, minute: int) -> Advice:
    if held := held_by(world.me, world.tools):
        return Advice(f"Load {held.kind.title} into my car. Lift with your knees.", _car(world))
    mower, trimmer = _tool(world, PETROL_MOWER), _tool(world, TRIMMER)
    job = f"{PLACES[client].title} at {clock_face(minute)}"
    if _lies_here(world, mower):
        garage = " from the garage" if PLACES[HOME].indoors(mower.pose) else ""
        return Advice(f"{job}. Fetch Harold's mower{garage}.", _at(mower))
    if _lies_here(world, trimmer):
        return Advice("Bring the trimmer too. People look at the edges.", _at(trimmer))
    return Advice(f"{job}. Get in the car, at the front, and don't be late.", _car(world))


def _work(world: World) -> Advice:
    place = world.siblings[world.me].place
    cut, tools_here = world.lawns[place].cut, {t.name for t in world.tools if t.place == place}
    if cut == 1 or (_mown(world, place) and TRIMMER not in tools_here):
        return Advice("Lovely. Now knock, and get paid. Smile!", _fixture(world, things.DOOR))
    if not tools_here:
        return Advice("Mowing with what, your teeth? Go home for the mower.", _car(world))
    return _cut(world, "Mow up and down, in nice straight stripes.")


def _cut(world: World, mowing: str) -> Advice:
    place = world.siblings[world.me].place
    mown = _mown(world, place)
    mower, trimmer = _tool(world, PETROL_MOWER), _tool(world, TRIMMER)
    tool = trimmer if (mown and trimmer.place == place) or mower.place != place else mower
    if tool.holder is None:
        why = "Now the edges." if mown else mowing if place == HOME else "Don't just stand there."
        verb = "Unload" if tool.vehicle else "Take"
        return Advice(
            f"{why} {verb} {tool.kind.title}.", _car(world) if tool.vehicle else _at(tool)
        )
    if tool is trimmer:
        return Advice("Trim along the edges. Hold Tab to see what you missed.")
    return Advice(mowing)


def _mown(world: World, place: str) -> bool:
    return world.lawns[place].cut >= _MOWN_ENOUGH * _mowable_share(place)


@cache
def _mowable_share(place: str) -> float:
    zones = plot_of(place).zones
    return float(np.count_nonzero(zones == OPEN) / np.count_nonzero(zones))


def _tool(world: World, name: str) -> Tool:
    return next(tool for tool in world.tools if tool.name == name)


def _lies_here(world: World, tool: Tool) -> bool:
    return tool.place == world.siblings[world.me].place and tool.lies_about


def _at(tool: Tool) -> Goal:
    return Goal((*tool.pose.point, 0.8), tool.pose.point)


def _car(world: World) -> Goal:
    place = PLACES[world.siblings[world.me].place]
    return Goal((*place.car.ahead(0.6), 1.8), place.spots[CAR].point)


def _fixture(world: World, name: str) -> Goal:
    fixture = PLACES[world.siblings[world.me].place].fixture(name, world.me)
    x, y, z = fixture.at
    return Goal((x, y, z + 0.5), fixture.stand.point)
