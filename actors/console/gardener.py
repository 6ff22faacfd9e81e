"""The verbs that work a lawn: `mow`, `tidy`, `blow` and `roll`."""

import math
from collections.abc import Callable

from actors.console.legs import Legs
from actors.console.player import CannotError, Player
from rules.calendar import BEATS_PER_S
from rules.grass import passes
from rules.grass.lawn import Cells, cells_from
from rules.grass.loose import Loose
from rules.grass.passes import Lane, Tufts, Wanted
from rules.grass.tools import (
    BATTERY_MOWER,
    BLOWER,
    PETROL_MOWER,
    REEL_MOWER,
    RIDE_ON,
    ROLLER,
    TOOL_KINDS,
    TRIMMER,
    Tool,
    blade_pose,
)
from rules.ground.geometry import Pose
from rules.ground.paths import path
from rules.ground.places import CLIENTS
from rules.ground.things import FUEL_CAN

# A tuft this close is reached with the trimmer running.
_SWEEP_M = 1.5
# How long to wait for a sibling who holds the trimmer and cuts nothing.
_PATIENCE_S = 20.0
# At this strain the bar is let go for a breather, which is also how long the cord takes to pull.
_EASES_OFF_AT = 0.8
_BREATHER_BEATS = 30


class _InterruptedError(Exception):
    """The tank is dry, the hands are empty, or something has been dropped on the lawn."""


class Gardener:
    """Works the lawn where the player stands. One who is not `careful` picks nothing up."""

    def __init__(self, player: Player, legs: Legs, *, careful: bool = True) -> None:
        self._player, self._legs, self._careful = player, legs, careful
        self._place = player.me.place
        if self._place not in player.world.lawns:
            raise CannotError("There is no lawn here.")
        self._enough: Callable[[], bool] = lambda: False
        self._out_of_reach: set[Loose] = set()
        # How much was cut when this player last looked, and since what play time.
        self._cut_seen = -1.0, 0.0

    async def mow(self, share: float) -> None:
        await self._legs.get_up()
        self._enough = lambda: self._player.world.lawns[self._place].cut >= share
        while True:
            try:
                await self._get_ready()
                await self._cut(chequer=share == 1 and passes.is_chequered(self._place))
            except _InterruptedError:
                continue
            return await self._legs.set_working(False)

    async def tidy(self) -> None:
        """Picks up all that can be, whether or not it is in the way."""
        await self._legs.get_up()
        await self._pick_up(lambda loose: loose.can_be_picked_up)

    async def blow(self) -> None:
        await self._legs.use(BLOWER)
        await self._chase(passes.clumped)
        await self._legs.set_working(False)

    async def roll(self) -> None:
        await self._legs.use(ROLLER)
        along_x = passes.stripes_along_x(self._place) != passes.is_chequered(self._place)
        await self._lay_stripes(passes.unrolled, along_x=along_x)
        await self._legs.set_working(False)

    @property
    def _tool(self) -> Tool:
        if not (tool := self._player.tool):
            raise CannotError("The tool was taken out of your hands.")
        return tool

    async def _get_ready(self) -> None:
        if self._careful and not self._enough():
            await self._pick_up(lambda loose: loose.is_in_the_way)
        held = self._player.tool
        if not held or held.kind.does not in ("mow", "trim") or not self._can_run(held):
            names = PETROL_MOWER, BATTERY_MOWER, RIDE_ON, REEL_MOWER, TRIMMER
            # Whoever began quietly goes on quietly.
            loudest_db = self._place in CLIENTS and held and CLIENTS[self._place].loudest_db
            names = [n for n in names if not loudest_db or TOOL_KINDS[n].loudness_db <= loudest_db]
            if not await self._take_first_of(*names):
                raise CannotError("There is nothing here to mow with.")
        if not self._tool.wear.fuel:
            await self._legs.use(FUEL_CAN)
            await self._player.finish_chore()

    async def _cut(self, *, chequer: bool) -> None:
        player, along_x = self._player, passes.stripes_along_x(self._place)
        if chequer and self._tool.kind.wheeled:
            enough, self._enough = self._enough, lambda: False
            try:
                await self._lay_stripes(passes.unmown, along_x=along_x)
                await self._lay_stripes(passes.uncrossed, along_x=not along_x)
            finally:
                self._enough = enough
        for way in (along_x, not along_x):
            await self._lay_stripes(passes.tall, along_x=way)
        while not self._enough() and self._another_is_trimming():
            await self._legs.set_working(False)
            await player.pass_beats(BEATS_PER_S)
        if not self._enough() and not await self._take_first_of(TRIMMER) and not player.tool:
            raise _InterruptedError
        await self._chase(passes.tall)
        if not self._enough():
            raise CannotError("The rest of this lawn is out of reach.")

    def _lying(self, matters: Callable[[Loose], bool]) -> list[Loose]:
        here = (loose for loose in self._player.world.hazards.loose if loose.place == self._place)
        return [loose for loose in here if matters(loose) and loose not in self._out_of_reach]

    async def _pick_up(self, matters: Callable[[Loose], bool]) -> None:
        while lying := self._lying(matters):
            here = self._player.me.pose.point
            nearest = min(lying, key=lambda loose: math.dist(here, (loose.x, loose.y)))
            try:
                await self._legs.use(nearest.name)
            except CannotError:
                # Another sibling got there first, or nobody can.
                self._player.need_a_running_clock()
                self._out_of_reach.add(nearest)

    def _can_run(self, tool: Tool) -> bool:
        can = self._player.world.can_litres
        return tool.wear.fuel > 0 or (tool.kind.burns_petrol and can > 0)

    async def _take_first_of(self, *names: str) -> bool:
        """Another sibling may get to one first."""
        for name in names:
            if self._is_free(name):
                try:
                    await self._legs.use(name)
                except CannotError:
                    if self._is_free(name):
                        raise
                else:
                    return True
        return False

    def _is_free(self, name: str) -> bool:
        me = self._player.me
        return any(
            (tool.name, tool.place, tool.holder) == (name, me.place, None)
            and tool.is_for(me.number)
            and self._can_run(tool)
            for tool in self._player.world.tools
        )

    def _another_is_trimming(self) -> bool:
        """Judged by whether the lawn has changed within their patience."""
        world, me = self._player.world, self._player.me.number
        if (cut := world.lawns[self._place].cut) != self._cut_seen[0]:
            self._cut_seen = cut, world.clock.played_s
        trimmers = (tool for tool in world.tools if tool.name == TRIMMER)
        taken = any(t.place == self._place and t.holder not in (None, me) for t in trimmers)
        return taken and world.clock.played_s < self._cut_seen[1] + _PATIENCE_S

    def _cells(self) -> Cells:
        return cells_from(self._place, self._player.world.lawns[self._place].bands)

    def _labours(self) -> bool:
        world = self._player.world
        blade = world.blades.get(self._player.me.number)
        strain = blade.effort.strain_at(world.clock.played_s) if blade else 0.0
        return self._tool.stalled or strain >= _EASES_OFF_AT

    def _must_stop(self) -> bool:
        tool = self._tool
        dropped = self._careful and self._lying(lambda loose: loose.is_in_the_way)
        return bool(tool.kind.motor) and (not tool.wear.fuel or bool(dropped))

    async def _work_to(self, goal: Pose) -> None:
        while True:
            await self._legs.stride(
                goal,
                working=True,
                enough=lambda: self._enough() or self._labours() or self._must_stop(),
            )
            if self._must_stop() and not self._enough():
                raise _InterruptedError
            if not self._labours():
                return
            await self._legs.set_working(False)
            await self._player.pass_beats(_BREATHER_BEATS)
            self._player.need_a_running_clock()
            if self._tool.stalled:
                await self._legs.set_working(True)

    def _my_turn(self, lanes: list[Lane]) -> list[Lane]:
        """Alone, from the nearer side. Siblings each start on a part of their own."""
        me, siblings = self._player.me, self._player.world.siblings
        crew = [one.number for one in siblings if one.connected and one.place == self._place]
        if len(crew) > 1 and me.number in crew:
            first = len(lanes) * crew.index(me.number) // len(crew)
            return lanes[first:] + lanes[:first][::-1]
        here = me.pose.point[lanes[0].along_x]
        return lanes if here < (lanes[0].at + lanes[-1].at) / 2 else lanes[::-1]

    async def _lay_stripes(self, wanted: Wanted, *, along_x: bool) -> None:
        tool = self._tool.kind
        for lane in self._my_turn(passes.lanes(self._place, tool, along_x=along_x)):
            if self._enough():
                return
            for start, end in passes.passes(self._place, self._cells(), tool, lane, wanted):
                if not self._enough() and await self._legs.walk_to(start):
                    await self._work_to(Pose(*end, start.heading))

    async def _chase(self, wanted: Wanted) -> None:
        tool, obstacles = self._tool.kind, self._legs.obstacles()
        tufts = Tufts(self._place, self._cells(), tool, wanted)
        while not self._enough():
            here = self._player.me.pose
            if not (tuft := tufts.next(self._cells(), blade_pose(here, tool).point)):
                return
            for stance in self._legs.stances(tuft, tool.reach_m, here.heading):
                if obstacles.block(stance.point, tuft):
                    continue
                near = math.dist(here.point, stance.point) < _SWEEP_M
                clear = near and passes.can_swing(self._place, tool, here, stance)
                if clear and path(obstacles, here.point, stance.point) == [stance.point]:
                    await self._work_to(stance)
                    break
                if await self._legs.walk_to(stance):
                    await self._legs.set_working(True)
                    await self._work_to(stance)
                    break
