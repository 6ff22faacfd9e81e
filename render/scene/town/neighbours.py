"""The neighbours' lots, made up from their number. Each is centred on x = 0 and shut in front."""

import random

from render.scene.kit.buildings.houses import closed_garage, porch_bulb, solid_house
from render.scene.kit.forms.shape import Finish, Shape, join
from render.scene.kit.forms.solids import sheet, slab
from render.scene.kit.moving.cars import parked_car
from render.scene.kit.outdoors import garden
from render.scene.kit.outdoors.plants import bush, fir, hedge, round_tree, tree
from render.scene.town.piece import Lamp, Piece
from render.scene.town.street import CAR_COLOURS, LOT_M, gate
from rules.ground.geometry import Box
from rules.ground.places import House

_HOUSES = (
    ("rose", "slate", 2),
    ("mint", "cocoa", 1),
    ("white", "terracotta", 2),
    ("peach", "moss", 1),
    ("sky", "plum", 1),
    ("brick", "charcoal", 2),
    ("cream", "teal", 1),
    ("sage", "brick", 2),
    ("white", "navy", 1),
    ("butter", "slate", 2),
    ("teal", "charcoal", 1),
    ("lilac", "cocoa", 2),
)
NEIGHBOURS = len(_HOUSES)
PORCH_LIGHT_REACH_M = 7.5


def _frontage(variety: int, gaps: list[Box]) -> Shape:
    """Hedge or fence, with a gate at each gap."""
    edges = [-LOT_M / 2, *sorted(x for gap in gaps for x in (gap.x0, gap.x1)), LOT_M / 2]
    runs = (
        hedge(Box(x0, 0, x1, 0.7), 1.0, 1.3)
        if variety % 3 == 1
        else garden.fence(Box(x0, 0.1, x1, 0.1), "pine" if variety % 3 else "white", flat=True)
        for x0, x1 in zip(edges[::2], edges[1::2], strict=True)
    )
    return join(*runs, *(gate(gap.x1 - gap.x0).at((gap.x0 + gap.x1) / 2, 0.1) for gap in gaps))


def _greenery(dice: random.Random, house: House, porch: Box, side: int) -> Shape:
    """`side` is the sign of x on the side away from the drive."""
    x0, y0, x1, _ = house.box
    front = tree(dice.choice(("leaf", "lime", "leaf", "pink", "amber")))
    backs = (fir(), round_tree(), round_tree("hedge"), round_tree("lime"))
    shrubs = (x0 + 0.6, porch.x0 - 0.8, porch.x1 + 0.8, x1 - 0.6)
    return join(
        front.scaled(dice.uniform(0.85, 1.15)).at(side * 7, dice.uniform(3, 5), 0, side * 70),
        *(dice.choice(backs).scaled(dice.uniform(1.1, 1.6)).at(x, 20.5) for x in (-7.5, 7.5)),
        *(
            bush(dice.choice(("hedge", "leaf", "hedge", "pink"))).at(x, y0 - 0.8, 0, x * 50)
            for x in shrubs
        ),
    )


def neighbour(variety: int) -> Piece:
    dice, (walls, roof, storeys) = random.Random(variety), _HOUSES[variety]
    side, half = (1 if variety % 4 < 2 else -1), LOT_M / 2
    middle, width, front = side * 2.2, dice.uniform(9, 11.5), dice.uniform(8, 10)
    ground = Box(middle - width / 2, front, middle + width / 2, front + dice.uniform(7, 8.5))
    house = House(ground, middle + dice.choice((-2, 0, 2)), walls, roof, storeys)
    porch_m = dice.uniform(1.3, 2.3)
    porch = Box(house.door_x - porch_m, front - 1.6, house.door_x + porch_m, front)
    path = Box(house.door_x - 0.6, 0, house.door_x + 0.6, porch.y0)
    garage_x = middle - side * (width / 2 + 2)
    garage = Box(garage_x - 2, front + 1.2, garage_x + 2, ground.y1 - 0.4)
    drive = Box(garage_x - 1.6, 0, garage_x + 1.6, garage.y0)
    pastime = (garden.parasol, garden.swing, garden.birdbath, garden.flamingo)[variety % 4]
    parts = [
        solid_house(house, porch),
        closed_garage(house, garage),
        slab("stone", porch, 0, 0.1),
        garden.post().scattered(
            [(x, porch.y0 + 0.12, 0) for x in (porch.x0 + 0.12, porch.x1 - 0.12)]
        ),
        _frontage(variety, [path, drive]),
        _greenery(dice, house, porch, side),
        hedge(Box(half - 0.75, 0.8, half - 0.05, LOT_M), 1.2, 3),
        slab("pine", Box(-half + 0.05, 0.2, -half + 0.12, LOT_M), 0, 1).finished(Finish.STRIPES),
        garden.mailbox(dice.choice(CAR_COLOURS)).at(path.x1 + 0.5, 0.4, 0.15, 180),
        garden.bin_().at(garage_x - side * 2, garage.y0 - 0.6),
        pastime().at(house.door_x + (2.8 if house.door_x * side < 3 else -3.2) * side, 3.6, 0, 170),
    ]
    if variety % 5 < 3:
        parts.append(parked_car(CAR_COLOURS[variety % 6]).at(garage_x, 5, 0, 180 * (variety % 2)))
    lawn = sheet("turf", Box(-half, 0, half, front), 0, (1.1, 2.6))
    stripes = (lawn.corners[..., 0].mean(axis=1, keepdims=True) + half) // 1.1 % 2
    floor = join(
        garden.paving("paving", path, 0.03, 1.2),
        garden.paving("stone", drive, 0.03, 3.0),
        lawn.shaded(0.95 + 0.1 * stripes),
        sheet("turf", Box(-half, front, half, LOT_M), 0, 7),
    )
    return Piece(join(*parts), floor, (Lamp(*porch_bulb(house), PORCH_LIGHT_REACH_M),))
