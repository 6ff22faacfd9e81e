"""The neighbours' days. They follow from the clock and the seed, so every sibling sees the same."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from rules import content
from rules.business.week import kind_of
from rules.calendar import BEATS_PER_S, SECONDS_PER_MINUTE, WEEKDAYS, weekday
from rules.content import Data
from rules.ground.geometry import Pose
from rules.ground.neighbours import HOUSEHOLDS, LOT_M, neighbour_plan, neighbours_of
from rules.ground.pastimes import Garden, Pastime, Route, along, length_m
from rules.ground.people import Looks
from rules.ground.places import PLACES, Place
from rules.sky import PERIOD_MINUTES, Weather, weather_at

# Those opposite and next door, who run the street's errands and are woken by its noise.
NEAREST_LOTS = 5
_WALK_M_S = 1.35
_MOW_M_S = 0.8
# Only those who live this near are out. Any farther, a household would be seen twice.
_NEIGHBOURLY_M = 2.2 * LOT_M
# These go ahead under an umbrella. Rain calls off all the rest.
_IN_ANY_WEATHER = (Pastime.TO_WORK, Pastime.FROM_WORK, Pastime.POST, Pastime.DOG, Pastime.BINS)
_WASHING = (Pastime.PEG, Pastime.UNPEG)


class _Errand(Data, frozen=True):
    pastime: Pastime
    # Counted along `neighbours_of` a place.
    lot: int
    times: tuple[str, str]
    days: str = ""
    child: int | None = None
    at: tuple[float, float] | None = None

    @property
    def minutes(self) -> tuple[int, int]:
        first, last = (int(time[:-3]) * 60 + int(time[-2:]) for time in self.times)
        return first, last


class _Routines(Data, frozen=True):
    errands: tuple[_Errand, ...]
    partners: tuple[Looks, ...]
    children: tuple[Looks, ...]
    postman: Looks

    def __post_init__(self) -> None:
        known = {name[:3] for name in WEEKDAYS}
        if any(not known.issuperset(errand.days.split()) for errand in self.errands):
            raise ValueError("an errand is on no day of the week")


_ROUTINES = content.read("routines", _Routines)
CHILDREN = _ROUTINES.children
EVERYONE = (*_ROUTINES.partners, *CHILDREN, _ROUTINES.postman, *(h.looks for h in HOUSEHOLDS))


class Step(NamedTuple):
    pose: Pose
    # How far they have come, or None while they stay at their spot.
    walked_m: float | None
    homeward: bool = False


class Outing(NamedTuple):
    """One person's time out of doors. Its seconds are the clock's."""

    pastime: Pastime
    looks: Looks
    garden: Garden
    route: Route
    leaves_s: float
    # When they reach their spot and when they leave it. With no spot, both are when it all ends.
    arrives_s: float
    turns_s: float
    returns_s: float

    def step_at(self, second: float) -> Step:
        there, spot, back = self.route.there, self.route.spot, self.route.back
        if second < self.arrives_s or not (spot and back):
            share = (second - self.leaves_s) / (self.arrives_s - self.leaves_s)
            return Step(along(there, metres := share * self.route.there_m), metres)
        if second < self.turns_s:
            return Step(spot, None)
        metres = (second - self.turns_s) * _WALK_M_S / BEATS_PER_S
        return Step(along(back, metres), metres, homeward=True)

    def done_by(self, second: float) -> float:
        """How much of the stay at the spot is over, from 0 to 1."""
        return min(1.0, max(0.0, (second - self.arrives_s) / (self.turns_s - self.arrives_s)))


@cache
def gardens_round(place: str) -> tuple[Garden, ...]:
    return tuple(Garden(neighbour_plan(variety), front) for variety, front in neighbours_of(place))


def _outing(
    pastime: Pastime,
    looks: Looks,
    garden: Garden,
    minutes: tuple[float, float],
    at: tuple[float, float] | None = None,
) -> Outing:
    leaves_s, returns_s = (minute * SECONDS_PER_MINUTE for minute in minutes)
    route = garden.route(pastime, at, (returns_s - leaves_s) / BEATS_PER_S * _MOW_M_S)
    arrives_s = turns_s = returns_s
    if route.back:
        arrives_s = leaves_s + route.there_m / _WALK_M_S * BEATS_PER_S
        turns_s = returns_s - length_m(route.back) / _WALK_M_S * BEATS_PER_S
    return Outing(pastime, looks, garden, route, leaves_s, arrives_s, turns_s, returns_s)


def _at_the_mailbox(place: Place) -> tuple[float, float]:
    """Or at the gate of a place that has none."""
    boxes = (prop.at.x for prop in place.props if prop.kind == "mailbox")
    return next(boxes, place.house.door_x) - 0.3, 20


def _planned(day: int, place: str) -> Iterator[Outing]:
    """Each household has its own pastime, and the five nearest run the street's errands too."""
    lots, gardens = neighbours_of(place), gardens_round(place)
    for (variety, front), garden in zip(lots, gardens, strict=True):
        household = HOUSEHOLDS[variety]
        reach_m = LOT_M * 1.5 if household.pastime == Pastime.STROLL else _NEIGHBOURLY_M
        if abs(front.x) < reach_m:
            first, last = (hour * 60 for hour in household.hours)
            yield _outing(Pastime(household.pastime), household.looks, garden, (first, last))
    for errand in _ROUTINES.errands if lots else ():
        if errand.days and weekday(day)[:3] not in errand.days:
            continue
        at, looks = errand.at, _ROUTINES.partners[lots[errand.lot][0] % len(_ROUTINES.partners)]
        if errand.pastime is Pastime.POST:
            at, looks = _at_the_mailbox(PLACES[place]), _ROUTINES.postman
        elif errand.child is not None:
            looks = CHILDREN[errand.child]
        yield _outing(errand.pastime, looks, gardens[errand.lot], errand.minutes, at)


@lru_cache(maxsize=8)
def outings_of(seed: int, day: int, place: str) -> tuple[Outing, ...]:
    """All of that day's that neither rain nor the Sunday lie-in calls off."""
    planned = list(_planned(day, place))

    def goes_ahead(outing: Outing) -> bool:
        # Nobody hangs out washing that would be rained on before it was taken in.
        span = [o for o in planned if o.pastime in _WASHING and outing.pastime in _WASHING]
        first = min(o.leaves_s for o in span or [outing]) // SECONDS_PER_MINUTE
        last = max(o.returns_s - 1 for o in span or [outing]) // SECONDS_PER_MINUTE
        minutes = (*range(int(first), int(last), PERIOD_MINUTES), last)
        dry = all(weather_at(seed, day, minute) is not Weather.RAIN for minute in minutes)
        up = first >= kind_of(day).lie_in_until_minute
        return up and (dry or outing.pastime in _IN_ANY_WEATHER)

    return tuple(filter(goes_ahead, planned))


def out_at(seed: int, day: int, place: str, second: float) -> list[tuple[Outing, Step]]:
    """Everyone who is out of doors, and where."""
    today = outings_of(seed, day, place)
    return [(o, o.step_at(second)) for o in today if o.leaves_s <= second < o.returns_s]
