"""What goes on around the player: weather, animals, chores, the clock in the hall, the car."""

import random
from collections.abc import Hashable, Iterator

from render.scene.route import car_speed
from render.scene.shot import Shot
from render.sound.clips import chores, machines, places
from render.sound.ear import placed
from render.sound.mixer import Mixer, Sound
from rules.grass.loose import dog_at
from rules.ground.geometry import Pose
from rules.ground.places import PLACES
from rules.home.chores import ChoreKind
from rules.sky import Weather

# Birds hand over to crickets while the sun is within this much of the horizon.
_TWILIGHT_DEG = 4.0
_BETWEEN_SONGS_S = (0.8, 4.5)
_BETWEEN_BARKS_S = (7.0, 20.0)
_SIDES = (-0.8, 0.8)
_CHORES = {
    ChoreKind.SHARPEN: chores.grinding,
    ChoreKind.REPAIR: chores.hammering,
    ChoreKind.SCRUB: chores.scrubbing,
    ChoreKind.REFUEL: chores.pouring,
    ChoreKind.LOAD: chores.stowing,
}


class Surroundings:
    def __init__(self, mixer: Mixer, dice: random.Random) -> None:
        self._mixer = mixer
        self._dice = dice
        self._next_song_s = _BETWEEN_SONGS_S[0]
        self._next_bark_s = 1.0

    def hear(self, shot: Shot, seconds: float) -> Iterator[tuple[Hashable, Sound]]:
        place = PLACES.get(shot.place)
        indoors = place is not None and place.indoors(Pose(shot.eye.x, shot.eye.y))
        yield from self._outdoors(shot, seconds, muffle=float(indoors or place is None))
        if place is None:
            yield from _car(shot)
        elif indoors:
            for prop in place.props:
                if prop.kind == "cuckoo":
                    yield "clock", placed(Sound(places.clock_ticking()), prop.at.point, shot)
        if place and place.dog:
            self._bark(shot, seconds)
        for chore in shot.world.chores:
            if chore.place == shot.place:
                at = shot.world.siblings[chore.sibling].pose.point
                yield (chore.kind, chore.sibling), placed(Sound(_CHORES[chore.kind]()), at, shot)

    def _bark(self, shot: Shot, seconds: float) -> None:
        self._next_bark_s -= seconds
        if self._next_bark_s <= 0:
            self._next_bark_s = self._dice.uniform(*_BETWEEN_BARKS_S)
            dog = dog_at(shot.place, shot.second).point
            self._mixer.play("dog", placed(Sound(places.barking()), dog, shot))

    def _outdoors(
        self, shot: Shot, seconds: float, muffle: float
    ) -> Iterator[tuple[Hashable, Sound]]:
        sky = shot.world.sky
        yield "breeze", Sound(places.breeze(), 1 - muffle / 2, muffle=muffle)
        if sky.weather is Weather.RAIN:
            for side, pan in enumerate(_SIDES):
                yield ("rain", side), Sound(places.rain(side), pan=pan, muffle=muffle)
            return
        day = min(max(0.5 + sky.sun.height / (2 * _TWILIGHT_DEG), 0.0), 1.0)
        if day < 1:
            for side, pan in enumerate(_SIDES):
                yield ("crickets", side), Sound(places.crickets(side), 1 - day, pan, muffle)
        self._next_song_s -= seconds * day
        if self._next_song_s <= 0:
            dice = self._dice
            self._next_song_s = dice.uniform(*_BETWEEN_SONGS_S)
            song = dice.randrange(places.SONGS)
            bird = Sound(places.birdsong(song), dice.uniform(0.3, 1), dice.uniform(*_SIDES), muffle)
            self._mixer.play(("bird", song), bird)


def _car(shot: Shot) -> Iterator[tuple[Hashable, Sound]]:
    trip = shot.world.trip_of(shot.me)
    speed = car_speed(trip, shot.second) if trip else 0.0
    yield "car", Sound(machines.car_engine(), 0.6 + 0.4 * speed, rate=0.75 + 0.6 * speed)
    yield "tyres", Sound(machines.tyres(), speed, rate=0.7 + 0.5 * speed)
