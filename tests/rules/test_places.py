"""What a place's data promises is true of its ground."""

import math
from itertools import combinations, pairwise

import numpy as np
import pytest

from rules.grass.dew import dry_minutes
from rules.grass.plot import CELL_M, NO_GRASS, cells_under, plot_of
from rules.ground.geometry import Box, heading_to, turn_between
from rules.ground.neighbours import neighbours_of
from rules.ground.obstacles import obstacles_at, walls_at
from rules.ground.paths import path
from rules.ground.places import HOME, LAWNS, PLACES, ride_minutes
from rules.ground.things import REACH_M
from rules.ground.walking import BODY_RADIUS_M, DECK_RADIUS_M

BOTH = ("car", "van")
CLIENTS = {name: place.client for name, place in PLACES.items() if place.client}
LINES = {"S", "A", "B", "C", "D", "unfinished", "unbooked", "call", "again"}
HOME_COMFORTS = {"bed", "portrait", "paper", "mat", "calendar", "computer", "album", "workbench"}


def grass_of(place):
    return plot_of(place).zones != NO_GRASS


def grassy_share(place, box):
    xs, ys = np.mgrid[box.x0 : box.x1 : 30j, box.y0 : box.y1 : 30j]
    return cells_under(plot_of(place), xs, ys)[2].mean()


def patches(place, kind):
    return [patch.box for patch in PLACES[place].patches if patch.kind == kind]


@pytest.mark.parametrize("place", CLIENTS)
def test_a_client_has_a_door_and_a_line_for_everything(place):
    client = CLIENTS[place]
    woken = {"woken"} if client.loudest_db or client.night else set()
    assert set(client.lines) == LINES | woken | (set() if client.night else {"lemonade"})
    assert PLACES[place].porch.holds(*PLACES[place].fixture("door", 0).at[:2])
    assert PLACES[place].porch.holds(*client.at.point)


def test_no_two_clients_say_the_same_thing():
    lines = [line for client in CLIENTS.values() for line in client.lines.values()]
    assert len(set(lines)) == len(lines)


def test_no_client_is_too_far_for_the_next_booking():
    assert all(10 <= ride_minutes(HOME, place) <= 30 for place in CLIENTS)
    assert max(ride_minutes(*pair) for pair in combinations(CLIENTS, 2)) <= 35


def test_no_two_lawns_are_one_shape_however_they_are_stretched():
    def silhouette(place):
        grass = grass_of(place)
        rows, columns = (np.linspace(0, size - 1, 60).astype(int) for size in grass.shape)
        return grass[np.ix_(rows, columns)]

    shapes = {place: silhouette(place) for place in LAWNS}
    alike = [(a, b) for a, b in combinations(LAWNS, 2) if (shapes[a] != shapes[b]).mean() < 0.1]
    assert not alike


@pytest.mark.parametrize("place", PLACES)
def test_every_fixture_can_be_walked_to_and_used_from_its_stand(place):
    lot = PLACES[place]
    for fixture in lot.fixtures:
        stand, at = fixture.stand, fixture.at[:2]
        assert path(obstacles_at(place, BOTH), lot.spots["car"].point, stand.point), fixture
        assert math.dist(stand.point, at) <= REACH_M, fixture
        assert not walls_at(place).block(stand.point, at), fixture
        if not fixture.rest:
            assert abs(turn_between(stand.heading, heading_to(stand.point, at))) < 20, fixture
    assert all(math.dist(a.at, b.at) >= 0.7 for a, b in combinations(lot.fixtures, 2))


@pytest.mark.parametrize("place", [HOME, "cottage", "villa"])
def test_a_house_that_is_lived_in_has_all_the_comforts(place):
    lot = PLACES[place]
    assert {fixture.name for fixture in lot.fixtures} >= HOME_COMFORTS
    assert all(lot.indoors(lot.fixture("bed", sibling).rest) for sibling in range(4))
    assert lot.indoors(lot.spots["sofa"])
    assert grassy_share(place, Box(*lot.spots["lawn"].point * 2).grown(0.5)) == 1


@pytest.mark.parametrize("place", PLACES)
def test_there_is_room_behind_every_wheeled_tool(place):
    obstacles, spots = obstacles_at(place, BOTH), PLACES[place].spots
    for name in ("petrol_mower", "reel_mower", "battery_mower", "roller", "ride_on"):
        behind = spots[name].ahead(-1.4)
        assert obstacles.fits(spots[name].point, 0.6 if name == "ride_on" else DECK_RADIUS_M), name
        assert obstacles.fits(behind, BODY_RADIUS_M), name
        assert path(obstacles, spots["car"].point, behind), name


def test_the_okafors_lawn_is_as_shady_as_their_note_says_and_no_other_is():
    late = {place: (dry_minutes(place)[grass_of(place)] > 11 * 60 + 15).mean() for place in CLIENTS}
    assert late.pop("okafors") >= 0.85
    assert all(share < 0.3 or "after lunch" in CLIENTS[at].note for at, share in late.items())


def test_what_is_strewn_in_a_box_has_the_right_ground_to_lie_on():
    boxed = [(name, loose) for name in LAWNS for loose in PLACES[name].strewn if loose.within]
    assert {loose.kind for _, loose in boxed} == {"wildflower", "stone"}
    for place, loose in boxed:
        if loose.kind == "wildflower":
            beds = [bed.grown(-0.5) for bed in patches(place, "wildflowers")]
            assert any(np.allclose(bed, loose.within) for bed in beds)
        else:
            assert grassy_share(place, loose.within) == 1


def test_the_wildflowers_are_islands_in_the_lawn():
    for x0, y0, x1, y1 in (bed.grown(CELL_M) for bed in patches("luna", "wildflowers")):
        sides = Box(x0, y0, x1, y0), Box(x0, y1, x1, y1), Box(x0, y0, x0, y1), Box(x1, y0, x1, y1)
        assert [grassy_share("luna", side) for side in sides] == [1] * 4


def test_the_gravel_lies_between_the_lawn_and_the_greenhouse():
    (gravel,) = patches("diazes", "gravel")
    glass = next(prop for prop in PLACES["diazes"].props if prop.kind == "greenhouse")
    assert gravel.holds(*glass.at.point)
    assert grassy_share("diazes", gravel._replace(y0=gravel.y0 - 1, y1=gravel.y0 - CELL_M)) > 0.9


def test_the_colonels_stripes_run_the_short_way():
    rows, columns = grass_of("colonel").shape
    assert CLIENTS["colonel"].pattern == "towards"
    assert columns > 2 * rows


def test_a_night_job_wakes_no_neighbour():
    nights = [place for place, client in CLIENTS.items() if client.night]
    assert nights == ["astronomer", "motel"]
    assert not any(map(neighbours_of, nights))


def test_the_dog_keeps_to_the_grass_and_runs_into_nothing():
    loop, obstacles = PLACES["parkers"].dog, obstacles_at("parkers", BOTH)
    points = np.concatenate([np.linspace(*leg, 40) for leg in pairwise([*loop, loop[0]])])
    assert cells_under(plot_of("parkers"), *points.T)[2].all()
    assert all(obstacles.fits((x, y), 0.3) for x, y in points.tolist())


def test_the_birthday_has_four_metres_square_of_clear_terrace():
    terrace = Box(*PLACES["cottage"].fixture("grandma", 0).at[:2] * 2).grown(2)
    assert grassy_share("cottage", terrace) == 0
    assert not any(
        box.x0 < terrace.x1 and terrace.x0 < box.x1 and box.y0 < terrace.y1 and terrace.y0 < box.y1
        for box in PLACES["cottage"].solids()
    )
