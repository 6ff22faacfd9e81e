"""Places and rides, ready to be drawn. Each is built a step at a time, before it is needed."""

from collections.abc import Callable, Hashable, Iterable, Iterator

import numpy as np

from render.scene.gl.mesh import Mesh
from render.scene.glazing import Window, greenhouse_panes, windows_in
from render.scene.kit.forms.shape import Floats, Shape, placing
from render.scene.passes.clumps import Clumps
from render.scene.passes.lamps import Lighting
from render.scene.passes.scenery import Built, Scenery
from render.scene.passes.sward import Sward
from render.scene.route import town_along
from render.scene.shot import Shot
from render.scene.town.blocks import TOWN_FACING, TOWN_STOCK, blocks_round
from render.scene.town.lots import own_pieces, surroundings
from render.scene.town.neighbours import fittings
from render.scene.town.piece import Piece
from rules.ground.geometry import Box
from rules.ground.places import ON_THE_ROAD, PLACES
from rules.ground.vehicles import Trip

_LOT_FOCUS = np.array([0, 3, 3], np.float32)
_LOT_SHADOWS_M = 38.0
_RIDE_SHADOWS_M = 50.0
_RIDE_FOCUS_AHEAD_M = 22.0

Setting = str | Trip | None
Stock = dict[tuple[Callable[[int], Piece], int], Built]


def setting_of(shot: Shot) -> Setting:
    """Two shots with the same setting can share a stage."""
    return shot.world.trip_of(shot.me) if shot.place == ON_THE_ROAD else shot.place


def _settings_in(shot: Shot) -> list[Setting]:
    """Where anyone is or is going: a save there needs its photo."""
    trip, siblings = shot.world.trip_of(shot.me), shot.world.siblings
    places = (s.place for s in siblings if s.connected and s.place != ON_THE_ROAD)
    return [setting_of(shot), *([trip.destination] if trip else []), *places]


def _stocking(stock: Stock, wanted: Iterable[tuple[Callable[[int], Piece], int]]) -> Iterator[None]:
    for make, variety in wanted:
        if (make, variety) not in stock:
            piece = make(variety)
            yield
            if (make, variety) not in stock:
                stock[make, variety] = Built(piece)
                yield


class Stage:
    scenery: Scenery

    def __init__(self, setting: Setting, stock: Stock) -> None:
        self.place = PLACES[setting] if isinstance(setting, str) else None
        self.facing = self.place.facing if self.place else TOWN_FACING
        self.roofed: list[Box] = [r.box for r in self.place.house.rooms] if self.place else []
        self.sward: Sward | None = None
        self.clumps: Clumps | None = None
        self.windows: list[Window] = list(greenhouse_panes(self.place)) if self.place else []
        self._own: list[Built] = []
        self._batches: dict[Callable[..., Shape], tuple[Hashable, Mesh]] = {}
        # The stage is ready once these have all been taken.
        self.steps = self._build(setting, stock)

    def _build(self, setting: Setting, stock: Stock) -> Iterator[None]:
        if isinstance(setting, str):
            placements = [*surroundings(setting), *fittings(setting)]
            if PLACES[setting].lawn:
                self.sward = Sward(setting)
                yield
                self.clumps = Clumps(self.sward.plot)
                yield
            for piece in own_pieces(setting):
                yield
                self._own.append(Built(piece))
                self.windows += windows_in(piece.standing)
                yield
        else:
            placements = list(town_along(setting) if setting else blocks_round([(0, 0)]))
            yield
        yield from _stocking(stock, (placement[:2] for placement in placements))
        stocked = [(stock[p.make, p.variety], placing(p.x, p.y, 0, p.heading)) for p in placements]
        self.scenery = Scenery([*((built, placing()) for built in self._own), *stocked])

    @property
    def lot_lighting(self) -> Lighting:
        return self.scenery.placed[0].lighting

    def batch(self, make: Callable[..., Shape], arguments: tuple[Hashable, ...]) -> Mesh:
        """The mesh of `make(*arguments)`. Only the last is kept of those that each `make` makes."""
        made_from, mesh = self._batches.get(make, (None, None))
        if mesh is None or arguments != made_from:
            if mesh:
                mesh.release()
            mesh = Mesh(make(*arguments))
            self._batches[make] = arguments, mesh
        return mesh

    def shadowed(self, car: Floats | None) -> tuple[Floats, float]:
        """The middle of the ground that gets shadows, and how far they reach from it."""
        if self.place or car is None:
            return _LOT_FOCUS, _LOT_SHADOWS_M
        return car[:3] @ np.array([0, _RIDE_FOCUS_AHEAD_M, 3, 1], np.float32), _RIDE_SHADOWS_M

    def release(self) -> None:
        for built in self._own:
            built.mesh.release()
        for _, mesh in self._batches.values():
            mesh.release()
        if self.sward:
            self.sward.release()
        if self.clumps:
            self.clumps.mesh.release()


class Stages:
    def __init__(self) -> None:
        self._stock: Stock = {}
        self._stages: dict[Setting, Stage] = {}
        self._town = _stocking(self._stock, TOWN_STOCK)

    def ready(self, setting: Setting) -> Stage:
        stage = self._stage(setting)
        for _ in stage.steps:
            pass
        return stage

    def let_go(self, shot: Shot) -> None:
        """Of whatever will not be wanted."""
        for setting in self._stages.keys() - _settings_in(shot):
            self._stages.pop(setting).release()

    def prepare(self, shot: Shot) -> None:
        """Takes one step toward what may be wanted next."""
        wanted = _settings_in(shot)
        for steps in (*(self._stage(setting).steps for setting in wanted), self._town):
            for _ in steps:
                return

    def _stage(self, setting: Setting) -> Stage:
        if setting not in self._stages:
            self._stages[setting] = Stage(setting, self._stock)
        return self._stages[setting]
