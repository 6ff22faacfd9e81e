import numpy as np
import pytest

from benchmarks.shots import mowing, owning, view, with_siblings
from rules.business.wares import HEAD_TORCH
from rules.ground.geometry import Pose
from rules.ground.places import HOME
from rules.ground.walking import Sibling
from rules.saving import PHOTO_SIZE
from tests.render.scene.easel import brightness, changed

NOON, NIGHT = 13 * 60, 23 * 60
PLACE = "astronomer"


def without_and_with(look, shot):
    return look(shot), look(owning(shot, HEAD_TORCH))


@pytest.mark.parametrize("passes", [0, 40], ids=["long grass", "cut grass"])
def test_the_torch_warms_the_grass_ahead_and_not_that_to_the_side(easel, passes):
    shot = mowing(PLACE, NIGHT, Pose(-7, 5, 90), passes=passes)
    (ahead, aside), (lit, still_dark) = without_and_with(
        lambda shot: easel.colours(shot, (-3.8, 5, 0.05), (-4, 8.4, 0.05), reach=8), shot
    )
    assert brightness(lit) > brightness(ahead) * 2
    assert ahead[0] < ahead[2]
    assert lit[0] > lit[2]
    assert still_dark == pytest.approx(aside, abs=2)


def test_the_torch_lights_the_middle_of_a_long_wall(easel):
    shot = mowing(HOME, NIGHT, Pose(-12, 17, 90), pitch=0)
    dark, lit = without_and_with(lambda shot: easel.paint(shot)[150:210, 290:350], shot)
    assert brightness(lit).mean() > brightness(dark).mean() * 1.3


def test_the_torch_changes_nothing_by_day(easel):
    shot = mowing(PLACE, NOON, Pose(-7, 5, 90))
    assert changed(*without_and_with(easel.paint, shot), by=0) == 0


def test_the_torch_is_off_indoors(easel):
    shot = mowing(HOME, NIGHT, Pose(-3, 11.6, 180), pitch=-10)
    assert changed(*without_and_with(easel.paint, shot), by=0) == 0


def test_another_siblings_torch_lights_where_they_look(easel):
    def lit_sides(heading):
        them = Sibling(0, "Mia", PLACE, Pose(-4, 5, heading), pitch=-25)
        shot = with_siblings(view(PLACE, NIGHT, (-4, 0.5, 3), (-4, 5, 0)), them)
        dark, lit = without_and_with(
            lambda shot: easel.colours(shot, (-7, 5, 0.1), (-1.4, 5, 0.1), reach=6), shot
        )
        return (brightness(lit) > brightness(dark) * 1.5).tolist()

    assert (lit_sides(270), lit_sides(90)) == ([True, False], [False, True])


def test_siblings_wear_it_by_day(easel):
    shot = with_siblings(view(PLACE, NOON, (-4, 3.8, 1.6), (-4, 5, 1.6)), Pose(-4, 5, 180))
    assert changed(*without_and_with(easel.paint, shot)) > 0.002


def test_its_light_is_in_a_polaroid(easel):
    def photo(shot):
        pixels = np.frombuffer(easel.scene.photograph(shot.world, PLACE), np.uint8)
        return pixels.reshape(*PHOTO_SIZE[::-1], 3).astype(float)

    shot = mowing(PLACE, NIGHT, Pose(-4, 5, 90))
    assert changed(*without_and_with(photo, shot), by=25) > 0.005
