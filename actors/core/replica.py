"""The Replica actor."""

from typing import assert_never

from msgspec.structs import replace

from messages.clock import ClockView, Tick, VoteToSkip
from messages.kinds import Post
from messages.lawns import BladeView, LawnView, PutDown, ToolsView
from messages.ride import AskForRide, LeaveNow, PlanRide
from messages.room import SetReady
from messages.siblings import Move, SiblingView, Use
from messages.together import (
    GameJoined,
    GuestCommand,
    HostClockRead,
    HostSaid,
    LawnDiffers,
    LinkView,
    StampView,
    Step,
)
from rules.calendar import PASS_OUT_MINUTE, SECONDS_PER_MINUTE
from rules.grass.lawn import Lawn, Stroke, digest_of, stroke_of
from rules.grass.tools import Tool, held_by
from rules.ground.geometry import Pose
from rules.ground.walking import Posture, Sibling

ReplicaMail = HostSaid | HostClockRead | Tick | GuestCommand

_DAY_ENDS_S = PASS_OUT_MINUTE * SECONDS_PER_MINUTE


class Replica:
    """Stands in for the owners on a guest's machine. It shows what the host last said, with the
    guest's own steps and strokes added at once, and the clock carried on to the present."""

    def __init__(self, post: Post, game: GameJoined) -> None:
        self._post = post
        self._me = game.me
        self._siblings: dict[int, Sibling] = {}
        self._tools: tuple[Tool, ...] = ()
        self._host_clock = self._clock = ClockView(0, 0, 0)
        self._host_beats = 0
        # Each lawn as the host has it, and with this guest's unconfirmed strokes as well.
        self._agreed: dict[str, Lawn] = {}
        self._shown: dict[str, Lawn] = {}
        self._strokes = self._sent = self._confirmed = 0
        self._hear(game.first)

    def receive(self, message: ReplicaMail) -> None:
        match message:
            case HostSaid():
                self._hear(message)
            case HostClockRead(played_beats=beats):
                self._host_beats = beats
                self._show_clock()
            case Tick(span_s=beats):
                self._host_beats += beats if self._host_clock.rate else 0
                self._show_clock()
            case Move():
                self._predict(message)
                self._count_sent()
            case (
                Use()
                | PutDown()
                | PlanRide()
                | AskForRide()
                | LeaveNow()
                | VoteToSkip()
                | SetReady()
            ):
                self._count_sent()
            case _:
                assert_never(message)

    def _count_sent(self) -> None:
        self._sent += 1
        self._post(LinkView(self._sent, self._confirmed))

    def _predict(self, move: Move) -> None:
        me = self._siblings[self._me]
        if move.placed != me.placed or me.posture is not Posture.STANDING:
            return
        tool = held_by(self._me, self._tools)
        working = move.working and tool is not None
        self._show_sibling(replace(me, pose=move.pose, pitch=move.pitch, working=working))
        if tool and working:
            self._cut(self._me, me.place, stroke_of(tool.name, me.pose, move.pose))

    def _hear(self, said: HostSaid) -> None:
        for place, memory in said.lawns:
            self._agreed[place], self._shown[place] = Lawn(place, memory), Lawn(place, memory)
            self._show_lawn(place)
        for mown in said.mown:
            for stroke in mown.strokes():
                self._agreed[mown.place].stroke(stroke)
                if mown.sibling != self._me:
                    self._cut(mown.sibling, mown.place, stroke)
        for place, digest in said.digests:
            if digest_of(self._agreed[place].bands()) != digest:
                self._post(LawnDiffers(place))
        for view in said.views:
            match view:
                case ClockView():
                    self._host_clock = view
                case SiblingView(sibling=sibling):
                    self._show_sibling(sibling)
                case ToolsView(tools=tools):
                    self._tools = tools
                    self._post(view)
                case _:
                    self._post(view)
        for step in said.steps:
            self._follow(step)
        for day, minute, event in said.events:
            self._post(StampView(day, minute))
            self._post(event)
        self._confirmed = said.confirmed
        if self._confirmed == self._sent:
            self._drop_guesses()
        self._post(LinkView(self._sent, self._confirmed))
        self._show_clock()

    def _follow(self, step: Step) -> None:
        pose = Pose(step.x_cm / 100, step.y_cm / 100, step.heading)
        sibling = self._siblings[step.sibling]
        self._show_sibling(replace(sibling, pose=pose, pitch=step.pitch, working=step.working))

    def _cut(self, sibling: int, place: str, stroke: Stroke) -> None:
        if (load := self._shown[place].stroke(stroke)) is not None:
            self._strokes += 1
            self._post(BladeView(sibling, self._strokes, load))
            self._show_lawn(place)

    def _drop_guesses(self) -> None:
        for place, agreed in self._agreed.items():
            if self._shown[place].bands() != agreed.bands():
                self._shown[place] = Lawn(place, agreed.memory())
                self._show_lawn(place)

    def _show_clock(self) -> None:
        """Only ordinary time is carried on. Within a day it never runs backwards."""
        host, shown = self._host_clock, self._clock
        beats = max(self._host_beats, host.played_beats)
        second = host.second + (beats - host.played_beats if host.rate == 1 else 0)
        second = min(max(second, shown.second if shown.day == host.day else 0), _DAY_ENDS_S)
        self._clock = replace(host, second=second, played_beats=max(beats, shown.played_beats))
        self._post(self._clock)

    def _show_sibling(self, sibling: Sibling) -> None:
        self._siblings[sibling.number] = sibling
        self._post(SiblingView(sibling))

    def _show_lawn(self, place: str) -> None:
        self._post(LawnView(place, self._shown[place].cut, self._shown[place].bands()))
