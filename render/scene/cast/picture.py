"""One picture while its cast is being gathered."""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import NamedTuple

from render.scene.camera import Camera
from render.scene.cast import air
from render.scene.cast.figures import Models, Parts, standing
from render.scene.daylight import Daylight
from render.scene.kit.forms.shape import Floats, Shape, placing
from render.scene.passes.lamps import UNLIT, Lighting
from render.scene.passes.solids import Drawn, Shading
from render.scene.passes.torches import Torch
from render.scene.shot import Shot
from render.scene.stage import Stage
from rules.ground.geometry import Pose

STILL = placing()
_PERSON_M = 1.7
_IN_A_CABIN = UNLIT._replace(indoors=True)
# Of a ball round a person and what they hold.
_RADIUS_M = 1.6


class Extra(NamedTuple):
    parts: Parts
    pose: Pose


@dataclass
class Picture:
    shot: Shot
    camera: Camera
    light: Daylight
    stage: Stage
    models: Models
    # For what is soon done with.
    recent: Models
    torches: list[Torch]
    # How far the place's client is on the way from indoors to the porch, from 0 to 1.
    stepped_out: float
    drawn: list[Drawn] = field(default_factory=list)
    specks: list[Floats] = field(default_factory=list)
    # What stands still enough to be in the shadow map.
    casters: list[Drawn] = field(default_factory=list)

    def add(
        self,
        parts: Parts,
        where: Pose,
        radius_m: float = _RADIUS_M,
        lighting: Lighting | None = None,
    ) -> bool:
        """Only what is in view, and no finer than can be seen. Returns whether it is."""
        camera, (x, y) = self.camera, where.point
        if not camera.view.reaches(x, y, 1, radius_m):
            return False
        lighting = lighting or self._lighting(where)
        torchlit = not lighting.indoors and any(t.reaches(x, y, radius_m) for t in self.torches)
        shading = Shading.TORCH if torchlit else Shading.NOTHING
        smallest_m = camera.smallest_m(max(0.0, math.dist((x, y), camera.at[:2]) - radius_m))
        for mesh, matrix in parts:
            if (runs := mesh.whole(smallest_m)).triangles:
                self.drawn.append(Drawn(mesh, runs, matrix, lighting, shading))
        return True

    def add_batch(
        self, make: Callable[..., Shape], *arguments: Hashable, matrix: Floats = STILL
    ) -> None:
        """Things from all over the lot, as one mesh that lasts until the arguments change."""
        mesh = self.stage.batch(make, arguments)
        shading = Shading.TORCH if self.torches else Shading.NOTHING
        self.drawn.append(Drawn(mesh, mesh.whole(), matrix, self.stage.lot_lighting, shading))

    def add_person(self, person: Extra, lighting: Lighting | None = None) -> None:
        if self.add(person.parts, person.pose, lighting=lighting):
            self.add_footing(standing(person.pose), 0.55, 0.5, _PERSON_M)

    def add_footing(self, ground: Floats, width: float, depth: float, height: float) -> None:
        self.specks.append(air.footing(self.light, ground, width, depth, height))

    def _lighting(self, where: Pose) -> Lighting:
        if not (place := self.stage.place):
            return _IN_A_CABIN
        if (indoors := place.indoors(where)) or self.light.lamps:
            return self.stage.scenery.lighting_at(*where.point, indoors=indoors)
        return UNLIT
