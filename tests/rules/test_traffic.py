import math
import random
from itertools import pairwise

import pytest

from rules.grass.tools import PETROL_MOWER, RIDE_ON, TOOL_KINDS, Tool
from rules.ground.geometry import Box, Pose
from rules.ground.obstacles import obstacles_at
from rules.ground.places import HOME, PLACES, STREET_REACH_X, VEHICLE_SIZES
from rules.ground.walking import SPRINT_M_S, step
from rules.town.hours import PAPER_LANDS_MINUTE
from rules.town.timetable import BUS_STANDS_AT, BUS_STANDS_S, bus_leaves_s
from rules.town.traffic.giving_way import Disc, Drivers, among, in_the_road
from rules.town.traffic.lanes import LANES, NEAR_LANE, SCREEN
from rules.town.traffic.passers import SIZES, Passer
from rules.town.traffic.schedule import CHILDREN_ON_BIKES, Street, as_scheduled, runs_coming
from tests.roads import corners, crashes, overlap

SUNDAY, MONDAY = 2, 3
STREET = Street(1, MONDAY, HOME)


def at(hour, minute=0):
    return (hour * 60 + minute) * 60


def of_kind(kind, passers):
    return [passer for passer in passers if passer.kind == kind]


def cars_by(second, day=MONDAY, place=HOME):
    """Over twenty games, in the half hour round that second."""
    spell = (second - at(0, 21)) / 30, (second + at(0, 9)) / 30
    runs = (run for seed in range(20) for run in runs_coming(Street(seed, day, place), *spell))
    return sum(run.drive.kind == "car" for run in runs)


def test_the_hour_can_be_told_from_the_traffic():
    noon = cars_by(at(13))
    assert min(cars_by(at(8, 10)), cars_by(at(17, 35))) > 4 * noon
    assert noon > 5 * cars_by(at(23))
    assert noon > 1.5 * cars_by(at(8, 10), SUNDAY)
    assert noon > 2 * cars_by(at(13), place="cottage") > 0


@pytest.mark.parametrize("place", PLACES)
def test_the_bus_stands_at_the_stop_with_its_doors_open_until_it_is_due_to_leave(place):
    street = Street(4, MONDAY, place)
    for leaves_s in (bus_leaves_s(place, at(hour)) for hour in (8, 13, 25)):
        for early_s in (-1, 1, BUS_STANDS_S - 1, BUS_STANDS_S + 1):
            standing = [
                (bus.pose.x, bus.pose.y, bus.pose.heading, bus.speed_m_s)
                for bus in of_kind("bus", as_scheduled(street, leaves_s - early_s))
                if bus.doors_open
            ]
            due = pytest.approx((*BUS_STANDS_AT.point, BUS_STANDS_AT.heading, 0))
            assert standing == [due] * (0 < early_s < BUS_STANDS_S)


def test_the_rounds_keep_their_hours():
    (kid,) = of_kind("paper_bike", as_scheduled(STREET, PAPER_LANDS_MINUTE * 60 - 45))
    assert kid.pose.x == pytest.approx(PLACES[HOME].house.door_x)
    for second in (at(8), at(15, 30)):
        (bus,) = of_kind("school_bus", as_scheduled(STREET, second))
        assert bus.doors_open and PLACES[HOME].lot.x0 < bus.pose.x < PLACES[HOME].lot.x1
        assert not of_kind("school_bus", as_scheduled(STREET._replace(day=SUNDAY), second))
    assert len(of_kind("bike", as_scheduled(STREET, at(15, 30)))) == CHILDREN_ON_BIKES
    (coming,), (serving,) = (
        of_kind("ice_cream_van", as_scheduled(STREET, at(16, minute))) for minute in (0, 10)
    )
    assert 0 < coming.speed_m_s < 5 and abs(coming.pose.x) < STREET_REACH_X
    assert serving.doors_open


@pytest.mark.parametrize("seed", range(3))
def test_with_nobody_in_the_way_every_machine_shows_the_schedule_whatever_its_frames(seed):
    dice, drivers = random.Random(seed), Drivers()
    street = Street(seed, MONDAY, dice.choice(list(PLACES)))
    for second, until in ((at(7), at(8, 40)), (at(15, 15), at(18))):
        while second < until:
            second += dice.choice((0.2, 1, 1.7, 6, 20, 55))
            assert set(drivers.at(street, second, [])) == set(as_scheduled(street, second))


def test_traffic_comes_and_goes_where_no_sibling_can_see_it():
    deepest = max(place.lot.y1 for place in PLACES.values())
    eyes = [(x * STREET_REACH_X, y) for x in (-1, 1) for y in (-11, deepest)]
    for lane in LANES:
        for end in (lane.pose(0), lane.pose(lane.length_m)):
            for x, y in corners(end, SIZES["bus"]):
                assert all(SCREEN.crossed_by(eye, (abs(x), y)) for eye in eyes)


def test_nothing_that_is_parked_where_it_belongs_is_in_the_way():
    widest = SIZES["school_bus"]
    for name, place in PLACES.items():
        for vehicle in ("car", "van"):
            parked = place.parking(vehicle)
            passing = Pose(parked.x, NEAR_LANE.y, 270)
            assert not overlap(parked, VEHICLE_SIZES[vehicle], passing, widest)
        tools = tuple(Tool(tool, name, place.spots[tool]) for tool in TOOL_KINDS)
        street, drivers = Street(0, MONDAY, name), Drivers()
        for second in range(at(15, 25), at(15, 45), 40):
            seen = drivers.at(street, second, in_the_road(name, [], tools))
        assert set(seen) == set(as_scheduled(street, second))


def test_drivers_queue_and_honk_for_a_sibling_and_then_get_back_to_the_timetable():
    drivers, louis = Drivers(), in_the_road(HOME, [(0, Pose(-20, NEAR_LANE.y))], ())
    film = [drivers.at(STREET, second, louis) for second in range(at(17, 5), at(17, 40), 2)]
    queue = [p for p in film[-1] if p.pose.y == pytest.approx(NEAR_LANE.y) and not p.speed_m_s]
    assert len(queue) >= 5 and all(passer.braking for passer in queue)
    assert 1 < queue[0].box.x0 + 20 < 3
    assert {p.key for frame in film for p in frame if p.honking} == {queue[0].key}
    speeds = [p.speed_m_s for frame in film for p in frame if p.key == queue[0].key]
    assert max(before - after for before, after in pairwise(speeds)) < 0.8

    for second in range(at(17, 40), at(18, 30), 5):
        seen = drivers.at(STREET, second, [])
    assert set(seen) == set(as_scheduled(STREET, second))


def test_a_mower_left_in_the_road_stops_the_traffic_which_gives_up_honking():
    drivers = Drivers()
    mower = in_the_road(HOME, [], (Tool(PETROL_MOWER, HOME, Pose(20, BUS_STANDS_AT.y)),))
    film = [drivers.at(STREET, second, mower) for second in range(at(13), at(14), 5)]
    honks = [any(passer.honking for passer in frame) for frame in film]
    assert any(honks) and not any(honks[-200:])
    assert all(passer.box.x1 < 20 for passer in of_kind("bus", film[-1]))


def test_a_jump_of_the_clock_leaves_out_whatever_would_stand_on_a_sibling():
    due = as_scheduled(STREET, at(8))
    (bus,) = of_kind("school_bus", due)
    drivers = Drivers()
    drivers.at(STREET, at(7), [])
    assert set(drivers.at(STREET, at(8), [Disc(*bus.pose.point, 0.3)])) == set(due) - {bus}


def test_a_sibling_cannot_walk_into_a_vehicle_but_can_walk_out_of_one():
    car, street = Passer(0, "car", Pose(-20, -5, 270), 0), obstacles_at(HOME, ())

    def walked(pose):
        for _ in range(40):
            pose = step(among(street, [car], pose.point), pose, (0, -0.1), 180, None)
        return pose.y

    assert walked(Pose(-20, -2)) > car.box.y1
    assert walked(Pose(-20, -5)) == pytest.approx(-9)


@pytest.mark.parametrize("seed", range(6))
def test_nobody_is_ever_driven_through(seed):
    dice, drivers = random.Random(seed), Drivers()
    street = Street(seed, dice.randint(1, 7), dice.choice(list(PLACES)))
    obstacles, road = obstacles_at(street.place, ("car", "van")), Box(-24, -9.6, 24, -1.6)
    held = Tool(dice.choice((PETROL_MOWER, RIDE_ON)), street.place, Pose(0, 0), holder=0)
    poses = [Pose(dice.uniform(-24, -8), -1.6, 180) for _ in range(3)]
    second, passers = (at(7, 45), at(15, 20), at(17, 15))[seed % 3], ()
    for _ in range(900):
        span_s = dice.choices((0, 1, 3, 12, 50, 200), (20, 300, 300, 100, 10, 1))[0]
        second += span_s
        for number, pose in enumerate(poses):
            heading = pose.heading + dice.gauss(0, 12) + 180 * (not road.holds(*pose.ahead(0.5)))
            stride_m = SPRINT_M_S * min(span_s, 6) / 30 * ((second // 200 + number) % 3 > 0)
            by, ways = Pose(0, 0, heading).ahead(stride_m), among(obstacles, passers, pose.point)
            poses[number] = step(ways, pose, by, heading % 360, None if number else held.kind)
        discs = in_the_road(street.place, enumerate(poses), (held,))
        before, passers = {p.key: p for p in passers}, drivers.at(street, second, discs)
        assert not crashes(passers)
        for passer in passers:
            was = before.get(passer.key, passer)
            # A sibling may swing a mower against a vehicle, but never the other way round.
            for disc in discs:
                shrunk = disc._replace(radius_m=disc.radius_m - 0.02)
                assert not shrunk.touches(passer.box) or passer.pose == was.pose
            assert not any(Disc(*pose.point, 0.25).touches(passer.box) for pose in poses)
            if span_s <= 50:
                assert math.dist(was.pose.point, passer.pose.point) <= 14 * span_s / 30 + 1e-6
