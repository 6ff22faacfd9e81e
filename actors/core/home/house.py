"""The House actor."""

import math
from typing import assert_never

from msgspec.structs import replace

from messages.clock import DayStarted
from messages.home import (
    BirthdayHeld,
    Celebrate,
    ChoreDone,
    HouseView,
    PortraitHung,
    Unwrap,
    WipeFeet,
)
from messages.kinds import Post
from messages.lawns import GrassCut
from messages.saves import PartHandedIn, SavedGame, SaveGame
from messages.siblings import Refused, SiblingView, Thought
from rules.grass.lawn import WET_TENTHS
from rules.ground.geometry import Point, Pose, heading_to
from rules.ground.places import COTTAGE, HOMES, PLACES
from rules.ground.walking import Sibling
from rules.home.chores import ChoreKind
from rules.home.household import MOST_PRINTS, PRINTS_A_SIBLING, PRINTS_APART_M, Household, Print
from rules.saving import SavePoint
from rules.script import SCRIPT

HouseMail = (
    SiblingView | GrassCut | WipeFeet | ChoreDone | Unwrap | Celebrate | DayStarted | SaveGame
)


class House:
    """The houses: the mud that wet work brings in, the parcel on the porch, and the birthday."""

    def __init__(self, post: Post, game: SavedGame) -> None:
        self._post = post
        self._day = game.clock.day
        self._siblings: dict[int, Sibling] = {}
        # For each muddy sibling who has come in: the prints left so far, and where the last lies.
        self._trails: dict[int, tuple[int, Point]] = {}
        self._change(game.household)

    def receive(self, message: HouseMail) -> None:
        home = self._home
        match message:
            case SiblingView(sibling=sibling):
                self._siblings[sibling.number] = sibling
                if sibling.number in home.muddy and sibling.place in HOMES:
                    self._tread(sibling)
            case GrassCut(sibling=number, stroke=stroke):
                if stroke.wet_tenths >= WET_TENTHS and number not in home.muddy:
                    self._change(replace(home, muddy=(*home.muddy, number)))
            case WipeFeet(sibling=number):
                self._clean(number)
                self._post(Thought("There. Nothing to see, grandma.", (number,)))
            case ChoreDone(chore=chore):
                if chore.kind is ChoreKind.SCRUB:
                    left = tuple(mark for mark in home.prints if mark.place != chore.place)
                    self._change(replace(home, prints=left))
                    self._clean(chore.sibling)
            case Unwrap(place=place):
                self._change(replace(home, hung=(*home.hung, place)))
                here = tuple(n for n, sibling in self._siblings.items() if sibling.place == place)
                self._post(PortraitHung(place, SCRIPT.parcel[place], here))
            case Celebrate(sibling=number):
                self._celebrate(number)
            case DayStarted(day=day):
                self._day, self._trails = day, {}
                self._change(replace(home, muddy=()))
            case SaveGame():
                self._post(PartHandedIn(home))
            case _:
                assert_never(message)

    def _tread(self, sibling: Sibling) -> None:
        """The garage floor is nobody's pride."""
        here, rooms = sibling.pose.point, PLACES[sibling.place].house.rooms
        if not any(room.name != "garage" and room.box.holds(*here) for room in rooms):
            return
        count, last = self._trails.get(sibling.number, (0, sibling.pose.ahead(-1)))
        if math.dist(last, here) >= PRINTS_APART_M:
            pose = Pose(round(here[0], 2), round(here[1], 2), round(heading_to(last, here)))
            prints = (*self._home.prints, Print(sibling.place, pose))[-MOST_PRINTS:]
            self._change(replace(self._home, prints=prints))
            self._trails[sibling.number] = count + 1, here
            if count + 1 == PRINTS_A_SIBLING:
                self._clean(sibling.number)

    def _clean(self, sibling: int) -> None:
        self._trails.pop(sibling, None)
        muddy = tuple(number for number in self._home.muddy if number != sibling)
        self._change(replace(self._home, muddy=muddy))

    def _celebrate(self, sibling: int) -> None:
        away = [s.name for s in self._siblings.values() if s.connected and s.place != COTTAGE]
        if away:
            self._post(Refused(sibling, f"Nobody cuts the cake without {' and '.join(away)}."))
            return
        first_time = self._home.birthday is None
        self._change(replace(self._home, birthday=self._day))
        self._post(BirthdayHeld(sibling, SCRIPT.toast))
        if first_time:
            # She is better in person than in a frame, and saves just the same.
            self._post(SaveGame(SavePoint.PORTRAIT, sibling))

    def _change(self, home: Household) -> None:
        self._home = home
        self._post(HouseView(home))
