import math
from itertools import count, pairwise

import pytest

from rules.calendar import BEATS_PER_S, weekday
from rules.ground.geometry import Box, box_around
from rules.ground.neighbours import LOT_M
from rules.ground.pastimes import WALKS_END_X, Pastime
from rules.ground.places import CAR_LENGTH, CAR_WIDTH, FAR_KERB_Y, HOME, NEAR_KERB_Y, PLACES
from rules.sky import Weather, weather_at
from rules.town.hours import ICE_CREAM_MINUTE, LUNCH_MINUTES, WINDOWS_DARK_MINUTE
from rules.town.routines import gardens_round, out_at, outings_of
from rules.town.timetable import BUS_STOP

STEP_S = 12
HOUR_S = 3600
SATURDAY, SUNDAY, MONDAY, TUESDAY = 1, 2, 3, 4
STREETS = [name for name, place in PLACES.items() if not place.secluded]


def rainy(seed, day):
    return [weather_at(seed, day, hour * 60) is Weather.RAIN for hour in range(6, 24, 3)]


DRY = next(seed for seed in count() if not any(any(rainy(seed, day)) for day in range(1, 8)))


def walk_of(outing):
    """The stay at the spot counts once."""
    seconds = range(round(outing.leaves_s), round(outing.returns_s), STEP_S)
    moving = (s for s in seconds if not outing.arrives_s + STEP_S < s < outing.turns_s)
    return [outing.step_at(second).pose.point for second in moving]


def doings(day, hour, seed=DRY):
    return {outing.pastime for outing, _ in out_at(seed, day, HOME, hour * HOUR_S)}


def in_the_way(place):
    """The bus stop, and on each lot all of the front but its open gate, and what stands on it."""
    yield BUS_STOP
    yield Box(-100, FAR_KERB_Y, 100, NEAR_KERB_Y)
    yield from PLACES[place].solids()
    for garden in gardens_round(place)[:9]:
        plan, front = garden
        gate_x, garage_x = plan.house.door_x, (plan.garage.x0 + plan.garage.x1) / 2
        fences = Box(-LOT_M / 2, 0, gate_x - 0.6, 0.7), Box(gate_x + 0.6, 0, LOT_M / 2, 0.7)
        car = Box(garage_x - CAR_WIDTH / 2, 5 - CAR_LENGTH / 2, garage_x + CAR_WIDTH / 2, 9)
        for box in (*fences, car, plan.trees[0].box):
            xs, ys = zip(front.beside(*box[:2]), front.beside(*box[2:]), strict=True)
            yield Box(min(xs), min(ys), max(xs), max(ys))
    yield box_around(gardens_round(place)[0].barbecue, 0.6, 0.6)


@pytest.mark.parametrize("place", STREETS)
def test_everyone_comes_and_goes_by_a_door_or_the_end_of_the_street_and_keeps_clear(place):
    boxes = [box.grown(0.15) for box in in_the_way(place)]
    outings = {(o.pastime, o.leaves_s): o for day in (1, 2, 4) for o in outings_of(DRY, day, place)}
    for outing in outings.values():
        spots, route = walk_of(outing), outing.route
        for end in spots[0], spots[-1]:
            indoors = math.dist(end, outing.garden.door.point) < 0.6
            assert indoors or abs(end[0]) > WALKS_END_X - 1, outing.pastime
        assert max(map(math.dist, spots, spots[1:], strict=False)) < 2.6 * STEP_S / BEATS_PER_S
        assert not route.spot or outing.arrives_s < outing.turns_s, outing.pastime
        for leg in (*pairwise(route.there), *pairwise(route.back or ())):
            assert not [box for box in boxes if box.crossed_by(*leg)], (outing.pastime, leg)


@pytest.mark.parametrize("day", range(1, 8))
def test_nobody_is_in_two_places_at_once_or_out_at_lunch_or_after_ten(day):
    today = sorted(outings_of(DRY, day, HOME), key=lambda outing: outing.leaves_s)
    for looks in {outing.looks for outing in today}:
        theirs = [outing for outing in today if outing.looks == looks]
        assert all(one.returns_s <= next_.leaves_s for one, next_ in pairwise(theirs))
    assert not any(out_at(DRY, day, HOME, minute * 60) for minute in LUNCH_MINUTES)
    assert max(outing.returns_s for outing in today) < WINDOWS_DARK_MINUTE * 60


@pytest.mark.parametrize("day", [SATURDAY, MONDAY, TUESDAY])
def test_no_two_hours_of_a_day_look_alike(day):
    hours = [frozenset(doings(day, hour + 0.4)) for hour in range(7, 22)]
    assert len(set(hours)) == len(hours)


def test_a_week_has_every_pastime_and_its_days_differ():
    days = {weekday(day): {o.pastime for o in outings_of(DRY, day, HOME)} for day in range(1, 8)}
    assert set().union(*days.values()) == set(Pastime)
    assert Pastime.PEG in days["Monday"] - days["Tuesday"]
    assert days["Sunday"].isdisjoint({Pastime.TO_WORK, Pastime.POST})


def test_sunday_begins_at_ten():
    first_s = min(outing.leaves_s for outing in outings_of(DRY, SUNDAY, HOME))
    assert 10 * HOUR_S <= first_s < 10.25 * HOUR_S


def test_children_are_at_the_kerb_when_the_van_comes():
    out = out_at(DRY, MONDAY, HOME, (ICE_CREAM_MINUTE + 5) * 60)
    queue = [step for outing, step in out if outing.pastime is Pastime.ICE_CREAM]
    assert [step.walked_m for step in queue] == [None] * 3
    assert all(step.pose.y - NEAR_KERB_Y < 0.6 for step in queue)


def test_rain_at_noon_calls_off_the_mornings_washing_but_not_the_dog():
    only_then = [False, False, True, False, False, False]
    seed = next(seed for seed in count() if rainy(seed, MONDAY) == only_then)
    assert Pastime.PEG in doings(MONDAY, 9.4) - doings(MONDAY, 9.4, seed)
    assert doings(MONDAY, 14.4, seed) == {Pastime.DOG} < doings(MONDAY, 14.4)


def test_nobody_lives_near_a_secluded_place():
    assert outings_of(DRY, MONDAY, "mansion") == ()
