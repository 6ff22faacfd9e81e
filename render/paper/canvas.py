"""Draws boxes, writing, doodles and photos over the scene.

Lengths are in points: whatever the window, it is at least `LEAST_SIZE` points, with y down.
Things are placed by their middles. Text is painted once, at the window's own resolution.
"""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from PIL import Image, ImageOps

from render.paper import doodles, lettering
from render.paper.lettering import Style
from render.paper.quads import Picture, Quads
from rules.saving import PHOTO_SIZE

LEAST_SIZE = (1080, 720)
_CRISP_PX = 0.7
_LARGEST_DOODLE_PX = 384
# How far the eye is from the window, for what swings out of it.
_EYE_POINTS = 2400
_FLAT = (1.0, 0.0)


class Colour(NamedTuple):
    red: float
    green: float
    blue: float
    alpha: float = 1.0

    @classmethod
    def of(cls, code: str) -> Colour:
        return cls(*(byte / 255 for byte in bytes.fromhex(code)))

    def faded(self, alpha: float) -> Colour:
        return Colour(self.red, self.green, self.blue, self.alpha * alpha)


WHITE = Colour(1, 1, 1)


class Frame(NamedTuple):
    """Where the origin is in pixels, and where one point along x leads from there."""

    x: float
    y: float
    cos: float
    sin: float
    alpha: float

    def pixel(self, x: float, y: float) -> tuple[float, float]:
        return self.x + x * self.cos - y * self.sin, self.y + x * self.sin + y * self.cos


class Area(NamedTuple):
    """A rectangle as it was last drawn, for the mouse to find."""

    frame: Frame
    width: float
    height: float

    def local(self, pixel_x: float, pixel_y: float) -> tuple[float, float]:
        """Points from its middle, across and down."""
        x, y, cos, sin, _ = self.frame
        dx, dy, squared = pixel_x - x, pixel_y - y, cos * cos + sin * sin
        return (dx * cos + dy * sin) / squared, (dy * cos - dx * sin) / squared

    def holds(self, pixel_x: float, pixel_y: float) -> bool:
        across, down = self.local(pixel_x, pixel_y)
        return abs(across) < self.width / 2 and abs(down) < self.height / 2


class Canvas:
    def __init__(self) -> None:
        self._quads = Quads()
        self._frame = Frame(0, 0, 1, 0, 1)
        self._hinge = _FLAT
        self._pixels = LEAST_SIZE
        self.scale = 1.0
        self.width, self.height = map(float, LEAST_SIZE)
        # How far to ease things in this frame, and a clock for whatever bobs or blinks.
        self.dt = self.time_s = 0.0

    @contextmanager
    def drawing(self, width: int, height: int, dt: float, time_s: float) -> Iterator[None]:
        self._pixels, self.dt, self.time_s = (width, height), dt, time_s
        self.scale = min(width / LEAST_SIZE[0], height / LEAST_SIZE[1])
        self.width, self.height = width / self.scale, height / self.scale
        self._frame = Frame(0, 0, self.scale, 0, 1)
        self._quads.begin(width, height)
        yield
        self._quads.end()

    @contextmanager
    def at(
        self, x: float, y: float, *, turn: float = 0, zoom: float = 1, alpha: float = 1
    ) -> Iterator[None]:
        """Moves the origin, turning clockwise by degrees."""
        outer = self._frame
        cos, sin = zoom * math.cos(math.radians(turn)), zoom * math.sin(math.radians(turn))
        turned = (outer.cos * cos - outer.sin * sin, outer.sin * cos + outer.cos * sin)
        self._frame = Frame(*outer.pixel(x, y), *turned, outer.alpha * alpha)
        yield
        self._frame = outer

    @contextmanager
    def hinged(self, degrees: float) -> Iterator[None]:
        """Swings about the window's upright middle line, the right side towards the eye."""
        angle = math.radians(degrees)
        self._hinge = math.cos(angle), -math.sin(angle) * self.width / 2 / _EYE_POINTS
        yield
        self._hinge = _FLAT

    def area(self, width: float, height: float) -> Area:
        return Area(self._frame, width, height)

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        colour: Colour,
        *,
        radius: float = 0,
        soft: float = 0,
        bottom: Colour | None = None,
    ) -> None:
        soft = max(soft, _CRISP_PX / self.scale)
        radius = min(radius, width / 2, height / 2)
        self._quad(x, y, width + 2 * soft, height + 2 * soft, colour, None, bottom, radius, soft)

    def line(
        self, start: tuple[float, float], end: tuple[float, float], thick: float, colour: Colour
    ) -> None:
        (x0, y0), (x1, y1) = start, end
        with self.at((x0 + x1) / 2, (y0 + y1) / 2, turn=math.degrees(math.atan2(y1 - y0, x1 - x0))):
            self.box(0, 0, math.dist(start, end) + thick, thick, colour, radius=thick / 2)

    def disc(self, x: float, y: float, across: float, colour: Colour) -> None:
        self.box(x, y, across, across, colour, radius=across / 2)

    def cover(self, colour: Colour) -> None:
        """The whole window."""
        self.box(self.width / 2, self.height / 2, self.width * 1.1, self.height * 1.1, colour)

    def measure(self, text: str, style: Style) -> tuple[float, float]:
        block = lettering.lay_out(text, style, self.scale)
        return block.width / self.scale, block.height / self.scale

    def write(self, text: str, x: float, y: float, style: Style, colour: Colour) -> None:
        """`y` is the text's middle; `x` is its left, middle or right, as the style aligns it."""
        block = lettering.lay_out(text, style, self.scale)
        picture = self._quads.picture(lettering.paint, block, style)
        x += (0.5 - style.align) * block.width / self.scale
        self._quad(x, y, picture.width / self.scale, picture.height / self.scale, colour, picture)

    def paragraph(self, text: str, x: float, top: float, style: Style, colour: Colour) -> float:
        """Writes downwards from `top`. Returns the y of its foot."""
        tall = self.measure(text, style)[1]
        self.write(text, x, top + tall / 2, style, colour)
        return top + tall

    def doodle(
        self, name: str, x: float, y: float, size: float, colour: Colour, *, height: float = 0
    ) -> None:
        sides = (size, height or size)
        pixels = (min(_LARGEST_DOODLE_PX, math.ceil(side * self.scale)) for side in sides)
        self._quad(x, y, *sides, colour, self._quads.picture(doodles.paint, name, *pixels))

    def photo(self, pixels: bytes, x: float, y: float, width: float, alpha: float = 1) -> None:
        picture = self._quads.picture(_print_photo, pixels, math.ceil(width * self.scale))
        height = width * PHOTO_SIZE[1] / PHOTO_SIZE[0]
        self._quad(x, y, width, height, WHITE.faded(alpha), picture)

    def _quad(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        colour: Colour,
        picture: Picture | None,
        bottom: Colour | None = None,
        radius: float = 0,
        soft: float = 0,
    ) -> None:
        _, _, cos, sin, alpha = self._frame
        if alpha * colour.alpha <= 0:
            return
        x, y = self._frame.pixel(x, y)
        across, down = width / 2, height / 2
        if picture and not sin:
            # Upright writing is sharpest with its pixels on the window's.
            x, y = round(x - across * cos) + across * cos, round(y - down * cos) + down * cos
        to_x, to_y = 2 / self._pixels[0], -2 / self._pixels[1]
        axes = (across * cos * to_x, across * sin * to_y, -down * sin * to_x, down * cos * to_y)
        place = (x * to_x - 1, y * to_y + 1, across, down)
        top, under = colour, bottom or colour
        colours = (*top, *under) if alpha == 1 else (*top.faded(alpha), *under.faded(alpha))
        edge = radius, soft or 1 / self.scale
        self._quads.draw((*axes, *place, *colours, *edge, *self._hinge), picture)


def _print_photo(pixels: bytes, width: int) -> Image.Image:
    photo = Image.frombytes("RGB", PHOTO_SIZE, pixels)
    if width >= photo.width:
        return photo
    return ImageOps.contain(photo, (width + 1, width + 1), Image.Resampling.HAMMING)
