"""Turns the game's news into subtitles, cards, fades and sounds, and draws them with the gauges."""

import math
from typing import Protocol

from messages.clock import Cuckoo, DayStarted
from messages.grandma import GRANDMA, PortraitSpoke, VoicemailPlayed
from messages.home import PortraitHung
from messages.lawns import LawnFinished
from messages.ride import Arrived, RideStarted
from messages.room import SiblingJoined, SiblingLeft
from messages.siblings import Refused, Thought
from messages.tools import LoadTool
from messages.town import Complaint, NoteRead
from messages.work import ClientSpoke, JobPaid, Knock
from messages.world import World
from render.easing import ramp
from render.hud.cards.cards import Cards
from render.hud.cards.replay import Recording, Replay
from render.hud.curtains import Curtains, yawns_by
from render.hud.gauges.gauges import Gauges
from render.hud.news.slips import Slips
from render.hud.news.tidings import Tidings, tidings_of
from render.hud.note import Note
from render.hud.siblings import NameTags, Roll
from render.hud.speech import Speech
from render.hud.waiting import on_a_store_run
from render.mail import News
from render.paper.canvas import Canvas
from render.scene.shot import INCIDENT_S, Incident, Shot
from render.sound.soundscape import CUCKOO_CALL_S, Cue
from render.wording import dollars
from rules.ground.places import CLIENTS, PLACES

_WINK_S = 0.8
# The day's name makes way for someone who has walked this far.
_UP_AND_ABOUT_M = 2.0


class PlayCue(Protocol):
    def __call__(self, cue: Cue, *, calls: int = 1) -> None: ...


class Hud:
    def __init__(self, world: World, play: PlayCue) -> None:
        self.speech, self.cards, self.slips = Speech(), Cards(), Slips()
        self._curtains, self._gauges, self._note = Curtains(), Gauges(), Note()
        self._roll, self._tags = Roll(), NameTags()
        self._play = play
        self._visit: tuple[str, int] | None = None
        self._recording: Recording | None = None
        self._wake(world)
        self._since_wink_s = self._since_cuckoo_s = math.inf
        self._cuckoo_calls = 0
        # What the scene is still acting out, each with its age.
        self.lately: tuple[tuple[Incident, float], ...] = ()
        self._yawns = yawns_by(world.clock.minute)

    @property
    def wink(self) -> float:
        age_s = self._since_wink_s
        return ramp(age_s, -0.05, 0.15) * (1 - ramp(age_s, _WINK_S - 0.25, _WINK_S))

    @property
    def cuckoo(self) -> float:
        calls = self._since_cuckoo_s / CUCKOO_CALL_S
        return min(1.0, 1.6 * abs(math.sin(math.pi * calls))) if calls < self._cuckoo_calls else 0.0

    def hear(self, news: News, world: World) -> None:
        me = world.siblings[world.me]
        if isinstance(news, Incident):
            self.lately += ((news, 0.0),)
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
            case Complaint(place=place, line=line):
                if place == me.place:
                    self.speech.say("A neighbour", line)
            case NoteRead(sibling=sibling, note=note):
                if sibling == me.number:
                    self.cards.unwrapped(note)
                    self._play(Cue.CRUMPLE)
            case VoicemailPlayed(caller=caller, line=line, hearers=hearers):
                if me.number in hearers:
                    name = "Grandma" if caller == GRANDMA else CLIENTS[caller].name
                    self.speech.say(f"{name}, on voicemail", line)
            case Thought(line=line, hearers=hearers):
                if me.number in hearers:
                    self.speech.say("", f"({line})")
            case Refused(sibling=sibling, reason=reason):
                if sibling == me.number:
                    self.speech.say("", f"({reason})")
                    self._play(Cue.REFUSED)
            case PortraitHung(note=note, hearers=hearers):
                if me.number in hearers:
                    self.cards.unwrapped(note)
                    self._play(Cue.CRUMPLE)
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
                    self.cards.paid(news, self._replay(world))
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
                self._tell(tidings_of(news, world))

    def see(self, world: World) -> None:
        """Notices an arrival however it came about, and keeps up the recording of a job."""
        place = world.siblings[world.me].place
        job = next((job for job in world.work.bookings if job.client == place), None)
        if self._visit != (place, world.clock.day):
            self._visit, self._recording = (place, world.clock.day), None
            self.cards.arrived(job)
            if place in PLACES and PLACES[place].dog:
                self.speech.say("", "[A dog barks]")
        if job:
            self._recording = self._recording or Recording(place)
            self._recording.note(world)

    def pass_time(self, seconds: float, world: World) -> None:
        self.speech.pass_time(seconds)
        self.cards.pass_time(seconds)
        self.slips.pass_time(seconds)
        if math.dist(self._woke_at, world.siblings[world.me].pose.point) > _UP_AND_ABOUT_M:
            self.cards.day.keep(None)
        aged = ((incident, age_s + seconds) for incident, age_s in self.lately)
        self.lately = tuple(pair for pair in aged if pair[1] < INCIDENT_S)
        self._since_wink_s += seconds
        self._since_cuckoo_s += seconds
        yawns, self._yawns = self._yawns, yawns_by(world.clock.minute)
        if self._yawns > yawns and world.clock.rate == 1:
            self.speech.say("", "[You yawn]")
            self._play(Cue.YAWN)

    def draw(self, canvas: Canvas, shot: Shot, prompt: str | None, *, playing: bool) -> None:
        """`playing` is false under a menu. Speech is drawn apart, over any menu."""
        playing = playing and not on_a_store_run(shot.world)
        self._tags.draw(canvas, shot.world, shot.eye)
        self._curtains.draw(canvas, shot.world, shot.second)
        marked = playing and not shot.working
        note_ends = self._note.draw(canvas, shot.world, shot.eye, marked=marked)
        self.slips.draw(canvas, note_ends + 12, folded=shot.working)
        self._gauges.draw(canvas, shot, prompt, playing=playing)
        self._roll.draw(canvas, shot.world)
        self.cards.draw(canvas)

    def _tell(self, tidings: Tidings) -> None:
        if tidings.slip:
            self.slips.add(tidings.slip)
        if tidings.cue:
            self._play(tidings.cue)
        if tidings.caption:
            self.speech.say("", f"[{tidings.caption}]")

    def _replay(self, world: World) -> Replay | None:
        """Of as much of the job as this machine saw."""
        recording = self._recording or Recording(world.siblings[world.me].place)
        recording.note(world, last=True)
        self._recording = None
        return Replay(recording) if recording.moments else None

    def _wake(self, world: World) -> None:
        self.cards.woke(world.clock.day)
        self._woke_at = world.siblings[world.me].pose.point
