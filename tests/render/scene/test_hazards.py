import dataclasses
import math

import numpy as np
import pytest

from benchmarks.shots import changing, view
from messages.lawns import HazardsView, StoneThrown
from render.scene.glazing import nearest_window, windows_in
from render.scene.kit.occasional.litter import LOOKS
from render.scene.town.lots import own_pieces
from rules.grass.loose import LOOSE_KINDS, Loose, Pane, dog_at
from rules.grass.tools import PETROL_MOWER
from rules.ground.places import LAWNS, PLACES
from tests.render.scene.easel import brightness, changed, from_above

NOON = 13 * 60
PLACE = "diazes"
PIECES = [(name, n) for name, kind in LOOSE_KINDS.items() for n in range(len(kind.pieces))]


def lying(kind, index=0, state="lying", place=PLACE):
    """Four metres off, in the long grass."""
    shot = view(PLACE, NOON, (1, 3, 1.6), (5, 3, 0), view_deg=30)
    return changing(shot, hazards=HazardsView((Loose(place, kind, index, 5, 3, state),)))


def test_every_loose_thing_has_a_model():
    assert {piece.look for kind in LOOSE_KINDS.values() for piece in kind.pieces} == set(LOOKS)


@pytest.mark.parametrize(("kind", "index"), PIECES)
def test_a_loose_thing_shows_in_long_grass_and_looks_different_wrecked(easel, kind, index):
    buried, whole, wrecked = (
        easel.paint(lying(kind, index, state)) for state in ("buried", "lying", "wrecked")
    )
    assert changed(buried, whole, by=40) > 0.001
    assert changed(whole, wrecked, by=40) > 0.001


def test_what_is_buried_or_on_another_lawn_is_not_seen_even_under_the_highlight(easel):
    buried, elsewhere = lying("lost", state="buried"), lying("stone", place="luna")
    nothing = changing(buried, hazards=HazardsView())
    plain, *others = (
        easel.paint(dataclasses.replace(shot, highlight=True))
        for shot in (nothing, buried, elsewhere)
    )
    assert [changed(plain, other, by=0) for other in others] == [0, 0]


def test_the_highlight_picks_a_stone_out_in_blue(easel):
    def blue_share(shot):
        red, _, blue = np.moveaxis(easel.paint(shot), 2, 0)
        return (blue > red + 60).mean()

    stone = lying("stone")
    assert blue_share(dataclasses.replace(stone, highlight=True)) > blue_share(stone) + 0.005


@pytest.mark.parametrize("place", LAWNS)
def test_every_house_with_a_lawn_has_a_window_to_break(place):
    windows = [window for piece in own_pieces(place) for window in windows_in(piece.standing)]
    house = PLACES[place].house
    window = nearest_window(windows, (house.door_x, house.box.y0))
    assert window.heading == pytest.approx(180)
    assert window.middle[1] == pytest.approx(house.box.y0, abs=0.15)


@pytest.mark.parametrize("hit", [(8.7, 7.5), (1, 12)], ids=["greenhouse", "house"])
def test_a_stone_flies_and_then_the_pane_is_holed(easel, hit):
    start = hit[0], hit[1] - 3
    calm = view(PLACE, NOON, (hit[0] - 1.5, hit[1] - 5, 1.6), (*hit, 1.2), view_deg=50)
    broken = changing(calm, hazards=HazardsView(panes=(Pane(PLACE, *hit),)))
    stone = StoneThrown(0, PLACE, PETROL_MOWER, start, hit)
    early, late = (
        easel.paint(dataclasses.replace(broken, lately=((stone, age_s),))) for age_s in (0.2, 0.4)
    )
    whole, holed = easel.paint(calm), easel.paint(broken)

    def blackened(pixels):
        return ((brightness(pixels) < 55) & (brightness(whole) > 80)).mean()

    assert min(changed(whole, early), changed(early, late)) > 0.0005
    assert blackened(holed) > 0.0005 > blackened(late) * 5


def test_the_dog_is_where_its_round_has_brought_it(easel):
    here, later = dog_at("parkers", NOON * 60), dog_at("parkers", NOON * 60 + 60)
    assert math.dist(here.point, later.point) > 1
    shot = from_above("parkers", NOON, *here.point, height=2.4)
    back = (*here.ahead(0.15), 0.56)
    (coat,), (grass,) = (
        easel.colours(dataclasses.replace(shot, second=shot.second + s), back) for s in (0, 60)
    )
    assert coat[0] > coat[1]
    assert grass[0] < grass[1]
