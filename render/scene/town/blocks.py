"""The town that a ride passes through: square blocks on a grid, with +y to the north."""

from collections.abc import Iterator
from itertools import pairwise

from render.scene.town.grounds import landmark
from render.scene.town.neighbours import neighbour
from render.scene.town.piece import Placement
from render.scene.town.street import HALF_STREET_M, copse, crossroads, straight, street_lamp
from rules.ground.geometry import Point, Pose
from rules.ground.landmarks import LANDMARKS
from rules.ground.neighbours import LOT_M, NEIGHBOURS, WOODS

BLOCK_M = 3 * LOT_M + 2 * HALF_STREET_M
TOWN_FACING = 180

# All that a ride may need.
TOWN_STOCK = (
    (crossroads, 0),
    *((neighbour, variety) for variety in range(NEIGHBOURS)),
    *((landmark, variety) for variety in range(len(LANDMARKS))),
)

Corner = tuple[int, int]


def _block(column: int, row: int) -> Iterator[Placement]:
    """With the streets to its south and west."""
    west, south = column * BLOCK_M, row * BLOCK_M
    middle = west + BLOCK_M / 2, south + BLOCK_M / 2
    yield Placement(crossroads, 0, west, south)
    yield Placement(copse, (column + row) % WOODS, *middle)
    for along in (-LOT_M, 0, LOT_M):
        yield Placement(straight, 0, middle[0] + along, south)
        yield Placement(straight, 0, west, middle[1] + along, 90)
    number = column * 3 + row * 7
    for heading in (0, 90, 180, 270):
        front = Pose(*Pose(*middle, heading).ahead(-1.5 * LOT_M), heading + 90)
        # The corner lots face north or south.
        for along in (0,) if heading % 180 else (-LOT_M, 0, LOT_M):
            number += 1
            yield Placement(neighbour, number % NEIGHBOURS, *front.ahead(along), heading)
        for along in (-LOT_M / 2,) if heading % 180 else (-LOT_M / 2, 1.4 * LOT_M):
            yield Placement(street_lamp, 0, *front.ahead(along), heading)


def _landmark_lots(corners: list[Corner]) -> Iterator[Point]:
    """The middle of the frontage on a far corner of each crossroads, left and right by turns."""
    for number, ((x0, y0), (x, y)) in enumerate(pairwise(corners)):
        aside = (-1) ** (number + 1)
        east, north = x - x0 or aside, y - y0 or aside
        along_m = HALF_STREET_M + LOT_M / 2
        yield x * BLOCK_M + east * along_m, y * BLOCK_M + north * HALF_STREET_M


def blocks_round(corners: list[Corner], first_landmark: int = 0) -> Iterator[Placement]:
    """Enough of the town that its edge cannot be seen from these crossroads."""
    steps, lots = range(-2, 2), list(_landmark_lots(corners))
    for block in sorted({(x + dx, y + dy) for x, y in corners for dx in steps for dy in steps}):
        for placed in _block(*block):
            if (
                placed.make is neighbour
                and (at := (round(placed.x, 1), round(placed.y, 1))) in lots
            ):
                variety = (first_landmark + lots.index(at)) % len(LANDMARKS)
                yield placed._replace(make=landmark, variety=variety)
            else:
                yield placed
