import numpy as np
import pytest

from rules.grass import dew
from rules.grass.dew import DRY_IN_SHADE_MINUTE, DRY_IN_SUN_MINUTE, dry_minutes, wetness
from rules.grass.plot import NO_GRASS, plot_of
from rules.ground.places import LAWNS
from rules.sky import Weather, weather_at
from rules.town.sprinklers import sprinkled

OPEN_AND_SHADE = np.array([DRY_IN_SUN_MINUTE, DRY_IN_SHADE_MINUTE], np.float32)


def dry_minute(place, x, y):
    plot = plot_of(place)
    return dry_minutes(place)[plot.ys.searchsorted(y), plot.xs.searchsorted(x)]


def share_dry_by(place, minute):
    return (dry_minutes(place)[plot_of(place).zones != NO_GRASS] <= minute).mean()


@pytest.mark.parametrize("place", LAWNS)
def test_all_dew_goes_between_half_past_ten_and_a_quarter_to_twelve(place):
    minutes = dry_minutes(place)
    assert (minutes.shape, minutes.dtype) == (plot_of(place).zones.shape, np.float32)
    assert (minutes.min(), minutes.max()) == (10 * 60 + 30, 11 * 60 + 45)


def test_a_tree_keeps_the_dew_to_its_west_and_not_to_its_east():
    # Grandma's house faces south, so east is +x. Her tree is at (-9.6, 3.4).
    assert dry_minute("home", -12, 4.5) == DRY_IN_SHADE_MINUTE
    assert dry_minute("home", -6, 3.4) == DRY_IN_SUN_MINUTE


def test_tall_trees_on_the_east_side_make_a_shady_lawn():
    assert share_dry_by("higgins", 10 * 60 + 30) > 0.7
    assert share_dry_by("parkers", 10 * 60 + 30) < 0.3


def test_dew_dries_steadily():
    wet = [dew.dew(minute, OPEN_AND_SHADE, 0).tolist() for minute in (420, 525, 630, 705)]
    assert np.allclose(wet, [[0.8, 0.8], [0.4, 0.505], [0, 0.211], [0, 0]], atol=0.001)


def test_rain_wets_every_cell_and_takes_two_hours_to_dry():
    day = next(
        day
        for day in range(2, 200)
        if weather_at(1, day, 800) is Weather.RAIN and weather_at(1, day, 900) is Weather.SUN
    )
    wet = [np.unique(wetness(1, day, minute, "home")).tolist() for minute in (800, 960, 1020)]
    assert wet == [[1], [0.5], [0]]
    assert dew.lawn_wetness(1, day, 800, "home") == 1


def test_a_sprinkler_soaks_what_it_reaches_and_that_dries_with_the_dew():
    watered = sprinkled(1, 1, "home") == 1
    assert 0.1 < watered.mean() < 0.5
    at_seven, at_nine = (wetness(1, 1, minute, "home") for minute in (420, 540))
    assert (at_seven[watered] == 1).all() and (at_seven[sprinkled(1, 1, "home") == 0] < 0.81).all()
    assert (at_nine[watered] > dew.dew(540, dry_minutes("home"), 0)[watered] + 0.2).all()
    assert not wetness(1, 1, DRY_IN_SHADE_MINUTE, "home").any()


def test_only_some_mornings_does_a_sprinkler_overshoot():
    assert 5 < sum(bool(sprinkled(1, day, "higgins").any()) for day in range(2, 32)) < 25
