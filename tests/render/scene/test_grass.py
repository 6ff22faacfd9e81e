import dataclasses

import numpy as np
import pytest

from benchmarks.shots import mowing, view
from messages.settings import Settings
from rules.ground.geometry import Pose
from rules.ground.places import HOME
from tests.render.scene.easel import brightness, changed, from_above, roughness

NOON = 13 * 60
FEET = np.s_[260:]
# The middles of the 13th and 14th passes across grandma's lawn, which go away and come back.
AWAY_X, BACK_X = -5.0, -5.55


def on_the_lawn(minute=NOON, **more):
    return view(HOME, minute, (-5.5, 2, 1.6), (-5.5, 5, 0), **more)


def test_a_mown_pass_shows_pale_between_crisp_edges(easel):
    shot = mowing(HOME, NOON, Pose(-5.5, 6, 0))
    shot = dataclasses.replace(shot, eye=from_above(HOME, NOON, -5.5, 4, 2.1).eye, load=0)
    across = [(-5.5 + aside, 4, 0.04) for aside in (-0.6, -0.2, 0.2, 0.6)]
    left, *cut, right = brightness(easel.colours(shot, *across, reach=6))
    assert min(cut) > max(left, right) * 1.15


def test_stripes_swap_light_and_dark_as_you_turn(easel):
    def stripes(from_y):
        shot = view(HOME, NOON, (-5.3, from_y, 1.6), (-5.3, 4.5, 0), passes=15)
        return brightness(easel.colours(shot, (AWAY_X, 4.5, 0), (BACK_X, 4.5, 0), reach=4))

    one_way, other_way = (np.diff(stripes(y)).item() for y in (1, 8))
    assert one_way * other_way < -(12**2)


def test_tall_grass_sways(easel):
    still, later = (easel.paint(dataclasses.replace(on_the_lawn(), time_s=t)) for t in (0, 5))
    assert changed(still[FEET], later[FEET]) > 0.1


@pytest.mark.parametrize("x", [-5.5, -3], ids=["on the lawn", "on the path"])
def test_blades_are_drawn_wherever_you_stand(easel, x):
    pixels = easel.paint(view(HOME, NOON, (x, 5, 1.6), (x - 3, 5, 0)))
    assert roughness(pixels[150:250]) > 2


def test_each_level_of_detail_has_finer_grass_than_the_last(easel):
    def fineness(level):
        easel.scene.follow(Settings(grass_detail=level))
        return roughness(easel.paint(on_the_lawn())[150:])

    low, medium, high = map(fineness, ("low", "medium", "high"))
    assert low * 1.1 < medium < high / 1.1


def test_dew_silvers_the_morning_grass_and_lasts_in_the_shade(easel):
    def blueness(minute, x):
        shot = from_above(HOME, minute, x, 4.5, height=2)
        _, green, blue = easel.paint(shot)[150:210, 290:350].mean(axis=(0, 1))
        return blue / green

    in_the_open, under_the_tree = -6, -11.7
    assert blueness(8 * 60 + 30, in_the_open) > blueness(NOON, in_the_open) * 1.1
    assert blueness(10 * 60 + 30, in_the_open) == pytest.approx(blueness(NOON, in_the_open), 0.02)
    assert blueness(10 * 60 + 30, under_the_tree) > blueness(11 * 60 + 45, under_the_tree) * 1.03


def test_clippings_fly_only_while_the_blade_is_loaded(easel):
    loaded = mowing(HOME, NOON, Pose(-5.5, 3, 0))
    assert changed(easel.paint(loaded), easel.paint(dataclasses.replace(loaded, load=0))) > 0.002
