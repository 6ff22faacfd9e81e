"""The sky's gradient and its clouds."""

from render.scene.daylight import Daylight
from render.scene.gl.mesh import Mesh
from render.scene.gl.program import Program
from render.scene.kit.forms.shape import placing
from render.scene.kit.outdoors.horizon import clouds, dome

_DRIFT_DEG_S = 0.12


class Sky:
    def __init__(self) -> None:
        self._program = Program(("light", "sky.vert"), ("tint.frag",))
        self._dome = Mesh(dome())
        self._fair, self._foul = Mesh(clouds(15, 2, 27)), Mesh(clouds(17, 5, 58))

    def draw(self, light: Daylight, time_s: float) -> None:
        self._program.use()
        turned = placing(heading=time_s * _DRIFT_DEG_S)
        self._program.place(turned)
        self._fair.draw()
        if light.overcast > 0.01:
            # The heavy clouds come up from behind the hills.
            turned[2] *= light.overcast**0.5
            self._program.place(turned)
            self._foul.draw()
        self._program.place(placing())
        self._dome.draw()
