"""What is all around the player: weather, birds, the town, chores, clocks, the vehicle."""

import random
from collections.abc import Hashable, Iterator

import numpy as np

from render.scene.route import car_speed
from render.scene.shot import Shot
from render.sound.clips import chores, machines, places, street, traffic
from render.sound.clips.stock import Recipe
from render.sound.ear import Ear, Spot
from render.sound.mixer import Group, Mixer, Sound
from rules.calendar import SECONDS_PER_MINUTE
from rules.ground.places import BICYCLE, BUS, CAR, PLACES, VAN
from rules.home.chores import ChoreKind
from rules.sky import Weather
from rules.town.hours import WINDOWS_DARK_MINUTE
from rules.town.traffic.flow import SECLUDED_SHARE

# Birds hand over to crickets while the sun is within this much of the horizon.
_TWILIGHT_DEG = 4.0
_BETWEEN_SONGS_S = (0.8, 4.5)
# By the hour: how often birds sing, and how loud the rest of the town is.
_CHORUS = (7.5, 9, 13, 17, 19.5), (5, 1.2, 0.6, 1, 1.8)
_DARK = WINDOWS_DARK_MINUTE / 60
_BUSTLE = (7, 8, 9.5, 16, 17.5, 19, _DARK - 0.1, _DARK), (0.35, 1, 0.6, 0.6, 1, 0.6, 0.35, 0)
_SIDES = (-0.8, 0.8)
_CHORES = {
    ChoreKind.SHARPEN: chores.grinding,
    ChoreKind.REPAIR: chores.hammering,
    ChoreKind.SCRUB: chores.scrubbing,
    ChoreKind.REFUEL: chores.pouring,
    ChoreKind.LOAD: chores.stowing,
}
# What drives each, with its gain when standing and its pitch, and what is heard only under way.
_RIDES: dict[str, tuple[Recipe, float, float, Recipe]] = {
    CAR: (machines.car_engine, 0.6, 1.0, machines.tyres),
    VAN: (machines.car_engine, 0.7, 0.85, machines.tyres),
    BUS: (traffic.diesel, 0.6, 0.8, traffic.bus_rattles),
    BICYCLE: (traffic.freewheel, 0.0, 0.9, traffic.rushing_air),
}


def _ambient(recipe: Recipe, gain: float, muffle: float, side: int | None = None) -> Sound:
    clip, pan = (recipe(), 0.0) if side is None else (recipe(side), _SIDES[side])
    return Sound(clip, gain, pan, muffle, group=Group.AMBIENCE)


class Surroundings:
    def __init__(self, mixer: Mixer, dice: random.Random) -> None:
        self._mixer = mixer
        self._dice = dice
        self._next_song_s = _BETWEEN_SONGS_S[0]

    def hear(self, shot: Shot, ear: Ear, seconds: float) -> Iterator[tuple[Hashable, Sound]]:
        place, muffle = PLACES.get(shot.place), ear.muffle
        yield from self._outdoors(shot, seconds, muffle)
        if place is None:
            yield from _vehicle(shot)
        elif muffle:
            for prop in place.props:
                if prop.kind == "cuckoo":
                    ticking = _ambient(places.clock_ticking, 1, 0)
                    yield "clock", ear.placed(ticking, Spot(prop.at.point))
        if shot.watch:
            yield "watch", Sound(street.watch_ticking(), shot.watch, pan=-0.3)
        for chore in shot.world.chores:
            if chore.place == shot.place:
                spot = Spot(shot.world.siblings[chore.sibling].pose.point)
                yield (chore.kind, chore.sibling), ear.placed(Sound(_CHORES[chore.kind]()), spot)

    def _outdoors(
        self, shot: Shot, seconds: float, muffle: float
    ) -> Iterator[tuple[Hashable, Sound]]:
        sky, hour = shot.world.sky, shot.second / SECONDS_PER_MINUTE / 60
        yield "breeze", _ambient(places.breeze, 1 - muffle / 2, muffle)
        far_out = shot.place in PLACES and PLACES[shot.place].secluded
        bustle = float(np.interp(hour, *_BUSTLE)) * (SECLUDED_SHARE if far_out else 1)
        yield "town", _ambient(street.murmur, bustle * (1 - 0.7 * muffle), muffle)
        if sky.weather is Weather.RAIN:
            for side in range(len(_SIDES)):
                yield ("rain", side), _ambient(places.rain, 1, muffle, side)
            return
        day = min(max(0.5 + sky.sun.height / (2 * _TWILIGHT_DEG), 0.0), 1.0)
        if day < 1:
            for side in range(len(_SIDES)):
                yield ("crickets", side), _ambient(places.crickets, 1 - day, muffle, side)
        self._next_song_s -= seconds * day * float(np.interp(hour, *_CHORUS))
        if self._next_song_s <= 0:
            dice = self._dice
            self._next_song_s = dice.uniform(*_BETWEEN_SONGS_S)
            song, gain, pan = (
                dice.randrange(places.SONGS),
                dice.uniform(0.3, 1),
                dice.uniform(*_SIDES),
            )
            bird = Sound(places.birdsong(song), gain, pan, muffle, group=Group.AMBIENCE)
            self._mixer.play(("bird", song), bird)


def _vehicle(shot: Shot) -> Iterator[tuple[Hashable, Sound]]:
    if not (vehicle := shot.world.vehicle_of(shot.me)):
        return
    speed = car_speed(vehicle.trip, shot.second) if vehicle.trip else 0.0
    drive, standing, pitch, rolling = _RIDES[vehicle.kind]
    gain, rate = standing + (1 - standing) * speed, pitch * (0.75 + 0.6 * speed)
    yield drive, Sound(drive(), gain, rate=rate, group=Group.ENGINES)
    yield rolling, Sound(rolling(), speed, rate=0.7 + 0.5 * speed, group=Group.ENGINES)
