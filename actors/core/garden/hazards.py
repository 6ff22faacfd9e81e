"""The Hazards actor."""

import random
from typing import assert_never

from msgspec.structs import replace

from messages.clock import DayStarted, MinuteStruck
from messages.kinds import Post
from messages.lawns import HazardsView, LawnFinished, Mishap, PickedUp, PickUp, StoneThrown
from messages.saves import HazardsPart, PartHandedIn, SavedGame, SaveGame
from messages.siblings import SiblingPlaced, Thought
from messages.tools import BladeSwept
from messages.work import WorkView
from rules.calendar import SECONDS_PER_MINUTE
from rules.grass import loose as rules
from rules.grass.loose import BALL, LOOSE_KINDS, MISHAPS, STONE, WINDOW, Loose, Pane
from rules.ground.geometry import Point
from rules.ground.places import LAWNS, PLACES

HazardsMail = (
    BladeSwept
    | PickUp
    | SiblingPlaced
    | LawnFinished
    | MinuteStruck
    | WorkView
    | DayStarted
    | SaveGame
)


class Hazards:
    """What a blade had better miss: stones, toys, gnomes, wildflowers, gravel, a sleeping baby."""

    def __init__(self, post: Post, game: SavedGame) -> None:
        self._post = post
        self._seed, self._day, self._minute = game.seed, game.clock.day, game.clock.minute
        self._difficulty = game.difficulty
        self._strewn, self._found = list(game.hazards.strewn), game.hazards.found
        self._loose, self._panes = list(game.hazards.loose), game.hazards.panes
        self._running: tuple[str, ...] = ()
        # Where a sleeper is awake already, and how far blades have gone over gravel since a stone.
        self._awake: set[str] = set()
        self._gravel_m = 0.0
        self._show()

    def receive(self, message: HazardsMail) -> None:
        match message:
            case BladeSwept():
                self._meet(message)
            case PickUp(sibling=number, place=place, thing=name):
                self._pick_up(number, next(x for x in self._at(place) if x.name == name))
            case SiblingPlaced(sibling=sibling):
                self._strew(sibling.place)
            case LawnFinished(place=place):
                for buried in (x for x in self._at(place) if x.state == "buried"):
                    self._change(buried, replace(buried, state="lying"))
            case MinuteStruck(minute=minute):
                self._minute = minute
                if minute % rules.DOG_DROPS_EVERY_MINUTES == 0:
                    self._drop_balls(minute)
            case WorkView(running=running):
                self._running = running
            case DayStarted(day=day):
                self._day, self._strewn, self._loose, self._panes = day, [], [], ()
                self._awake.clear()
                self._show()
            case SaveGame():
                # A running job is saved as not started, but its window has been paid for.
                strewn = tuple(place for place in self._strewn if place not in self._running)
                loose = tuple(x for x in self._loose if x.place in strewn)
                self._post(PartHandedIn(HazardsPart(strewn, loose, self._panes, self._found)))
            case _:
                assert_never(message)

    def _at(self, place: str) -> list[Loose]:
        return [loose for loose in self._loose if loose.place == place]

    def _strew(self, place: str) -> None:
        if place in LAWNS and place not in self._strewn:
            self._strewn.append(place)
            strewn = rules.strew(self._seed, self._day, place)
            self._loose += [loose for loose in strewn if loose.name not in self._found]
            self._show()

    def _drop_balls(self, minute: int) -> None:
        for place in self._running:
            balls = [loose for loose in self._at(place) if loose.kind == BALL]
            if PLACES[place].dog and not any(ball.state == "lying" for ball in balls):
                x, y = rules.dog_at(place, minute * SECONDS_PER_MINUTE).point
                self._loose.append(Loose(place, BALL, len(balls), round(x, 2), round(y, 2)))
                self._show()

    def _pick_up(self, sibling: int, loose: Loose) -> None:
        if LOOSE_KINDS[loose.kind].buried:
            self._found += (loose.name,)
        self._change(loose, None)
        self._post(PickedUp(sibling, loose))
        if loose.piece.line:
            self._post(Thought(loose.piece.line, (sibling,)))

    def _meet(self, swept: BladeSwept) -> None:
        place, stroke = swept.place, swept.stroke
        for loose in self._at(place):
            if rules.is_struck(loose, stroke):
                self._strike(swept, loose)
        if rules.is_on_gravel(place, stroke):
            self._gravel_m += stroke.metres
            if self._gravel_m >= rules.GRAVEL_A_STONE_M:
                self._gravel_m = 0.0
                self._throw(swept, stroke.end)
        if place not in self._awake and (woken := rules.who_wakes(place, stroke, self._minute)):
            self._awake.add(place)
            self._report(swept, woken, stroke.end)

    def _strike(self, swept: BladeSwept, loose: Loose) -> None:
        if loose.state == "buried":
            self._change(loose, replace(loose, state="lying"))
        elif loose.kind == STONE:
            self._change(loose, None)
            self._throw(swept, (loose.x, loose.y))
        else:
            self._change(loose, replace(loose, state="wrecked"))
            what = LOOSE_KINDS[loose.kind].wrecks_as or loose.kind
            self._report(swept, what, (loose.x, loose.y))

    def _throw(self, swept: BladeSwept, start: Point) -> None:
        dice = random.Random(f"{self._seed} stone {self._day} {start}")
        end, through_glass = rules.throw(swept.place, start, dice)
        self._post(StoneThrown(swept.sibling, swept.place, swept.stroke.tool, start, end))
        if through_glass:
            self._panes = (*self._panes, Pane(swept.place, *end))[-rules.MOST_PANES :]
            self._show()
            self._report(swept, WINDOW, end)

    def _report(self, swept: BladeSwept, what: str, at: Point) -> None:
        dollars = MISHAPS[what].cost(self._difficulty)
        self._post(Mishap(swept.sibling, swept.place, what, dollars, at))

    def _change(self, loose: Loose, to: Loose | None) -> None:
        index = self._loose.index(loose)
        self._loose[index : index + 1] = [to] if to else []
        self._show()

    def _show(self) -> None:
        self._post(HazardsView(tuple(self._loose), self._panes))
