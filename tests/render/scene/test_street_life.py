"""Each picture is set against the same moment without the thing, so that only the thing differs."""

import dataclasses
from itertools import count

import pytest
from msgspec.structs import replace

from benchmarks.shots import changing, view, with_siblings
from render.scene.glazing import best_window
from rules.business.bookings import Booking
from rules.ground.geometry import Pose
from rules.ground.places import CLIENTS, HOME, PLACES, STORE
from rules.town.affairs import Affairs, Grumble, Lemonade, lemonade_spot, note_spot
from rules.town.cat import cat_at
from rules.town.hours import PAPER_LANDS_MINUTE
from rules.town.noise import LEANS_OUT_MINUTES
from rules.town.routines import out_at
from rules.town.sprinklers import sprinkled
from rules.town.windows import rooms_lit
from tests.render.scene.easel import brightness, changed, from_above, on_day

NIGHT = 21 * 60 + 30
LAWN = (-4, 5, 1.6)


def differ(easel, one, other, by=12):
    return changed(easel.paint(one), easel.paint(other), by)


def test_the_paper_is_on_the_mat_only_once_it_has_landed(easel):
    spot = PLACES[HOME].fixture("paper", 0).at
    before, after = (
        view(HOME, PAPER_LANDS_MINUTE + late, (-2.3, 9.4, 1.2), spot, view_deg=25)
        for late in (-1, 1)
    )
    assert differ(easel, before, after, 25) > 0.02


def test_a_sprinkler_throws_over_the_hedge_and_leaves_the_grass_dark(easel):
    dry = next(day for day in count(2) if not sprinkled(0, day, HOME).any())
    spraying = view(HOME, 7 * 60 + 10, LAWN, (-14, 5, 2.5), view_deg=50)
    above_the_grass = [easel.paint(on_day(spraying, day))[:220] for day in (1, dry)]
    assert changed(*above_the_grass) > 0.005
    later = from_above(HOME, 8 * 60, -11, 6.8, height=2)
    wet, dewy = (brightness(easel.paint(on_day(later, day))).mean() for day in (1, dry))
    assert wet < dewy * 0.9


@pytest.mark.parametrize("neighbour", [0, 1])
def test_a_complaint_is_seen_from_the_lawn_and_then_is_over(easel, neighbour):
    def shows(late):
        quiet = view(HOME, NIGHT + late, LAWN, best_window(HOME, neighbour).middle)
        woken = changing(quiet, affairs=Affairs((Grumble(HOME, neighbour, 1, NIGHT),)))
        return differ(easel, quiet, woken, 60)

    assert shows(1) > 0.002
    assert shows(LEANS_OUT_MINUTES + 1) == 0


def test_yesterdays_note_lies_on_the_porch(easel):
    bare = on_day(view(HOME, 9 * 60, (-3, 8, 1.6), note_spot(HOME)), 2)
    noted = changing(bare, affairs=Affairs(notes=(Grumble(HOME, 1, 1, NIGHT),)))
    assert differ(easel, bare, noted) > 0.002


def test_a_client_comes_out_for_a_job_or_a_caller_and_has_lunch_indoors(easel):
    def shows(minute, *bookings, callers=()):
        client = CLIENTS["higgins"].at
        empty = view("higgins", minute, (*client.ahead(4), 1.4), (*client.point, 1.2), view_deg=25)
        busy = with_siblings(
            changing(empty, work=replace(empty.world.work, bookings=bookings)), *callers
        )
        return differ(easel, empty, dataclasses.replace(busy, me=0 if callers else None)) > 0.03

    job = Booking("higgins", 8 * 60)
    assert shows(10 * 60, job)
    assert not shows(12 * 60 + 30, job)
    assert shows(12 * 60 + 30, callers=[Pose(0, 9)])


def test_the_lemonade_is_yellow_until_it_is_drunk(easel):
    x, y, z = lemonade_spot("higgins")
    shot = view("higgins", 12 * 60 + 20, (x, y - 1.5, 0.9), (x, y, z))
    jug = x - 0.06, y, z + 0.1
    (full,), (empty,) = (
        easel.colours(
            changing(shot, affairs=Affairs(lemonade=Lemonade("higgins", 725, drunk))), jug
        )
        for drunk in (False, True)
    )
    assert full[0] > full[2] * 1.5
    assert empty[0] < empty[2]


def test_the_stores_red_doors_are_shut_outside_its_hours(easel):
    low_on_the_door = 0.45, 10.9, 0.6
    shot = view(STORE, 9 * 60, (0, 7, 1.6), low_on_the_door)
    (saturday,), (sunday,) = (easel.colours(on_day(shot, day), low_on_the_door) for day in (1, 2))
    assert sunday[0] > sunday[1] * 2
    assert saturday[0] < saturday[1] * 2


def test_the_house_opposite_lights_up_and_goes_dark_by_its_own_hours(easel):
    minutes = [m for m in range(19 * 60, 24 * 60) if rooms_lit(0, 1, (0, -11), m).bedroom]
    window = best_window(HOME, 0).middle
    assert window[2] > 3

    def lit(minute):
        pane = window[0] + 0.12, window[1], window[2] - 0.3
        ((red, _, blue),) = easel.colours(view(HOME, minute, LAWN, window, view_deg=8), pane)
        return red > blue * 1.3

    assert [lit(m) for m in (minutes[0] - 1, minutes[0], minutes[-1] + 1)] == [False, True, False]


def test_a_neighbour_is_much_the_same_in_one_piece_from_afar_as_jointed_from_near(easel):
    minute = 8 * 60 + 10
    x, y = out_at(0, 1, HOME, minute * 60)[0][1].pose.point

    def covers(height):
        """Against Sunday, when nobody is up."""
        shot = view(HOME, minute, (x + height, y, height / 2 + 1), (x, y, 1), view_deg=120 / height)
        middle = (easel.paint(on_day(shot, day))[:, 240:400] for day in (1, 2))
        return changed(*middle)

    near, far = covers(12), covers(14)
    assert near > 0.15
    assert far == pytest.approx(near, rel=0.25)


def test_the_cats_eyes_shine_at_night(easel):
    minute = 23 * 60 + 8.1
    cat = cat_at(0, 1, HOME, minute * 60)
    pixels = easel.paint(view(HOME, minute, LAWN, (*cat.pose.point, cat.z + 0.55), view_deg=4))
    _, green, blue = pixels.reshape(-1, 3).T
    assert ((green > 200) & (green > blue * 1.2)).mean() > 0.001


def test_the_radio_tells_the_time_and_plays_only_in_the_morning(easel):
    def radio(minute, time_s=0.0):
        shot = view(HOME, minute, (0.15, 14, 1.3), (0.15, 15, 1.15), view_deg=40)
        return dataclasses.replace(shot, time_s=time_s)

    assert differ(easel, radio(600), radio(601), 60) > 0.0005
    assert differ(easel, radio(430), radio(430, 1.2)) > 0.002
    assert differ(easel, radio(600), radio(600, 1.2)) == 0
