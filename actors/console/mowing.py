"""The `mow` verb."""

import math

from actors.console.legs import Legs
from actors.console.player import CannotError, Player
from rules.grass.lawn import Cells, cells_from
from rules.grass.passes import Tufts, lanes, passes
from rules.grass.tools import PETROL_MOWER, TOOL_KINDS, TRIMMER, ToolKind, blade_pose
from rules.ground.geometry import Pose
from rules.ground.obstacles import obstacles_at
from rules.ground.paths import path, stances

# A tuft this close is reached with the trimmer running.
_SWEEP_M = 1.5


class Mowing:
    """Mows and trims where the player stands, until a share of the lawn is cut."""

    def __init__(self, player: Player, legs: Legs, share: float) -> None:
        self._player, self._legs, self._share = player, legs, share
        self._place = player.me.place

    async def run(self) -> None:
        player = self._player
        if self._place not in player.world.lawns:
            raise CannotError("There is no lawn on the road.")
        await self._legs.get_up()
        if not player.tool:
            free = [thing.name for thing in self._legs.things() if thing.name in TOOL_KINDS]
            await self._legs.use(TRIMMER if free == [TRIMMER] else PETROL_MOWER)
        assert player.tool
        await self._lay_stripes(player.tool.kind)
        if not self._enough():
            await self._legs.use(TRIMMER)
            await self._chase_tufts(TOOL_KINDS[TRIMMER])
        await self._legs.set_working(False)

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
        tufts, obstacles = Tufts(self._place, self._cells()), obstacles_at(self._place)
        while not self._enough():
            here = self._player.me.pose
            tuft = tufts.next(self._cells(), blade_pose(here, tool).point, tool)
            if not tuft:
                raise CannotError("The rest of this lawn is out of reach.")
            for stance in stances(self._place, tuft, tool.reach_m, here.heading):
                if obstacles.block(stance.point, tuft):
                    continue
                near = math.dist(here.point, stance.point) < _SWEEP_M
                if near and path(self._place, here.point, stance.point) == [stance.point]:
                    await self._legs.stride(stance, working=True, enough=self._enough)
                    break
                if await self._legs.walk_to(stance):
                    await self._legs.set_working(True)
                    break
