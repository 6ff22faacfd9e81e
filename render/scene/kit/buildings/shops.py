"""What makes a building a shop: a flat roof behind a tall front, an awning and a name."""

from itertools import pairwise

import numpy as np

from render.scene.kit.forms.palette import Colour, darker
from render.scene.kit.forms.shape import Finish, Shape, faces, join
from render.scene.kit.forms.signwriting import lettering
from render.scene.kit.forms.solids import box, card, lathe, rod, slab
from rules.ground.geometry import Box
from rules.ground.places import PORCH_ROOF_Z, House

_STRIPE_M = 0.55


def name_board(colour: Colour, text: str, width: float, height: float) -> Shape:
    """Stands on z = 0 and faces +y. Its letters light up at dusk."""
    letters = lettering("lamplight", text, width - height * 0.6, height * 0.58)
    return join(
        box("white", (width + 0.16, 0.1, height + 0.16), (0, 0, -0.08)),
        card(colour, width, height, (0, 0.07, 0)),
        letters.at(0, 0.1, height / 2).finished(Finish.BULB),
    )


def awning(colour: Colour, ground: Box) -> Shape:
    """Striped, and sloping down from the wall at the back of this ground."""
    x0, front, x1, back = ground
    edges = np.linspace(x0, x1, round((x1 - x0) / _STRIPE_M) // 2 * 2 + 2).tolist()
    low, high, stripes = PORCH_ROOF_Z - 0.1, PORCH_ROOF_Z + 0.55, []
    for number, (left, right) in enumerate(pairwise(edges)):
        nick = (right - left) * 0.22
        top = (left, front, low), (right, front, low), (right, back, high), (left, back, high)
        hem = (left + nick, front, low - 0.24), (right - nick, front, low - 0.24), top[1], top[0]
        stripes.append(faces("white" if number % 2 else colour, (top, hem), 3))
    stays = (rod("steel", 0.025, (x, front, low - 0.02), (x, back, low - 0.35)) for x in (x0, x1))
    return join(join(*stripes).two_sided(), *stays)


def shop_front(house: House, porch: Box) -> Shape:
    """All that is above the walls."""
    x0, y0, x1, y1 = house.box
    top, middle, width = house.eaves_z, (x0 + x1) / 2, min(x1 - x0 - 3, len(house.sign) * 0.72)
    coping, face = darker(house.roof, 0.1), Box(x0 - 0.1, y0 - 0.1, x1 + 0.1, y0 + 0.25)
    crest = face._replace(x0=middle - width / 2 - 0.5, x1=middle + width / 2 + 0.5)
    vent = lathe("steel", ((0.25, 0), (0.25, 1.0), (0.42, 1.05), (0, 1.4)))
    return join(
        slab(house.colour, house.box.grown(0.09), top, top + 0.5).finished(Finish.BOARDS),
        slab(coping, house.box.grown(0.2), top + 0.5, top + 0.66),
        slab(house.colour, face, top + 0.66, top + 1.4).finished(Finish.BOARDS),
        slab(coping, face.grown(0.12), top + 1.4, top + 1.56),
        slab(house.colour, crest, top + 1.56, top + 2.1).finished(Finish.BOARDS),
        slab(coping, crest.grown(0.12), top + 2.1, top + 2.28),
        name_board(house.roof, house.sign, width, 1.1).at(middle, y0 - 0.26, top + 0.72, 180),
        vent.scattered([(x0 + 2, y1 - 2, top + 0.6), (x1 - 3, y1 - 3, top + 0.6)]),
        awning(house.door, porch),
    )
