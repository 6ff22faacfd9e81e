"""Turns the game's news into subtitles, cards, fades and sounds, and draws them with the gauges."""

import math
from collections.abc import Callable

from messages.clock import Cuckoo, DayStarted
from messages.grandma import GRANDMA, PortraitSpoke, VoicemailPlayed
from messages.home import PortraitHung
from messages.lawns import LawnFinished
from messages.ride import Arrived, RideStarted
from messages.room import SiblingJoined, SiblingLeft
from messages.settings import Settings
from messages.siblings import Refused, Thought
from messages.tools import LoadTool
from messages.town import NoteRead
from messages.work import ClientSpoke, JobPaid, Knock
from messages.world import World
from render.easing import ramp
from render.hud.cards.cards import Cards
from render.hud.cards.replay import Recording, Replay
from render.hud.curtains import Curtains, yawns_by
from render.hud.gauges.gauges import Gauges
from render.hud.news.captions import NOTICED, Captions
from render.hud.news.slips import Slips
from render.hud.news.talk import Spoken, talk_of
from render.hud.news.tidings import Tidings, tidings_of
from render.hud.note import Note
from render.hud.siblings import NameTags, Roll
from render.hud.speech import Speech
from render.hud.waiting import on_a_store_run
from render.mail import News
from render.paper.canvas import Canvas
from render.scene.shot import INCIDENT_S, Incident, Shot
from render.sound.ear import Ear, Spot
from render.sound.hearing import Hearing
from render.sound.noise import Noise
from render.sound.soundscape import CUCKOO_CALL_S, Cue
from render.sound.town.airwaves import Remark
from render.sound.town.neighbourhood import front_door
from render.sound.voices.cast import Part
from render.sound.voices.recordings import Utterance
from render.wording import dollars
from rules.business.week import why_closed
from rules.ground.places import HOME, PLACES, STORE

_WINK_S = 0.8
# The day's name makes way for someone who has walked this far.
_UP_AND_ABOUT_M = 2.0
_CUCKOO = Spot(next(p.at.point for p in PLACES[HOME].props if p.kind == "cuckoo"), 5.0)
# A page of the album turns before she speaks of it.
_PAGE_TURNS_S = 0.9
# The radio is subtitled where it arrives with this much gain: in its room, and just outside.
_UNDERSTOOD = 0.45

PlayCue = Callable[[Cue], None]


class Hud:
    def __init__(self, world: World, play: PlayCue) -> None:
        self.speech, self.cards, self.slips = Speech(), Cards(), Slips()
        self._curtains, self._gauges, self._note = Curtains(), Gauges(), Note()
        self._roll, self._tags = Roll(), NameTags()
        self.hearing, self.captions = Hearing(), Captions()
        self._play = play
        self._subtitled: Remark | None = None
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
        if isinstance(news, Spoken):
            self._talk(news, world)
        match news:
            case PortraitSpoke(hearers=hearers):
                self._since_wink_s = 0.0
                if me.number in hearers:
                    self.cards.day.keep(None)
                    self._sound(Cue.WINK, world)
            case VoicemailPlayed(hearers=hearers):
                if me.number in hearers:
                    self._sound(Cue.BEEP, world)
            case ClientSpoke():
                pass
            case NoteRead(sibling=sibling, note=note):
                if sibling == me.number:
                    self.cards.grumbled_at(note)
                    self._sound(Cue.CRUMPLE, world)
            case Thought(line=line, hearers=hearers):
                if me.number in hearers:
                    self.speech.say("", f"({line})")
            case Refused(sibling=sibling, reason=reason):
                if sibling == me.number:
                    self.speech.say("", f"({reason})")
                    self._refuse(reason, world)
            case PortraitHung(note=note, hearers=hearers):
                if me.number in hearers:
                    self.cards.unwrapped(note)
                    self._sound(Cue.CRUMPLE, world)
            case Cuckoo(calls=calls, hearers=hearers):
                if me.place == HOME and world.clock.rate <= 1:
                    self._since_cuckoo_s, self._cuckoo_calls = 0.0, calls
                    cuckoo = Noise(Cue.CUCKOO, _CUCKOO, calls=calls)
                    self._make(cuckoo, world, 0 if me.number in hearers else NOTICED)
            case Knock(place=place):
                if place == me.place and place in PLACES:
                    self._sound(Cue.KNOCK, world, front_door(place))
            case JobPaid(client=client, grade=grade, pay=pay):
                if client == me.place:
                    self.cards.paid(news, self._replay(world))
                else:
                    self.speech.say(
                        "", f"[{PLACES[client].title} paid {dollars(pay)}: grade {grade}]"
                    )
                self._sound(Cue.CASH, world)
            case LawnFinished(place=place):
                if place == me.place:
                    self.cards.finished()
                    self._sound(Cue.FINISHED, world)
            case LoadTool(sibling=sibling):
                if world.siblings[sibling].place == me.place:
                    self._sound(Cue.LOAD, world)
            case RideStarted(riders=riders) | Arrived(riders=riders):
                if me.number in riders:
                    self._curtains.cut()
                    self._sound(Cue.CAR_DOOR, world)
            case DayStarted(passed_out=passed_out):
                self.speech, self.captions = Speech(), Captions()
                self.hearing.floor.hush()
                self._wake(world)
                self._curtains.cut()
                if passed_out:
                    self._curtains.come_round()
                    self.speech.say("", "(Ow. My neck. Why is it so bright?)")
            case SiblingJoined(sibling=sibling, name=name):
                if sibling != me.number:
                    self.speech.say("", f"[{name} has joined you]")
                    self._sound(Cue.DOORBELL, world)
            case SiblingLeft(name=name):
                self.speech.say("", f"[{name} has left]")
            case _:
                self._tell(tidings_of(news, world), world)

    def see(self, world: World) -> None:
        """Notices an arrival however it came about, and keeps up the recording of a job."""
        place = world.siblings[world.me].place
        job = next((job for job in world.work.bookings if job.client == place), None)
        if self._visit != (place, world.clock.day):
            self._visit, self._recording = (place, world.clock.day), None
            self.cards.arrived(job)
        if job:
            self._recording = self._recording or Recording(place)
            self._recording.note(world)

    def listen(self, shot: Shot) -> None:
        """Brings the hearing up to date, and puts what it hears into words."""
        ear = Ear.of(shot)
        self.captions.note(self.hearing.listen(shot, ear), ear)
        if (remark := self.hearing.remark) and remark != self._subtitled:
            said = remark.turn.utterance
            if not said.spot or ear.arrival(said.spot).gain >= _UNDERSTOOD:
                self._subtitled = remark
                self.speech.say(remark.speaker, said.line, said.seconds)

    def reminisce(self, remark: str) -> None:
        """Grandma says it over her album, where it is written too."""
        self.hearing.floor.ask(Utterance(Part(GRANDMA), remark), _PAGE_TURNS_S)

    def pass_time(self, seconds: float, world: World) -> None:
        self.speech.pass_time(seconds)
        self.captions.pass_time(seconds)
        self.hearing.floor.pass_time(seconds)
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
            self._sound(Cue.YAWN, world)

    def draw(self, canvas: Canvas, shot: Shot, prompt: str | None, *, playing: bool) -> None:
        """`playing` is false under a menu. Speech is drawn apart, over any menu."""
        playing = playing and not on_a_store_run(shot.world)
        self._tags.draw(canvas, shot.world, shot.eye)
        self._curtains.draw(canvas, shot.world, shot.second)
        shouted_at = shot.world.affairs.shouting_at(shot.place, shot.world.clock.minute)
        marked = playing and (not shot.working or shouted_at is not None)
        note_ends = self._note.draw(canvas, shot.world, shot.eye, marked=marked)
        self.slips.draw(canvas, note_ends + 12, folded=shot.working)
        self._gauges.draw(canvas, shot, prompt, playing=playing)
        self._roll.draw(canvas, shot.world)
        self.cards.draw(canvas)

    def draw_words(self, canvas: Canvas, shot: Shot, settings: Settings, *, playing: bool) -> None:
        """Speech goes over any menu. Captions keep above it, and out of a menu's way."""
        top = self.speech.draw(canvas, subtitles=settings.subtitles)
        if settings.captions and playing:
            self.captions.draw(canvas, top, Ear.of(shot))

    def _talk(self, news: Spoken, world: World) -> None:
        if talk := talk_of(news, world.siblings[world.me]):
            hurried = world.clock.rate > 1
            voiced_s = 0.0 if hurried else self.hearing.floor.ask(talk.utterance, talk.after_s)
            if talk.speaker:
                self.speech.say(talk.speaker, news.line, voiced_s)

    def _sound(self, cue: Cue, world: World, spot: Spot | None = None) -> None:
        self._make(Noise(cue, spot), world, least_gain=0)

    def _make(self, noise: Noise, world: World, least_gain: float) -> None:
        """A fast-forward is silent, or hours would be heard in a moment."""
        if world.clock.rate > 1:
            return
        me = world.siblings[world.me]
        self.captions.note([noise], Ear(me.place, me.pose), least_gain)
        if isinstance(noise.what, Cue) and not noise.spot:
            self._play(noise.what)
        else:
            self.hearing.waiting.append(noise)

    def _refuse(self, reason: str, world: World) -> None:
        clock, me = world.clock, world.siblings[world.me]
        if me.place == STORE and reason == why_closed(clock.day, clock.minute):
            self._sound(Cue.RATTLE, world, front_door(STORE))
        else:
            self._sound(Cue.REFUSED, world)

    def _tell(self, tidings: Tidings, world: World) -> None:
        if tidings.slip:
            self.slips.add(tidings.slip)
        if tidings.cue:
            self._sound(tidings.cue, world, tidings.spot)
        if tidings.caption:
            self.captions.add(tidings.caption)

    def _replay(self, world: World) -> Replay | None:
        """Of as much of the job as this machine saw."""
        recording = self._recording or Recording(world.siblings[world.me].place)
        recording.note(world, last=True)
        self._recording = None
        return Replay(recording) if recording.moments else None

    def _wake(self, world: World) -> None:
        self.cards.woke(world.clock.day)
        self._woke_at = world.siblings[world.me].pose.point
