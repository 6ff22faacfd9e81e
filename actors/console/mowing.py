"""The `mow` verb."""

import math

from actors.console.legs import Legs
from actors.console.player import CannotError, Player
from rules.calendar import BEATS_PER_S
from rules.grass.lawn import Cells, cells_from
from rules.grass.passes import Tufts, lanes, passes
from rules.grass.tools import PETROL_MOWER, REEL_MOWER, TRIMMER, ToolKind, blade_pose
from rules.ground.geometry import Pose
from rules.ground.paths import path

# A tuft this close is reached with the trimmer running.
_SWEEP_M = 1.5
# How long to wait for a sibling who holds the trimmer and cuts nothing.
_PATIENCE_S = 20.0


class Mowing:
    """Mows and trims where the player stands, until a share of the lawn is cut."""

    def __init__(self, player: Player, legs: Legs, share: float) -> None:
        self._player, self._legs, self._share = player, legs, share
        self._place = player.me.place
        # How much was cut when this player last looked, and since what play time.
        self._cut_seen = -1.0, 0.0

    async def run(self) -> None:
        player = self._player
        if self._place not in player.world.lawns:
            raise CannotError("There is no lawn on the road.")
        await self._legs.get_up()
        if not player.tool:
            await self._take_first_of(PETROL_MOWER, REEL_MOWER, TRIMMER)
        assert player.tool
        await self._lay_stripes(player.tool.kind)
        while not self._enough() and self._another_is_trimming():
            await self._legs.set_working(False)
            await player.pass_beats(BEATS_PER_S)
        if not self._enough():
            if self._is_free(TRIMMER):
                await self._legs.use(TRIMMER)
            await self._chase_tufts(player.tool.kind)
        await self._legs.set_working(False)

    async def _take_first_of(self, *names: str) -> None:
        """Another sibling may get to one first."""
        for name in names[:-1]:
            if self._is_free(name):
                try:
                    return await self._legs.use(name)
                except CannotError:
                    if self._is_free(name):
                        raise
        return await self._legs.use(names[-1])

    def _is_free(self, name: str) -> bool:
        return any(thing.name == name for thing in self._legs.things())

    def _another_is_trimming(self) -> bool:
        """Judged by whether the lawn has changed within their patience."""
        world, me = self._player.world, self._player.me.number
        if (cut := world.lawns[self._place].cut) != self._cut_seen[0]:
            self._cut_seen = cut, world.clock.played_s
        trimmers = (tool for tool in world.tools if tool.name == TRIMMER)
        taken = any(t.place == self._place and t.holder not in (None, me) for t in trimmers)
        return taken and world.clock.played_s < self._cut_seen[1] + _PATIENCE_S

    def _enough(self) -> bool:
        return self._player.world.lawns[self._place].cut >= self._share

    def _cells(self) -> Cells:
        return cells_from(self._place, self._player.world.lawns[self._place].bands)

    async def _lay_stripes(self, tool: ToolKind) -> None:
        for crosswise in (False, True):
            for lane in lanes(self._place, tool, self._player.me.pose.point, crosswise=crosswise):
                for start, end in passes(self._place, self._cells(), tool, lane):
                    if self._enough():
                        return
                    if await self._legs.walk_to(start):
                        goal = Pose(*end, start.heading)
                        await self._legs.stride(goal, working=True, enough=self._enough)

    async def _chase_tufts(self, tool: ToolKind) -> None:
        tufts, obstacles = Tufts(self._place, self._cells(), tool), self._legs.obstacles()
        while not self._enough():
            here = self._player.me.pose
            tuft = tufts.next(self._cells(), blade_pose(here, tool).point, tool)
            if not tuft:
                raise CannotError("The rest of this lawn is out of reach.")
            for stance in self._legs.stances(tuft, tool.reach_m, here.heading):
                if obstacles.block(stance.point, tuft):
                    continue
                near = math.dist(here.point, stance.point) < _SWEEP_M
                if near and path(obstacles, here.point, stance.point) == [stance.point]:
                    await self._legs.stride(stance, working=True, enough=self._enough)
                    break
                if await self._legs.walk_to(stance):
                    await self._legs.set_working(True)
                    break
