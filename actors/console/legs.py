"""Walking, and using things, by the same commands and at the same pace as keys and a mouse."""

import math
from collections.abc import Callable, Iterator

from actors.console.player import CannotError, Player
from messages.home import LoadEverything
from messages.ride import AskForRide, PlanRide
from messages.siblings import Move, Use
from messages.tools import PutDown
from rules.calendar import BEATS_PER_S, SECONDS_PER_MINUTE
from rules.grass.motor import pace
from rules.grass.tools import to_load
from rules.ground import things
from rules.ground.geometry import Point, Pose, heading_to, turn_between
from rules.ground.obstacles import Obstacles, walls_at
from rules.ground.paths import path, stances
from rules.ground.places import BUS, HOME, PLACES, VAN
from rules.ground.things import Act, Thing
from rules.ground.vehicles import parked_at, vehicle_to
from rules.ground.walking import EYE_HEIGHT_M, speed_m_s
from rules.town.hours import PAPER_LANDS_MINUTE

# Fake time takes long strides, as nobody is watching.
_LONG_STRIDE_BEATS = 15
_TURN_DEG_S = 300
_WORKING_PITCH = -24.0
# How far from a thing to stand: close, unless something has been parked on it.
_GAPS_M = (0.7, 1.4, 2.0)


class Legs:
    def __init__(self, player: Player) -> None:
        self._player = player
        self._stride_beats = _LONG_STRIDE_BEATS if player.fake_time else 1

    def things(self) -> list[Thing]:
        return self._player.world.things_for(self._player.me)

    def obstacles(self) -> Obstacles:
        return self._player.world.obstacles_at(self._player.me.place)

    def stances(self, target: Point, distance_m: float, heading: float) -> Iterator[Pose]:
        walls = walls_at(self._player.me.place)
        return stances(self.obstacles(), walls, target, distance_m, heading)

    async def goto(self, name: str) -> None:
        self._find(name)
        await self.get_up()
        if name != things.FUEL_CAN:
            await self.put_down()
        await self._approach(self._find(name))

    async def use(self, name: str) -> None:
        player = self._player
        if player.tool and player.tool.name == name:
            return
        if player.reading == name:
            await player.stop_reading()
            return
        if things.resting_on(player.me) != name:
            thing = self._find(name)
            if thing.act in (Act.LOAD, Act.PICK_UP):
                await self.get_up()
                await self._approach(thing)
            else:
                await self.goto(name)
            if name == things.PAPER:
                lands_s = PAPER_LANDS_MINUTE * SECONDS_PER_MINUTE
                await player.pass_beats(lands_s - player.world.clock.second)
        await player.do(Use(player.me.number, name))

    async def ride(self, destination: str, vehicle: str | None = None) -> None:
        """In the van, unless another is asked for, whenever there is a ride-on to bring."""
        player = self._player
        me = player.me
        if reason := things.why_no_ride(me, destination, player.world.vehicles, vehicle):
            raise CannotError(reason)
        if vehicle == BUS:
            await self._catch_the_bus(destination)
            return
        if not vehicle and any(
            tool.kind.ridden and tool.place == me.place for tool in player.world.tools
        ):
            vehicle = VAN if VAN in parked_at(me.place, player.world.vehicles) else None
        await self.get_up()
        await player.do(PlanRide(me.number, destination, vehicle))
        here = [one for one in player.world.vehicles if one.place == me.place]
        if things.why_no_ride(me, destination, player.world.vehicles, vehicle):
            raise CannotError("It has left without you.")
        vehicle = vehicle_to(destination, here, vehicle).name
        await self.goto(vehicle)
        if me.place == HOME and to_load(player.world.tools, me.number, vehicle):
            await player.do(LoadEverything(me.number, vehicle))
            await player.finish_chore()
        await player.do(AskForRide(me.number, destination, vehicle))

    async def _catch_the_bus(self, destination: str) -> None:
        """With the tool in hand, if the driver will have it."""
        player = self._player
        await self.get_up()
        if player.tool and not player.tool.kind.fits_in(BUS):
            await self.put_down()
        await self._approach(self._find(things.BUS_STOP))
        await player.do(AskForRide(player.me.number, destination, BUS))

    async def get_up(self) -> None:
        await self._player.stop_reading()
        self._player.need_a_running_clock()
        me = self._player.me
        if me.place in PLACES and (under := things.resting_on(me)):
            await self._player.do(Use(me.number, under))

    async def put_down(self) -> None:
        if self._player.tool:
            await self._player.do(PutDown(self._player.me.number))

    async def walk_to(self, goal: Pose, pitch: float = _WORKING_PITCH) -> bool:
        """Goes round things, then turns to the goal's heading. False if there is no way."""
        me = self._player.me
        route = path(self.obstacles(), me.pose.point, goal.point)
        for point in route or ():
            start = self._player.me.pose
            # The last few steps are taken sideways or backwards, as a player would.
            sidles = point == goal.point and math.dist(start.point, point) < 2.5
            heading = goal.heading if sidles else heading_to(start.point, point)
            await self.stride(Pose(*point, heading), pitch if sidles else -8.0, ends_facing=sidles)
        if route:
            await self.stride(goal, pitch)
        return route is not None

    async def stride(
        self,
        goal: Pose,
        pitch: float = _WORKING_PITCH,
        *,
        working: bool = False,
        ends_facing: bool = True,
        enough: Callable[[], bool] = lambda: False,
    ) -> None:
        """Straight to the goal, turning on the way."""
        player = self._player
        tool, placed, day = player.tool, player.me.placed, player.world.clock.day
        full_pace = speed_m_s(tool and tool.kind, working=working) / BEATS_PER_S
        degrees_a_beat = (tool.kind.turn_deg_s if tool else _TURN_DEG_S) / BEATS_PER_S
        pose, looks = player.me.pose, player.me.pitch
        while not enough():
            metres_a_beat = full_pace * (self._pace() if working else 1)
            gap_m, turn = (
                math.dist(pose.point, goal.point),
                turn_between(pose.heading, goal.heading),
            )
            needs = max(gap_m / metres_a_beat, abs(turn) / degrees_a_beat if ends_facing else 0)
            if needs < 1e-6:
                return
            beats = min(self._stride_beats, math.ceil(needs))
            share = min(1.0, beats * metres_a_beat / gap_m) if gap_m else 1.0
            pose = Pose(
                goal.x + (pose.x - goal.x) * (1 - share),
                goal.y + (pose.y - goal.y) * (1 - share),
                (pose.heading + _at_most(turn, beats * degrees_a_beat)) % 360,
            )
            looks = pitch if beats >= needs else looks + _at_most(pitch - looks, beats * 2)
            player.need_a_running_clock()
            player.send(Move(player.me.number, pose, looks, working, placed))
            await self._pass(beats)
            if player.world.clock.day != day:
                raise CannotError("You passed out on the way.")
            if player.me.placed != placed:
                raise CannotError("Something got in the way.")

    async def set_working(self, working: bool) -> None:
        """Squeezes or lets go of the bar, standing still."""
        me = self._player.me
        await self._player.do(Move(me.number, me.pose, me.pitch, working, me.placed))

    def _pace(self) -> float:
        tool, blade = self._player.tool, self._player.world.blades.get(self._player.me.number)
        return (pace(tool, blade.effort.load if blade else 0.0) if tool else 1.0) or 1.0

    async def _pass(self, beats: int) -> None:
        before = self._player.world.clock.played_beats
        await self._player.pass_beats(beats)
        if not self._player.fake_time:
            # On a busy machine ticks come further apart, and strides lengthen to keep the pace.
            passed = self._player.world.clock.played_beats - before
            longer = passed if passed > beats else beats - 1
            self._stride_beats = max(1, min(_LONG_STRIDE_BEATS, longer))

    def _find(self, name: str) -> Thing:
        player = self._player
        if player.me.place not in PLACES:
            raise CannotError("You are on the road.")
        here = self.things()
        if thing := next((thing for thing in here if thing.name == name), None):
            return thing
        for tool in player.world.tools:
            if (
                tool.name == name
                and tool.place == player.me.place
                and tool.is_for(player.me.number)
            ):
                if tool.holder in (None, player.me.number):
                    return Thing(name, "", (*player.me.pose.point, 0))
                holder = player.world.siblings[tool.holder]
                raise CannotError(f"{holder.name} has {tool.kind.title}.")
        raise CannotError(things.missing(name, here))

    async def _approach(self, thing: Thing) -> None:
        me, target = self._player.me, thing.at[:2]
        facing = heading_to(me.pose.point, target)
        around = (stand for gap_m in _GAPS_M for stand in self.stances(target, gap_m, facing))
        for stand in [thing.stand] if thing.stand else around:
            rise = math.atan2(thing.at[2] - EYE_HEIGHT_M, max(1.5, math.dist(stand.point, target)))
            if await self.walk_to(stand, math.degrees(rise)):
                return
        raise CannotError(thing.refusal or f"There is no way through to the {thing.name}.")


def _at_most(change: float, limit: float) -> float:
    return max(-limit, min(limit, change))
