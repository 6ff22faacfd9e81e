"""The sky's gradient, its clouds, and the countryside under it."""

from functools import cache

from render.scene.camera import Camera
from render.scene.daylight import Daylight
from render.scene.gl.mesh import Mesh
from render.scene.gl.program import Program
from render.scene.kit.forms.shape import placing
from render.scene.kit.outdoors.horizon import countryside, dome, fair_clouds, heavy_clouds
from render.scene.passes.solids import Drawn
from render.scene.stage import Stage

_DRIFT_DEG_S = 0.12


class Sky:
    def __init__(self) -> None:
        self._program = Program(("light", "sky.vert"), ("tint.frag",))
        self._dome, self._fair, self._heavy = map(Mesh, (dome(), fair_clouds(), heavy_clouds()))
        self._countryside = cache(lambda mansion: Mesh(countryside(mansion=mansion)))

    def far_off(self, camera: Camera, stage: Stage) -> Drawn:
        """The mansion on its hill is seen on a ride, and never from a street."""
        mesh, (x, y, _) = self._countryside(stage.place is None), camera.at.tolist()
        return Drawn(mesh, mesh.whole(), placing(x, y, 0, 180 - stage.facing))

    def draw(self, light: Daylight, time_s: float) -> None:
        self._program.use()
        turned = placing(heading=time_s * _DRIFT_DEG_S)
        if light.fog < 0.99:
            self._program.place(turned)
            self._fair.draw(self._fair.whole())
        if light.fog < 0.99 and light.overcast > 0.01:
            # The heavy clouds come up from behind the hills.
            turned[2] *= light.overcast**0.5
            self._program.place(turned)
            self._heavy.draw(self._heavy.whole())
        self._program.place(placing())
        self._dome.draw(self._dome.whole())
