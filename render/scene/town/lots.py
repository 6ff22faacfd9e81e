"""A place's own lot, from its data, and the street that it stands in."""

from collections.abc import Iterable, Iterator

from render.scene.kit.buildings.houses import porch_bulb, roofs, solid_house
from render.scene.kit.buildings.walls import bare_room, daylights, outer_walls, room_bulbs
from render.scene.kit.forms.shape import join
from render.scene.kit.outdoors.waterside import far_shore, lake
from render.scene.kit.props import prop_shape
from render.scene.town.bare_ground import bare_ground, meadow, shore_y
from render.scene.town.grounds import flower_beds, garden_of, paved
from render.scene.town.neighbours import PORCH_LIGHT_REACH_M, neighbour
from render.scene.town.piece import Lamp, Piece, Placement
from render.scene.town.street import (
    WITH_PARKING,
    bend,
    bus_stand,
    copse,
    kerbside,
    screen,
    straight,
    street_lamp,
)
from rules.ground.geometry import Box, Point
from rules.ground.neighbours import (
    BEND_RADIUS_M,
    LOT_M,
    LOTS_EACH_WAY,
    STREET_END_X,
    neighbours_of,
    woods_round,
)
from rules.ground.places import FAR_LOTS_Y, PLACES, STREET_REACH_X, Place, Prop, Room
from rules.town.timetable import BUS_STOP
from rules.town.traffic.lanes import BEND_Y, MIDDLE_Y, SCREEN

_ROOM_LIGHT_REACH_M = 5.2
_DAYLIGHT_REACH_M = 4.6
# The props that give light: how high up, and how far.
_LAMPS = {
    "floor_lamp": (1.5, 2.6),
    "nightstand": (0.95, 2.0),
    "dresser": (1.25, 2.0),
    "garden_lamp": (2.1, 7.0),
    "neon_sign": (4.0, 11.0),
}


def _lamps_among(props: Iterable[Prop]) -> tuple[Lamp, ...]:
    return tuple(Lamp(*prop.at.point, *_LAMPS[prop.kind]) for prop in props if prop.kind in _LAMPS)


def _furnished(place: Place, room: Room) -> Piece:
    props = [prop for prop in place.props if room.box.holds(*prop.at.point)]
    bulbs = room_bulbs(room)
    lamps = (
        *(Lamp(*spot, _ROOM_LIGHT_REACH_M * len(bulbs)) for spot in bulbs),
        *(Lamp(*spot, _DAYLIGHT_REACH_M, window=True) for spot in daylights(place.house, room)),
        *_lamps_among(props),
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
    outdoors = [prop for prop in place.props if not place.indoors(prop.at)]
    # At the lakeside the water is the lake, and elsewhere it is a pool.
    patches = (patch for patch in place.patches if not (place.lakeside and patch.kind == "water"))
    ground = join(paved(patches), bare_ground(name), meadow(place))
    yield Piece(garden_of(place.borders, outdoors), ground, _lamps_among(outdoors))
    if place.lakeside:
        yield Piece(far_shore(shore_y(place)), lake(shore_y(place)))
    yield from map(Piece, flower_beds(place.patches))
    walls = join(outer_walls(house), roofs(house, porch)) if house.rooms else None
    light = Lamp(*porch_bulb(house), PORCH_LIGHT_REACH_M)
    yield Piece(walls or solid_house(house, porch), lamps=(light,))
    yield from (_furnished(place, room) for room in house.rooms)


def _middle(box: Box) -> Point:
    return (box.x0 + box.x1) / 2, (box.y0 + box.y1) / 2


def _street_end(way: int) -> Iterator[Placement]:
    """`way` is the sign of its x."""
    screen_x, screen_y = _middle(SCREEN)
    yield Placement(bend, 0, way * STREET_END_X, BEND_Y, 0 if way > 0 else 270)
    yield Placement(straight, 0, way * (STREET_END_X + BEND_RADIUS_M), BEND_Y - LOT_M / 2, 90)
    yield Placement(screen, 0, way * screen_x, screen_y)


def surroundings(name: str) -> Iterator[Placement]:
    place = PLACES[name]
    for make, lots in ((neighbour, neighbours_of(name)), (copse, woods_round(name))):
        yield from (Placement(make, variety, at.x, at.y, at.heading) for variety, at in lots)
    for step in range(-LOTS_EACH_WAY, LOTS_EACH_WAY + 1):
        yield Placement(straight, WITH_PARKING, step * LOT_M, MIDDLE_Y)
    yield Placement(bus_stand, 0, *_middle(BUS_STOP))
    yield Placement(street_lamp, 0, 3, FAR_LOTS_Y - 0.3, 180)
    for way, edge in ((-1, place.lot.x0), (1, place.lot.x1)):
        yield from _street_end(way)
        if not place.secluded:
            yield Placement(street_lamp, 0, edge + way * 0.4, 0.3)
            yield Placement(street_lamp, 0, way * 34, FAR_LOTS_Y - 0.3, 180)
            yield Placement(street_lamp, 0, edge + way * (2 * LOT_M + 0.4), 0.3)
            for beyond, heading in ((6, 0), (20, 180)):
                paint = (len(name) + way + beyond) % 6
                yield Placement(kerbside, paint, way * (STREET_REACH_X + beyond), MIDDLE_Y, heading)
