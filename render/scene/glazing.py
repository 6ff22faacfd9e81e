"""Where the glass is: for a stone from the lawn to go through, or a neighbour to lean out of."""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from render.scene.kit.buildings.houses import closed_garage, solid_house
from render.scene.kit.forms.shape import Finish, Shape, Spot, join
from rules.ground.geometry import Box, Point, Pose, heading_to, turn_between
from rules.ground.places import PLACES, PORCH_ROOF_Z, PROP_KINDS, STOREY_M, Place, Prop
from rules.ground.walking import EYE_HEIGHT_M
from rules.town.routines import gardens_round

# Smaller faces that light up with a window are its curtains.
_LEAST_M2 = 0.8
_GREENHOUSE_BAY_M = 0.7
_GREENHOUSE_SILL_Z, _GREENHOUSE_EAVES_Z = 0.45, 1.95


class Window(NamedTuple):
    middle: Spot
    # The way that it looks out.
    heading: float
    width: float
    height: float


def windows_in(shape: Shape, storeys: int = 1) -> Iterator[Window]:
    """Found among the faces so that any style of house will do."""
    glass = shape.only(shape.paint[:, 0, 3] >= Finish.PARLOUR)
    a, b, c, d = glass.corners.transpose(1, 0, 2)
    glass = glass.only(np.linalg.norm(np.cross(c - a, d - b), axis=1) / 2 > _LEAST_M2)
    for corners, normal in zip(glass.corners, glass.normals(), strict=True):
        x, y, z = corners.mean(axis=0).tolist()
        width, height = math.hypot(*np.ptp(corners[:, :2], axis=0)), float(np.ptp(corners[:, 2]))
        if z < storeys * STOREY_M:
            yield Window((x, y, z), heading_to((0, 0), normal[:2].tolist()), width, height)


def greenhouse_panes(place: Place) -> Iterator[Window]:
    length, depth, _ = PROP_KINDS["greenhouse"].size
    low, high = _GREENHOUSE_SILL_Z, _GREENHOUSE_EAVES_Z
    for prop in (prop for prop in place.props if prop.kind == "greenhouse"):
        for turn, side_m, out_m in (0, length, depth), (90, depth, length):
            bays = int(side_m / _GREENHOUSE_BAY_M - 1) // 2
            for heading in (prop.at.heading + turn, prop.at.heading + turn + 180):
                side = Pose(*prop.at.point, heading % 360)
                for bay in range(-bays, bays + 1):
                    x, y = side.beside(bay * _GREENHOUSE_BAY_M, out_m / 2 - 0.05)
                    middle = x, y, (low + high) / 2
                    yield Window(middle, side.heading, _GREENHOUSE_BAY_M, high - low)


def nearest_window(windows: Sequence[Window], point: Point) -> Window:
    return min(windows, key=lambda window: math.dist(window.middle[:2], point))


def _crowns(props: Sequence[Prop], front: Pose) -> Iterator[tuple[Box, float, float]]:
    for prop in props:
        if crown := PROP_KINDS[prop.kind].crown:
            _, _, z, radius, half = (size * prop.scale for size in crown[0])
            yield (
                Box(*front.beside(*prop.at.point) * 2).grown(radius + 0.4),
                z - half - 0.6,
                z + half,
            )


@cache
def best_window(place: str, neighbour: int) -> Window:
    """Of that neighbour's, the one most plainly seen from our front garden."""
    lot, garden = PLACES[place], gardens_round(place)[neighbour]
    plan, front = garden

    def placed(box: Box) -> Box:
        xs, ys = zip(front.beside(*box[:2]), front.beside(*box[2:]), strict=True)
        return Box(min(xs), min(ys), max(xs), max(ys))

    # Each with its foot and its top.
    screens = [
        (lot.house.box, 0, lot.house.eaves_z),
        (placed(plan.house.box), 0, plan.house.eaves_z),
        (placed(plan.garage), 0, STOREY_M + 0.8),
        (placed(plan.porch), PORCH_ROOF_Z - 0.6, STOREY_M + 1),
        *((border.box, 0, border.height) for border in lot.borders),
        *_crowns(plan.trees, front),
        *_crowns(lot.props, Pose(0, 0)),
    ]
    lows = [(box.x0, box.y0, foot) for box, foot, _ in screens]
    highs = [(box.x1, box.y1, top) for box, _, top in screens]
    depth_m = lot.house.box.y0
    eyes = np.array([(x, depth_m * y, EYE_HEIGHT_M) for x in (-6, -2, 2) for y in (0.2, 0.45, 0.7)])
    sides = np.array([lows, highs])[:, :, None]

    def plainness(window: Window) -> float:
        x, y, z = window.middle
        head = np.array([*Pose(x, y, window.heading).ahead(0.45), z])
        # How far along each line of sight it meets each side of each screen.
        meets = (sides - eyes) / (head - eyes + 1e-6)
        enters, leaves = meets.min(axis=0).max(axis=2), meets.max(axis=0).min(axis=2)
        hidden = (enters.clip(min=0) < leaves.clip(max=1)).any(axis=0)
        aslant = turn_between(window.heading, heading_to((x, y), (0, depth_m / 2)))
        squareness = 1.5 + math.cos(math.radians(aslant))
        return float(1.05 - hidden.mean()) * squareness * (8 + z) / math.hypot(x, y - depth_m / 2)

    house = join(solid_house(plan.house, plan.porch), closed_garage(plan.house, plan.garage))
    house = house.at(*front.point, 0, front.heading)
    return max(windows_in(house, plan.house.storeys), key=plainness)
