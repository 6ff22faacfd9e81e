"""All that never moves at a place or along a ride, culled piece by piece."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import numpy as np

from render.scene.camera import Camera, View
from render.scene.gl.mesh import Mesh
from render.scene.kit.forms.shape import Floats, placing
from render.scene.town.piece import Piece, Placement

# A solid is left out once it is smaller than this share of its distance.
DETAIL = 0.007
# That share doubles this far off, where haze hides what is lost.
_HAZY_M = 40.0
_SIGHT_M = 135.0


class Drawn(NamedTuple):
    mesh: Mesh
    matrix: Floats
    smallest_m: float = 0.0
    carried_in: bool = False


class Built:
    """A piece on the graphics card."""

    def __init__(self, piece: Piece) -> None:
        self.standing, self.ground = Mesh(piece.standing), Mesh(piece.ground)
        corners = np.concatenate([piece.standing.corners, piece.ground.corners]).reshape(-1, 3)
        low, high = corners.min(axis=0), corners.max(axis=0)
        self.middle, self.half = (low + high) / 2, (high - low) / 2
        self.lamps, self.hidden = piece.lamps, piece.hidden


Stock = Callable[[Callable[[int], Piece], int], Built]


class Scenery:
    def __init__(self, own: Iterable[Piece], placements: Iterable[Placement], stock: Stock) -> None:
        self._own = [Built(piece) for piece in own]
        self._placed = [(built, placing()) for built in self._own] + [
            (stock(make, variety), placing(x, y, 0, heading))
            for make, variety, x, y, heading in placements
        ]
        self._middles = np.array([m[:3, :3] @ built.middle + m[:3, 3] for built, m in self._placed])
        self._halves = np.array([abs(m[:3, :3]) @ built.half for built, m in self._placed])
        self._hidden = np.array([built.hidden for built, _ in self._placed])
        # A row for each, as the fields of a Lamp.
        self.lamps: Floats = np.array(
            [
                (*(matrix @ (*lamp[:3], 1))[:3], *lamp[3:])
                for built, matrix in self._placed
                for lamp in built.lamps
            ],
            np.float32,
        )

    def seen_by(self, camera: Camera) -> tuple[list[Drawn], list[Drawn]]:
        """What stands and the ground under it, each nearest first: hidden pixels are then cheap."""
        gaps = np.linalg.norm((abs(self._middles - camera.at) - self._halves).clip(0), axis=1)
        seen = np.flatnonzero(camera.view.touches(self._middles, self._halves) & (gaps < _SIGHT_M))
        seen = seen[np.argsort(gaps[seen], kind="stable")]
        details = (gaps * (1 + gaps / _HAZY_M) * self._hidden * DETAIL)[seen].tolist()
        placed = [self._placed[index] for index in seen]
        return (
            [Drawn(b.standing, m, detail) for (b, m), detail in zip(placed, details, strict=True)],
            [Drawn(built.ground, matrix) for built, matrix in placed],
        )

    def casters(self, view: View, focus: Floats) -> Iterator[Drawn]:
        gaps = np.linalg.norm((abs(self._middles - focus) - self._halves).clip(0), axis=1)
        for index in np.flatnonzero(view.touches(self._middles, self._halves) & (gaps < 60)):
            built, matrix = self._placed[index]
            yield Drawn(built.standing, matrix, (0.12 + 0.012 * gaps[index]) * built.hidden**0.6)

    def release(self) -> None:
        for built in self._own:
            built.standing.release()
            built.ground.release()
