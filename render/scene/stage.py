"""One place, or one ride, ready to be drawn."""

import numpy as np

from render.scene.kit.forms.shape import Floats
from render.scene.passes.grass import Grass
from render.scene.passes.scenery import Scenery, Stock
from render.scene.route import crossings
from render.scene.shot import Shot
from render.scene.town.blocks import TOWN_FACING, blocks_round
from render.scene.town.lots import own_pieces, surroundings
from rules.ground.geometry import Box
from rules.ground.places import ON_THE_ROAD, PLACES
from rules.ground.vehicles import Trip

_LOT_FOCUS = np.array([0, 3, 3], np.float32)
_LOT_SHADOWS_M = 38.0
_RIDE_SHADOWS_M = 50.0
_RIDE_FOCUS_AHEAD_M = 22.0

Setting = str | Trip | None


def setting_of(shot: Shot) -> Setting:
    """Two shots with the same setting can share a stage."""
    return shot.world.trip_of(shot.me) if shot.place == ON_THE_ROAD else shot.place


class Stage:
    def __init__(self, setting: Setting, stock: Stock) -> None:
        self.setting = setting
        self.grass: Grass | None = None
        self.roofed: list[Box] = []
        if isinstance(setting, str):
            place = PLACES[setting]
            self.facing = place.facing
            self.scenery = Scenery(own_pieces(place), surroundings(setting), stock)
            self.grass = Grass(setting)
            self.roofed = [room.box for room in place.house.rooms]
        else:
            self.facing = TOWN_FACING
            self.scenery = Scenery(
                (), blocks_round(crossings(setting) if setting else [(0, 0)]), stock
            )

    def shadowed(self, car: Floats | None) -> tuple[Floats, float]:
        """The middle of the ground that gets shadows, and how far they reach from it."""
        if self.grass or car is None:
            return _LOT_FOCUS, _LOT_SHADOWS_M
        return car[:3] @ np.array([0, _RIDE_FOCUS_AHEAD_M, 3, 1], np.float32), _RIDE_SHADOWS_M

    def release(self) -> None:
        self.scenery.release()
        if self.grass:
            self.grass.release()
