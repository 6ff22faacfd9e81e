import dataclasses
import random

import pytest

from benchmarks.shots import riding, view, with_traffic
from render.scene.cast.traffic.in_town import met_on
from render.scene.route import STOP_M, car_pose, car_speed, crossings, rhythm_of
from render.scene.title import TRAFFIC_LOOP_S, title_shot
from render.scene.town.blocks import BLOCK_M
from rules.ground.geometry import Pose
from rules.ground.places import HOME, PLACES, ride_minutes
from rules.ground.vehicles import Trip
from rules.town.timetable import BUS_SIZE
from rules.town.traffic.passers import SIZES, Passer
from tests.render.scene.easel import brightness, changed
from tests.roads import crashes, overlap

MONDAY = 3


def trip_at(minute, origin=HOME, destination="parkers", times=1.0):
    takes_s = round(ride_minutes(origin, destination) * 60 * times)
    return Trip(origin, destination, minute * 60, minute * 60 + takes_s)


@pytest.mark.parametrize("seed", range(8))
def test_on_a_ride_no_car_touches_another_or_even_a_bus_that_is_ridden(seed):
    dice = random.Random(seed)
    trip = trip_at(dice.randint(475, 505), *dice.sample(list(PLACES), 2), (1, 1.2, 1.5)[seed % 3])
    for second in range(trip.leaves_s - 20, trip.arrives_s + 20, 7):
        passers, rider = met_on(trip, seed, MONDAY, second), car_pose(trip, second)
        assert passers and not crashes(passers)
        assert not any(overlap(rider, BUS_SIZE, car.pose, SIZES["car"]) for car in passers)


def test_on_a_ride_cars_come_into_sight_only_far_off_or_round_a_corner():
    trip, known = trip_at(480), None
    for second in range(trip.leaves_s, trip.arrives_s, 3):
        rider = car_pose(trip, second)
        seen = {car.key: car.pose for car in met_on(trip, 0, MONDAY, second)}
        for key in seen.keys() ^ (known or seen).keys():
            pose = seen.get(key) or known[key]
            near, far = sorted((abs(pose.x - rider.x), abs(pose.y - rider.y)))
            assert (near > 19 and far > 45) or far > 110
        known = seen


def test_a_ride_in_rush_hour_meets_more_cars_and_some_wait_at_its_stop_signs():
    def met(minute):
        trip = trip_at(minute)
        return [car for s in range(0, 1500, 30) for car in met_on(trip, 0, MONDAY, minute * 60 + s)]

    rush = met(480)
    assert len(rush) > 2.5 * len(met(780)) > 10 * len(met(1380))
    assert {car.pose.heading for car in rush if not car.speed_m_s} == {0, 90, 180, 270}


@pytest.mark.parametrize("times", [1, 1.5])
def test_a_ride_stands_still_for_a_second_at_each_stop_sign_however_slowly_it_goes(times):
    trip = trip_at(600, times=times)
    assert crossings(trip) == crossings(trip_at(600))
    for leg, (column, row) in enumerate(crossings(trip)[1:-1], 1):
        pulls_away_s = trip.leaves_s + leg * rhythm_of(trip).leg_s
        assert car_speed(trip, pulls_away_s - 32) == car_speed(trip, pulls_away_s - 2) == 0
        x, y = car_pose(trip, pulls_away_s - 2).point
        assert max(abs(x - column * BLOCK_M), abs(y - row * BLOCK_M)) == pytest.approx(STOP_M)


def test_the_title_has_cars_and_none_vanishes_when_they_go_round_again():
    assert any(title_shot(time_s).traffic for time_s in range(20))
    assert not title_shot(TRAFFIC_LOOP_S - 0.01).traffic and not title_shot(0).traffic


@pytest.mark.parametrize("kind", SIZES)
def test_each_kind_of_passer_is_drawn(easel, kind):
    empty = view(HOME, 13 * 60, (-20, -1, 1.6), (-20, -5, 1))
    passing = dataclasses.replace(empty, traffic=(Passer(0, kind, Pose(-20, -5, 270), 5),))
    assert changed(easel.paint(empty), easel.paint(passing)) > 0.005


def test_lamps_shine_ahead_at_night_and_red_behind_when_braking(easel):
    def lamp(minute, heading, **how):
        car = Passer(0, "car", Pose(-20, -5, heading), 5, **how)
        shot = dataclasses.replace(view(HOME, minute, (-12, -5, 1), (-20, -5, 1)), traffic=(car,))
        return easel.colours(shot, (-17.9, -4.38, 0.56))[0]

    assert brightness(lamp(23 * 60, 90)) > 220
    assert lamp(13 * 60, 270, braking=True)[0] > lamp(13 * 60, 270)[0] + 20


def test_cars_are_seen_from_a_ride(easel):
    alone = riding(8 * 60 + 10, into_s=285)
    assert changed(easel.paint(alone), easel.paint(with_traffic(alone))) > 0.002
