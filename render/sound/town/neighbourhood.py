"""What is heard round a place as its day goes by. Every sibling there hears it together."""

import math
import random
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from render.scene.shot import Shot
from render.sound.clips import places, street, traffic
from render.sound.clips.stock import Recipe
from render.sound.ear import Ear, Spot
from render.sound.mixer import Group
from render.sound.noise import Noise
from rules.calendar import BEATS_PER_S, SECONDS_PER_MINUTE
from rules.grass.loose import dog_at
from rules.ground.geometry import Pose
from rules.ground.pastimes import Pastime
from rules.ground.places import HOMES, PLACES, STORE
from rules.sky import Weather
from rules.town.cat import Mood, cat_at
from rules.town.hours import (
    PAPER_LANDS_MINUTE,
    SPRINKLER_MINUTES,
    WINDOWS_DARK_MINUTE,
    Happening,
    programme,
)
from rules.town.routines import out_at
from rules.town.sprinklers import sprinklers_at

# In real seconds: each calls once in every so long, at a moment of its own choosing.
_BARKS_EVERY_S = 13
_HOOTS_EVERY_S = 30
_MIAOWS_EVERY_S = 24
_OWL_M = 30
# The cat speaks to whoever is this near, and purrs for whoever is nearer.
_MIAOWS_WITHIN_M, _PURRS_WITHIN_M = 9.0, 2.5
_SPRINKLERS_HEARD = 3
# Each with how far it carries, its speed, and whether it is heard on the way or at the spot.
_PASTIMES: dict[Pastime, tuple[Recipe, float, float, bool]] = {
    Pastime.MOW: (street.far_mower, 5, 1, True),
    Pastime.BINS: (street.bin_wheels, 4, 1, True),
    Pastime.SWEEP: (street.broom, 4, 1, False),
    Pastime.WATER: (street.trickle, 4, 0.8, False),
    Pastime.GRILL: (street.trickle, 4, 1.5, False),
    Pastime.CATCH: (traffic.children, 2, 1.05, False),
    Pastime.KITE: (traffic.children, 2, 1.1, False),
}


class Span(NamedTuple):
    """The game seconds since the last listen."""

    since: float
    until: float

    def holds(self, second: float) -> bool:
        return self.since < second <= self.until


def front_door(place: str) -> Spot:
    house = PLACES[place].house
    return Spot((house.door_x, house.box.y0 - 0.3), 5.0)


@lru_cache(maxsize=16)
def _moment(seed: int, day: int, who: str, spell: int) -> float:
    return random.Random(f"{seed} {who} {day} {spell}").uniform(0.2, 0.8)


def _calls(shot: Shot, span: Span, who: str, every_s: float) -> bool:
    spell_s = every_s * BEATS_PER_S
    spell = int(span.until // spell_s)
    return span.holds(
        (spell + _moment(shot.world.seed, shot.world.clock.day, who, spell)) * spell_s
    )


class Neighbourhood:
    def __init__(self) -> None:
        # Whether each sibling at the store was inside it.
        self._inside: dict[int, bool] = {}

    def noises(self, shot: Shot, ear: Ear, span: Span) -> Iterator[Noise]:
        world, place = shot.world, shot.place
        if int(shot.second // SECONDS_PER_MINUTE) in SPRINKLER_MINUTES:
            heads = [head[:2] for head in sprinklers_at(world.seed, world.clock.day, place)]
            for at in sorted(heads, key=lambda at: math.dist(at, ear.pose.point))[
                :_SPRINKLERS_HEARD
            ]:
                yield Noise(street.sprinkler, Spot(at, 5), at, from_s=at[0], group=Group.AMBIENCE)
        if place in HOMES and span.holds(PAPER_LANDS_MINUTE * SECONDS_PER_MINUTE):
            yield Noise(street.paper_thump, front_door(place))
        if place == STORE:
            yield from self._at_the_store(shot, span)
        yield from _neighbours(shot, span)
        yield from _cat(shot, ear, span)
        yield from _animals(shot, span)

    def _at_the_store(self, shot: Shot, span: Span) -> Iterator[Noise]:
        door = front_door(STORE)._replace(most_muffle=0.0)
        if span.holds(programme(shot.world.clock.day)[Happening.STORE_OPENS] * SECONDS_PER_MINUTE):
            yield Noise(street.bolt, door)
        were = self._inside
        self._inside = {
            one.number: one.indoors for one in shot.world.siblings if one.place == STORE
        }
        if any(were.get(number, inside) != inside for number, inside in self._inside.items()):
            yield Noise(street.shop_bell, door)


def _neighbours(shot: Shot, span: Span) -> Iterator[Noise]:
    for outing, step in out_at(shot.world.seed, shot.world.clock.day, shot.place, shot.second):
        at, whose = step.pose.point, (outing.garden.front, outing.leaves_s)
        if outing.pastime is Pastime.DOG and _calls(shot, span, "walked dog", 2 * _BARKS_EVERY_S):
            yield Noise(places.barking, Spot(at), whose)
        if outing.pastime in _PASTIMES and not step.homeward:
            what, near_m, rate, on_the_way = _PASTIMES[outing.pastime]
            if on_the_way == (step.walked_m is not None):
                # No two neighbours' mowers are in tune.
                rate *= 1 + outing.garden.front.x / 400
                yield Noise(what, Spot(at, near_m), whose, rate=rate, group=Group.AMBIENCE)


def _cat(shot: Shot, ear: Ear, span: Span) -> Iterator[Noise]:
    if cat := cat_at(shot.world.seed, shot.world.clock.day, shot.place, shot.second):
        at, metres = cat.pose.point, math.dist(cat.pose.point, ear.pose.point)
        if metres < _PURRS_WITHIN_M:
            yield Noise(street.purr, Spot(at, 1), group=Group.AMBIENCE)
        awake = cat.mood is not Mood.SLEEPING
        if awake and metres < _MIAOWS_WITHIN_M and _calls(shot, span, "cat", _MIAOWS_EVERY_S):
            yield Noise(street.miaow, Spot(at, 3), group=Group.AMBIENCE)


def _animals(shot: Shot, span: Span) -> Iterator[Noise]:
    if PLACES[shot.place].dog and _calls(shot, span, "dog", _BARKS_EVERY_S):
        yield Noise(places.barking, Spot(dog_at(shot.place, shot.second).point, 3))
    late = shot.second >= WINDOWS_DARK_MINUTE * SECONDS_PER_MINUTE
    dry = shot.world.sky.weather is not Weather.RAIN
    if late and dry and _calls(shot, span, "owl", _HOOTS_EVERY_S):
        tree = Pose(0, 0, 360 * _moment(shot.world.seed, shot.world.clock.day, "tree", 0))
        yield Noise(street.hoot, Spot(tree.ahead(_OWL_M), 14), group=Group.AMBIENCE)
