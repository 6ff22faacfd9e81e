"""The Chores actor."""

import math
from typing import assert_never

from messages.clock import ChoresFellDue, DayStarted
from messages.home import ChoreDone, ChoresView, StartChore
from messages.kinds import Post
from messages.ride import RideStarted
from messages.saves import SavedGame
from messages.siblings import Refused, SiblingView, Thought
from rules.calendar import SECONDS_PER_MINUTE
from rules.ground.geometry import Point
from rules.ground.walking import Posture, Sibling
from rules.home.chores import STAYS_WITHIN_M, Chore, ChoreKind

ChoresMail = ChoresFellDue | SiblingView | StartChore | RideStarted | DayStarted


class Chores:
    """Work that takes its minutes on the one clock. Whoever walks away has not done it."""

    def __init__(self, post: Post, game: SavedGame) -> None:
        self._post = post
        self._siblings: dict[int, Sibling] = {}
        # For each sibling: what they are doing, and where they stood.
        self._chores: dict[int, tuple[Chore, Point]] = {}
        self._show()

    def receive(self, message: ChoresMail) -> None:
        match message:
            case ChoresFellDue(second=second):
                for chore, _ in list(self._chores.values()):
                    if second >= chore.ends_s:
                        self._end(chore)
                        self._post(ChoreDone(chore))
            case SiblingView(sibling=sibling):
                self._follow(sibling)
            case StartChore():
                self._start(message)
            case RideStarted(vehicle=vehicle):
                for chore, _ in list(self._chores.values()):
                    if (chore.kind, chore.subject) == (ChoreKind.LOAD, vehicle):
                        self._end(chore)
            case DayStarted():
                self._chores.clear()
                self._show()
            case _:
                assert_never(message)

    def _start(self, start: StartChore) -> None:
        sibling, wanted = self._siblings[start.sibling], (start.kind, start.subject)
        for chore, _ in self._chores.values():
            same = chore.place == sibling.place and (chore.kind, chore.subject) == wanted
            if chore.sibling == sibling.number:
                self._post(Refused(sibling.number, "You are in the middle of something."))
                return
            if same and start.kind is not ChoreKind.LOAD:
                name = self._siblings[chore.sibling].name
                self._post(Refused(sibling.number, f"{name} is seeing to that."))
                return
        span = start.second, start.second + start.minutes * SECONDS_PER_MINUTE
        chore = Chore(sibling.number, sibling.place, *wanted, *span)
        self._chores[sibling.number] = chore, sibling.pose.point
        self._show()

    def _follow(self, sibling: Sibling) -> None:
        self._siblings[sibling.number] = sibling
        if sibling.number in self._chores:
            chore, stood = self._chores[sibling.number]
            there = sibling.connected and sibling.posture is Posture.STANDING
            if not there or math.dist(stood, sibling.pose.point) > STAYS_WITHIN_M:
                self._end(chore)
                self._post(Thought("I'll finish that later.", (sibling.number,)))

    def _end(self, chore: Chore) -> None:
        del self._chores[chore.sibling]
        self._show()

    def _show(self) -> None:
        self._post(ChoresView(tuple(chore for chore, _ in self._chores.values())))
