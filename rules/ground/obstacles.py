"""What is in the way at a place, filed so that a step looks only at what is near."""

import math
from collections import defaultdict
from functools import cache

from rules.ground.geometry import Box, Point, box_around
from rules.ground.places import PLACES, WALL_THICKNESS
from rules.town.timetable import BUS_STOP

_TILE_M = 2.0
# No body or tool is wider than this from its middle, and no step is longer.
_NEAR_M = 1.0
_PERSON_M = 0.45


class Obstacles:
    def __init__(self, boxes: list[Box]) -> None:
        self.boxes = boxes
        tiles: defaultdict[tuple[int, int], list[Box]] = defaultdict(list)
        for box in boxes:
            x0, y0, x1, y1 = (int(side // _TILE_M) for side in box.grown(_NEAR_M))
            for column in range(x0, x1 + 1):
                for row in range(y0, y1 + 1):
                    tiles[column, row].append(box)
        self._tiles = dict(tiles)

    def _near(self, point: Point) -> list[Box]:
        return self._tiles.get((int(point[0] // _TILE_M), int(point[1] // _TILE_M)), [])

    def fits(self, point: Point, radius: float) -> bool:
        return all(math.dist(point, box.closest(*point)) >= radius for box in self._near(point))

    def block(self, start: Point, end: Point) -> bool:
        boxes = self._near(start) if math.dist(start, end) <= _NEAR_M else self.boxes
        return any(box.crossed_by(start, end) for box in boxes)

    def push_out(self, point: Point, radius: float) -> Point:
        """Where a disc that overlaps something comes to rest beside it."""
        x, y = point
        for box in self._near(point):
            edge_x, edge_y = box.closest(x, y)
            gap = math.hypot(x - edge_x, y - edge_y)
            if 0 < gap < radius:
                x, y = edge_x + (x - edge_x) * radius / gap, edge_y + (y - edge_y) * radius / gap
        return x, y


@cache
def obstacles_at(place: str, parked: tuple[str, ...], locked: bool = False) -> Obstacles:
    """With these vehicles parked there. Clients come and go, and step aside."""
    lot = PLACES[place]
    boxes = [*lot.solids(), *lot.limits(), BUS_STOP, *map(lot.parking_box, parked)]
    if lot.shopkeeper:
        boxes.append(box_around(lot.shopkeeper.at, _PERSON_M, _PERSON_M))
    return Obstacles([*boxes, lot.house.box.grown(WALL_THICKNESS / 2)] if locked else boxes)


@cache
def walls_at(place: str) -> Obstacles:
    """What an arm cannot reach through."""
    return Obstacles(PLACES[place].walls())
