import math

import pytest

from rules.calendar import BEATS_PER_S
from rules.ground.neighbours import HOUSEHOLDS, neighbour_plan
from rules.ground.pastimes import Doing, outing

STEP_S = 10


def day_of(variety):
    first, last = (round(hour * 3600) for hour in HOUSEHOLDS[variety].hours)
    return [outing(variety, second) for second in range(first - STEP_S, last + STEP_S, STEP_S)]


@pytest.mark.parametrize("variety", range(len(HOUSEHOLDS)))
def test_a_neighbour_walks_out_of_the_door_and_back_in_and_never_jumps(variety):
    day, house = day_of(variety), neighbour_plan(variety).house
    spots = [out.pose.point for out in day if out]
    assert (day[0], day[-1]) == (None, None)
    for end in spots[0], spots[-1]:
        assert math.dist(end, (house.door_x, house.box.y0)) < 0.6
    assert max(map(math.dist, spots, spots[1:], strict=False)) < 1.3 * STEP_S / BEATS_PER_S


@pytest.mark.parametrize("variety", range(len(HOUSEHOLDS)))
def test_after_a_quiet_morning_a_neighbour_still_comes_out_by_the_door(variety):
    quiet_s, house = 10 * 3600, neighbour_plan(variety).house
    outings = ((second, outing(variety, second, quiet_s)) for second in range(0, 86400, STEP_S))
    second, first = next((second, out) for second, out in outings if out)
    assert second >= quiet_s
    assert math.dist(first.pose.point, (house.door_x, house.box.y0)) < 0.6


def test_between_them_they_walk_mow_sit_and_sleep():
    days = map(day_of, range(len(HOUSEHOLDS)))
    assert {out.doing for day in days for out in day if out} == set(Doing)
