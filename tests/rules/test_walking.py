import math
import random

import pytest

from rules.grass.tools import TOOL_KINDS
from rules.ground import walking
from rules.ground.geometry import Pose
from rules.ground.obstacles import obstacles_at
from rules.ground.paths import path
from rules.ground.places import PLACES, ride_minutes

MOWER = TOOL_KINDS["petrol_mower"]
BOTH = ("car", "van")


@pytest.mark.parametrize("place", PLACES)
def test_the_host_accepts_every_honest_step_and_there_is_always_a_way_back(place):
    dice, obstacles, lot = random.Random(place), obstacles_at(place, BOTH), PLACES[place]
    for pose in [*(fixture.stand for fixture in lot.fixtures), lot.spots["car"]]:
        for tool in [None, *TOOL_KINDS.values()] * (30 // (len(TOOL_KINDS) + 1)):
            look, aside = dice.uniform(0, 360), dice.choice([0, 0, 90, 180])
            for _ in range(20):
                speed = walking.speed_m_s(tool, working=False, sprinting=True)
                by = Pose(0, 0, (look + aside) % 360).ahead(speed / 20)
                heading = walking.steer(pose.heading, look, tool, 1 / 20)
                before, pose = pose, walking.step(obstacles, pose, by, heading, tool)
                assert walking.could_step(obstacles, before.point, pose.point)
            assert path(obstacles, pose.point, lot.spots["car"].point)


@pytest.mark.parametrize("place", PLACES)
def test_every_spot_can_be_stood_on(place):
    lot = PLACES[place]
    for pose in [*lot.spots.values(), *(fixture.stand for fixture in lot.fixtures)]:
        assert obstacles_at(place, BOTH).fits(pose.point, walking.BODY_RADIUS_M)


def test_a_mower_stops_with_its_deck_at_the_fence():
    pose = walking.step(obstacles_at("higgins", ()), Pose(-4, 4, 180), (0, -6), 180, MOWER)
    assert math.isclose(pose.ahead(MOWER.reach_m)[1], 0.16 + walking.DECK_RADIUS_M, abs_tol=0.02)


@pytest.mark.parametrize(("look", "heading"), [(85, 90), (96, 90), (70, 70), (357, 0)])
def test_a_mower_settles_on_an_axis_that_is_close(look, heading):
    assert walking.steer(45, look, MOWER, 10) == heading


def test_the_clients_are_fifteen_and_twenty_five_minutes_away():
    assert [ride_minutes("home", client) for client in ("higgins", "parkers")] == [15, 25]
