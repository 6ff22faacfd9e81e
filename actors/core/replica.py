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
        # The lawn here as the host has it, and with this guest's unconfirmed strokes as well.
        self._agreed: Lawn | None = None
        self._shown: Lawn | None = None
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
        if tool and working and self._shown and self._shown.place == me.place:
            self._cut(self._me, stroke_of(tool.name, me.pose, move.pose))

    def _hear(self, said: HostSaid) -> None:
        self._hear_of_grass(said)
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

    def _hear_of_grass(self, said: HostSaid) -> None:
        if said.lawn:
            self._agreed = Lawn(*said.lawn)
            self._drop_guesses()
        if self._agreed:
            for sibling, stroke in said.mown:
                self._agreed.stroke(stroke)
                if sibling != self._me:
                    self._cut(sibling, stroke)
            if said.digest and said.digest != digest_of(self._agreed.bands()):
                self._post(LawnDiffers())

    def _cut(self, sibling: int, stroke: Stroke) -> None:
        if self._shown and (load := self._shown.stroke(stroke)) is not None:
            self._strokes += 1
            self._post(BladeView(sibling, self._strokes, load))
            self._show_lawn(self._shown)

    def _drop_guesses(self) -> None:
        agreed = self._agreed
        if agreed and not (self._shown and self._shown.bands() == agreed.bands()):
            self._shown = Lawn(agreed.place, agreed.memory())
            self._show_lawn(self._shown)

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

    def _show_lawn(self, lawn: Lawn) -> None:
        self._post(LawnView(lawn.place, lawn.cut, lawn.bands()))
