"""The ground of a lot where there is no lawn, and the meadow beyond the lot."""

import math
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

import numpy as np

from render.scene.kit.forms.palette import blend
from render.scene.kit.forms.shape import Floats, Shape, faces, join
from render.scene.kit.forms.solids import lattice, sheet
from render.scene.kit.outdoors.garden import GRAVEL, flagged, pebbles
from render.scene.kit.outdoors.plants import flower, ground_cover
from render.scene.town.street import LAWNS_SEEN_AS_M
from rules.grass.plot import cells_under, plot_of
from rules.ground.geometry import Box, Point
from rules.ground.neighbours import LOT_M, STREET_END_X
from rules.ground.places import FAR_LOTS_Y, PLACES, Place

# Turf is drawn in whole tiles, which overshoot a lawn's edge. What surrounds it lies over them.
_SURROUND_Z = 0.02
_TILE_M = 1.5
_EDGING_M = 0.09
# The lake brings its own sand this far up the shore.
_BEACH_M = 0.4
_COLOURS = {"bark": blend("bark", "pine", 0.25), "gravel": GRAVEL}
_EDGINGS = {"bark": "stone", "gravel": "white", "paving": "brick", "asphalt": "white"}

Edge = tuple[Point, Point]


def shore_y(place: Place) -> float:
    return min(patch.box.y0 for patch in place.patches if patch.kind == "water")


def _extent(place: Place) -> Box:
    return place.lot._replace(
        y1=shore_y(place) - _BEACH_M if place.lakeside else max(place.lot.y1, LOT_M)
    )


def _covers(place: Place) -> list[Box]:
    return [place.house.box, *(patch.box for patch in place.patches)]


def _hidden(place: Place, xs: Floats, ys: Floats) -> np.ndarray:
    """For each row of points, whether one patch or the house is over them all."""
    under = (
        ((x0 < xs) & (xs < x1) & (y0 < ys) & (ys < y1)).all(axis=1)
        for x0, y0, x1, y1 in _covers(place)
    )
    return np.logical_or.reduce(list(under))


def _under_the_lawn(name: str) -> Shape:
    """The lot, but for the tiles that the lawn, the paving or the house would hide."""
    place = PLACES[name]
    whole = sheet(place.ground, _extent(place), 0, 2)
    low, high = whole.corners[:, 0, :2, None], whole.corners[:, 2, :2, None]
    xs, ys = (low + (high - low) * np.mgrid[-0.1:1.1:11j, -0.1:1.1:11j].reshape(2, -1)).swapaxes(
        0, 1
    )
    grassy = cells_under(plot_of(name), xs, ys)[2] if place.lawn else np.zeros(xs.shape, bool)
    bare = whole.only(np.flatnonzero(~(grassy.all(axis=1) | _hidden(place, xs, ys))))
    return bare if place.ground == "turf" else flagged(bare)


def _x_at(edge: Edge, y: float) -> float:
    (x0, y0), (x1, y1) = edge
    return x0 + (y - y0) * (x1 - x0) / (y1 - y0)


def _outside(tile: Box, edges: list[Edge]) -> Iterator[list[Point]]:
    """What is left of a tile once the lawn is cut from it, as strips along x."""
    cuts = {tile.y0, tile.y1}
    for (x0, y0), (x1, y1) in edges:
        if tile.x0 <= x0 <= tile.x1:
            cuts.add(y0)
        crossed = (x for x in (tile.x0, tile.x1) if min(x0, x1) < x < max(x0, x1))
        cuts.update(y0 + (x - x0) * (y1 - y0) / (x1 - x0) for x in crossed)
    for low, high in pairwise(sorted(y for y in cuts if tile.y0 <= y <= tile.y1)):
        middle = (low + high) / 2
        crossing = (edge for edge in edges if (edge[0][1] > middle) != (edge[1][1] > middle))
        sides = [(tile.x0, tile.x0)]
        for edge in sorted(crossing, key=lambda edge: _x_at(edge, middle)):
            at = min(max(_x_at(edge, middle), tile.x0), tile.x1)
            within = tile.x0 < at < tile.x1
            sides.append((_x_at(edge, low), _x_at(edge, high)) if within else (at, at))
        sides.append((tile.x1, tile.x1))
        for left, right in zip(sides[::2], sides[1::2], strict=True):
            if left != right:
                yield [(left[0], low), (right[0], low), (right[1], high), (left[1], high)]


def _edging(place: Place, points: list[Point]) -> Shape:
    here = np.array(points)
    along = np.roll(here, -1, axis=0) - here
    along /= np.hypot(*along.T)[:, None]
    before = np.roll(along, 1, axis=0)
    mitre = (along + before) / (1 + (along * before).sum(axis=1)).clip(0.3)[:, None]
    steps = np.concatenate([[0], np.hypot(*(np.roll(here, -1, axis=0) - here).T).cumsum()])
    # Long sides are cut up, so that lamplight can vary along them.
    stations = sorted({*steps, *np.arange(0, steps[-1], 2 * _TILE_M)})
    rows = []
    for side in (-1, 1):
        rail = (here + mitre[:, ::-1] * (-1, 1) * side * _EDGING_M)[[*range(len(here)), 0]]
        xs, ys = (np.interp(stations, steps, axis) for axis in rail.T)
        rows.append(np.stack([xs, ys, 0 * xs + _SURROUND_Z + 0.006], axis=1))
    return lattice(_EDGINGS[place.ground], rows, 10)


def _round_the_lawn(place: Place) -> Shape:
    outlines = [outline.points() for outline in place.lawn]
    edges = [edge for points in outlines for edge in pairwise([*points, points[0]])]
    tiles = sheet("white", _extent(place), 0, _TILE_M).corners
    tiles = tiles[~_hidden(place, tiles[..., 0], tiles[..., 1])]
    dice, strips, shades = np.random.default_rng(0), [], []

    @cache
    def level(y0: float, y1: float) -> list[Edge]:
        return [e for e in edges if min(e[0][1], e[1][1]) <= y1 and max(e[0][1], e[1][1]) >= y0]

    for (x0, y0, _), _, (x1, y1, _), _ in tiles.tolist():
        tone = dice.normal(0.94, 0.02)
        for strip in _outside(Box(x0, y0, x1, y1), level(y0, y1)):
            strips.append([(x, y, _SURROUND_Z) for x, y in strip])
            if place.ground == "paving":
                shades.append([tone + 0.045 * (x - x0 + y - y0) / _TILE_M for x, y in strip])
            else:
                shades.append([1 + 0.035 * math.sin(x * 1.7) * math.sin(y * 2.3) for x, y in strip])
    ground = faces(_COLOURS.get(place.ground, place.ground), strips, 20).shaded(shades)
    return join(ground, *(_edging(place, points) for points in outlines))


def _open_spots(name: str, per_m2: float, clear_m: float) -> Floats:
    """Scattered over the bare ground, this far from the lawn and from anything else."""
    place = PLACES[name]
    x0, y0, x1, y1 = _extent(place).grown(-clear_m)
    y1 -= 1.4 * place.lakeside
    count = round((x1 - x0) * (y1 - y0) * per_m2)
    spots = np.random.default_rng(1).uniform((x0, y0, 0), (x1, y1, 0), (count, 3))
    xs, ys = spots.T[:2, :, None] + np.mgrid[-1:2, -1:2].reshape(2, 1, -1) * clear_m
    taken = cells_under(plot_of(name), xs, ys)[2]
    for x0, y0, x1, y1 in (*_covers(place), *place.solids()):
        taken |= (x0 < xs) & (xs < x1) & (y0 < ys) & (ys < y1)
    # Nobody sees behind the house.
    return spots[~taken.any(axis=1) & (spots[:, 1] < place.house.box.y1 - 4)]


def _dressing(name: str) -> Shape:
    """Low enough to walk through."""
    match PLACES[name].ground:
        case "bark":
            spots, blooms = _open_spots(name, 2.2, 0.22), ("white", "yellow", "pink")
            small = (
                flower(bloom).scaled(0.8).scattered(spots[n::6]) for n, bloom in enumerate(blooms)
            )
            leafy = ("leaf", "hedge", "lime")
            low = (ground_cover(leaf).scattered(spots[n + 3 :: 6]) for n, leaf in enumerate(leafy))
            return join(*small, *low)
        case "gravel":
            return pebbles(_open_spots(name, 2.5, 0.15), _SURROUND_Z)
        case _:
            return join()


def bare_ground(name: str) -> Shape:
    place = PLACES[name]
    if place.ground == "turf" or not place.lawn:
        return _under_the_lawn(name)
    return join(_round_the_lawn(place), _dressing(name))


def meadow(place: Place) -> Shape:
    """Where no neighbour's lot lies, as far as the countryside is sure to have begun."""
    x0, _, x1, back = _extent(place)
    near, far = (0, STREET_END_X) if place.secluded else (LOT_M, x1 + LOT_M)
    fields = [Box(-far, near, x0, back), Box(x1, near, far, back)] if back > near else []
    if place.secluded:
        fields.append(Box(-far, FAR_LOTS_Y - LOT_M, far, FAR_LOTS_Y))
    return join(*(sheet("turf", field, -0.05, 6) for field in fields)).seen_as(LAWNS_SEEN_AS_M * 20)
