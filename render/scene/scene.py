"""The whole 3D picture."""

from pyglet import gl

from messages.world import World
from render.scene.shot import Shot
from rules.saving import PHOTO_SIZE


class Scene:
    def draw(self, shot: Shot, width: int, height: int) -> None:
        gl.glViewport(0, 0, width, height)
        gl.glClearColor(0.5, 0.7, 0.9, 1)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)

    def photograph(self, world: World, place: str, minute: float | None = None) -> bytes:
        return bytes((128, 178, 230)) * (PHOTO_SIZE[0] * PHOTO_SIZE[1])
