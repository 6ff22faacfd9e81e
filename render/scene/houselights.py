"""Which windows are lit, house by house."""

from collections.abc import Callable
from functools import cache

from render.scene.daylight import Daylight
from render.scene.shot import Shot
from rules.calendar import SECONDS_PER_MINUTE
from rules.ground.places import CLIENTS, HOMES, STORE
from rules.home.household import homes_of
from rules.town.hours import WINDOWS_DARK_MINUTE, is_locked
from rules.town.windows import DARK, Rooms, rooms_lit

# A place's own house.
_HERE = (0, 0)


def houselights(shot: Shot, light: Daylight) -> Callable[[tuple[int, int]], Rooms]:
    """For one picture, by address."""
    world, minute = shot.world, shot.second / SECONDS_PER_MINUTE
    own = _own(shot, light, minute)
    # On a wet day everyone has the parlour light on.
    gloom = Rooms(light.rain * light.windows.parlour) if minute < WINDOWS_DARK_MINUTE else DARK

    @cache
    def rooms_at(address: tuple[int, int]) -> Rooms:
        if own and address == _HERE:
            return own
        rooms = rooms_lit(world.seed, world.clock.day, address, minute)
        return rooms if any(rooms) else gloom

    return rooms_at


def _own(shot: Shot, light: Daylight, minute: float) -> Rooms | None:
    """None for a house that keeps the same hours as its neighbours."""
    place, world = shot.place, shot.world
    if place in HOMES:
        return light.windows if place in homes_of(world.purse.owned) else DARK
    if place == STORE:
        return DARK if is_locked(place, world.clock.day, minute) else light.windows
    if place in CLIENTS and CLIENTS[place].night:
        return Rooms(light.lamps, light.lamps, light.lamps)
    return None
