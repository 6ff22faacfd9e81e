"""Gathers the owners' views into the one World that edge actors see."""

from typing import Any

from messages.clock import ClockView
from messages.grandma import GazeView
from messages.kinds import Message, View
from messages.lawns import BladeView, LawnView, ToolsView
from messages.ride import CarView
from messages.saves import GameLoaded, LeaveGame, Saved
from messages.siblings import SiblingView
from messages.sky import SkyView
from messages.work import WorkView
from messages.world import World
from rules.ground.walking import Sibling

LookoutMail = View | GameLoaded | LeaveGame | Saved


class Lookout:
    def __init__(self) -> None:
        self.clock = ClockView(0, 0, 0)
        self._loaded: GameLoaded | None = None
        self._last_save: Saved | None = None
        self._views: dict[type[Message], Any] = {}
        self._siblings: dict[int, Sibling] = {}
        self._lawns: dict[str, LawnView] = {}
        self._blades: dict[int, BladeView] = {}

    def begin(self, loaded: GameLoaded | None) -> None:
        """Forgets the last game. The views that follow are of this one."""
        self._loaded, self._last_save = loaded, None
        self._siblings, self._lawns, self._blades = {}, {}, {}
        if loaded and not loaded.new:
            self._last_save = Saved.of(loaded.game, loaded.save_id, step=0)

    def hear(self, message: Message) -> None:
        match message:
            case ClockView():
                self.clock = message
            case SiblingView(sibling=sibling):
                self._siblings[sibling.number] = sibling
            case LawnView(place=place):
                self._lawns = {**self._lawns, place: message}
            case BladeView(sibling=number):
                self._blades = {**self._blades, number: message}
            case View():
                self._views[type(message)] = message
            case Saved(save_id=save_id) if self._loaded and save_id == self._loaded.save_id:
                self._last_save = message

    def world(self) -> World | None:
        if not self._loaded:
            return None
        return World(
            save_id=self._loaded.save_id,
            seed=self._loaded.game.seed,
            clock=self.clock,
            sky=self._views[SkyView],
            siblings=tuple(self._siblings.values()),
            car=self._views[CarView],
            tools=self._views[ToolsView].tools,
            lawns=self._lawns,
            blades=self._blades,
            work=self._views[WorkView],
            gaze=self._views[GazeView],
            last_save=self._last_save,
        )
