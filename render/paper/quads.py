"""The OpenGL under the canvas: rounded boxes from a shader, and pictures kept while in use."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from PIL import Image
from pyglet import gl
from pyglet.graphics.shader import Shader, ShaderProgram

# A quad is five vec4s: its two half-axes in clip space; its middle there and its half-size in
# points; the colours of its top and bottom; its corner radius, the softness of its edge,
# and how it is swung about the window's upright middle line: what that leaves of x, and adds to w.
_VERTEX = """#version 330 core
uniform vec4 quad[5];
out vec2 corner;
void main() {
    corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    vec2 at = quad[1].xy + corner.x * quad[0].xy + corner.y * quad[0].zw;
    gl_Position = vec4(at.x * quad[4].z, at.y, 0.0, 1.0 + at.x * quad[4].w);
}"""
_BOX = """#version 330 core
uniform vec4 quad[5];
in vec2 corner;
out vec4 colour;
void main() {
    float radius = quad[4].x, soft = quad[4].y;
    vec2 past = abs(corner * quad[1].zw) - quad[1].zw + soft + radius;
    float outside = length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - radius;
    colour = mix(quad[2], quad[3], corner.y * 0.5 + 0.5);
    colour.a *= 1.0 - smoothstep(-soft, soft, outside);
}"""
_PICTURE = """#version 330 core
uniform vec4 quad[5];
uniform sampler2D picture;
in vec2 corner;
out vec4 colour;
void main() {
    colour = quad[2] * texture(picture, corner * 0.5 + 0.5);
    vec2 inside = (1.0 - abs(corner)) * quad[1].zw;
    colour.a *= min(1.0, min(inside.x, inside.y) / quad[4].y);
}"""

_Quad = gl.GLfloat * 20
_MASK_SWIZZLE = (gl.GLint * 4)(gl.GL_ONE, gl.GL_ONE, gl.GL_ONE, gl.GL_RED)
# Lettering that blinks out for a moment is kept. Photos are large, and go at once.
_MASK_KEPT_FRAMES = 120


@dataclass(slots=True)
class Picture:
    texture: gl.GLuint
    width: int
    height: int
    kept_frames: int
    last_frame: int = 0


class Quads:
    def __init__(self) -> None:
        self._box, self._picture = (
            ShaderProgram(Shader(_VERTEX, "vertex"), Shader(source, "fragment"))
            for source in (_BOX, _PICTURE)
        )
        self._locations = {
            program: gl.glGetUniformLocation(program.id, b"quad")
            for program in (self._box, self._picture)
        }
        self._in_use: ShaderProgram | None = None
        self._no_vertices = gl.GLuint()
        gl.glGenVertexArrays(1, self._no_vertices)
        self._pictures: dict[Hashable, Picture] = {}
        self._frame = 0

    def begin(self, width: int, height: int) -> None:
        self._frame += 1
        self._in_use = None
        gl.glViewport(0, 0, width, height)
        gl.glDisable(gl.GL_DEPTH_TEST)
        gl.glDisable(gl.GL_CULL_FACE)
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFuncSeparate(gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ONE, gl.GL_ONE)
        gl.glActiveTexture(gl.GL_TEXTURE0)
        gl.glBindVertexArray(self._no_vertices)

    def end(self) -> None:
        gl.glDisable(gl.GL_BLEND)
        for key, picture in list(self._pictures.items()):
            if self._frame - picture.last_frame > picture.kept_frames:
                gl.glDeleteTextures(1, self._pictures.pop(key).texture)

    def picture(self, paint: Callable[..., Image.Image], *what: Hashable) -> Picture:
        """`paint(*what)` as a texture: a mask to be tinted, or an RGB photo."""
        picture = self._pictures.get((paint, what))
        if picture is None:
            picture = self._pictures[paint, what] = _upload(paint(*what))
        picture.last_frame = self._frame
        return picture

    def draw(self, numbers: tuple[float, ...], picture: Picture | None) -> None:
        program = self._picture if picture else self._box
        if program is not self._in_use:
            gl.glUseProgram(program.id)
            self._in_use = program
        if picture:
            gl.glBindTexture(gl.GL_TEXTURE_2D, picture.texture)
        gl.glUniform4fv(self._locations[program], 5, _Quad(*numbers))
        gl.glDrawArrays(gl.GL_TRIANGLE_STRIP, 0, 4)


def _upload(image: Image.Image) -> Picture:
    is_mask, flat, texture = image.mode == "L", gl.GL_TEXTURE_2D, gl.GLuint()
    gl.glGenTextures(1, texture)
    gl.glBindTexture(flat, texture)
    gl.glPixelStorei(gl.GL_UNPACK_ALIGNMENT, 1)
    inner, outer = (gl.GL_R8, gl.GL_RED) if is_mask else (gl.GL_RGB8, gl.GL_RGB)
    gl.glTexImage2D(flat, 0, inner, *image.size, 0, outer, gl.GL_UNSIGNED_BYTE, image.tobytes())
    gl.glTexParameteri(flat, gl.GL_TEXTURE_MIN_FILTER, gl.GL_LINEAR)
    gl.glTexParameteri(flat, gl.GL_TEXTURE_WRAP_S, gl.GL_CLAMP_TO_EDGE)
    gl.glTexParameteri(flat, gl.GL_TEXTURE_WRAP_T, gl.GL_CLAMP_TO_EDGE)
    if is_mask:
        gl.glTexParameteriv(flat, gl.GL_TEXTURE_SWIZZLE_RGBA, _MASK_SWIZZLE)
    return Picture(texture, *image.size, kept_frames=_MASK_KEPT_FRAMES if is_mask else 0)


def read_screen(width: int, height: int) -> Image.Image:
    """What has been drawn and not yet shown."""
    pixels = (gl.GLubyte * (width * height * 4))()
    gl.glReadPixels(0, 0, width, height, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels)
    return Image.frombytes("RGB", (width, height), bytes(pixels), "raw", "RGBX", 0, -1)
