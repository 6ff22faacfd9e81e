"""Textures, and framebuffers to draw into."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from pyglet import gl

from render.scene.gl.buffers import new_name

_PLANES = {gl.GL_COLOR_ATTACHMENT0: gl.GL_RGBA8, gl.GL_DEPTH_ATTACHMENT: gl.GL_DEPTH_COMPONENT24}


def bind_texture(unit: int, texture: int) -> None:
    gl.glActiveTexture(gl.GL_TEXTURE0 + unit)
    gl.glBindTexture(gl.GL_TEXTURE_2D, texture)


def new_texture(unit: int, storage: int, layout: int, width: int, height: int) -> int:
    """Empty, smoothly filtered, and left bound to `unit`."""
    texture = new_name(gl.glGenTextures)
    bind_texture(unit, texture)
    gl.glTexImage2D(
        gl.GL_TEXTURE_2D, 0, storage, width, height, 0, layout, gl.GL_UNSIGNED_BYTE, None
    )
    for setting in (gl.GL_TEXTURE_MIN_FILTER, gl.GL_TEXTURE_MAG_FILTER):
        gl.glTexParameteri(gl.GL_TEXTURE_2D, setting, gl.GL_LINEAR)
    for setting in (gl.GL_TEXTURE_WRAP_S, gl.GL_TEXTURE_WRAP_T):
        gl.glTexParameteri(gl.GL_TEXTURE_2D, setting, gl.GL_CLAMP_TO_EDGE)
    return texture


def paint_texture(top: int, left: int, texels: NDArray[np.uint8]) -> None:
    """Rows of RGBA, into the texture that was bound last."""
    area = left, top, texels.shape[1], len(texels)
    gl.glTexSubImage2D(
        gl.GL_TEXTURE_2D, 0, *area, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, texels.tobytes()
    )


@contextmanager
def drawing_into(framebuffer: int, width: int, height: int) -> Iterator[None]:
    """Afterwards the framebuffers and the viewport are as they were."""
    drawn, read, viewport = gl.GLint(), gl.GLint(), (gl.GLint * 4)()
    gl.glGetIntegerv(gl.GL_DRAW_FRAMEBUFFER_BINDING, drawn)
    gl.glGetIntegerv(gl.GL_READ_FRAMEBUFFER_BINDING, read)
    gl.glGetIntegerv(gl.GL_VIEWPORT, viewport)
    gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, framebuffer)
    gl.glViewport(0, 0, width, height)
    try:
        yield
    finally:
        gl.glBindFramebuffer(gl.GL_DRAW_FRAMEBUFFER, drawn.value)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, read.value)
        gl.glViewport(*viewport)


class _Target:
    """A framebuffer with colour and depth."""

    def __init__(self, width: int, height: int, samples: int = 0) -> None:
        self.framebuffer = new_name(gl.glGenFramebuffers)
        self._planes = [new_name(gl.glGenRenderbuffers) for _ in _PLANES]
        with drawing_into(self.framebuffer, width, height):
            for plane, (attachment, storage) in zip(self._planes, _PLANES.items(), strict=True):
                gl.glBindRenderbuffer(gl.GL_RENDERBUFFER, plane)
                gl.glRenderbufferStorageMultisample(
                    gl.GL_RENDERBUFFER, samples, storage, width, height
                )
                gl.glFramebufferRenderbuffer(
                    gl.GL_FRAMEBUFFER, attachment, gl.GL_RENDERBUFFER, plane
                )

    def copy_out(self, width: int, height: int) -> None:
        """To the framebuffer that is being drawn into."""
        read, area = gl.GLint(), (0, 0, width, height)
        gl.glGetIntegerv(gl.GL_READ_FRAMEBUFFER_BINDING, read)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self.framebuffer)
        gl.glBlitFramebuffer(*area, *area, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, read.value)

    def release(self) -> None:
        gl.glDeleteFramebuffers(1, gl.GLuint(self.framebuffer))
        for plane in self._planes:
            gl.glDeleteRenderbuffers(1, gl.GLuint(plane))


@contextmanager
def offscreen(width: int, height: int) -> Iterator[None]:
    """Draws into a picture of its own, which lasts as long as the block."""
    target = _Target(width, height)
    try:
        with drawing_into(target.framebuffer, width, height):
            yield
    finally:
        target.release()


class Smoother:
    """Anti-aliasing that can be switched while the window is open."""

    def __init__(self) -> None:
        self._made_for: tuple[tuple[int, int], int] | None = None
        self._targets: list[_Target] = []

    @contextmanager
    def smoothing(self, size: tuple[int, int], samples: int) -> Iterator[None]:
        if self._made_for != (size, samples):
            for target in self._targets:
                target.release()
            # Samples merge only into the very same format, and a window's is the driver's choice.
            self._targets = [_Target(*size, samples), _Target(*size)] if samples else []
            self._made_for = size, samples
        if not samples:
            yield
            return
        sampled, merged = self._targets
        with drawing_into(sampled.framebuffer, *size):
            yield
        with drawing_into(merged.framebuffer, *size):
            sampled.copy_out(*size)
        merged.copy_out(*size)
        gl.glViewport(0, 0, *size)


def read_picture(width: int, height: int) -> Image.Image:
    """What has been drawn into the bound framebuffer."""
    pixels = (gl.GLubyte * (width * height * 4))()
    gl.glReadPixels(0, 0, width, height, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels)
    return Image.frombytes("RGB", (width, height), memoryview(pixels), "raw", "RGBX", 0, -1)
