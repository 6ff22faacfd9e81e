"""The quarrel on a ride. It follows from the trip and the seed, so every rider hears the same."""

import random
from functools import lru_cache
from typing import NamedTuple

from rules import content
from rules.ground.vehicles import Trip
from rules.town.radio import RIDE_MUSIC_S, saying_s

QUARRELS = content.read("backseat", dict[str, tuple[tuple[str, ...], ...]])["quarrels"]


class Retort(NamedTuple):
    starts_s: int
    ends_s: int
    sibling: int
    # `$it` in the words stands for this sibling's name.
    at: int
    words: str


@lru_cache(maxsize=2)
def quarrel(seed: int, day: int, trip: Trip, riders: tuple[int, ...]) -> tuple[Retort, ...]:
    """None for a sibling alone, or on a ride too short for the last word."""
    if len(riders) < 2:
        return ()
    dice = random.Random(f"{seed} quarrel {day} {trip.leaves_s}")
    one, other = dice.sample(sorted(riders), 2)
    retorts, second = [], trip.leaves_s + RIDE_MUSIC_S.start
    for words in dice.choice(QUARRELS):
        retorts.append(Retort(second, second := second + saying_s(words), one, other, words))
        one, other = other, one
    return tuple(retorts) if second <= trip.arrives_s else ()
