"""What lies and stands round a building, from the data of a place or of a landmark."""

from collections.abc import Iterable, Iterator

from render.scene.kit.buildings.houses import porch_bulb, solid_house
from render.scene.kit.forms.palette import paler
from render.scene.kit.forms.shape import Finish, Shape, join
from render.scene.kit.forms.solids import sheet
from render.scene.kit.outdoors.garden import fence, paving
from render.scene.kit.outdoors.plants import flower_bed, hedge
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


def _paved(patch: Patch) -> Shape:
    match patch.kind:
        case "porch":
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


def garden_of(borders: Iterable[Border], props: Iterable[Prop]) -> Shape:
    edges = (fence(b.line) if b.kind == "fence" else hedge(b.box) for b in borders)
    return join(*edges, *map(prop_shape, props))


def landmark(variety: int) -> Piece:
    """In the place of a neighbour's lot."""
    lot = LANDMARKS[variety]
    parts, lamps = [garden_of(lot.borders, lot.props), *flower_beds(lot.patches)], [_FLOODLIGHT]
    if lot.house:
        parts.append(solid_house(lot.house, next(p.box for p in lot.patches if p.kind == "porch")))
        lamps.append(Lamp(*porch_bulb(lot.house), PORCH_LIGHT_REACH_M))
    ground = sheet(lot.ground, Box(-LOT_M / 2, 0, LOT_M / 2, LOT_M), 0, 3.7)
    return Piece(join(*parts), join(paved(lot.patches), ground), tuple(lamps))
