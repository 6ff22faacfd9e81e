import dataclasses

import pytest
from msgspec.structs import replace

from benchmarks.shots import changing, owning, view, with_siblings
from messages.grandma import GazeView
from render.scene.still import photo_eye
from rules.ground.geometry import Pose
from rules.ground.places import CLIENTS, COTTAGE, HOME, PLACES, PROPERTIES
from rules.home.household import Household, Print
from tests.render.scene.easel import brightness, changed, from_above, on_day

NOON, NIGHT = 13 * 60, 22 * 60


def facing(place, name):
    fixture = PLACES[place].fixture(name, 0)
    return view(place, NOON, (*fixture.stand.point, 1.6), fixture.at, view_deg=50)


def from_the_photo_spot(place, minute):
    return dataclasses.replace(view(place, minute, (0, 0, 0), (0, 1, 0)), eye=photo_eye(place))


def hung(shot):
    return changing(owning(shot, shot.place), household=Household(hung=(shot.place,)))


def test_muddy_prints_darken_the_floor_of_their_own_house(easel):
    def floor(place):
        prints = (Print(place, Pose(-3, 13)),)
        shot = changing(from_above(HOME, NOON, -3, 13, 1.5), household=Household(prints))
        return brightness(easel.paint(shot))

    assert (floor(HOME) < floor(COTTAGE) * 0.7).mean() > 0.002


@pytest.mark.parametrize("place", PROPERTIES)
def test_buying_swaps_the_board_for_a_parcel_and_unwrapping_that_for_her_portrait(easel, place):
    def changes(fixture):
        shot = facing(place, fixture)
        for_sale, bought, unwrapped = (
            easel.paint(each)[100:260, 240:400] for each in (shot, owning(shot, place), hung(shot))
        )
        return changed(for_sale, bought) > 0.3, changed(bought, unwrapped) > 0.3

    assert changes("for_sale") == (True, False)
    assert changes("parcel") == (True, True)
    assert changes("portrait") == (False, True)


@pytest.mark.parametrize("place", PROPERTIES)
def test_the_portrait_that_she_posted_watches_and_winks(easel, place):
    shot = hung(facing(place, "portrait"))
    stand = PLACES[place].fixture("portrait", 0).stand

    def watching(aside_m):
        seen = with_siblings(shot, Pose(*stand.beside(aside_m, 0)))
        return easel.paint(dataclasses.replace(changing(seen, gaze=GazeView((0,))), me=0))

    assert changed(watching(-1), watching(1)) > 0.001
    assert changed(easel.paint(shot), easel.paint(dataclasses.replace(shot, wink=1))) > 0.001


@pytest.mark.parametrize("place", PROPERTIES)
def test_a_propertys_windows_are_lit_only_once_it_is_owned(easel, place):
    house = PLACES[place].house
    window = house.walls[0].openings[0]
    glass = window.at + 0.15, house.box.y0 - 0.09, 1.3
    shot = view(place, NIGHT, (window.at, house.box.y0 - 1.6, 1.6), glass)
    (dark,), (lit,) = (easel.colours(each, glass) for each in (shot, hung(shot)))
    assert lit[0] > max(dark[0] * 1.5, 220)


def test_the_party_fills_the_cottages_photo_until_its_day_is_over(easel):
    def photo(birthday, day, served=()):
        shot = on_day(owning(from_the_photo_spot(COTTAGE, NOON), COTTAGE), day)
        work = replace(shot.world.work, served=tuple((client, 1) for client in served))
        return easel.paint(changing(shot, household=Household(birthday=birthday), work=work))

    waiting = photo(None, 9)
    assert changed(waiting, photo(9, 9)) == 0
    assert changed(waiting, photo(8, 9)) > 0.03
    assert changed(waiting, photo(None, 9, CLIENTS)) > 0.003
