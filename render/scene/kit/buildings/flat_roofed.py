"""The motel and the villa, and what the motel puts out to catch the eye."""

import numpy as np

from render.scene.kit.buildings.joinery import closed_door, lantern, window
from render.scene.kit.buildings.shops import name_board
from render.scene.kit.forms.palette import Colour, darker, paler
from render.scene.kit.forms.shape import Finish, Shape, join
from render.scene.kit.forms.signwriting import lettering
from render.scene.kit.forms.solids import ball, box, card, cushion, polygon, slab
from render.scene.kit.outdoors.garden import parasol
from render.scene.kit.outdoors.plants import bush
from rules.ground.geometry import Box
from rules.ground.places import PORCH_ROOF_Z, House

_MOTEL_ROOM_M = 4.0
_NEON_PINK = (255, 96, 170)
_NEON_BLUE = (90, 235, 230)


def motel(house: House, porch: Box) -> Shape:
    """A row of rooms under one long canopy. The middle door is the office."""
    x0, y0, x1, _ = house.box
    top, reach = house.eaves_z, int((x1 - x0) / 2 / _MOTEL_ROOM_M)
    lights = (Finish.PARLOUR, Finish.UNLIT, Finish.BEDROOM)
    rooms = (
        join(
            closed_door(house.roof if number else house.door).at(0, 0.03, 0.05),
            window(1.3, lights[number % 3], None).at(-1.7 if number <= 0 else 1.7),
            lantern().at(-0.95, 0.24, 2.05),
        ).at(house.door_x + number * _MOTEL_ROOM_M, y0, 0, 180)
        for number in range(-reach, reach + 1)
    )
    canopy = house.box._replace(y0=porch.y0).grown(0.25)
    tube = slab(_NEON_BLUE, canopy.grown(0.04), PORCH_ROOF_Z + 0.16, PORCH_ROOF_Z + 0.25)
    cooler = box("steel", (1.2, 1.0, 0.7)).scattered([(x, y0 + 3, top + 0.15) for x in (-9, 7)])
    return join(
        slab(house.colour, house.box, 0.9, top).only(slice(4)),
        slab("cream", house.box.grown(0.03), 0, 0.9).finished(Finish.BOARDS),
        *rooms,
        slab("white", canopy, PORCH_ROOF_Z, top),
        slab(house.roof, canopy.grown(0.15), top, top + 0.15),
        tube.only(slice(4)).finished(Finish.BULB).seen_as(3),
        name_board("plum", "office", 3.2, 0.8).at(house.door_x, porch.y0, top + 0.25, 180),
        cooler,
    )


def neon_sign(text: str, colour: Colour = "navy") -> Shape:
    """Its name over a row of bulbs, a star, and an arrow to the office."""
    spike = polygon("yellow", ((0.13, 0, 0), (-0.13, 0, 0), (0, 0, 0.8)))
    star = join(*(spike.scaled(1 - turn % 2 * 0.4).at(roll=turn * 45) for turn in range(8)))
    bulbs = [(x, 0.2, z) for x in np.linspace(-2, 2, 11).tolist() for z in (4.42, 5.88)]
    arrow = join(
        card("orange", 2.0, 0.22, (-0.2, 0, -0.11)),
        polygon("orange", ((0.8, 0, -0.36), (0.8, 0, 0.36), (1.45, 0, 0))),
    )
    glowing = join(
        lettering(_NEON_PINK, text, 3.8, 1.0).at(0, 0.2, 5.15),
        lettering(_NEON_BLUE, "vacancy", 2.5, 0.42).at(0, 0.16, 3.75),
        ball("lamplight", 0.07, (0, 0, 0)).scattered(bulbs),
        arrow.two_sided().at(0, 0.16, 2.85, 180),
        star.two_sided().at(-1.5, 0, 6.7),
    )
    return join(
        box("white", (0.2, 0.2, 4.4), (0.7, 0, 0)).paired(),
        box("peach", (1.8, 0.4, 0.5)),
        cushion(colour, (4.5, 0.36, 1.8), (0, 0, 4.25), 0.15),
        cushion("plum", (2.9, 0.28, 0.7), (0, 0, 3.4), 0.1),
        glowing.finished(Finish.BULB).seen_as(1.5),
    )


def drinks_machine(colour: Colour = "red") -> Shape:
    return join(
        cushion(colour, (0.9, 0.7, 1.85), bevel=0.04),
        card(paler("sky"), 0.52, 1.0, (0.1, 0.355, 0.7)).finished(Finish.SHADE),
        lettering(colour, "pop", 0.44, 0.3).at(0.1, 0.36, 1.25),
        card("black", 0.5, 0.16, (0.1, 0.355, 0.25)),
        card("white", 0.1, 0.06).scattered([(-0.3, 0.355, 1.0 + z * 0.13) for z in range(5)]),
    )


def modern_roofs(house: House, porch: Box) -> Shape:
    """A roof terrace, and a glass storey that juts out over the door."""
    x0, y0, x1, y1 = house.box
    top = house.eaves_z + 0.3
    upper = Box(porch.x0 - 1.5, porch.y0 + 0.4, x1 - 0.6, y1 - 1.5)
    wide, middle = upper.x1 - upper.x0 - 3.2, (upper.x0 + upper.x1) / 2 - 1.0
    mullions = [(x, 0.02, 0) for x in np.linspace(-wide / 2, wide / 2, 6).tolist()]
    glazing = join(
        card("glass", wide, 2.0).graded(0.62, 1.15).finished(Finish.PARLOUR),
        box("charcoal", (0.07, 0.06, 2.0)).scattered(mullions),
    )
    terrace = Box(x0, y0, upper.x0, y1 - 1.5)
    railed = np.array([0, 2, 3])
    roofed = (house.box, *(room.box for room in house.rooms if room.name == "garage"))
    return join(
        *(
            slab("white", box.grown(0.45), house.eaves_z, top - n * 0.02)
            for n, box in enumerate(roofed)
        ),
        slab("white", porch, PORCH_ROOF_Z, top + 0.02),
        slab(house.colour, upper, top - 0.1, top + 2.8),
        slab("wood", upper.grown(0.05)._replace(x0=upper.x1 - 2), top, top + 2.8).finished(
            Finish.STRIPES
        ),
        glazing.at(middle, upper.y0 - 0.02, top + 0.4, 180),
        glazing.scaled((0.7, 1, 1)).at(upper.x0 - 0.02, (upper.y0 + upper.y1) / 2, top + 0.4, 270),
        slab(darker(house.roof, 0.1), upper.grown(0.7), top + 2.8, top + 3.05),
        slab(paler("glass", 0.4), terrace, top, top + 0.8).only(railed).two_sided(),
        slab("gold", terrace.grown(0.02), top + 0.8, top + 0.87).only(railed).two_sided(),
        parasol("orange").at(x0 + 2.4, y0 + 2, top),
        bush("pink").at(x0 + 0.8, y0 + 0.8, top + 0.3),
    )
