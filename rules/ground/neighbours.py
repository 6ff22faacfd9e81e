"""The lots round a place, made up from their number. They are seen, and they shade its lawn."""

import random
from collections.abc import Iterator
from functools import cache
from itertools import count
from typing import Literal, NamedTuple

from rules import content
from rules.content import Data
from rules.ground.geometry import Box, Pose
from rules.ground.people import Looks
from rules.ground.places import FAR_LOTS_Y, PLACES, House, Prop

LOT_M = 22.0
LOTS_EACH_WAY = 3
WOODS = 3
# Here the street bends away to -y, at both ends. The radius is that of the middle of the road.
STREET_END_X = (LOTS_EACH_WAY + 0.5) * LOT_M
BEND_RADIUS_M = 9.0
_BEYOND_THE_BEND_X = STREET_END_X + BEND_RADIUS_M - FAR_LOTS_Y / 2


class Household(Data, frozen=True):
    colour: str
    roof: str
    door: str
    storeys: int
    pastime: Literal["mow", "stroll", "sit", "nap"]
    hours: tuple[float, float]
    looks: Looks


HOUSEHOLDS = content.read("neighbours", dict[str, tuple[Household, ...]])["households"]
NEIGHBOURS = len(HOUSEHOLDS)
_BACK_TREES = (("fir", ""), ("round_tree", ""), ("round_tree", "hedge"), ("round_tree", "lime"))


class Neighbour(NamedTuple):
    """Centred on x = 0, with the street at y = 0."""

    house: House
    porch: Box
    garage: Box
    trees: tuple[Prop, ...]
    # The sign of x on the side away from the drive.
    side: int

    @property
    def chair(self) -> Pose:
        return Pose(self.porch.x0 + 0.5, self.porch.y1 - 0.5, 180)

    @property
    def lounger(self) -> Pose:
        return Pose(self.house.door_x + self.side * 1.7, 5.6, 180)


@cache
def neighbour_plan(variety: int) -> Neighbour:
    dice, home = random.Random(variety), HOUSEHOLDS[variety]
    side = 1 if variety % 4 < 2 else -1
    middle, width, front = side * 2.2, dice.uniform(9, 11.5), dice.uniform(8, 10)
    ground = Box(middle - width / 2, front, middle + width / 2, front + dice.uniform(7, 8.5))
    door_x = middle + dice.choice((-2, 0, 2))
    house = House(ground, door_x, home.colour, home.roof, home.door, home.storeys)
    porch_m, garage_x = dice.uniform(1.3, 2.3), middle - side * (width / 2 + 2)
    leaves = dice.choice(("leaf", "lime", "leaf", "pink", "amber"))
    trees = [Prop("tree", Pose(side * 7, dice.uniform(3, 5), 70), leaves, dice.uniform(0.8, 1.05))]
    for x in (-7.5, 7.5):
        kind, colour = dice.choice(_BACK_TREES)
        trees.append(Prop(kind, Pose(x, 20.5), colour, dice.uniform(1.1, 1.6)))
    return Neighbour(
        house,
        Box(house.door_x - porch_m, front - 1.6, house.door_x + porch_m, front),
        Box(garage_x - 2, front + 1.2, garage_x + 2, ground.y1 - 0.4),
        tuple(trees),
        side,
    )


@cache
def wood_plan(variety: int) -> tuple[Prop, ...]:
    """Trees round the middle of a square of one lot's size."""
    dice = random.Random(variety)
    trees = []
    for x in (-8, -2.5, 3, 8):
        kind, colour = dice.choice(_BACK_TREES)
        at = Pose(x + dice.uniform(-2, 2), dice.uniform(-6, 6), dice.uniform(0, 360))
        trees.append(Prop(kind, at, colour, dice.uniform(1.2, 1.9)))
    return tuple(trees)


@cache
def neighbours_of(name: str) -> tuple[tuple[int, Pose], ...]:
    """Each one's variety, and the middle of its frontage. The nearest come first, so a house
    comes round again only far down the street."""
    place = PLACES[name]
    if place.secluded:
        return ()
    fronts = [Pose(0, FAR_LOTS_Y, 180)]
    for step in range(1, LOTS_EACH_WAY + 1):
        for way, edge in ((-1, place.lot.x0), (1, place.lot.x1)):
            fronts.append(Pose(edge + way * (step - 0.5) * LOT_M, 0))
            fronts.append(Pose(way * step * LOT_M, FAR_LOTS_Y, 180))
    end = _BEYOND_THE_BEND_X
    fronts += [Pose(-end, FAR_LOTS_Y / 2, 270), Pose(end, FAR_LOTS_Y / 2, 90)]
    dealt = count(sum(name.encode()))
    return tuple((next(dealt) % NEIGHBOURS, front) for front in fronts)


def woods_round(name: str) -> Iterator[tuple[int, Pose]]:
    place = PLACES[name]
    behind = max(place.lot.y1, LOT_M) + 8
    for step in range(-LOTS_EACH_WAY, LOTS_EACH_WAY + 1):
        if not (place.lakeside and abs(step) < LOTS_EACH_WAY):
            yield step % WOODS, Pose(step * LOT_M, behind, 180 * (step > 0))
        if place.secluded:
            yield (step + 1) % WOODS, Pose(step * LOT_M * 1.3, FAR_LOTS_Y - 24 - step % 2 * 16)
    for way, edge in ((-1, place.lot.x0), (1, place.lot.x1)):
        end = way * (_BEYOND_THE_BEND_X + 14)
        yield 1, Pose(end, FAR_LOTS_Y / 2 + LOT_M, 90)
        yield 2, Pose(end, FAR_LOTS_Y / 2 - LOT_M, 90)
        if place.secluded:
            yield 0, Pose(end - way * 3, FAR_LOTS_Y / 2, 90)
            yield 1 + (way > 0), Pose(edge + way * 26, 12, 20)
