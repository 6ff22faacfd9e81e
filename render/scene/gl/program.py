"""Shader programs. pyglet's own cannot describe a shadow sampler, so it only compiles them."""

from functools import cache
from importlib.resources import files

import numpy as np
from pyglet import gl
from pyglet.graphics.shader import Shader, ShaderException

from render.scene.kit.forms.shape import Finish, Floats
from rules.town.windows import Rooms

# Far from the bindings that pyglet hands out, which start at 0.
FRAME_BINDING = 30
SHADOW_UNIT = 6
CELLS_UNIT = 7
DEW_UNIT = 5

_SOURCES = files("render.scene") / "shaders"
_FINISHES = {finish.name: finish.value for finish in Finish}
_UNITS = {"shadow_map": SHADOW_UNIT, "cells": CELLS_UNIT, "dew": DEW_UNIT}
_Matrix = gl.GLfloat * 16


def source_of(names: tuple[str, ...], **constants: float) -> str:
    """These files of `shaders/`, one after another."""
    defines = "".join(
        f"#define {name} {value}\n" for name, value in (_FINISHES | constants).items()
    )
    texts = ((_SOURCES / f"{name}.glsl").read_text("utf-8") for name in ("frame", *names))
    return f"#version 330 core\n{defines}{''.join(texts)}"


class Program:
    def __init__(
        self, vertex: tuple[str, ...], fragment: tuple[str, ...], **constants: float
    ) -> None:
        self._id = gl.glCreateProgram()
        stages = (
            Shader(source_of(vertex, **constants), "vertex"),
            Shader(source_of(fragment, **constants), "fragment"),
        )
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
        self._locations = cache(lambda name: gl.glGetUniformLocation(self._id, name.encode()))
        self.use()
        for sampler, unit in _UNITS.items():
            gl.glUniform1i(self._locations(sampler), unit)

    def use(self) -> None:
        """The other methods set uniforms, and need this first."""
        gl.glUseProgram(self._id)

    def set(self, uniform: str, x: float, y: float, z: float, w: float) -> None:
        gl.glUniform4f(self._locations(uniform), x, y, z, w)

    def place(self, matrix: Floats) -> None:
        values = _Matrix.from_buffer_copy(matrix.astype(np.float32, copy=False).tobytes())
        gl.glUniformMatrix4fv(self._locations("model"), 1, gl.GL_TRUE, values)

    def light(self, lamps: Floats, indoors: bool, rooms: Rooms) -> None:
        values = _Matrix.from_buffer_copy(lamps.tobytes())
        gl.glUniformMatrix4fv(self._locations("lamps"), 1, gl.GL_FALSE, values)
        gl.glUniform1f(self._locations("indoors"), indoors)
        gl.glUniform4f(self._locations("rooms_lit"), *rooms)
