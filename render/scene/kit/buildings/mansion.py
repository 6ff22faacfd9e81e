"""A grand house: a hipped roof, a portico as tall as the walls, and towers."""

import numpy as np

from render.scene.kit.buildings.joinery import chimney, gable_roof, porthole, window
from render.scene.kit.forms.palette import Colour
from render.scene.kit.forms.shape import Finish, Shape, join
from render.scene.kit.forms.solids import box, cone, drum, lathe, loft, polygon, slab
from rules.ground.geometry import Box
from rules.ground.places import House

_COLUMN_M = 5.6


def column(colour: Colour = "cream") -> Shape:
    block = box(colour, (0.62, 0.62, 0.2))
    shaft = lathe(colour, ((0.27, 0.2), (0.21, _COLUMN_M - 0.2)), sides=10)
    return join(block, shaft, block.at(z=_COLUMN_M - 0.2))


def tower(colour: Colour = "white") -> Shape:
    pane = window(0.9, Finish.BEDROOM, None).at(y=2.05)
    pennant = polygon("red", ((0, 0, 13.6), (1.3, 0.2, 13.95), (0, 0, 14.3))).two_sided()
    return join(
        drum(colour, 2.2, 9),
        *(drum("cream", 2.3, tall, (0, 0, z)) for z, tall in ((0, 0.5), (5.9, 0.25), (8.7, 0.3))),
        lathe("slate", ((2.75, 9), (1.5, 10.4), (0, 13.4))).finished(Finish.SHINGLES),
        cone("gold", 0.07, 1.4, (0, 0, 13.1), 4).seen_as(1),
        pennant,
        *(pane.at(z=z, heading=0).at(heading=turn) for z in (0.3, 3.2, 6) for turn in (-90, 0, 90)),
    )


def grand_roofs(house: House, porch: Box) -> Shape:
    x0, y0, x1, y1 = house.box
    top, porch_x = house.eaves_z, (porch.x0 + porch.x1) / 2
    rings = [
        [(a, b, z), (c, b, z), (c, d, z), (a, d, z)]
        for inset, z in ((-0.3, top + 0.3), (1.4, top + 2.9), (4.2, top + 3.7))
        for a, b, c, d in [house.box.grown(-inset)]
    ]
    dormer = join(
        box(house.colour, (1.2, 1.6, 1.3), (0, -0.8, 0)),
        gable_roof(1.6, 1.2, 0.45, house.roof, house.colour).at(0, -0.8, 1.3, 90),
        porthole(Finish.BEDROOM).at(z=0.75),
    ).at(heading=180)
    xs = np.linspace(x0 + 3, x1 - 3, 7).tolist()
    pediment = gable_roof(porch.y1 - porch.y0 + 2, porch.x1 - porch.x0, 2.1, house.roof, "cream")
    return join(
        slab("cream", house.box.grown(0.4), top, top + 0.3),
        loft(house.roof, rings, x1 - x0).finished(Finish.SHINGLES),
        dormer.scattered([(x, y0 - 0.05, top + 0.6) for x in xs if abs(x - porch_x) > 5]),
        chimney(2.4).scattered([(x, (y0 + y1) / 2 - 2, top + 2.8) for x in xs[::2]]),
        slab("cream", porch, _COLUMN_M, top + 0.35),
        pediment.at(porch_x, (porch.y0 + porch.y1) / 2 + 1, top + 0.35, 90),
        porthole(Finish.PARLOUR).scaled(1.4).at(porch_x, porch.y0, top + 1.2, 180),
    )
