"""What one guest has yet to be told, with no I/O."""

from collections import deque

from msgspec.structs import replace

from messages.clock import ClockView, DayStarted
from messages.home import ChoresView, HouseView
from messages.kinds import Command
from messages.lawns import GrassCut
from messages.ride import VehiclesView
from messages.siblings import Move, SiblingView
from messages.together import Happened, HostSaid, Mown, SharedView, Step
from messages.tools import ToolsView
from messages.town import TownView
from messages.world import World
from rules.grass.lawn import cells_from, digest_of, memory_of
from rules.ground.walking import Sibling

DIGEST_EVERY_S = 10.0
# A guest who keeps asking gets the lawn again no more often than this.
_RESEND_AFTER_S = 2.0


class News:
    """Told all that happens, and asked now and then, with the world as it is after all of that."""

    def __init__(self, sibling: int) -> None:
        self.sibling = sibling
        # Whether there is something that should not wait for the next round of steps.
        self.urgent = True
        self._events: list[Happened] = []
        self._mown: list[Mown] = []
        self._unconfirmed: deque[Command] = deque()
        self._confirmed = self._told_confirmed = 0
        self._told_views: dict[type, SharedView] = {}
        self._told_siblings: dict[int, Sibling] = {}
        self._told_clock: ClockView | None = None
        # The lawn that the guest has, and the play time at which it was last sent or checked.
        self._lawn: str | None = None
        self._lawn_checked_s = 0.0
        self._lawn_wanted = False

    def commanded(self, command: Command) -> None:
        self._unconfirmed.append(command)

    def carried_out(self, command: Command) -> None:
        if any(waiting is command for waiting in self._unconfirmed):
            self._confirmed += 1
            while self._unconfirmed.popleft() is not command:
                self._confirmed += 1
            self.urgent |= not isinstance(command, Move)

    def happened(self, happened: Happened) -> None:
        self._events.append(happened)
        self.urgent = True
        if isinstance(happened.event, DayStarted):
            self._lawn = None

    def grass_cut(self, cut: GrassCut) -> None:
        if cut.place == self._lawn:
            self._mown.append(Mown(cut.sibling, cut.stroke))

    def want_lawn(self) -> None:
        self._lawn_wanted = True

    def take(self, world: World) -> HostSaid | None:
        views, steps = self._changes(world)
        if views or self._events or _strays(self._told_clock, world.clock):
            views.append(world.clock)
            self._told_clock = world.clock
        said = HostSaid(self._confirmed, tuple(views), tuple(steps), events=tuple(self._events))
        said = self._with_grass(said, world)
        nothing_new = HostSaid(self._told_confirmed)
        self._events, self._mown, self.urgent = [], [], False
        self._told_confirmed = self._confirmed
        return None if said == nothing_new else said

    def _changes(self, world: World) -> tuple[list[SharedView], list[Step]]:
        views: list[SharedView] = []
        steps: list[Step] = []
        for view in (
            *(world.room, world.work, world.purse, world.gaze, world.phone, world.hazards),
            *(VehiclesView(world.vehicles), ToolsView(world.tools, world.can_litres)),
            *(HouseView(world.household), ChoresView(world.chores), TownView(world.affairs)),
        ):
            if self._told_views.get(type(view)) != view:
                views.append(view)
                self._told_views[type(view)] = view
        for sibling in world.siblings:
            told = self._told_siblings.get(sibling.number)
            self._told_siblings[sibling.number] = sibling
            if not told or told.placed != sibling.placed:
                views.append(SiblingView(sibling))
            elif told != sibling and sibling.number != self.sibling:
                steps.append(_step_of(sibling))
        return views, steps

    def _with_grass(self, said: HostSaid, world: World) -> HostSaid:
        """The guest's own lawn only: whole on arrival, then strokes, and now and then a digest."""
        lawn, now_s = world.lawns.get(world.siblings[self.sibling].place), world.clock.played_s
        since_s = now_s - self._lawn_checked_s
        if not lawn:
            self._lawn = None
            return said
        if lawn.place != self._lawn or (self._lawn_wanted and since_s >= _RESEND_AFTER_S):
            self._lawn, self._lawn_checked_s, self._lawn_wanted = lawn.place, now_s, False
            memory = memory_of(lawn.place, cells_from(lawn.place, lawn.bands))
            return replace(said, lawn=(lawn.place, memory))
        if since_s >= DIGEST_EVERY_S:
            self._lawn_checked_s = now_s
            said = replace(said, digest=digest_of(lawn.bands))
        return replace(said, mown=tuple(self._mown))


def _strays(told: ClockView | None, clock: ClockView) -> bool:
    """Whether carrying on from what the guest was told would not give this."""
    if not told or (clock.rate != 1 and clock != told):
        return True
    beats = clock.played_beats - told.played_beats
    return clock != replace(told, second=told.second + beats, played_beats=clock.played_beats)


def _step_of(sibling: Sibling) -> Step:
    pose = sibling.pose
    x_cm, y_cm = round(pose.x * 100), round(pose.y * 100)
    return Step(
        sibling.number, x_cm, y_cm, round(pose.heading), round(sibling.pitch), sibling.working
    )
