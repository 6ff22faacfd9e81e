"""How wet the grass is: dew dries cell by cell where the sun reaches, and rain wets it all."""

import math
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rules.calendar import WAKE_MINUTE
from rules.grass.lawn import Stroke, stroke_of
from rules.grass.plot import NO_GRASS, Plot, plot_of
from rules.grass.tools import Tool, blade_pose
from rules.ground.geometry import Box, Pose
from rules.ground.neighbours import neighbour_plan, neighbours_of, wood_plan, woods_round
from rules.ground.places import PLACES, PORCH_ROOF_Z, PROP_KINDS, STOREY_M, House, Prop
from rules.sky import soaked, sun_at
from rules.town.hours import SPRINKLER_MINUTES
from rules.town.sprinklers import sprinkled

Grid = NDArray[np.float32]

MORNING_DEW = 0.8
DRY_IN_SUN_MINUTE = 10 * 60 + 30
DRY_IN_SHADE_MINUTE = 11 * 60 + 45
# Dew goes after this long in the sun, once the sun is high enough to have any strength.
_SUNSHINE_MINUTES = 60
_STEP_MINUTES = 7.5
_MINUTES = np.arange(DRY_IN_SUN_MINUTE - _SUNSHINE_MINUTES, DRY_IN_SHADE_MINUTE, _STEP_MINUTES)
# A roof is taken for this many steps.
_ROOF_STEPS = 3
_HERE = Pose(0, 0)


class _Shade(NamedTuple):
    """A block that keeps the sun off, or the ellipsoid that fits in it."""

    box: Box
    low: float
    high: float
    rounded: bool = False

    def moved(self, frame: Pose) -> _Shade:
        (x0, y0), (x1, y1) = frame.beside(*self.box[:2]), frame.beside(*self.box[2:])
        return self._replace(box=Box(min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1)))


def _of_house(house: House, porch: Box) -> Iterator[_Shade]:
    x0, y0, x1, y1 = house.box
    yield _Shade(house.box, 0, house.eaves_z)
    yield _Shade(porch, PORCH_ROOF_Z, STOREY_M)
    yield from (_Shade(room.box, 0, STOREY_M) for room in house.rooms if room.name == "garage")
    for step in range(1, _ROOF_STEPS + 1):
        share = step / (_ROOF_STEPS + 0.5)
        inset = (y1 - y0) / 2 * share
        yield _Shade(Box(x0, y0 + inset, x1, y1 - inset), 0, house.eaves_z + house.rise_m * share)


def _of_props(props: tuple[Prop, ...], frame: Pose) -> Iterator[_Shade]:
    for prop in props:
        kind, scale = PROP_KINDS[prop.kind], prop.scale
        if kind.solid and kind.size[2] > 1.5:
            yield _Shade(prop.box, 0, kind.size[2] * scale).moved(frame)
        for x, y, z, radius, half_height in kind.crown:
            middle = frame.beside(*prop.at.beside(x * scale, y * scale))
            under = Box(*middle, *middle).grown(radius * scale)
            yield _Shade(under, (z - half_height) * scale, (z + half_height) * scale, rounded=True)


def _shades(name: str) -> Iterator[_Shade]:
    place = PLACES[name]
    yield from _of_house(place.house, place.porch)
    yield from _of_props(tuple(p for p in place.props if not place.indoors(p.at)), _HERE)
    yield from (_Shade(b.box, 0, b.height) for b in place.borders if b.kind != "fence")
    for variety, front in neighbours_of(name):
        if abs(front.x) < place.lot.x1 - place.lot.x0 + 15:
            plan = neighbour_plan(variety)
            built = (*_of_house(plan.house, plan.porch), _Shade(plan.garage, 0, STOREY_M))
            yield from (shade.moved(front) for shade in built)
            yield from _of_props(plan.trees, front)
    for variety, middle in woods_round(name):
        yield from _of_props(wood_plan(variety), middle)


def _darken(shaded: NDArray[np.bool_], plot: Plot, shade: _Shade, leans: Grid) -> None:
    """`leans` has, for each moment, how far a sunbeam goes along x and y for each metre up."""
    (x0, y0, x1, y1), low, high, rounded = shade
    falls = np.concatenate([-leans * low, -leans * high])
    (left, near), (right, far) = falls.min(axis=0).tolist(), falls.max(axis=0).tolist()
    rows, columns = plot.window(Box(x0 + left, y0 + near, x1 + right, y1 + far))
    xs, ys = plot.xs[columns].astype(np.float32), plot.ys[rows, None].astype(np.float32)
    if not xs.size or not ys.size:
        return
    lean_x, lean_y = leans.T[..., None, None]
    if rounded:
        # Measured in radii, it is a ball: the beam meets it if it passes within 1 of the middle.
        radius, half = (x1 - x0) / 2, (high - low) / 2
        to_x = (xs + lean_x * (low + half) - (x0 + x1) / 2) / radius
        to_y = (ys + lean_y * (low + half) - (y0 + y1) / 2) / radius
        length = np.sqrt(lean_x**2 + lean_y**2 + (radius / half) ** 2)
        along = to_x * (lean_x / length) + to_y * (lean_y / length)
        shaded[:, rows, columns] |= to_x**2 + (to_y**2 - 1) < along**2
    else:
        # The heights between which the beam is over the block, by each axis.
        over_x = np.sort([(x0 - xs) / lean_x, (x1 - xs) / lean_x], axis=0).clip(low, high)
        over_y = np.sort([(y0 - ys) / lean_y, (y1 - ys) / lean_y], axis=0).clip(low, high)
        enters, leaves = np.maximum(over_x[0], over_y[0]), np.minimum(over_x[1], over_y[1])
        shaded[:, rows, columns] |= enters < leaves


def _lean(minute: float, facing: float) -> tuple[float, float]:
    sun = sun_at(minute)
    return Pose(0, 0, sun.heading_from(facing)).ahead(1 / math.tan(math.radians(sun.height)))


@cache
def dry_minutes(place: str) -> Grid:
    """For each cell of the lawn's grid, the minute at which its dew is gone."""
    plot, facing = plot_of(place), PLACES[place].facing
    leans = np.array([_lean(minute + _STEP_MINUTES / 2, facing) for minute in _MINUTES], np.float32)
    shaded = np.zeros((len(_MINUTES), *plot.zones.shape), bool)
    for shade in _shades(place):
        _darken(shaded, plot, shade, leans)
    sunny_steps = (~shaded).cumsum(axis=0, dtype=np.uint8)
    steps = (sunny_steps < round(_SUNSHINE_MINUTES / _STEP_MINUTES)).sum(axis=0) + 1
    minutes = (_MINUTES[0] + steps * _STEP_MINUTES).clip(max=DRY_IN_SHADE_MINUTE).astype(np.float32)
    minutes.flags.writeable = False
    return minutes


def dew(minute: float, dry_at: Grid, watered: Grid) -> Grid:
    """From 0 to 1, for the same cells of `dry_minutes` and `sprinkled`.

    What a sprinkler reaches is soaked until it stops, and then has further to dry in less time.
    """
    fallen = np.float32(MORNING_DEW) * ((dry_at - minute) / (dry_at - WAKE_MINUTE)).clip(0, 1)
    left = ((dry_at - minute) / (dry_at - SPRINKLER_MINUTES.stop)).clip(0, 1)
    return np.maximum(fallen, watered * np.sqrt(left))


def wetness(seed: int, day: int, minute: float, place: str) -> Grid:
    """Of each cell: from dew, a sprinkler or rain, whichever is most."""
    lying = dew(minute, dry_minutes(place), sprinkled(seed, day, place))
    return np.maximum(lying, soaked(seed, day, minute))


def stroke_in_the_wet(
    seed: int, day: int, minute: float, tool: Tool, before: Pose, after: Pose
) -> Stroke:
    """The stroke of that very tool, in the grass as it is under its blade."""
    wet = soaked(seed, day, minute)
    if minute < DRY_IN_SHADE_MINUTE:
        cell = plot_of(tool.place).cell_near(*blade_pose(after, tool.kind).point)
        watered = sprinkled(seed, day, tool.place)[cell]
        wet = max(wet, float(dew(minute, dry_minutes(tool.place)[cell], watered)))
    return stroke_of(tool.name, before, after, wet, dull=tool.wear.dull)


def lawn_wetness(seed: int, day: int, minute: float, place: str) -> float:
    """Of all its grass, on average."""
    return float(wetness(seed, day, minute, place)[plot_of(place).zones != NO_GRASS].mean())
