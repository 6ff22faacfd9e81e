"""Shader programs. pyglet's own cannot describe a shadow sampler, so it only compiles them."""

from importlib.resources import files

import numpy as np
from pyglet import gl
from pyglet.graphics.shader import Shader, ShaderException

from render.scene.kit.forms.shape import INDOORS, Finish, Floats

# Far from the bindings that pyglet hands out, which start at 0.
FRAME_BINDING = 30
SHADOW_UNIT = 6
CELLS_UNIT = 7
MAX_LAMPS = 8

_SOURCES = files("render.scene") / "shaders"
_CONSTANTS = {"INDOORS": INDOORS, "MAX_LAMPS": MAX_LAMPS, **{f.name: f.value for f in Finish}}


def _source(*names: str) -> str:
    defines = "".join(f"#define {name} {value}\n" for name, value in _CONSTANTS.items())
    texts = ((_SOURCES / f"{name}.glsl").read_text("utf-8") for name in ("frame", *names))
    return f"#version 330 core\n{defines}{''.join(texts)}"


class Program:
    def __init__(self, vertex: tuple[str, ...], fragment: tuple[str, ...]) -> None:
        """Each stage is these files of `shaders/`, one after another."""
        self._id = gl.glCreateProgram()
        stages = Shader(_source(*vertex), "vertex"), Shader(_source(*fragment), "fragment")
        for stage in stages:
            gl.glAttachShader(self._id, stage.id)
        gl.glLinkProgram(self._id)
        linked = gl.GLint()
        gl.glGetProgramiv(self._id, gl.GL_LINK_STATUS, linked)
        if not linked:
            raise ShaderException(f"The shaders {vertex} and {fragment} do not link.")
        block = gl.glGetUniformBlockIndex(self._id, b"Frame")
        if block != gl.GL_INVALID_INDEX:
            gl.glUniformBlockBinding(self._id, block, FRAME_BINDING)
        self.use()
        gl.glUniform1i(self.location("shadow_map"), SHADOW_UNIT)
        gl.glUniform1i(self.location("cells"), CELLS_UNIT)
        self._model = self.location("model")

    def use(self) -> None:
        gl.glUseProgram(self._id)

    def location(self, uniform: str) -> int:
        return gl.glGetUniformLocation(self._id, uniform.encode())

    def place(self, matrix: Floats) -> None:
        """Sets the `model` of the program in use."""
        values = (gl.GLfloat * 16).from_buffer(np.ascontiguousarray(matrix, np.float32).data)
        gl.glUniformMatrix4fv(self._model, 1, gl.GL_TRUE, values)
