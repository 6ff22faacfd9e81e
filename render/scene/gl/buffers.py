"""Arrays on the graphics card."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pyglet import gl

_TYPES = {"f": gl.GL_FLOAT, "i": gl.GL_BYTE, "u": gl.GL_UNSIGNED_BYTE}


def new_name(generate: Callable[..., None]) -> int:
    name = gl.GLuint()
    generate(1, name)
    return name.value


def fill(target: int, buffer: int, array: NDArray[Any], usage: int = gl.GL_STATIC_DRAW) -> None:
    gl.glBindBuffer(target, buffer)
    gl.glBufferData(target, gl.GLsizeiptr(array.nbytes), array.ctypes.data, usage)


class Vertices:
    """The fields of a structured array as attributes 0, 1, 2... Bytes arrive scaled to 1."""

    def __init__(self, array: NDArray[np.void], indices: NDArray[np.uint32] | None = None) -> None:
        self._array = new_name(gl.glGenVertexArrays)
        self._buffers = [new_name(gl.glGenBuffers)]
        self.bind()
        fill(gl.GL_ARRAY_BUFFER, self._buffers[0], array)
        for slot, (field, offset, *_) in enumerate((array.dtype.fields or {}).values()):
            gl.glEnableVertexAttribArray(slot)
            kind = _TYPES[field.base.kind]
            gl.glVertexAttribPointer(slot, field.shape[0], kind, True, array.itemsize, offset)
        if indices is not None:
            self._buffers.append(new_name(gl.glGenBuffers))
            fill(gl.GL_ELEMENT_ARRAY_BUFFER, self._buffers[1], indices)

    def bind(self) -> None:
        gl.glBindVertexArray(self._array)

    def replace(self, array: NDArray[Any]) -> None:
        fill(gl.GL_ARRAY_BUFFER, self._buffers[0], array, gl.GL_STREAM_DRAW)

    def release(self) -> None:
        gl.glDeleteVertexArrays(1, gl.GLuint(self._array))
        for buffer in self._buffers:
            gl.glDeleteBuffers(1, gl.GLuint(buffer))
