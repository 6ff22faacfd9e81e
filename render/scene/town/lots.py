"""A place's own lot, from its data, and the street that it stands in."""

from collections.abc import Iterator

import numpy as np

from render.scene.kit.buildings.houses import porch_bulb, roofs, solid_house
from render.scene.kit.buildings.walls import bare_room, daylights, outer_walls, room_bulbs
from render.scene.kit.forms.shape import Shape, join
from render.scene.kit.forms.solids import sheet
from render.scene.kit.outdoors.garden import flagged
from render.scene.kit.props import prop_shape
from render.scene.town.grounds import flower_beds, garden_of, paved
from render.scene.town.neighbours import PORCH_LIGHT_REACH_M, neighbour
from render.scene.town.piece import Lamp, Piece, Placement
from render.scene.town.street import HALF_STREET_M, copse, kerbside, straight, street_lamp
from rules.grass.plot import cells_under, plot_of
from rules.ground.neighbours import LOT_M, LOTS_EACH_WAY, neighbours_of, woods_round
from rules.ground.places import FAR_LOTS_Y, PLACES, STREET_REACH_X, Place, Room

_ROOM_LIGHT_REACH_M = 5.2
_DAYLIGHT_REACH_M = 4.6
# The furniture that gives light: how high up, and how far.
_LAMPS = {"floor_lamp": (1.5, 2.6), "nightstand": (0.95, 2.0), "dresser": (1.25, 2.0)}


def _bare_ground(name: str) -> Shape:
    """The lot, but for the tiles that the lawn, the paving or the house would hide."""
    place = PLACES[name]
    whole = sheet(place.ground, place.lot._replace(y1=max(place.lot.y1, LOT_M)), 0, 2)
    low, high = whole.corners[:, 0, :2, None], whole.corners[:, 2, :2, None]
    xs, ys = (low + (high - low) * np.mgrid[-0.1:1.1:11j, -0.1:1.1:11j].reshape(2, -1)).swapaxes(
        0, 1
    )
    grassy = cells_under(plot_of(name), xs, ys)[2] if place.lawn else np.zeros(xs.shape, bool)
    covered = grassy.all(axis=1)
    for x0, y0, x1, y1 in (place.house.box, *(patch.box for patch in place.patches)):
        covered |= ((x0 < xs) & (xs < x1) & (y0 < ys) & (ys < y1)).all(axis=1)
    bare = whole.only(np.flatnonzero(~covered))
    return bare if place.ground == "turf" else flagged(bare)


def _furnished(place: Place, room: Room) -> Piece:
    props = [prop for prop in place.props if room.box.holds(*prop.at.point)]
    bulbs = room_bulbs(room)
    lamps = (
        *(Lamp(*spot, _ROOM_LIGHT_REACH_M * len(bulbs)) for spot in bulbs),
        *(Lamp(*spot, _DAYLIGHT_REACH_M, window=True) for spot in daylights(place.house, room)),
        *(Lamp(*prop.at.point, *_LAMPS[prop.kind]) for prop in props if prop.kind in _LAMPS),
    )
    shape = join(bare_room(place.house, room), *map(prop_shape, props))
    front = (wall for wall in place.house.walls if wall.line.y1 == place.house.box.y0)
    ways_in = (gap.at for wall in front for gap in wall.openings if gap.kind != "window")
    inner = room.box.y0 > place.house.box.y0 or not any(
        room.box.x0 < x < room.box.x1 for x in ways_in
    )
    return Piece(shape, lamps=lamps, indoors=True, inner=inner)


def own_pieces(name: str) -> Iterator[Piece]:
    """The first has the lot's ground."""
    place = PLACES[name]
    house, porch = place.house, place.porch
    outdoors = (prop for prop in place.props if not place.indoors(prop.at))
    yield Piece(garden_of(place.borders, outdoors), join(paved(place.patches), _bare_ground(name)))
    yield from map(Piece, flower_beds(place.patches))
    walls = join(outer_walls(house), roofs(house, porch)) if house.rooms else None
    light = Lamp(*porch_bulb(house), PORCH_LIGHT_REACH_M)
    yield Piece(walls or solid_house(house, porch), lamps=(light,))
    yield from (_furnished(place, room) for room in house.rooms)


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
