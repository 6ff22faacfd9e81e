"""A place's own lot, from its data, and the street that it stands in."""

from collections.abc import Iterator
from itertools import count

from render.scene.kit.buildings.houses import porch_bulb, solid_house
from render.scene.kit.buildings.walls import room_bulb, walkable_house
from render.scene.kit.forms.palette import paler
from render.scene.kit.forms.shape import Finish, Shape, join
from render.scene.kit.forms.solids import sheet
from render.scene.kit.outdoors.garden import fence, paving
from render.scene.kit.outdoors.plants import flower_bed, hedge
from render.scene.kit.props import prop_shape
from render.scene.town.neighbours import NEIGHBOURS, PORCH_LIGHT_REACH_M, neighbour
from render.scene.town.piece import Lamp, Piece, Placement
from render.scene.town.street import HALF_STREET_M, LOT_M, copse, kerbside, straight, street_lamp
from rules.ground.places import FAR_LOTS_Y, PLACES, STREET_REACH_X, Patch, Place

_LOTS_EACH_WAY = 3
_ROOM_LIGHT_REACH_M = 5.2
_BEHIND_WALLS = 9.0


def _paved(patch: Patch) -> Shape:
    if patch.kind == "porch":
        return sheet(paler("wood", 0.25), patch.box, 0.05, 0.7).finished(Finish.PLANKS)
    if patch.kind == "drive":
        return paving("stone", patch.box, 0.03, 1.4)
    return paving("paving", patch.box, 0.03, 0.7)


def own_pieces(place: Place) -> Iterator[Piece]:
    house = place.house
    porch = next(patch.box for patch in place.patches if patch.kind == "porch")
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
    lot, middle_y = PLACES[name].lot, -HALF_STREET_M
    first = list(PLACES).index(name) * 5
    # The nearest lots are dealt first, so a house comes round again only far down the street.
    dealt = (number % NEIGHBOURS for number in count(first))
    yield Placement(neighbour, next(dealt), 0, FAR_LOTS_Y, 180)
    yield Placement(straight, 0, 0, middle_y)
    yield Placement(copse, 0, 0, LOT_M * 1.35)
    yield Placement(street_lamp, 0, 3, FAR_LOTS_Y - 0.3, 180)
    for step in range(1, _LOTS_EACH_WAY + 1):
        for way, edge in ((-1, lot.x0), (1, lot.x1)):
            x, beside = way * step * LOT_M, edge + way * (step - 0.5) * LOT_M
            yield Placement(neighbour, next(dealt), beside, 0)
            yield Placement(neighbour, next(dealt), x, FAR_LOTS_Y, 180)
            yield Placement(straight, 0, x, middle_y)
            yield Placement(copse, step % 3, x, LOT_M * 1.35, 90 + way * 90)
            if step % 2:
                yield Placement(street_lamp, 0, beside - way * (LOT_M / 2 - 0.4), 0.3)
            else:
                yield Placement(street_lamp, 0, x - way * 10, FAR_LOTS_Y - 0.3, 180)
    for way in (-1, 1):
        end = way * (_LOTS_EACH_WAY + 0.5) * LOT_M
        yield Placement(neighbour, next(dealt), end, middle_y, way * 90)
        yield Placement(copse, 1, end + way * 14, middle_y + LOT_M, 90)
        yield Placement(copse, 2, end + way * 14, middle_y - LOT_M, 90)
        yield Placement(kerbside, (first + way) % 6, way * (STREET_REACH_X + 6), middle_y)
        yield Placement(kerbside, (first + way + 3) % 6, way * (STREET_REACH_X + 20), middle_y, 180)
