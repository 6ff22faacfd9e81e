"""The cat, the windows and the client on the doorstep."""

import math
from itertools import count, pairwise

import pytest

from rules.business.bookings import NIGHT_SLOT, Booking
from rules.ground.neighbours import neighbours_of
from rules.ground.places import CLIENTS, HOME, PLACES
from rules.ground.things import REACH_M
from rules.sky import Weather, weather_at
from rules.town.affairs import Lemonade
from rules.town.cat import NAP_MINUTES, Mood, cat_at, perch_at
from rules.town.doorstep import client_is_out
from rules.town.hours import WINDOWS_DARK_MINUTE, WINDOWS_LIT_MINUTE, WINDOWS_SPREAD_MINUTES
from rules.town.windows import DARK, rooms_lit

OPPOSITE = [(round(at.x), round(at.y)) for _, at in neighbours_of(HOME)[:5:2]]
EVENING = range(18 * 60, 26 * 60)


@pytest.mark.parametrize("place", [place for place in PLACES if perch_at(place)])
def test_the_cat_keeps_to_the_top_of_a_wall_and_never_jumps(place):
    lot = PLACES[place]
    walls = [b.box for b in lot.borders if b.kind == "wall"]
    walls += [prop.box for prop in lot.props if prop.kind == "brick_wall"]
    day = [cat_at(3, 1, place, second) for second in range(7 * 3600, 23 * 3600, 30)]
    assert {cat.mood for cat in day} == set(Mood)
    assert all(any(wall.holds(*cat.pose.point) for wall in walls) for cat in day)
    assert max(math.dist(a.pose.point, b.pose.point) for a, b in pairwise(day)) < 0.5


def test_the_cat_sleeps_at_noon_and_on_the_porch_in_the_rain():
    assert {cat_at(3, 1, HOME, m * 60).mood for m in NAP_MINUTES[5:]} == {Mood.SLEEPING}
    seed = next(seed for seed in count() if weather_at(seed, 2, 600) is Weather.RAIN)
    assert PLACES[HOME].porch.holds(*cat_at(seed, 2, HOME, 600 * 60).pose.point)
    assert cat_at(3, 1, "higgins", 600 * 60) is None


@pytest.mark.parametrize("seed", range(4))
def test_houses_light_up_one_by_one_and_go_dark_downstairs_first(seed):
    lit, dark = set(), set()
    for house in OPPOSITE:
        rooms = {minute: rooms_lit(seed, 1, house, minute) for minute in EVENING}
        downstairs = [minute for minute in EVENING if rooms[minute].parlour]
        upstairs = [minute for minute in EVENING if rooms[minute].bedroom]
        assert 0 <= downstairs[0] - WINDOWS_LIT_MINUTE < WINDOWS_SPREAD_MINUTES
        assert WINDOWS_DARK_MINUTE - 1 <= downstairs[-1] < upstairs[-1]
        assert upstairs[-1] < WINDOWS_DARK_MINUTE + WINDOWS_SPREAD_MINUTES
        assert rooms[EVENING[0]] == rooms[EVENING[-1]] == DARK
        lit.add(downstairs[0])
        dark.add(downstairs[-1])
    assert len(lit) == len(dark) == len(OPPOSITE)
    assert sum(rooms_lit(seed, 1, house, 23 * 60).television for house in OPPOSITE) == 1


def out(place, minute, *bookings, callers=(), lemonade=None):
    return client_is_out(place, minute, bookings, callers, lemonade)


def test_a_client_is_out_for_a_job_but_not_early_late_or_at_lunch():
    job = Booking("higgins", 8 * 60)
    hours = [hour for hour in range(7, 24) if out("higgins", hour * 60, job)]
    assert hours == [*range(8, 12), *range(13, 21)]
    assert not out("higgins", 10 * 60, Booking("parkers", 8 * 60))


def test_a_night_client_is_out_only_for_the_night():
    job = Booking("astronomer", NIGHT_SLOT)
    assert [hour for hour in range(7, 24) if out("astronomer", hour * 60, job)] == [21, 22, 23]


@pytest.mark.parametrize("place", CLIENTS)
def test_a_knock_from_as_far_as_an_arm_reaches_is_answered_at_any_hour(place):
    x, y, _ = PLACES[place].fixture("door", 0).at
    assert all(out(place, hour * 60, callers=[(x, y - REACH_M)]) for hour in (7, 12.5, 25))
    assert not out(place, 600, callers=[(x, y - 5)])


def test_lemonade_brings_a_client_out_of_lunch_for_three_minutes():
    made = Lemonade("higgins", 725)
    assert [m for m in range(725, 780) if out("higgins", m, lemonade=made)] == [725, 726, 727]
    assert not out("parkers", 725, lemonade=made)
