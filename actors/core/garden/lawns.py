"""The Lawns actor."""

from typing import assert_never

from messages.clock import DayStarted
from messages.kinds import Post
from messages.lawns import GrassCut, LawnFinished, LawnInspected, LawnView
from messages.ride import RideStarted
from messages.saves import LawnsPart, PartHandedIn, SavedGame, SaveGame
from messages.tools import BladeSwept
from messages.work import Knock, WorkView
from rules.grass.grading import inspect
from rules.grass.lawn import Lawn, LawnMemory
from rules.ground.places import HOME, LAWNS

LawnsMail = BladeSwept | Knock | RideStarted | DayStarted | WorkView | SaveGame


class Lawns:
    """The grass. A lawn is its owner's to keep until a blade of ours touches it, and from then
    on it remembers, and grows."""

    def __init__(self, post: Post, game: SavedGame) -> None:
        self._post = post
        self._lawns: dict[str, Lawn] = {}
        self._last_saved = game.lawns.lawns
        self._ours = {HOME, *self._last_saved}
        self._running: tuple[str, ...] = ()
        for place in (HOME, game.session.place, *self._last_saved):
            self._lay_out(place)
        self._last_saved = self._memories(self._ours)

    def receive(self, message: LawnsMail) -> None:
        match message:
            case BladeSwept():
                self._cut(message)
            case Knock(sibling=number, place=place):
                lawn = self._lawns[place]
                self._post(LawnInspected(number, place, inspect(lawn.cells, lawn.pattern)))
            case RideStarted(trip=trip):
                self._lay_out(trip.destination)
            case DayStarted():
                for place in sorted(self._ours):
                    self._lawns[place].grow()
                    self._show(self._lawns[place])
                self._last_saved = self._memories(self._ours)
            case WorkView(running=running):
                self._running = running
            case SaveGame():
                self._post(PartHandedIn(self._part()))
            case _:
                assert_never(message)

    def _lay_out(self, place: str) -> None:
        if place in LAWNS and place not in self._lawns:
            self._lawns[place] = Lawn(place, self._last_saved.get(place))
            self._show(self._lawns[place])

    def _cut(self, swept: BladeSwept) -> None:
        lawn = self._lawns[swept.place]
        unfinished = lawn.cut < 1
        if (removed_mm := lawn.stroke(swept.stroke)) is not None:
            self._ours.add(lawn.place)
            self._post(GrassCut(swept.sibling, lawn.place, swept.stroke, removed_mm))
            self._show(lawn)
            if unfinished and lawn.cut == 1:
                self._post(LawnFinished(lawn.place))

    def _part(self) -> LawnsPart:
        """A lawn with a job running on it is saved as it was at the last save, or at dawn."""
        self._last_saved = self._last_saved | self._memories(self._ours - {*self._running})
        return LawnsPart(self._last_saved)

    def _memories(self, places: set[str]) -> dict[str, LawnMemory]:
        return {place: self._lawns[place].memory() for place in sorted(places)}

    def _show(self, lawn: Lawn) -> None:
        self._post(LawnView(lawn.place, lawn.cut, lawn.bands()))
