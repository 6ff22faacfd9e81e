"""The Lawns actor."""

from typing import assert_never

from messages.clock import DayStarted
from messages.kinds import Post
from messages.lawns import (
    BladeView,
    GrassCut,
    LawnFinished,
    LawnInspected,
    LawnsGrew,
    LawnView,
    LoadTool,
    PutDown,
    TakeTool,
    ToolsView,
    ToolTaken,
)
from messages.ride import Arrived, RideStarted
from messages.saves import LawnsPart, PartHandedIn, SavedGame, SaveGame
from messages.siblings import Refused, SiblingView
from messages.work import Knock, WorkView
from rules.business import LONG_AGAIN_UNDER
from rules.grass.grading import inspect
from rules.grass.kit import Kit
from rules.grass.lawn import Lawn, stroke_of
from rules.ground.places import HOME, LAWNS
from rules.ground.walking import Posture, Sibling

LawnsMail = (
    SiblingView
    | TakeTool
    | PutDown
    | LoadTool
    | Knock
    | RideStarted
    | Arrived
    | DayStarted
    | WorkView
    | SaveGame
)


class Lawns:
    """Every lawn's grass, and the tools that cut it."""

    def __init__(self, post: Post, game: SavedGame) -> None:
        self._post = post
        self._lawns = {place: Lawn(place, game.lawns.lawns.get(place)) for place in LAWNS}
        self._last_saved = {place: lawn.memory() for place, lawn in self._lawns.items()}
        self._kit = Kit(game.session.place, game.lawns.tools_along)
        self._siblings: dict[int, Sibling] = {}
        self._running: tuple[str, ...] = ()
        self._strokes = 0
        self._show_tools()
        for lawn in self._lawns.values():
            self._show(lawn)

    def receive(self, message: LawnsMail) -> None:
        match message:
            case SiblingView(sibling=sibling):
                self._follow(sibling)
            case TakeTool(sibling=number, tool=name):
                self._post(ToolTaken(number, self._kit.take(name, self._siblings[number])))
                self._show_tools()
            case PutDown(sibling=number):
                if not self._kit.held_by(number):
                    self._post(Refused(number, "Your hands are empty."))
                    return
                self._kit.put_down(self._siblings[number])
                self._show_tools()
            case LoadTool(sibling=number, vehicle=vehicle):
                self._kit.load(number, vehicle)
                self._show_tools()
            case Knock(sibling=number, place=place):
                self._post(LawnInspected(number, place, inspect(self._lawns[place].cells)))
            case RideStarted(vehicle=vehicle, trip=trip, riders=riders):
                here = (
                    s for s in self._siblings.values() if s.connected and s.place == trip.origin
                )
                last_out = all(sibling.number in riders for sibling in here)
                self._kit.drive_off(vehicle, trip.origin, riders, last_out=last_out)
                self._show_tools()
            case Arrived(vehicle=vehicle, place=place):
                self._kit.unload(vehicle, place)
                self._show_tools()
            case DayStarted():
                self._grow()
            case WorkView(running=running):
                self._running = running
            case SaveGame(sibling=number):
                self._post(PartHandedIn(self._part(self._siblings[number].place)))
            case _:
                assert_never(message)

    def _follow(self, sibling: Sibling) -> None:
        if sibling.number not in self._siblings:
            self._kit.equip(sibling.number)
            self._show_tools()
        before = self._siblings.get(sibling.number, sibling)
        self._siblings[sibling.number] = sibling
        tool = self._kit.held_by(sibling.number)
        if not tool:
            return
        if (
            sibling.posture is not Posture.STANDING
            or not sibling.connected
            or sibling.place != tool.place
        ):
            self._kit.put_down(before)
            self._show_tools()
        elif sibling.working and sibling.placed == before.placed and sibling.place in LAWNS:
            lawn, stroke = (
                self._lawns[sibling.place],
                stroke_of(tool.name, before.pose, sibling.pose),
            )
            unfinished = lawn.cut < 1
            if (load := lawn.stroke(stroke)) is not None:
                self._strokes += 1
                self._post(GrassCut(sibling.number, lawn.place, stroke))
                self._post(BladeView(sibling.number, self._strokes, load))
                self._show(lawn)
                if unfinished and lawn.cut == 1:
                    self._post(LawnFinished(lawn.place))

    def _grow(self) -> None:
        self._kit.put_away()
        self._show_tools()
        for lawn in self._lawns.values():
            lawn.grow()
            self._show(lawn)
        long = (place for place, lawn in self._lawns.items() if lawn.cut < LONG_AGAIN_UNDER)
        self._post(LawnsGrew(tuple(long)))

    def _part(self, place: str) -> LawnsPart:
        """A lawn with a job running on it is saved as it last was."""
        self._last_saved = {
            name: self._last_saved[name] if name in self._running else lawn.memory()
            for name, lawn in self._lawns.items()
        }
        along = {tool.name for tool in self._kit.tools if tool.place == place != HOME}
        return LawnsPart(tuple(sorted(along)), self._last_saved)

    def _show(self, lawn: Lawn) -> None:
        self._post(LawnView(lawn.place, lawn.cut, lawn.bands()))

    def _show_tools(self) -> None:
        self._post(ToolsView(self._kit.tools))
