from itertools import permutations

import numpy as np
import pytest

from render.scene.route import car_speed, steering, town_along
from render.scene.town.grounds import landmark
from rules.ground.places import PLACES
from rules.ground.vehicles import Trip

TRIPS = [Trip(origin, destination, 0, 15 * 60) for origin, destination in permutations(PLACES, 2)]


def landmarks(trip):
    return tuple(placed.variety for placed in town_along(trip) if placed.make is landmark)


def test_every_ride_passes_landmarks_and_not_all_the_same_ones():
    assert all(len(set(landmarks(trip))) >= 2 for trip in TRIPS)
    assert len(set(map(landmarks, TRIPS))) > 2


@pytest.mark.parametrize("trip", TRIPS[:3])
def test_the_wheel_turns_smoothly_and_is_straight_at_a_stop_sign(trip):
    seconds = range(trip.leaves_s, trip.arrives_s)
    turns, speeds = (np.array([of(trip, s) for s in seconds]) for of in (steering, car_speed))
    assert abs(turns).max() > 20
    assert abs(np.diff(turns)).max() < 6
    assert abs(turns[speeds == 0]).max() < 1
