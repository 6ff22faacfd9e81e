"""What the town thinks of the company, and who rings because of it."""

import random
from collections.abc import Collection, Mapping

from rules.business.week import kind_of
from rules.difficulty import Difficulty
from rules.ground.places import CLIENTS

STARTING_REPUTATION = 30
LEAST_REPUTATION = 10
MOST_REPUTATION = 100
FOR_GRADE = {"S": 5, "A": 4, "B": 2, "C": 0, "D": -3}
OVERLOOKED_LATE_MINUTES = 30
LATE_DENT = 4
NO_SHOW_DENT = 5

CALLS_A_DAY = 3
CALLS_APART_MINUTES = 20
LAST_CALL_MINUTE = 19 * 60
# A lawn is long enough to ring about this many days after it was done.
RINGS_AGAIN_DAYS = 2


def changed(reputation: int, change: int) -> int:
    return max(LEAST_REPUTATION, min(MOST_REPUTATION, reputation + change))


def dent(points: int, difficulty: Difficulty) -> int:
    return round(points * difficulty.clients.times)


def change_for(grade: str, day: int, difficulty: Difficulty, *, late: bool) -> int:
    return FOR_GRADE[grade] * kind_of(day).word_times - (dent(LATE_DENT, difficulty) if late else 0)


def call_minutes(seed: int, day: int) -> list[int]:
    """From when each of today's calls may come."""
    first, last = kind_of(day).call_minutes
    dice = random.Random(f"{seed} calls {day}")
    return sorted(dice.sample(range(first, last, CALLS_APART_MINUTES), CALLS_A_DAY))


def next_caller(
    reputation: int,
    day: int,
    served: Mapping[str, int],
    busy: Collection[str],
    owned: Collection[str],
) -> str | None:
    """Whoever has just heard of the company, or else whoever has waited longest for the money."""
    keen = [
        place
        for place, client in CLIENTS.items()
        if place not in busy
        and client.reputation <= reputation
        and client.needs in (None, *owned)
        and (place not in served or day - served[place] >= RINGS_AGAIN_DAYS)
    ]

    def keenness(place: str) -> tuple[bool, int]:
        return place not in served, CLIENTS[place].pay * (day - served.get(place, 0))

    return max(keen, key=keenness, default=None)
