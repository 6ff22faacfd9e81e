"""The simple solids. A `size` is width, depth and height; `at` is the middle of the base."""

import math
from collections.abc import Sequence
from functools import cache
from itertools import combinations, pairwise

import numpy as np
from numpy.typing import ArrayLike

from render.scene.kit.forms.palette import Colour
from render.scene.kit.forms.shape import Floats, Shape, Spot, faces, join
from rules.ground.geometry import Box, Point

_ORIGIN = (0.0, 0.0, 0.0)
_SQUARE = np.array([(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)], np.float32)
_CUBE = np.array([(*corner, z) for z in (0, 1) for corner in _SQUARE], np.float32)[
    [(0, 1, 5, 4), (1, 2, 6, 5), (2, 3, 7, 6), (3, 0, 4, 7), (4, 5, 6, 7), (3, 2, 1, 0)], :
]
# Nobody's eyes get low enough to see under a box that starts below this.
_KNEE_M = 0.45


def _bulk(size: Sequence[float]) -> float:
    _, middle, longest = sorted(size)
    return min(math.sqrt(middle * longest), middle * 6)


def box(colour: Colour, size: Spot, at: Spot = _ORIGIN, taper: float = 1.0) -> Shape:
    """`taper` is the size of the top, as a share of the base."""
    corners = (_CUBE[:5] if 0 <= at[2] < _KNEE_M else _CUBE).copy()
    if taper != 1:
        corners[..., :2] *= 1 + corners[..., 2:] * (taper - 1)
    # The edge of a board goes long before its face does.
    width, depth, height = size
    front, side, top = (
        _bulk((width, 0, height)),
        _bulk((0, depth, height)),
        _bulk((width, depth, 0)),
    )
    return faces(colour, corners * size + at, [front, side, front, side, top, top][: len(corners)])


def slab(colour: Colour, ground: Box, low: float, high: float) -> Shape:
    x0, y0, x1, y1 = ground
    return box(colour, (x1 - x0, y1 - y0, high - low), ((x0 + x1) / 2, (y0 + y1) / 2, low))


def lattice(colour: Colour, points: ArrayLike, bulk: float) -> Shape:
    """The surface through rows of points. Seen from its front, rows run right and stack upward."""
    grid = np.asarray(points, np.float32)
    quads = np.stack([grid[:-1, :-1], grid[:-1, 1:], grid[1:, 1:], grid[1:, :-1]], axis=2)
    return faces(colour, quads, bulk)


def polygon(colour: Colour, outline: ArrayLike) -> Shape:
    """One convex face."""
    points = np.asarray(outline, np.float32)
    last = len(points) - 1
    fan = [(0, first, first + 1, min(first + 2, last)) for first in range(1, last, 2)]
    return faces(colour, points[fan, :], _bulk(np.ptp(points, axis=0).tolist()))


def loft(colour: Colour, rings: ArrayLike, bulk: float) -> Shape:
    """A closed skin over convex rings, each anticlockwise when seen from the last."""
    grid = np.asarray(rings, np.float32)
    skin = lattice(colour, np.concatenate([grid, grid[:, :1]], axis=1), bulk)
    return join(skin, polygon(colour, grid[0, ::-1]), polygon(colour, grid[-1])).seen_as(bulk)


@cache
def _circle(sides: int) -> Floats:
    angles = (np.arange(sides) + 0.5) * math.tau / sides
    return np.stack([np.cos(angles), np.sin(angles), 0 * angles], axis=1).astype(np.float32)


def lathe(colour: Colour, profile: Sequence[Point], at: Spot = _ORIGIN, sides: int = 8) -> Shape:
    """Turned round z. The profile is radius and height, from the bottom up."""
    radii, heights = np.array(profile, np.float32).T
    rings = _circle(sides) * radii[:, None, None] + at
    rings[..., 2] += heights[:, None]
    width = 2 * float(radii.max())
    return loft(colour, rings, _bulk((width, width, float(np.ptp(heights)))))


def drum(colour: Colour, radius: float, height: float, at: Spot = _ORIGIN, sides: int = 8) -> Shape:
    return lathe(colour, ((radius, 0), (radius, height)), at, sides)


def cone(colour: Colour, radius: float, height: float, at: Spot = _ORIGIN, sides: int = 8) -> Shape:
    return lathe(colour, ((radius, 0), (0, height)), at, sides)


def cushion(colour: Colour, size: Spot, at: Spot = _ORIGIN, bevel: float = 0.05) -> Shape:
    """A box with its edges taken off."""
    width, depth, height = size
    bevel = min(bevel, min(size) * 0.49)
    rings = []
    for inset, z in ((bevel, 0), (0, bevel), (0, height - bevel), (bevel, height)):
        x, y, cut = width / 2 - inset, depth / 2 - inset, bevel - inset * 0.6
        half = [(x, cut - y, z), (x, y - cut, z), (x - cut, y, z), (cut - x, y, z)]
        rings.append(half + [(-across, -along, z) for across, along, _ in half])
    return loft(colour, np.array(rings) + at, _bulk(size))


def rod(colour: Colour, radius: float, *joints: Spot, sides: int = 4) -> Shape:
    """A bar from each joint to the next."""
    lengths = []
    for start, end in pairwise(joints):
        x, y, z = (to - at for at, to in zip(start, end, strict=True))
        heading, rise = math.atan2(x, y), math.atan2(z, math.hypot(x, y))
        bar = drum(colour, radius, math.hypot(x, y, z), sides=sides)
        lengths.append(bar.at(*start, math.degrees(heading), math.degrees(rise) - 90))
    return join(*lengths)


def extrusion(colour: Colour, profile: Sequence[Point], x0: float, x1: float) -> Shape:
    """A convex outline of y and z, anticlockwise, drawn out along x."""
    rings = np.array([[(x, y, z) for y, z in profile] for x in (x0, x1)])
    return loft(colour, rings, _bulk(np.ptp(rings, axis=(0, 1)).tolist()))


def card(colour: Colour, width: float, height: float, at: Spot = _ORIGIN) -> Shape:
    """An upright rectangle that faces +y."""
    return faces(colour, _CUBE[2] * (width, 0, height) + at, _bulk((0, width, height)))


def disc(colour: Colour, width: float, height: float, middle: Spot, sides: int = 12) -> Shape:
    """An upright ellipse that faces +y."""
    return polygon(colour, _circle(sides)[:, [0, 2, 1]] * (-width / 2, 0, height / 2) + middle)


def ring(colour: Colour, radius: float, width: float, sides: int = 12) -> Shape:
    """An upright hoop that faces +y, round the origin."""
    circle = _circle(sides)[[*range(sides), 0]][:, [0, 2, 1]]
    return lattice(colour, [circle * (radius - width), circle * radius], 2 * radius)


def sheet(colour: Colour, ground: Box, z: float, step: float | Point = 100.0) -> Shape:
    """Level ground, cut into tiles so that haze and lamplight can vary across it."""
    x0, y0, x1, y1 = ground
    across, along = step if isinstance(step, tuple) else (step, step)
    xs = np.linspace(x0, x1, max(1, round((x1 - x0) / across)) + 1)
    ys = np.linspace(y0, y1, max(1, round((y1 - y0) / along)) + 1)
    points = np.empty((len(ys), len(xs), 3), np.float32)
    points[..., 0], points[..., 1], points[..., 2] = xs, ys[:, None], z
    return lattice(colour, points, _bulk((0, x1 - x0, y1 - y0)))


@cache
def _sphere(splits: int) -> Floats:
    """The triangles of an icosahedron, each split in four this many times."""
    if splits:
        a, b, c = _sphere(splits - 1).transpose(1, 0, 2)
        quarters = ((a, a + b, a + c), (b, b + c, a + b), (c, a + c, b + c), (a + b, b + c, a + c))
        triangles = np.concatenate([np.stack(quarter, axis=1) for quarter in quarters])
    else:
        golden = (1 + math.sqrt(5)) / 2
        flat = [(0, one, far) for one in (-1, 1) for far in (-golden, golden)]
        points = [point[turn:] + point[:turn] for point in flat for turn in range(3)]
        touching = [
            trio
            for trio in combinations(points, 3)
            if all(math.dist(*pair) < 2.1 for pair in combinations(trio, 2))
        ]
        triangles = np.array([trio if np.linalg.det(trio) > 0 else trio[::-1] for trio in touching])
    return (triangles / np.linalg.norm(triangles, axis=2, keepdims=True)).astype(np.float32)


def ball(
    colour: Colour, radius: float | Spot, middle: Spot, splits: int = 0, lumpy: float = 0.0
) -> Shape:
    points = _sphere(splits)[:, [0, 1, 2, 2]]
    if lumpy:
        # A function of the corner alone, so that faces which share it stay joined.
        points = points * (1 + lumpy * np.sin(points @ (12.9, 78.2, 37.7) + sum(middle)))[..., None]
    return faces(colour, points * radius + middle, 2 * float(np.max(radius)))


def legs(colour: Colour, size: Spot, thickness: float = 0.06) -> Shape:
    """Four uprights at the corners of this size."""
    width, depth, height = size
    spots = [(x * (width - thickness), y * (depth - thickness), 0) for x, y in _SQUARE]
    return box(colour, (thickness, thickness, height)).scattered(np.array(spots))
