"""Turns the game's news into subtitles, cards, fades and sounds, and draws them with the gauges."""

import math
from typing import Protocol, assert_never

from messages.clock import Cuckoo, DayStarted
from messages.grandma import CallRang, PortraitSpoke
from messages.lawns import LawnFinished
from messages.ride import Arrived, RideStarted
from messages.room import SiblingJoined, SiblingLeft
from messages.siblings import Refused, Thought
from messages.tools import LoadTool
from messages.work import ClientSpoke, JobPaid, Knock
from messages.world import World
from render.easing import ramp
from render.hud.cards import Cards
from render.hud.curtains import Curtains, yawns_by
from render.hud.gauges import Gauges
from render.hud.note import Note
from render.hud.siblings import NameTags, Roll
from render.hud.speech import Call, Speech
from render.mail import News
from render.paper.canvas import Canvas
from render.scene.shot import Shot
from render.sound.soundscape import CUCKOO_CALL_S, Cue
from render.wording import dollars
from rules.calendar import clock_face
from rules.ground.places import PLACES

_WINK_S = 0.8
# The day's name makes way for someone who has walked this far.
_UP_AND_ABOUT_M = 2.0


class PlayCue(Protocol):
    def __call__(self, cue: Cue, *, calls: int = 1) -> None: ...


class Hud:
    def __init__(self, world: World, play: PlayCue) -> None:
        self.speech, self.cards = Speech(), Cards()
        self._curtains, self._gauges, self._note = Curtains(), Gauges(), Note()
        self._roll, self._tags = Roll(), NameTags()
        self._play = play
        self._wake(world)
        self._since_wink_s = self._since_cuckoo_s = math.inf
        self._cuckoo_calls = 0
        self._yawns = yawns_by(world.clock.minute)

    @property
    def wink(self) -> float:
        age_s = self._since_wink_s
        return ramp(age_s, -0.05, 0.15) * (1 - ramp(age_s, _WINK_S - 0.25, _WINK_S))

    @property
    def cuckoo(self) -> float:
        calls = self._since_cuckoo_s / CUCKOO_CALL_S
        return min(1.0, 1.6 * abs(math.sin(math.pi * calls))) if calls < self._cuckoo_calls else 0.0

    def hear(self, news: News, world: World, minute: float) -> None:
        me = world.siblings[world.me]
        match news:
            case PortraitSpoke(line=line, hearers=hearers):
                self._since_wink_s = 0.0
                if me.number in hearers:
                    self.cards.day.keep(None)
                    self.speech.say("Grandma", line)
                    self._play(Cue.WINK)
            case ClientSpoke(client=client, line=line, hearers=hearers):
                if me.number in hearers:
                    self.speech.say(client, line)
            case Thought(line=line, hearers=hearers):
                if me.number in hearers:
                    self.speech.say("", f"({line})")
            case Refused(sibling=sibling, reason=reason):
                if sibling == me.number:
                    self.speech.say("", f"({reason})")
                    self._play(Cue.REFUSED)
            case CallRang(caller=caller, line=line):
                self.speech.ring(Call(caller, line, clock_face(minute)))
                self._play(Cue.PHONE)
            case Cuckoo(calls=calls, hearers=hearers):
                if me.number in hearers and world.clock.rate <= 1:
                    self._since_cuckoo_s, self._cuckoo_calls = 0.0, calls
                    self.speech.say("", f"[The cuckoo calls {calls} o'clock]")
                    self._play(Cue.CUCKOO, calls=calls)
            case Knock(place=place):
                if place == me.place:
                    self._play(Cue.KNOCK)
            case JobPaid(client=client, grade=grade, pay=pay):
                if client == me.place:
                    self.cards.paid(news)
                else:
                    self.speech.say(
                        "", f"[{PLACES[client].title} paid {dollars(pay)}: grade {grade}]"
                    )
                self._play(Cue.CASH)
            case LawnFinished(place=place):
                if place == me.place:
                    self.cards.finished()
                    self._play(Cue.FINISHED)
            case LoadTool(sibling=sibling):
                if world.siblings[sibling].place == me.place:
                    self._play(Cue.LOAD)
            case RideStarted(riders=riders) | Arrived(riders=riders):
                if me.number in riders:
                    self._curtains.cut()
                    self._play(Cue.CAR_DOOR)
            case DayStarted(passed_out=passed_out):
                self.speech = Speech()
                self._wake(world)
                self._curtains.cut()
                if passed_out:
                    self._curtains.come_round()
                    self.speech.say("", "(Ow. My neck. Why is it so bright?)")
            case SiblingJoined(sibling=sibling, name=name):
                if sibling != me.number:
                    self.speech.say("", f"[{name} has joined you]")
                    self._play(Cue.DOORBELL)
            case SiblingLeft(name=name):
                self.speech.say("", f"[{name} has left]")
            case _:
                assert_never(news)

    def pass_time(self, seconds: float, world: World) -> None:
        self.speech.pass_time(seconds)
        self.cards.pass_time(seconds)
        if math.dist(self._woke_at, world.siblings[world.me].pose.point) > _UP_AND_ABOUT_M:
            self.cards.day.keep(None)
        self._since_wink_s += seconds
        self._since_cuckoo_s += seconds
        yawns, self._yawns = self._yawns, yawns_by(world.clock.minute)
        if self._yawns > yawns and world.clock.rate == 1:
            self.speech.say("", "[You yawn]")
            self._play(Cue.YAWN)

    def draw(self, canvas: Canvas, shot: Shot, prompt: str | None, *, playing: bool) -> None:
        """`playing` is false under a menu. Speech is drawn apart, over any menu."""
        self._tags.draw(canvas, shot.world, shot.eye)
        self._curtains.draw(canvas, shot.world, shot.second)
        self._note.draw(canvas, shot.world, shot.eye, marked=playing and not shot.working)
        self._gauges.draw(canvas, shot.world, prompt, playing=playing)
        self._roll.draw(canvas, shot.world)
        self.cards.draw(canvas)

    def _wake(self, world: World) -> None:
        self.cards.woke(world.clock.day)
        self._woke_at = world.siblings[world.me].pose.point
