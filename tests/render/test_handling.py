"""How the tools feel, and what the eyes pick."""

import math
from itertools import pairwise

import pytest
from msgspec.structs import replace

from messages.lawns import HazardsView
from render.player.body import Body
from render.player.presses import IDLE, Intent
from render.player.sight import thing_in_front
from render.scene.shot import Eye
from render.scene.still import still_world
from rules.grass.loose import Loose
from rules.grass.motor import pace
from rules.grass.tools import PETROL_MOWER, RIDE_ON, TOOL_KINDS, Tool, Wear
from rules.ground.geometry import Pose
from rules.ground.places import HOME
from rules.ground.walking import CARRY_M_S, Sibling

FRAME_S = 1 / 60
MOWING = Intent(forward=1, working=True)
MOWERS = [name for name, kind in TOOL_KINDS.items() if kind.does == "mow"]
# In the road, with room to run.
LOUIS = Sibling(0, "Louis", HOME, Pose(-20, -6, 90))


@pytest.fixture(scope="module")
def world():
    return replace(still_world(HOME, 12 * 60), siblings=(LOUIS,), tools=())


def holding(name, **state):
    body = Body(LOUIS, lambda move: None)
    body.follow(LOUIS, Tool(name, HOME, LOUIS.pose, holder=0, **state))
    return body


def metres(body, world, intent, seconds):
    start = body.pose.point
    for _ in range(round(seconds / FRAME_S)):
        body.steer(intent, FRAME_S, world)
        body.glide(FRAME_S)
    return math.dist(start, body.pose.point)


@pytest.mark.parametrize(("load", "knocks"), [(0, 0), (1, 0), (0.5, 6)])
def test_load_and_damage_slow_a_mower_by_the_rules(world, load, knocks):
    body = holding(PETROL_MOWER, wear=Wear(knocks=knocks))
    body.load = load
    metres(body, world, MOWING, 2)
    tool = Tool(PETROL_MOWER, HOME, LOUIS.pose, wear=Wear(knocks=knocks))
    assert metres(body, world, MOWING, 1) == pytest.approx(1.6 * pace(tool, load), rel=0.01)


def test_a_stalled_mower_stops_dead_while_its_bar_is_held(world):
    body = holding(PETROL_MOWER)
    metres(body, world, MOWING, 1)
    body.follow(LOUIS, Tool(PETROL_MOWER, HOME, LOUIS.pose, holder=0, stalled=True))
    assert metres(body, world, MOWING, 1) == 0
    assert (body.working, body.cutting) == (True, False)
    assert metres(body, world, Intent(forward=-1), 1) > 1


def test_a_dry_mower_is_wheeled_whatever_the_bar_does(world):
    body = holding(PETROL_MOWER, wear=Wear(fuel=0))
    metres(body, world, MOWING, 2)
    assert metres(body, world, MOWING, 1) == pytest.approx(CARRY_M_S, rel=0.01)
    assert not body.working


def test_each_mower_picks_up_in_its_own_time(world):
    shares = sorted(
        metres(holding(name), world, MOWING, 0.3) / TOOL_KINDS[name].speed_m_s for name in MOWERS
    )
    assert all(slower * 1.1 < faster for slower, faster in pairwise(shares))


def test_the_ride_on_coasts_and_steers_instead_of_sidestepping(world):
    ridden, pushed = holding(RIDE_ON), holding(PETROL_MOWER)
    for body in ridden, pushed:
        metres(body, world, MOWING, 2)
    assert metres(ridden, world, IDLE, 3) > 3 * metres(pushed, world, IDLE, 3)
    assert metres(ridden, world, Intent(right=1), 0.5) == 0
    assert ridden.pose.heading > 110
    assert ridden.eye(68).z < pushed.eye(68).z


def test_the_pitch_of_the_eyes_picks_between_stones_in_a_row(world):
    stones = tuple(Loose(HOME, "stone", n, -6, y) for n, y in enumerate((4.7, 5.9)))
    louis = replace(LOUIS, pose=Pose(-6, 4))
    mower = Tool(PETROL_MOWER, HOME, louis.pose, holder=0)
    world = replace(world, hazards=HazardsView(stones), tools=(mower,))
    picked = [
        thing_in_front(louis, Eye(-6, 4, 1.6, 0, pitch, 68), world) for pitch in (-65, -24, 9)
    ]
    assert [thing and thing.name for thing in picked] == ["stone_1", "stone_2", None]


def test_e_works_on_the_car_from_beside_its_boot(world):
    louis = replace(LOUIS, pose=Pose(4.3, 7, 90))
    picked = [thing_in_front(louis, Eye(4.3, 7, 1.6, look, -25, 68), world) for look in (90, 270)]
    assert [thing and thing.name for thing in picked] == ["car", None]
