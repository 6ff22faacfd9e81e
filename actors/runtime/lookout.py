"""Gathers the owners' views into the one World that edge actors see."""

from typing import Any, NamedTuple

from messages.clock import ClockView
from messages.grandma import GazeView, PhoneView
from messages.home import ChoresView, HouseView
from messages.kinds import HOST, Message, View
from messages.lawns import HazardsView, LawnView
from messages.purse import PurseView
from messages.ride import VehiclesView
from messages.room import RoomView
from messages.saves import GameLoaded, Saved
from messages.siblings import SiblingView
from messages.sky import SkyView
from messages.together import GameJoined, LinkView, StampView
from messages.tools import BladeView, ToolsView
from messages.town import TownView
from messages.work import WorkView
from messages.world import World
from rules.ground.walking import Sibling

LookoutMail = View | Saved


class _Game(NamedTuple):
    save_id: str
    name: str
    seed: int
    me: int


class Lookout:
    def __init__(self) -> None:
        # When whatever is being said now is happening.
        self.when: ClockView | StampView = StampView(0, 0)
        self._game: _Game | None = None
        self._last_save: Saved | None = None
        self._views: dict[type[Message], Any] = {}
        self._siblings: dict[int, Sibling] = {}
        self._lawns: dict[str, LawnView] = {}
        self._blades: dict[int, BladeView] = {}

    def begin(self, game: GameLoaded | GameJoined | None) -> None:
        """Forgets the last game. The views that follow are of this one."""
        self._game = self._last_save = None
        self._views = {LinkView: LinkView(0, 0)}
        self._siblings, self._lawns, self._blades = {}, {}, {}
        if isinstance(game, GameJoined):
            self._game = _Game(game.save_id, game.name, game.seed, game.me)
        elif game:
            self._game = _Game(game.save_id, game.game.name, game.game.seed, HOST)
            self._last_save = None if game.new else Saved.of(game.game, game.save_id, step=0)

    def is_playing(self, sibling: int) -> bool:
        return sibling in self._siblings and self._siblings[sibling].connected

    def hear(self, message: Message) -> None:
        match message:
            case ClockView() | StampView():
                self.when = self._views[type(message)] = message
            case SiblingView(sibling=sibling):
                self._siblings[sibling.number] = sibling
            case LawnView(place=place):
                self._lawns = {**self._lawns, place: message}
            case BladeView(sibling=number):
                self._blades = {**self._blades, number: message}
            case View():
                self._views[type(message)] = message
            case Saved(save_id=save_id) if self._game and save_id == self._game.save_id:
                self._last_save = message

    def world(self) -> World | None:
        if not self._game:
            return None
        return World(
            save_id=self._game.save_id,
            name=self._game.name,
            seed=self._game.seed,
            me=self._game.me,
            clock=self._views[ClockView],
            sky=self._views[SkyView],
            siblings=tuple(self._siblings.values()),
            room=self._views[RoomView],
            vehicles=self._views[VehiclesView].vehicles,
            tools=self._views[ToolsView].tools,
            lawns=self._lawns,
            blades=self._blades,
            work=self._views[WorkView],
            purse=self._views[PurseView],
            can_litres=self._views[ToolsView].can_litres,
            hazards=self._views[HazardsView],
            household=self._views[HouseView].household,
            chores=self._views[ChoresView].chores,
            phone=self._views[PhoneView],
            affairs=self._views[TownView].affairs,
            gaze=self._views[GazeView],
            last_save=self._last_save,
            sent=self._views[LinkView].sent,
            confirmed=self._views[LinkView].confirmed,
        )
