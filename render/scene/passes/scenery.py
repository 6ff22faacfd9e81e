"""All that never moves at a place or along a ride, culled piece by piece and then by cluster."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from render.scene.camera import Camera, View, gaps_to
from render.scene.daylight import Daylight
from render.scene.gl.mesh import LEVELS_M, Mesh, Runs, runs_of
from render.scene.kit.forms.shape import Finish, Floats, join
from render.scene.passes.clusters import Clusters, clustered
from render.scene.passes.lamps import UNLIT, Lighting, lamp_table, lighting_of
from render.scene.passes.solids import Drawn, Shading
from render.scene.passes.torches import Torch
from render.scene.town.piece import Piece
from rules.town.windows import Rooms

SIGHT_M = 135.0
# Past these, a shadow's edge and a pattern are too small to be worked out for each pixel.
_CRISP_M = 45.0
_PATTERNS_M = 60.0
_CASTERS_M = 60.0
# From outside a room, what is in it counts as this many times as far again.
_THROUGH_A_DOOR = 0.5
_BEHIND_WALLS = 8.0
_BESIDE_M = 1.5
_LEVELS_M = np.array(LEVELS_M[1:], np.float32)


class Built:
    """A piece on the graphics card."""

    def __init__(self, piece: Piece) -> None:
        shape = join(piece.standing, piece.ground)
        ground = np.arange(len(shape.bulk)) >= len(piece.standing.bulk)
        groups, self.clusters = clustered(shape, ground)
        self.mesh = Mesh(shape, groups)
        middles, halves = np.split(self.clusters.boxes, 2)
        low, high = (middles - halves).min(axis=1), (middles + halves).max(axis=1)
        self.box = np.concatenate([high + low, high - low]) / 2
        self.lamps, self.indoors = lamp_table(piece.lamps), piece.indoors
        self.glazed = bool((shape.paint[:, 0, 3] >= Finish.PARLOUR).any())
        self.walled = _BEHIND_WALLS if piece.inner else _THROUGH_A_DOOR * piece.indoors


class _Placed:
    """Most of a town is never seen, so what is known of a piece is worked out when it is."""

    def __init__(self, built: Built, matrix: Floats, box: Floats, lamps: Floats) -> None:
        self.built, self.matrix, self._box, self._lamps = built, matrix, box, lamps

    @cached_property
    def address(self) -> tuple[int, int]:
        x, y = self.matrix[:2, 3].tolist()
        return round(x), round(y)

    @cached_property
    def clusters(self) -> Clusters:
        return self.built.clusters.moved(self.matrix)

    @cached_property
    def lighting(self) -> Lighting:
        built = self.built
        lamps = built.lamps if built.indoors else self._lamps
        return lighting_of(self._box, lamps, indoors=built.indoors)


class _Gathered(NamedTuple):
    """The clusters of several pieces together. An owner is an index into `pieces`."""

    pieces: list[int]
    clusters: Clusters
    owners: NDArray[np.intp]
    counts: NDArray[np.int32]
    offsets: NDArray[np.intp]


class Scenery:
    def __init__(self, pieces: Sequence[tuple[Built, Floats]]) -> None:
        """Each with the matrix that puts it in its place."""
        matrices = np.array([matrix for _, matrix in pieces])
        turns, shifts = matrices[:, :3, :3], matrices[:, :3, 3]
        boxes = np.array([built.box for built, _ in pieces], np.float32)[..., None]
        self._boxes = np.vstack(
            [((turns @ boxes[:, :3])[..., 0] + shifts).T, (abs(turns) @ boxes[:, 3:])[..., 0].T]
        )
        self._indoors = np.array([built.indoors for built, _ in pieces])
        self._walled = np.array([built.walled for built, _ in pieces], np.float32)
        owners = np.repeat(np.arange(len(pieces)), [len(built.lamps) for built, _ in pieces])
        lamps = np.vstack([built.lamps for built, _ in pieces])
        lamps[:, :3] = (turns[owners] @ lamps[:, :3, None])[..., 0] + shifts[owners]
        # Those out of doors, as a `lamp_table`.
        self.lamps: Floats = lamps[~self._indoors[owners]]
        self.placed = [
            _Placed(built, matrix, box, self.lamps)
            for (built, matrix), box in zip(pieces, self._boxes.T, strict=True)
        ]
        self._in_view = self._gather([0])
        self._lightings: dict[tuple[int, int, bool], Lighting] = {}

    def lighting_at(self, x: float, y: float, *, indoors: bool) -> Lighting:
        """For something that moves."""
        key = round(x * 2), round(y * 2), indoors
        if key not in self._lightings:
            spot = np.array([x, y, 1, 0, 0, 0], np.float32)
            if indoors:
                gaps = np.where(self._indoors, gaps_to(self._boxes, spot[:3]), np.inf)
                self._lightings[key] = self.placed[gaps.argmin()].lighting
            else:
                self._lightings[key] = lighting_of(spot, self.lamps)
        return self._lightings[key]

    def seen_by(
        self,
        camera: Camera,
        light: Daylight,
        torches: Sequence[Torch],
        rooms_at: Callable[[tuple[int, int]], Rooms],
    ) -> list[Drawn]:
        """What stands and then the ground, each nearest first: hidden pixels are then cheap.

        `rooms_at` says what is lit in the house at an address.
        """
        piece_gaps = gaps_to(self._boxes, camera.at)
        pieces = np.flatnonzero(camera.view.touches(self._boxes) & (piece_gaps < SIGHT_M))
        if not len(pieces):
            return []
        if pieces.tolist() != self._in_view.pieces:
            self._in_view = self._gather(pieces.tolist())
        _, clusters, owners, *_ = self._in_view
        facing = camera.at @ clusters.normals > clusters.planes
        seen = np.flatnonzero(camera.view.touches(clusters.boxes) & facing)
        gaps, owners = gaps_to(clusters.boxes.take(seen, axis=1), camera.at), owners[seen]
        piece_gaps = piece_gaps[pieces]
        walled = (piece_gaps - _BESIDE_M).clip(0) * self._walled[pieces]

        shading = (clusters.patterned[seen] & (gaps < _PATTERNS_M)) * int(Shading.PATTERN)
        if light.casts_shadows:
            sunward = (light.key @ clusters.normals >= 0) & clusters.broad
            shading[sunward[seen] & (gaps < _CRISP_M)] = Shading.SHADOW
        for torch in torches:
            outdoors = ~self._indoors[pieces][owners]
            shading[torch.touches(clusters.boxes.take(seen, axis=1)) & outdoors] = Shading.TORCH
        # The room that the eye is in or beside, then what stands, then the ground.
        layer = (walled > 0) | ~self._indoors[pieces]
        layer = layer[owners].astype(np.intp) + clusters.ground[seen]
        turns = (layer * len(Shading) + shading) * len(pieces) + _ranks(piece_gaps)[owners]
        smallest_m = camera.smallest_m(gaps + walled[owners])
        drawn = []
        for turn, placed, runs in self._runs(self._in_view, seen, smallest_m, turns, gaps):
            lighting = placed.lighting if light.lamps or placed.built.indoors else UNLIT
            if placed.built.glazed and any(rooms := rooms_at(placed.address)):
                lighting = Lighting(lighting.lamps, lighting.indoors, rooms)
            shaded = turn // len(pieces) % len(Shading)
            drawn.append(Drawn(placed.built.mesh, runs, placed.matrix, lighting, shaded))
        return drawn

    def casters(self, view: View, to_key: Floats, focus: Floats) -> list[Drawn]:
        near = view.touches(self._boxes) & (gaps_to(self._boxes, focus) < _CASTERS_M)
        gathered = self._gather(np.flatnonzero(near).tolist())
        pieces, clusters, owners, *_ = gathered
        # A shadow is cast by the far side of a solid, which is dark anyway and so cannot speckle.
        casting = (to_key @ clusters.normals <= 0) & ~clusters.ground
        seen = np.flatnonzero(view.touches(clusters.boxes) & casting)
        gaps = gaps_to(clusters.boxes.take(seen, axis=1), focus)
        smallest_m = (0.09 + 0.011 * gaps) * (1 + 2 * self._indoors[pieces][owners[seen]])
        return [
            Drawn(placed.built.mesh, runs, placed.matrix)
            for _, placed, runs in self._runs(gathered, seen, smallest_m, owners[seen], gaps)
        ]

    def _gather(self, pieces: list[int]) -> _Gathered:
        placed = [self.placed[piece] for piece in pieces]
        meshes = [each.built.mesh for each in placed]
        columns = zip(*(each.clusters for each in placed), strict=True)
        return _Gathered(
            pieces,
            Clusters(*(np.concatenate(column, axis=-1) for column in columns)),
            np.repeat(np.arange(len(meshes)), [len(mesh.offsets) for mesh in meshes]),
            np.concatenate([mesh.counts for mesh in meshes]),
            np.concatenate([mesh.offsets for mesh in meshes]),
        )

    def _runs(
        self,
        gathered: _Gathered,
        seen: NDArray[np.intp],
        smallest_m: Floats,
        turns: NDArray[np.intp],
        gaps: Floats,
    ) -> Iterator[tuple[int, _Placed, Runs]]:
        """The `seen` clusters in order of their turns. Those that share one are a single draw."""
        levels = seen * len(LEVELS_M) + np.searchsorted(_LEVELS_M, smallest_m, "right")
        counts = gathered.counts.take(levels)
        order = np.flatnonzero(counts)
        order = order[np.argsort(turns[order] * 1024.0 + gaps[order])]
        seen, counts, turns = seen[order], counts[order], turns[order]
        offsets = gathered.offsets.take(levels[order])
        starts = np.unique(turns, return_index=True)[1]
        placed = [self.placed[gathered.pieces[n]] for n in gathered.owners[seen[starts]].tolist()]
        runs = runs_of(counts, offsets, starts.tolist())
        return zip(turns[starts].tolist(), placed, runs, strict=True)


def _ranks(values: Floats) -> NDArray[np.intp]:
    return values.argsort().argsort()
