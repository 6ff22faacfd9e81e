"""Flat-shaded geometry as a value that can be moved, tinted and joined.

A model faces +y with z up. Every face is a quad, wound anticlockwise from outside; a triangle
repeats its last corner.
"""

import math
from dataclasses import dataclass
from enum import IntEnum

import numpy as np
from numpy.typing import ArrayLike, NDArray

from render.scene.kit.forms.palette import Colour, rgb

Floats = NDArray[np.floating]
Spot = tuple[float, float, float]

_OVERLAP = 1.45


class Finish(IntEnum):
    """What the shader makes of a face. Shaders know these by the same names."""

    PLAIN = 0
    BOARDS = 1
    SHINGLES = 2
    STRIPES = 3
    PLANKS = 4
    LEAVES = 5
    # From here on faces glow, and cast no shadow.
    SHADE = 6
    BULB = 7
    # Only under the highlight.
    MARKED = 8
    # Windows, by when there is a light on behind them.
    PARLOUR = 9
    KITCHEN = 10
    BEDROOM = 11
    UNLIT = 12


PATTERNS = (Finish.BOARDS, Finish.SHINGLES, Finish.STRIPES, Finish.PLANKS)


def placing(
    x: float = 0, y: float = 0, z: float = 0, heading: float = 0, pitch: float = 0, roll: float = 0
) -> Floats:
    """The matrix that leans a model right by `roll`, lifts its nose, turns it and moves it."""
    heading, pitch, roll = math.radians(heading), math.radians(pitch), math.radians(roll)
    sh, ch, sp, cp = math.sin(heading), math.cos(heading), math.sin(pitch), math.cos(pitch)
    sr, cr = math.sin(roll), math.cos(roll)
    rows = (
        (ch * cr + sh * sp * sr, sh * cp, ch * sr - sh * sp * cr, x),
        (ch * sp * sr - sh * cr, ch * cp, -sh * sr - ch * sp * cr, y),
        (-cp * sr, sp, cp * cr, z),
        (0, 0, 0, 1),
    )
    return np.array(rows, np.float32)


@dataclass(frozen=True, slots=True, eq=False)
class Shape:
    # By face and corner: x, y, z.
    corners: Floats
    # By face and corner: red, green, blue, finish.
    paint: NDArray[np.uint8]
    # By face: the size in metres of the solid it belongs to. Small solids vanish first.
    # A negative size marks a stand-in, which appears once solids of that size have vanished.
    bulk: Floats

    def at(
        self,
        x: float = 0,
        y: float = 0,
        z: float = 0,
        heading: float = 0,
        pitch: float = 0,
        roll: float = 0,
    ) -> Shape:
        return self.moved(placing(x, y, z, heading, pitch, roll))

    def moved(self, matrix: Floats) -> Shape:
        moved = self.corners.reshape(-1, 3) @ matrix[:3, :3].T + matrix[:3, 3]
        return Shape(moved.reshape(-1, 4, 3), self.paint, self.bulk)

    def scattered(self, spots: ArrayLike) -> Shape:
        """A copy at each x, y, z."""
        offsets = np.asarray(spots, np.float32).reshape(-1, 1, 1, 3)
        count = len(offsets)
        corners = (self.corners + offsets).reshape(-1, 4, 3)
        return Shape(corners, np.tile(self.paint, (count, 1, 1)), np.tile(self.bulk, count))

    def scaled(self, by: float | Spot) -> Shape:
        factors = np.asarray(by, np.float32)
        return Shape(self.corners * factors, self.paint, self.bulk * factors.max())

    def paired(self) -> Shape:
        """With its mirror image on the other side of x = 0."""
        return join(self, self.scaled((-1, 1, 1)).inside_out())

    def inside_out(self) -> Shape:
        order = [1, 0, 3, 2]
        return Shape(self.corners[:, order], self.paint[:, order], self.bulk)

    def two_sided(self) -> Shape:
        return join(self, self.inside_out())

    def only(self, faces: NDArray[np.bool_] | NDArray[np.intp] | slice) -> Shape:
        return Shape(self.corners[faces], self.paint[faces], self.bulk[faces])

    def seen_as(self, bulk: float) -> Shape:
        """Kept in the distance for as long as a solid of this size."""
        return Shape(self.corners, self.paint, np.full_like(self.bulk, bulk))

    def far_off(self, stand_in: Shape, bulk: float) -> Shape:
        """Gives way where solids of this size vanish. The two overlap first, so nothing blinks."""
        fine = Shape(self.corners, self.paint, np.minimum(self.bulk, bulk))
        return join(fine, stand_in.seen_as(-bulk / _OVERLAP))

    def finished(self, finish: Finish) -> Shape:
        paint = self.paint.copy()
        paint[..., 3] = finish
        return Shape(self.corners, paint, self.bulk)

    def normals(self) -> Floats:
        corners = self.corners
        normals = np.cross(corners[:, 2] - corners[:, 0], corners[:, 3] - corners[:, 1])
        return normals / np.maximum(np.linalg.norm(normals, axis=1, keepdims=True), 1e-12)

    def seen_from(self, eye: Spot) -> Shape:
        """Without the faces that have their backs to it."""
        return self.only((self.normals() * (eye - self.corners[:, 0])).sum(axis=1) > 0)

    def shaded(self, factors: ArrayLike) -> Shape:
        """Brightened or dimmed by a factor for each face and corner."""
        paint = self.paint.copy()
        paint[..., :3] = (paint[..., :3] * np.asarray(factors)[..., None]).clip(0, 255)
        return Shape(self.corners, paint, self.bulk)

    def graded(self, foot: float, top: float = 1.0) -> Shape:
        """Shaded from its foot to its top."""
        heights = self.corners[..., 2]
        return self.shaded(foot + (top - foot) * (heights - heights.min()) / np.ptp(heights))

    def mottled(self, amount: float, seed: int = 0) -> Shape:
        return self.shaded(1 + np.random.default_rng(seed).normal(0, amount, (len(self.bulk), 1)))


def faces(colour: Colour, corners: ArrayLike, bulk: float | list[float]) -> Shape:
    quads = np.asarray(corners, np.float32).reshape(-1, 4, 3)
    paint = np.empty((len(quads), 4, 4), np.uint8)
    paint[:] = (*rgb(colour), Finish.PLAIN)
    return Shape(quads, paint, np.full(len(quads), bulk, np.float32))


NOTHING = faces("white", (), 0)


def join(*shapes: Shape) -> Shape:
    parts = (NOTHING, *shapes)
    return Shape(
        np.concatenate([part.corners for part in parts]),
        np.concatenate([part.paint for part in parts]),
        np.concatenate([part.bulk for part in parts]),
    )
