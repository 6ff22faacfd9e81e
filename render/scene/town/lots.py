"""A place's own lot, from its data, and the street that it stands in."""

from collections.abc import Iterator

from render.scene.kit.buildings.houses import porch_bulb, solid_house
from render.scene.kit.buildings.walls import room_bulb, walkable_house
from render.scene.kit.forms.palette import paler
from render.scene.kit.forms.shape import Finish, Shape, join
from render.scene.kit.forms.solids import sheet
from render.scene.kit.outdoors.garden import fence, paving
from render.scene.kit.outdoors.plants import flower_bed, hedge
from render.scene.kit.props import prop_shape
from render.scene.town.neighbours import PORCH_LIGHT_REACH_M, neighbour
from render.scene.town.piece import Lamp, Piece, Placement
from render.scene.town.street import HALF_STREET_M, copse, kerbside, straight, street_lamp
from rules.ground.neighbours import LOT_M, LOTS_EACH_WAY, neighbours_of, woods_round
from rules.ground.places import FAR_LOTS_Y, PLACES, STREET_REACH_X, Patch, Place

_ROOM_LIGHT_REACH_M = 5.2
_BEHIND_WALLS = 9.0


def _paved(patch: Patch) -> Shape:
    if patch.kind == "porch":
        return sheet(paler("wood", 0.25), patch.box, 0.05, 0.7).finished(Finish.PLANKS)
    if patch.kind == "drive":
        return paving("stone", patch.box, 0.03, 1.4)
    return paving("paving", patch.box, 0.03, 0.7)


def own_pieces(place: Place) -> Iterator[Piece]:
    house, porch = place.house, place.porch
    light = Lamp(*porch_bulb(house), PORCH_LIGHT_REACH_M)
    if house.rooms:
        outside, rooms = walkable_house(house, porch)
        lamps = tuple(Lamp(*room_bulb(room), _ROOM_LIGHT_REACH_M, True) for room in house.rooms)
        yield Piece(rooms, lamps=lamps, hidden=_BEHIND_WALLS)
        yield Piece(outside, lamps=(light,))
    else:
        yield Piece(solid_house(house, porch), lamps=(light,))
    for room in house.rooms:
        furniture = (prop_shape(prop) for prop in place.props if room.box.holds(*prop.at.point))
        yield Piece(join(*furniture).indoors(), hidden=_BEHIND_WALLS)
    for border in place.borders:
        yield Piece(fence(border.line) if border.kind == "fence" else hedge(border.box))
    yield from (Piece(flower_bed(patch.box)) for patch in place.patches if patch.kind == "flowers")
    yield Piece(
        join(*(prop_shape(prop) for prop in place.props if not place.indoors(prop.at))),
        join(
            *(_paved(patch) for patch in place.patches if patch.kind != "flowers"),
            sheet("turf", place.lot._replace(y1=LOT_M), 0, 2),
        ),
    )


def surroundings(name: str) -> Iterator[Placement]:
    place, middle_y = PLACES[name], -HALF_STREET_M
    for make, lots in ((neighbour, neighbours_of(name)), (copse, woods_round(name))):
        yield from (Placement(make, variety, at.x, at.y, at.heading) for variety, at in lots)
    for step in range(-LOTS_EACH_WAY, LOTS_EACH_WAY + 1):
        yield Placement(straight, 0, step * LOT_M, middle_y)
    yield Placement(street_lamp, 0, 3, FAR_LOTS_Y - 0.3, 180)
    for way, edge in ((-1, place.lot.x0), (1, place.lot.x1)):
        yield Placement(street_lamp, 0, edge + way * 0.4, 0.3)
        if not place.secluded:
            yield Placement(street_lamp, 0, way * 34, FAR_LOTS_Y - 0.3, 180)
            yield Placement(street_lamp, 0, edge + way * (2 * LOT_M + 0.4), 0.3)
            for beyond, heading in ((6, 0), (20, 180)):
                paint = (len(name) + way + beyond) % 6
                yield Placement(kerbside, paint, way * (STREET_REACH_X + beyond), middle_y, heading)
