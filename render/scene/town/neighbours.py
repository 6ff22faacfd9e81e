"""The neighbours' lots. Each is centred on x = 0, with its drive shut and its garden gate open."""

import random
from collections.abc import Iterator

from render.scene.kit.buildings.houses import closed_garage, porch_bulb, solid_house
from render.scene.kit.forms.shape import Finish, Shape, join
from render.scene.kit.forms.solids import sheet, slab
from render.scene.kit.indoors.furniture import chair
from render.scene.kit.moving.cars import parked_car
from render.scene.kit.outdoors import chores, garden
from render.scene.kit.outdoors.plants import bush, hedge
from render.scene.kit.props import prop_shape
from render.scene.town.piece import Lamp, Piece, Placement
from render.scene.town.street import CAR_COLOURS, LAWNS_SEEN_AS_M, gate
from rules.ground.geometry import Box
from rules.ground.neighbours import HOUSEHOLDS, LOT_M, neighbour_plan
from rules.ground.places import House
from rules.town.routines import gardens_round

PORCH_LIGHT_REACH_M = 7.5
# Each of its two leaves.
_OPEN_GATE_M = 0.6


def _frontage(variety: int, path: Box, drive: Box) -> Shape:
    """Hedge or fence, with a gate at each gap."""
    gaps = path, drive
    edges = [-LOT_M / 2, *sorted(x for gap in gaps for x in (gap.x0, gap.x1)), LOT_M / 2]
    runs = (
        hedge(Box(x0, 0, x1, 0.7), 1.0, 1.3)
        if variety % 3 == 1
        else garden.fence(Box(x0, 0.1, x1, 0.1), "pine" if variety % 3 else "white", flat=True)
        for x0, x1 in zip(edges[::2], edges[1::2], strict=True)
    )
    shut = gate(drive.x1 - drive.x0).at((drive.x0 + drive.x1) / 2, 0.1)
    swung = gate(_OPEN_GATE_M).at(0, _OPEN_GATE_M / 2, 0, 90)
    return join(*runs, shut, swung.scattered([(x, 0.1, 0) for x in (path.x0, path.x1)]))


def _shrubs(dice: random.Random, house: House, porch: Box) -> Shape:
    x0, y0, x1, _ = house.box
    spots = (x0 + 0.6, porch.x0 - 0.8, porch.x1 + 0.8, x1 - 0.6)
    colours = ("hedge", "leaf", "hedge", "pink")
    return join(*(bush(dice.choice(colours)).at(x, y0 - 0.8, 0, x * 50) for x in spots))


def neighbour(variety: int) -> Piece:
    dice, plan = random.Random(variety), neighbour_plan(variety)
    house, porch, garage, trees, side = plan
    half, front, garage_x = LOT_M / 2, house.box.y0, (garage.x0 + garage.x1) / 2
    path = Box(house.door_x - 0.6, 0, house.door_x + 0.6, porch.y0)
    drive = Box(garage_x - 1.6, 0, garage_x + 1.6, garage.y0)
    pastime = (garden.parasol, garden.swing, garden.birdbath, garden.flamingo)[variety % 4]
    parts = [
        solid_house(house, porch),
        closed_garage(house, garage),
        slab("stone", porch, 0, 0.1),
        garden.post().scattered(
            [(x, porch.y0 + 0.12, 0) for x in (porch.x0 + 0.12, porch.x1 - 0.12)]
        ),
        _frontage(variety, path, drive),
        _shrubs(dice, house, porch),
        *map(prop_shape, trees),
        hedge(Box(half - 0.75, 0.8, half - 0.05, LOT_M), 1.2, 3),
        slab("pine", Box(-half + 0.05, 0.2, -half + 0.12, LOT_M), 0, 1).finished(Finish.STRIPES),
        garden.mailbox(dice.choice(CAR_COLOURS)).at(path.x1 + 0.5, 0.4, 0.15, 180),
        garden.bin_().at(garage_x - side * 2, garage.y0 - 0.6),
        pastime().at(house.door_x + (2.8 if house.door_x * side < 3 else -3.2) * side, 3.9, 0, 170),
    ]
    parts.append(chair("white").at(*plan.chair.point, 0.1, plan.chair.heading))
    if HOUSEHOLDS[variety].pastime == "nap":
        parts.append(garden.lounger().at(*plan.lounger.point, 0, plan.lounger.heading))
    if variety % 5 < 3:
        parts.append(parked_car(CAR_COLOURS[variety % 6]).at(garage_x, 5, 0, 180 * (variety % 2)))
    lawn = sheet("turf", Box(-half, 0, half, front), 0, (1.1, 2.6))
    stripes = (lawn.corners[..., 0].mean(axis=1, keepdims=True) + half) // 1.1 % 2
    tiled = join(
        garden.paving("paving", path, 0.03, 1.2),
        garden.paving("stone", drive, 0.03, 3.0),
        lawn.shaded(0.95 + 0.1 * stripes),
        sheet("turf", Box(-half, front, half, LOT_M), 0, 7),
    )
    floor = tiled.seen_as(LAWNS_SEEN_AS_M)
    return Piece(join(*parts), floor, (Lamp(*porch_bulb(house), PORCH_LIGHT_REACH_M),))


def _clothes_line(_: int) -> Piece:
    return Piece(chores.clothes_line())


def _barbecue(_: int) -> Piece:
    return Piece(chores.barbecue())


def fittings(place: str) -> Iterator[Placement]:
    """What the house opposite needs for its errands."""
    for opposite in gardens_round(place)[:1]:
        for make, at in (_clothes_line, opposite.washing_line), (_barbecue, opposite.barbecue):
            yield Placement(make, 0, at.x, at.y, at.heading)
