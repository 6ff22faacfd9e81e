"""The Portrait actor."""

import math
import random
from typing import assert_never

from messages.clock import MinuteStruck
from messages.grandma import GazeView, PortraitSpoke, SayHi
from messages.kinds import HOST, Post
from messages.saves import PartHandedIn, PortraitPart, SavedGame, SaveGame
from messages.siblings import Refused, SiblingView
from rules.ground.places import HOME, PLACES
from rules.ground.things import PORTRAIT
from rules.ground.walking import Sibling
from rules.saving import GUEST_GREETINGS, SavePoint
from rules.script import SCRIPT

PortraitMail = SayHi | SiblingView | MinuteStruck | SaveGame

_HANGS_AT = PLACES[HOME].fixture(PORTRAIT, HOST).at[:2]


class Portrait:
    """Grandma's portrait: watches the house, and saves the game when greeted."""

    def __init__(self, post: Post, game: SavedGame) -> None:
        self._post = post
        self._seed = game.seed
        self._said = game.portrait
        # How far from her each sibling in the house is.
        self._distances_m: dict[int, float] = {}
        self._watching: int | None = None
        self._patience = GUEST_GREETINGS
        post(GazeView(None))

    def receive(self, message: PortraitMail) -> None:
        match message:
            case SiblingView(sibling=sibling):
                self._watch(sibling)
            case MinuteStruck():
                self._patience = min(GUEST_GREETINGS, self._patience + 1)
            case SayHi(sibling=sibling) if sibling != HOST and not self._patience:
                self._post(Refused(sibling, "She heard you. Give her a minute."))
            case SayHi(sibling=sibling):
                self._patience -= sibling != HOST
                self._said = PortraitPart(self._said.greetings + 1, self._next_line())
                hearers = tuple(sorted(self._distances_m))
                self._post(PortraitSpoke(sibling, self._said.last_line, hearers))
                self._post(SaveGame(SavePoint.PORTRAIT, sibling))
            case SaveGame():
                self._post(PartHandedIn(self._said))
            case _:
                assert_never(message)

    def _next_line(self) -> str:
        dice = random.Random(f"{self._seed} portrait {self._said.greetings}")
        return dice.choice([line for line in SCRIPT.portrait if line != self._said.last_line])

    def _watch(self, sibling: Sibling) -> None:
        if sibling.in_the_house:
            self._distances_m[sibling.number] = math.dist(sibling.pose.point, _HANGS_AT)
        else:
            self._distances_m.pop(sibling.number, None)
        nearest = min(self._distances_m, key=self._distances_m.__getitem__, default=None)
        if nearest != self._watching:
            self._watching = nearest
            self._post(GazeView(nearest))
