"""The Replica actor."""

import math

from msgspec.structs import replace

from messages.clock import ClockView, Tick
from messages.kinds import Post
from messages.lawns import LawnView
from messages.siblings import Move, SiblingView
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
from messages.tools import BladeView, ToolsView
from messages.town import WorldEvent
from messages.work import WorkView
from rules.calendar import PASS_OUT_MINUTE, SECONDS_PER_MINUTE, WAKE_MINUTE
from rules.grass.dew import stroke_in_the_wet
from rules.grass.lawn import Lawn, Stroke, digest_of
from rules.grass.motor import Effort
from rules.grass.tools import Tool, held_by
from rules.ground.geometry import Pose
from rules.ground.walking import Posture, Sibling
from rules.town.hours import happenings

ReplicaMail = HostSaid | HostClockRead | Tick | GuestCommand

_DAY_ENDS_S = PASS_OUT_MINUTE * SECONDS_PER_MINUTE


class Replica:
    """Stands in for the owners on a guest's machine. It shows what the host last said, with the
    guest's own steps and strokes added at once, and the clock carried on to the present."""

    def __init__(self, post: Post, game: GameJoined) -> None:
        self._post = post
        self._me, self._seed, self._harshness = game.me, game.seed, 1.0
        self._efforts: dict[int, Effort] = {}
        self._siblings: dict[int, Sibling] = {}
        self._tools: tuple[Tool, ...] = ()
        self._host_clock = self._clock = ClockView(0, 0, 0)
        self._host_beats = 0
        # The lawn here as the host has it, and with this guest's unconfirmed strokes as well.
        self._agreed: Lawn | None = None
        self._shown: Lawn | None = None
        self._strokes = self._sent = self._confirmed = 0
        # The day, and its last minute whose happenings have been told. Nothing before joining is,
        # but a morning that waits in the room has all of its own to come.
        joined = next(view for view in game.first.views if isinstance(view, ClockView))
        waiting = joined.minute == WAKE_MINUTE and not joined.rate
        self._told = joined.day, int(joined.minute) - waiting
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
            case _:
                self._count_sent()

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
        if tool and tool.runs and working and self._shown and self._shown.place == me.place:
            when = self._seed, self._clock.day, self._clock.minute
            self._cut(self._me, stroke_in_the_wet(*when, tool, me.pose, move.pose))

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
                    self._efforts = {
                        t.holder: self._efforts[t.holder]
                        for t in tools
                        if t.holder in self._efforts and not t.stalled
                    }
                    self._post(view)
                case WorkView(difficulty=difficulty):
                    self._harshness = difficulty.wear.times
                    self._post(view)
                case _:
                    self._post(view)
        for step in said.steps:
            self._follow(step)
        for day, minute, event in said.events:
            self._keep_hours(day, math.ceil(minute) - 1)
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
        """The effort is this guest's own reckoning, for gauges and sounds. Only the host stalls."""
        if not self._shown or (removed_mm := self._shown.stroke(stroke)) is None:
            return
        self._show_lawn(self._shown)
        if tool := held_by(sibling, self._tools):
            self._strokes += 1
            self._efforts[sibling] = self._efforts.get(sibling, Effort()).after(
                tool, stroke, removed_mm, self._clock.played_s, self._harshness
            )
            self._post(BladeView(sibling, self._strokes, self._efforts[sibling]))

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
        if self._clock.rate:
            self._keep_hours(host.day, int(self._clock.minute))

    def _keep_hours(self, day: int, minute: int) -> None:
        """Tells of all that the town has done up to that minute, however far the clock leapt."""
        told_day, told_minute = self._told
        if (day, minute) <= self._told:
            return
        self._told, last = (day, minute), minute if day == told_day else PASS_OUT_MINUTE
        for what, due in happenings(told_day, told_minute + 1, last):
            self._post(WorldEvent(what, told_day, due))

    def _show_sibling(self, sibling: Sibling) -> None:
        self._siblings[sibling.number] = sibling
        self._post(SiblingView(sibling))

    def _show_lawn(self, lawn: Lawn) -> None:
        self._post(LawnView(lawn.place, lawn.cut, lawn.bands()))
