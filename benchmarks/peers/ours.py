"""The game's own scene. Its sun moves and its neighbours walk, which the peers are spared."""

from msgspec.structs import replace

from benchmarks.peers.street import MINUTE, PLACE, SIZE, eye_at
from render.scene.shot import Shot
from render.scene.still import still_world
from render.window import open_window


class Game:
    def __init__(self, brief):
        self._window = open_window(offscreen=True)
        from messages.settings import Settings
        from render.scene.scene import Scene

        self._scene, self._time_s = Scene(), 0
        self._scene.follow(Settings(anti_aliasing="off"))
        self._world = replace(still_world(PLACE, MINUTE), vehicles=())

    def draw(self, frame):
        self._time_s += 1 / 30
        shot = Shot(
            self._world, PLACE, eye_at(frame), MINUTE * 60 + self._time_s * 30, self._time_s
        )
        self._scene.draw(shot, *SIZE)

    def save(self, path):
        from render.scene.gl.targets import read_picture

        read_picture(*SIZE).save(path)
