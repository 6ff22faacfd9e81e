"""The Portrait actor."""

import math
import random
from collections.abc import Iterator
from typing import assert_never

from msgspec.structs import replace

from messages.clock import DayStarted, MinuteStruck
from messages.grandma import GazeView, PortraitSpoke, SayHi
from messages.home import BirthdayHeld, HouseView
from messages.kinds import HOST, Post
from messages.lawns import LawnFinished, LawnView, Mishap, PickedUp
from messages.purse import Bought, CompanyRegistered, PurseView
from messages.saves import PartHandedIn, SavedGame, SaveGame
from messages.siblings import Refused, SiblingView
from messages.town import Complaint
from messages.work import JobMoved, JobPaid
from rules.business.wares import SUPPLIES, WARES
from rules.calendar import clock_face
from rules.grass.loose import LOOSE_KINDS
from rules.ground.places import CLIENTS, HOME, HOMES, PLACES, PROPERTIES
from rules.ground.things import PORTRAIT
from rules.ground.walking import Sibling
from rules.home import notices
from rules.home.notices import Notice
from rules.saving import GUEST_GREETINGS, SavePoint

Gossip = (
    Mishap
    | Complaint
    | JobPaid
    | JobMoved
    | PickedUp
    | Bought
    | CompanyRegistered
    | LawnFinished
    | BirthdayHeld
)
PortraitMail = (
    SayHi
    | SiblingView
    | Gossip
    | LawnView
    | HouseView
    | PurseView
    | MinuteStruck
    | DayStarted
    | SaveGame
)

_HANGS_AT = {place: PLACES[place].fixture(PORTRAIT, HOST).at[:2] for place in HOMES}
_OF_GRADE = {"S": "proud", "D": "ashamed"}


class Portrait:
    """Grandma's portrait: watches each house, hears of everything, and saves when greeted."""

    def __init__(self, post: Post, game: SavedGame) -> None:
        self._post = post
        self._seed, self._day, self._minute = game.seed, game.clock.day, int(game.clock.minute)
        self._mind = game.portrait
        self._home, self._purse = game.household, PurseView(0)
        self._siblings: dict[int, Sibling] = {}
        self._gaze = GazeView()
        self._patience = GUEST_GREETINGS
        post(self._gaze)

    def receive(self, message: PortraitMail) -> None:
        match message:
            case SiblingView(sibling=sibling):
                self._watch(sibling)
            case LawnView(place=place, cut=cut):
                if place == HOME and cut >= notices.CUT_ENOUGH:
                    self._mind = replace(self._mind, mown_day=self._day)
            case HouseView(household=household):
                self._home = household
            case PurseView():
                self._purse = message
            case MinuteStruck(minute=minute):
                self._minute, self._patience = minute, min(GUEST_GREETINGS, self._patience + 1)
            case DayStarted():
                self._wake(message)
            case SayHi(sibling=sibling) if sibling != HOST and not self._patience:
                self._post(Refused(sibling, "She heard you. Give her a minute."))
            case SayHi(sibling=sibling):
                self._patience -= sibling != HOST
                self._speak(self._siblings[sibling])
                self._post(SaveGame(SavePoint.PORTRAIT, sibling))
            case SaveGame():
                self._post(PartHandedIn(self._mind))
            case _:
                self._hear_of(message)

    def _hear_of(self, gossip: Gossip) -> None:
        match gossip:
            case Mishap(sibling=number, what=what):
                self._notice(what, self._siblings[number].name)
            case Complaint():
                self._notice("noise", clock_face(self._minute))
            case JobPaid(client=client, grade=grade, late=late):
                if topic := "late" if late else _OF_GRADE.get(grade):
                    self._notice(topic, CLIENTS[client].name)
            case JobMoved(booking=booking, no_show=no_show):
                if no_show:
                    self._notice("no_show", CLIENTS[booking.client].name)
            case PickedUp(loose=loose):
                if LOOSE_KINDS[loose.kind].buried:
                    self._notice("found", loose.piece.title.replace("grandma's", "my"))
            case Bought(ware=ware):
                if ware not in (*SUPPLIES, *PROPERTIES):
                    self._notice("bought", WARES[ware].title)
            case CompanyRegistered(name=name):
                self._notice("company", name)
            case LawnFinished(place=place):
                if place == HOME:
                    self._notice("mown")
            case BirthdayHeld():
                self._notice("birthday")
            case _:
                assert_never(gossip)

    def _notice(self, topic: str, about: str = "") -> None:
        others = (notice for notice in self._mind.noticed if notice.topic != topic)
        noticed = (*others, Notice(topic, about, self._day))[-notices.MOST_NOTICES :]
        self._mind = replace(self._mind, noticed=noticed)

    def _wake(self, morning: DayStarted) -> None:
        self._day, self._minute = morning.day, morning.minute
        fresh = (n for n in self._mind.noticed if self._day - n.day <= notices.REMEMBERS_DAYS)
        self._mind = replace(self._mind, noticed=tuple(fresh), nagged=())
        if morning.passed_out:
            self._notice("passed_out")
        for place in (sibling.place for sibling in self._siblings.values()):
            if place in self._purse.owned and place not in self._mind.slept_in:
                self._mind = replace(self._mind, slept_in=(*self._mind.slept_in, place))
                self._notice("first_night", WARES[place].title)

    def _in_plain_sight(self, greeter: Sibling) -> Iterator[Notice]:
        """What is so just now. She nags about each once a day."""
        if self._home.prints_at(greeter.place):
            yield Notice("prints", "", self._day)
        if self._day - self._mind.mown_day >= notices.UNCUT_DAYS:
            yield Notice("uncut", "", self._day)
        for sibling, day in zip(self._siblings.values(), self._mind.greeted_days, strict=False):
            if self._day - day >= notices.MISSES_A_SIBLING_DAYS:
                yield Notice(
                    "stranger" if sibling is greeter else "absent", sibling.name, self._day
                )
        if self._purse.money < 0:
            yield Notice("debt", "", self._day)
        if self._minute >= notices.BEDTIME_MINUTE:
            yield Notice("bedtime", "", self._day)

    def _speak(self, greeter: Sibling) -> None:
        mind = self._mind
        sights = [seen for seen in self._in_plain_sight(greeter) if seen not in mind.nagged]
        notice = notices.most_pressing([*mind.noticed, *sights])
        dice = random.Random(f"{self._seed} portrait {mind.greetings}")
        days = enumerate(mind.greeted_days)
        self._mind = replace(
            mind,
            greetings=mind.greetings + 1,
            last_line=notices.pick_line(notice, mind.last_line, dice),
            noticed=tuple(other for other in mind.noticed if other is not notice),
            nagged=(*mind.nagged, *(seen for seen in sights if seen is notice)),
            greeted_days=tuple(self._day if n == greeter.number else day for n, day in days),
        )
        hearers = tuple(sibling.number for sibling in self._inside(greeter.place))
        self._post(PortraitSpoke(greeter.number, self._mind.last_line, hearers))

    def _inside(self, place: str) -> list[Sibling]:
        return [one for one in self._siblings.values() if one.place == place and one.indoors]

    def _watch(self, sibling: Sibling) -> None:
        self._siblings[sibling.number] = sibling
        if sibling.number >= len(self._mind.greeted_days):
            self._mind = replace(self._mind, greeted_days=(*self._mind.greeted_days, self._day))
        watching = (
            min(inside, key=lambda one: math.dist(one.pose.point, hangs_at)).number
            for place, hangs_at in _HANGS_AT.items()
            if (inside := self._inside(place))
        )
        if (gaze := GazeView(tuple(watching))) != self._gaze:
            self._gaze = gaze
            self._post(gaze)
