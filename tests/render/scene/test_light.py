from itertools import pairwise

import numpy as np
import pytest

from benchmarks.shots import riding, view
from rules.ground.places import HOME, PLACES
from rules.sky import Weather
from tests.render.scene.easel import Easel, brightness, changed, from_above, roughness

NOON, GOLDEN, BLUE, NIGHT = 13 * 60, 19 * 60 + 45, 20 * 60 + 35, 23 * 60
# Grandma's house faces south, so east is +x. Her tree is at (-9.6, 3.4), her car at (5.8, 5.6).
WEST_OF_THE_CAR, EAST_OF_THE_CAR = (4.4, 5.6, 0), (7.3, 5.6, 0)
PARLOUR_WINDOW = (-6.4, 10.9, 1.25)


def street(minute, **more):
    return view(HOME, minute, (9, -6, 1.6), (-10, 4, 2), **more)


def warmth(pixels):
    red, _, blue = pixels.reshape(-1, 3).mean(axis=0)
    return red / blue


def test_shade_is_blue_grey_and_falls_west_at_nine_and_east_at_six(easel):
    (shade, sun), (evening_sun, evening_shade) = (
        easel.colours(from_above(HOME, hour * 60, 5.8, 5.6), WEST_OF_THE_CAR, EAST_OF_THE_CAR)
        for hour in (9, 18)
    )
    assert brightness(shade) < 0.85 * brightness(sun)
    assert brightness(evening_shade) < 0.85 * brightness(evening_sun)
    assert warmth(shade) < warmth(sun) * 0.9


@pytest.mark.parametrize(("place", "shaded"), [(HOME, False), ("parkers", True)])
def test_at_noon_only_a_house_that_faces_north_shades_its_front(easel, place, shaded):
    x = PLACES[place].house.door_x
    before_the_porch, at_the_gate = (x, PLACES[place].porch.y0 - 0.5, 0), (x, 1.5, 0)
    shot = from_above(place, NOON, x, 4)
    near, far = brightness(easel.colours(shot, before_the_porch, at_the_gate))
    assert (near < 0.85 * far) == shaded


@pytest.mark.parametrize("place", [*PLACES, "ride"])
def test_night_is_blue_and_never_black(easel, place):
    shot = view(place, NIGHT, (0, -5, 1.6), (-2, 10, 3)) if place in PLACES else None
    pixels = easel.paint(shot or riding(NIGHT, into_s=250))
    red, green, blue = np.median(pixels, axis=(0, 1))
    assert blue > max(red, green) or not shot
    assert np.percentile(pixels.max(axis=2), 0.5) > 20
    assert 30 < brightness(pixels).mean() < 95


def test_the_evening_turns_gold_and_then_blue(easel):
    noon, golden, blue, night = (easel.paint(street(m)) for m in (NOON, GOLDEN, BLUE, NIGHT))
    assert warmth(golden) > warmth(noon) * 1.2
    assert max(warmth(blue), warmth(night)) < 0.85 < warmth(golden)
    levels = [brightness(pixels).mean() for pixels in (noon, golden, blue, night)]
    assert levels == sorted(levels, reverse=True)


def test_the_parlour_is_lit_in_the_evening_and_dark_before_two(easel):
    def window(minute):
        return easel.colours(view(HOME, minute, (-6, 4, 1.6), PARLOUR_WINDOW), PARLOUR_WINDOW)

    assert warmth(window(NIGHT)) > 1.5
    assert max(warmth(window(NOON)), warmth(window(25 * 60 + 45))) < 1


def test_stars_come_out_unless_it_rains(easel):
    def stars(weather):
        sky = easel.paint(view(HOME, NIGHT, (0, -5, 1.6), (0, -5.1, 9), weather=weather))
        return (abs(np.diff(brightness(sky), axis=1)) > 25).sum()

    assert stars(Weather.SUN) > 40 > stars(Weather.RAIN) * 4


def test_cloud_takes_the_shadows_away_and_rain_darkens_the_ground(easel):
    def drive(weather):
        shot = from_above(HOME, 9 * 60, 5.8, 5.6, weather=weather)
        return brightness(easel.colours(shot, WEST_OF_THE_CAR, EAST_OF_THE_CAR))

    sun, cloud, rain = map(drive, (Weather.SUN, Weather.CLOUD, Weather.RAIN))
    assert np.ptp(cloud) < np.ptp(sun) / 2
    assert rain[1] < cloud[1] * 0.85


def test_fog_hides_the_far_end_of_the_street(easel):
    clear, foggy = (
        easel.paint(view(HOME, NOON, (0, -5, 1.6), (50, -5, 1.6), weather=weather))
        for weather in (Weather.SUN, Weather.FOG)
    )
    far_end = np.s_[155:185, 280:360]
    assert roughness(foggy[far_end]) < roughness(clear[far_end]) / 4


@pytest.mark.parametrize(
    ("minute", "renderer"), [(8 * 60, None), (18 * 60 + 30, None), (8 * 60, "a GPU")]
)
def test_shadows_creep_and_never_step(easel, minute, renderer):
    """The paving before the shop has nothing else on it that moves."""
    easel = Easel(renderer) if renderer else easel
    # In software the first new map is slow to come, and two must seep in whole.
    count = 150 if renderer else 210
    frames = list(easel.film(from_above("store", minute, -8, 5, height=9), count, 1))
    steps = [changed(*pair, by=25) for pair in pairwise(frames)]
    assert max(steps) < changed(frames[0], frames[-1], by=25) / 8
