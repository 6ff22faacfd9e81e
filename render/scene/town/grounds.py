"""What lies and stands round a building, from the data of a place or of a landmark."""

from collections.abc import Iterable, Iterator

import numpy as np

from render.scene.kit.buildings.houses import porch_bulb, solid_house
from render.scene.kit.forms.palette import blend, paler
from render.scene.kit.forms.shape import Finish, Floats, Shape, join
from render.scene.kit.forms.solids import sheet, slab
from render.scene.kit.outdoors.garden import GRAVEL, fence, garden_wall, paving, pebbles
from render.scene.kit.outdoors.plants import flower, flower_bed, hedge
from render.scene.kit.outdoors.waterside import pool
from render.scene.kit.props import prop_shape
from render.scene.town.neighbours import PORCH_LIGHT_REACH_M
from render.scene.town.piece import Lamp, Piece
from rules.ground.geometry import Box
from rules.ground.landmarks import LANDMARKS
from rules.ground.neighbours import LOT_M
from rules.ground.places import Border, Patch, Prop

_BAY_M = 3.4
_FLOODLIGHT = Lamp(0, 4, 3.5, 11.0)


def _parking(ground: Box) -> Shape:
    line = sheet("white", Box(-0.06, ground.y0 + 2, 0.06, ground.y1 - 0.3), 0.04, 1.4)
    bays, middle = int((ground.x1 - ground.x0) / _BAY_M / 2 + 0.5), (ground.x0 + ground.x1) / 2
    lines = line.scattered([(middle + (bay + 0.5) * _BAY_M, 0, 0) for bay in range(-bays, bays)])
    return join(sheet("asphalt", ground, 0.03, 1.9), lines)


def _sprinkled(ground: Box, per_m2: float) -> Floats:
    x0, y0, x1, y1 = ground
    count = round((x1 - x0) * (y1 - y0) * per_m2)
    return np.random.default_rng(count).uniform((x0, y0, 0), (x1, y1, 0), (count, 3))


def _wildflowers(ground: Box) -> Shape:
    """Only the small ones, which a mower passes over."""
    spots, blooms = _sprinkled(ground.grown(-0.06), 16), ("white", "yellow", "violet", "pink")
    return join(
        slab(blend("hedge", "lime", 0.3), ground, 0, 0.04),
        *(flower(bloom).scaled(0.6).scattered(spots[n::4]) for n, bloom in enumerate(blooms)),
    )


def _paved(patch: Patch) -> Shape:
    match patch.kind:
        case "gravel":
            loose = pebbles(_sprinkled(patch.box.grown(-0.05), 14), 0.03)
            return join(sheet(GRAVEL, patch.box, 0.03, 1.5), loose)
        case "wildflowers":
            return _wildflowers(patch.box)
        case "water":
            return pool(patch.box)
        case "porch" | "deck":
            return sheet(paler("wood", 0.25), patch.box, 0.05, 0.7).finished(Finish.PLANKS)
        case "parking":
            return _parking(patch.box)
        case "drive":
            return paving("stone", patch.box, 0.03, 1.4)
        case _:
            return paving("paving", patch.box, 0.03, 0.7)


def paved(patches: Iterable[Patch]) -> Shape:
    return join(*(_paved(patch) for patch in patches if patch.kind != "flowers"))


def flower_beds(patches: Iterable[Patch]) -> Iterator[Shape]:
    return (flower_bed(patch.box) for patch in patches if patch.kind == "flowers")


def _border(border: Border) -> Shape:
    match border.kind:
        case "fence":
            return fence(border.line, border.colour or "white")
        case "hedge":
            return hedge(border.box, border.height)
        case "wall":
            return garden_wall(border.box, border.height, border.colour or "stone")


def garden_of(borders: Iterable[Border], props: Iterable[Prop]) -> Shape:
    return join(*map(_border, borders), *map(prop_shape, props))


def landmark(variety: int) -> Piece:
    """In the place of a neighbour's lot."""
    lot = LANDMARKS[variety]
    parts, lamps = [garden_of(lot.borders, lot.props), *flower_beds(lot.patches)], [_FLOODLIGHT]
    if lot.house:
        parts.append(solid_house(lot.house, next(p.box for p in lot.patches if p.kind == "porch")))
        lamps.append(Lamp(*porch_bulb(lot.house), PORCH_LIGHT_REACH_M))
    ground = sheet(lot.ground, Box(-LOT_M / 2, 0, LOT_M / 2, LOT_M), 0, 3.7)
    return Piece(join(*parts), join(paved(lot.patches), ground), tuple(lamps))
