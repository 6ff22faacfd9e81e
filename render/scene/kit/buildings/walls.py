"""The walls, floors and ceilings of a house that can be walked through."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from render.scene.kit.buildings.decor import Decor, decor_of
from render.scene.kit.buildings.houses import (
    corner_boards,
    front_gable,
    shutter_colour,
    siding,
)
from render.scene.kit.buildings.joinery import (
    HEAD_Z,
    SILL_Z,
    casing,
    porthole,
    surround,
    window,
    window_box,
)
from render.scene.kit.forms.palette import Colour, darker, rgb
from render.scene.kit.forms.shape import Finish, Shape, Spot, join
from render.scene.kit.forms.solids import ball, box, drum, lathe, lattice, rod, sheet
from render.scene.kit.outdoors.garden import flagged
from rules.ground.geometry import Box, Point
from rules.ground.places import STOREY_M, WALL_THICKNESS, House, Opening, Room, Wall

FLOOR_Z = 0.03
CEILING_Z = 2.72
_GARAGE_HEAD_Z = 2.4
_TILE_M = 0.75
_WIDE_M = 8.0


def room_bulbs(room: Room) -> list[Spot]:
    """Two in a wide room."""
    x0, y0, x1, y1 = room.box
    shares = (0.27, 0.73) if x1 - x0 > _WIDE_M else (0.5,)
    return [(x0 + (x1 - x0) * share, (y0 + y1) / 2, 2.25) for share in shares]


def _room_at(house: House, point: Point) -> Room | None:
    return next((room for room in house.rooms if room.box.holds(*point)), None)


def _span(gap: Opening) -> Point:
    """The bottom and the top of an opening."""
    return {"window": (SILL_Z, HEAD_Z), "door": (0, HEAD_Z), "garage": (0, _GARAGE_HEAD_Z)}[
        gap.kind
    ]


@dataclass(frozen=True)
class _Side:
    """One face of a wall. `outward` is 1 if it looks along the positive axis, else -1."""

    wall: Wall
    outward: int

    @property
    def along_x(self) -> bool:
        return self.wall.line.y0 == self.wall.line.y1

    @property
    def heading(self) -> float:
        return (0 if self.along_x else 90) + (0 if self.outward > 0 else 180)

    def reach(self, ground: Box) -> Point:
        return (ground.x0, ground.x1) if self.along_x else (ground.y0, ground.y1)

    def point(self, along: float) -> Point:
        line, off = self.wall.line, self.outward * WALL_THICKNESS / 2
        return (along, line.y0 + off) if self.along_x else (line.x0 + off, along)

    def panel(self, colour: Colour, reach: Point, heights: list[float], step: float) -> Shape:
        """This stretch of the face, with its openings left out."""
        low, high = reach
        gaps = [gap for gap in self.wall.openings if low < gap.at < high]
        edges = {gap.at + side * gap.width / 2 for gap in gaps for side in (-1, 1)}
        cuts = sorted({*np.linspace(low, high, round((high - low) / step) + 2).tolist(), *edges})
        whole = lattice(colour, [[(*self.point(at), z) for at in cuts] for z in heights], 10)
        middles = whole.corners.mean(axis=1)
        keep = np.ones(len(middles), bool)
        for gap in gaps:
            bottom, top = _span(gap)
            within = abs(middles[:, 0 if self.along_x else 1] - gap.at) < gap.width / 2
            keep &= ~(within & (middles[:, 2] > bottom) & (middles[:, 2] < top))
        return whole.only(keep).inside_out() if self.heading in (0, 270) else whole.only(keep)


def _into_corners(shape: Shape, room: Room) -> Shape:
    """Darkens a room's surfaces where they meet."""
    x0, y0, x1, y1 = room.box.grown(-WALL_THICKNESS / 2)
    gaps = np.minimum(shape.corners - (x0, y0, 0), (x1, y1, CEILING_Z) - shape.corners)
    nearest_other = np.sort(gaps, axis=2)[..., 1]
    return shape.shaded(0.82 + 0.18 * np.sqrt((nearest_other / 0.8).clip(0, 1)))


def _papered(side: _Side, room: Room, decor: Decor, reach: Point) -> Iterator[Shape]:
    paper = side.panel(decor.paper, reach, [SILL_Z, 1.5, HEAD_Z, _GARAGE_HEAD_Z, 2.62], _TILE_M)
    bands = (
        ("white", [0, 0.15]),
        (decor.dado, [0.15, 0.84]),
        (darker(decor.dado, 0.15), [0.84, SILL_Z]),
        ("white", [2.62, CEILING_Z]),
    )
    trim = (side.panel(colour, reach, heights, _TILE_M) for colour, heights in bands)
    yield _into_corners(join(paper.finished(decor.walling), *trim), room)
    for gap in side.wall.openings:
        if gap.kind == "window" and reach[0] < gap.at < reach[1] and decor.curtains:
            hung = _curtains(gap.width, decor.curtains)
            yield hung.at(*side.point(gap.at), 0, side.heading)


def _curtains(width: float, colour: Colour) -> Shape:
    edge = width / 2 + 0.24
    folds = [
        [(edge - fold * gather, 0.1 + fold % 2 * 0.05, z) for fold in range(7)]
        for z, gather in ((0.7, 0.05), (1.25, 0.035), (1.8, 0.065), (2.32, 0.08))
    ]
    pole = rod("walnut", 0.025, (-edge - 0.08, 0.12, 2.33), (edge + 0.08, 0.12, 2.33))
    return join(lattice(colour, folds, 1).two_sided().paired(), pole)


def _openings(house: House, side: _Side, room: Room | None) -> Iterator[Shape]:
    """Frames and windows, fitted from outside if there is an outside."""
    back = _Side(side.wall, -side.outward)
    for gap in side.wall.openings:
        here, behind = (_room_at(house, face.point(gap.at)) for face in (side, back))
        if here == room and behind is None and gap.kind == "window":
            inner = surround(gap.width, WALL_THICKNESS - 0.08)
            yield inner.at(*side.point(gap.at), 0, side.heading)
        if here != room or behind is None or (here and side.outward < 0):
            continue
        if gap.kind == "window":
            light = decor_of(house, behind).light
            glazed = window(gap.width, light, shutter_colour(house), draped=not house.sign)
            planted = gap.at > house.door_x and shutter_colour(house)
            fitting = join(glazed, window_box(gap.width, "red")) if planted else glazed
        else:
            fitting = casing(gap.width, *_span(gap), WALL_THICKNESS)
        yield fitting.at(*side.point(gap.at), 0, side.heading)


def _floor_and_ceiling(room: Room, decor: Decor) -> Shape:
    tile_m = _TILE_M * len(room_bulbs(room))
    floor = sheet(decor.floor, room.box, FLOOR_Z, tile_m).finished(decor.flooring)
    if room.name == "garage":
        floor = flagged(sheet(decor.floor, room.box, FLOOR_Z, 1.4))
    if decor.tiles:
        floor = sheet(decor.floor, room.box, FLOOR_Z, 0.45)
        dark = (floor.corners.mean(axis=1)[:, :2] - room.box[:2]) // np.ptp(
            floor.corners[0], axis=0
        )[:2]
        floor.paint[dark.sum(axis=1) % 2 == 1, :, :3] = rgb(decor.tiles)
    ceiling = sheet("white", room.box, CEILING_Z, tile_m).inside_out()
    shade = lathe("lamplight", ((0.24, 0), (0.19, 0.12), (0.07, 0.2)), sides=10)
    pendant = join(
        join(shade, ball("white", 0.06, (0, 0, -0.01))).finished(Finish.SHADE),
        drum("walnut", 0.012, 0.3, (0, 0, 0.2), 4),
    )
    return join(_into_corners(join(floor, ceiling), room), pendant.scattered(room_bulbs(room)))


def _sides(house: House) -> list[_Side]:
    return [_Side(wall, outward) for wall in house.walls for outward in (-1, 1)]


def _stretches(house: House, side: _Side) -> dict[Room | None, Point]:
    """How much of it each room has. The outside is None."""
    low, high = side.reach(side.wall.line)
    ends = {end for room in house.rooms for end in side.reach(room.box) if low < end < high}
    stretches: dict[Room | None, Point] = {}
    for start, end in pairwise(sorted({low, high, *ends})):
        room = _room_at(house, side.point((start + end) / 2))
        stretches[room] = stretches.get(room, (start, end))[0], end
    return stretches


def daylights(house: House, room: Room) -> Iterator[Spot]:
    """The middle of each opening from this room to the outside."""
    for side in _sides(house):
        for gap in side.wall.openings:
            back = _Side(side.wall, -side.outward).point(gap.at)
            if _room_at(house, side.point(gap.at)) == room and not _room_at(house, back):
                yield *side.point(gap.at), 1.5


def bare_room(house: House, room: Room) -> Shape:
    decor = decor_of(house, room)
    parts = [_floor_and_ceiling(room, decor)]
    if decor.beams:
        x0, y0, x1, y1 = room.box
        joist = box("wood", ((x1 - x0 - WALL_THICKNESS) / 4, 0.14, 0.16), (0, 0, CEILING_Z - 0.16))
        xs = np.linspace(x0 + WALL_THICKNESS / 2, x1 - WALL_THICKNESS / 2, 9)[1::2]
        parts.append(joist.scattered([(x, y, 0) for x in xs for y in np.linspace(y0, y1, 6)[1:-1]]))
    for side in _sides(house):
        if reach := _stretches(house, side).get(room):
            parts += [*_papered(side, room, decor, reach), *_openings(house, side, room)]
    if room.name == "garage":
        middle = room_bulbs(room)[0][0], room.box.y0 + 1.15, _GARAGE_HEAD_Z + 0.1
        parts.append(
            box("white", (4.3, 0.38, 0.04), middle).scattered(
                [(0, y * 0.4, 0) for y in range(-2, 3)]
            )
        )
    return join(*parts)


def outer_walls(house: House) -> Shape:
    parts = [corner_boards(house.box, STOREY_M)]
    for side in _sides(house):
        if reach := _stretches(house, side).get(None):
            heights = [0.35, SILL_Z, HEAD_Z, _GARAGE_HEAD_Z, STOREY_M]
            parts += [
                side.panel(house.colour, reach, heights, 1.5).finished(siding(house)),
                side.panel("stone", reach, [0, 0.35], 1.5),
                *_openings(house, side, None),
            ]
    for room in house.rooms:
        if room.name == "garage" and house.style != "modern":
            front = room_bulbs(room)[0][0], room.box.y0 - WALL_THICKNESS / 2
            parts += [
                front_gable(house, room.box.grown(WALL_THICKNESS / 2), STOREY_M, 1.5),
                corner_boards(room.box, STOREY_M),
                porthole(Finish.UNLIT).at(*front, STOREY_M + 0.55, 180),
            ]
    return join(*parts)
