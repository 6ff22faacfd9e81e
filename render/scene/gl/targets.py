"""Textures, and framebuffers to draw into."""

from collections.abc import Iterator
from contextlib import contextmanager

from PIL import Image
from pyglet import gl

from render.scene.gl.buffers import new_name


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


@contextmanager
def offscreen(width: int, height: int) -> Iterator[None]:
    """Draws into a picture of its own, which lasts as long as the block."""
    framebuffer = new_name(gl.glGenFramebuffers)
    formats = {
        gl.GL_COLOR_ATTACHMENT0: gl.GL_RGBA8,
        gl.GL_DEPTH_ATTACHMENT: gl.GL_DEPTH_COMPONENT24,
    }
    planes = [new_name(gl.glGenRenderbuffers) for _ in formats]
    try:
        with drawing_into(framebuffer, width, height):
            for plane, (attachment, storage) in zip(planes, formats.items(), strict=True):
                gl.glBindRenderbuffer(gl.GL_RENDERBUFFER, plane)
                gl.glRenderbufferStorage(gl.GL_RENDERBUFFER, storage, width, height)
                gl.glFramebufferRenderbuffer(
                    gl.GL_FRAMEBUFFER, attachment, gl.GL_RENDERBUFFER, plane
                )
            yield
    finally:
        gl.glDeleteFramebuffers(1, gl.GLuint(framebuffer))
        for plane in planes:
            gl.glDeleteRenderbuffers(1, gl.GLuint(plane))


def read_picture(width: int, height: int) -> Image.Image:
    """What has been drawn into the bound framebuffer."""
    pixels = (gl.GLubyte * (width * height * 4))()
    gl.glReadPixels(0, 0, width, height, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels)
    return Image.frombytes("RGB", (width, height), memoryview(pixels), "raw", "RGBX", 0, -1)
