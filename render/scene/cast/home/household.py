"""What the story has left at a house: the estate agent's board, the parcel, and muddy prints."""

from functools import lru_cache

import numpy as np

from messages.kinds import HOST
from render.scene.cast.figures import standing
from render.scene.cast.home import paper, party
from render.scene.cast.picture import Picture
from render.scene.kit.forms.shape import Floats, placing
from render.scene.kit.occasional.doorstep import for_sale_board, parcel
from render.scene.passes.solids import Drawn
from render.scene.passes.specks import ovals
from rules.business.wares import WARES
from rules.ground.geometry import Pose
from rules.ground.places import COTTAGE, Place
from rules.ground.things import FOR_SALE, PARCEL
from rules.home.household import Print, homes_of

# A boot, as ovals: to the side, ahead, half the width and half the length. The last is a splash.
_BOOT_M = np.array([(0, 0.06, 0.075, 0.125), (0, -0.12, 0.062, 0.065), (0.1, 0.2, 0.025, 0.03)])
_FEET_APART_M = 0.2
# Over the rugs.
_PRINT_Z = 0.056
_MUD_INK = (0.2, 0.125, 0.07, 0.88)
_TO_THE_STREET = 180


def show(picture: Picture, place: Place) -> None:
    shot, models = picture.shot, picture.models
    household, owned = shot.world.household, shot.world.purse.owned
    if prints := household.prints_at(shot.place):
        picture.specks.append(_mud(tuple(prints)))
    if shot.place not in homes_of(owned):
        spot = Pose(*place.fixture(FOR_SALE, HOST).at[:2], _TO_THE_STREET)
        board = models(for_sale_board, WARES[shot.place].price)
        picture.add([(board, standing(spot))], spot)
        picture.casters.append(Drawn(board, board.whole(0.1), standing(spot)))
    else:
        paper.show(picture, place)
    if household.has_parcel(shot.place, owned):
        spot = Pose(*place.fixture(PARCEL, HOST).at[:2], _TO_THE_STREET)
        picture.add([(models(parcel), standing(spot))], spot)
    if shot.place == COTTAGE and household.party_is_on(shot.world.clock.day, owned):
        party.show(picture, place)


@lru_cache(maxsize=2)
def _mud(prints: tuple[Print, ...]) -> Floats:
    boots = []
    for number, mark in enumerate(prints):
        side = number % 2 * 2 - 1
        right, ahead, _, at = placing(*mark.pose.point, _PRINT_Z, mark.pose.heading + side * 7)[
            :3
        ].T
        aside, along, width, length = _BOOT_M.T[..., None]
        middles = at + right * side * (_FEET_APART_M / 2 + aside) + ahead * along
        boots.append(ovals(middles, right * width, ahead * length, _MUD_INK, 5))
    return np.vstack(boots)
