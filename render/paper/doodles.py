"""Little drawings, each made in a square that runs from -1 to 1 with y down."""

import math
import random
from collections.abc import Callable, Sequence

from PIL import Image, ImageDraw, ImageFilter

Points = Sequence[tuple[float, float]]

# Pillow's shapes have hard edges, so they are drawn this much too large and shrunk.
_OVERSIZE = 3


class Pencil:
    def __init__(self, width: int, height: int) -> None:
        self.mask = Image.new("L", (width, height))
        self._draw = ImageDraw.Draw(self.mask)

    def _pixels(self, points: Points) -> list[tuple[float, float]]:
        width, height = self.mask.size
        return [((x * 0.96 + 1) * width / 2, (y * 0.96 + 1) * height / 2) for x, y in points]

    def fill(self, points: Points, ink: int = 255) -> None:
        self._draw.polygon(self._pixels(points), ink)

    def dot(self, x: float, y: float, radius: float, ink: int = 255) -> None:
        self._draw.ellipse(self._pixels([(x - radius, y - radius), (x + radius, y + radius)]), ink)

    def line(self, points: Points, thickness: float, ink: int = 255) -> None:
        width = max(1, round(thickness * self.mask.width * 0.48))
        self._draw.line(self._pixels(points), ink, width)
        for point in self._pixels(points):
            self._draw.circle(point, width / 2, ink)


def _round(count: int, radius: Callable[[int], float], turns: float = 1.0) -> Points:
    angles = (math.tau * turns * number / count for number in range(count))
    return [(radius(n) * math.sin(a), -radius(n) * math.cos(a)) for n, a in enumerate(angles)]


def _heart(pencil: Pencil) -> None:
    pencil.dot(-0.45, -0.35, 0.52)
    pencil.dot(0.45, -0.35, 0.52)
    pencil.fill([(-0.84, 0), (0, -0.4), (0.84, 0), (0, 0.92)])


def _flower(pencil: Pencil) -> None:
    for x, y in _round(5, lambda _: 0.54):
        pencil.dot(x, y, 0.35)
    pencil.dot(0, 0, 0.3, ink=0)
    pencil.dot(0, 0, 0.18)


def _die(pencil: Pencil) -> None:
    corners = [(-0.45, -0.7), (0.7, -0.45), (0.45, 0.7), (-0.7, 0.45)]
    pencil.fill(corners)
    pencil.line([*corners, corners[0]], 0.45)
    for x, y in [*corners, (0, 0)]:
        pencil.dot(x * 0.68, y * 0.68, 0.16, ink=0)


def _phone(pencil: Pencil) -> None:
    pencil.line([(-0.72, -0.3), (-0.55, -0.55), (0, -0.66), (0.55, -0.55), (0.72, -0.3)], 0.32)
    pencil.dot(-0.72, -0.25, 0.26)
    pencil.dot(0.72, -0.25, 0.26)
    pencil.fill(
        [(-0.3, -0.32), (0.3, -0.32), (0.78, 0.55), (0.78, 0.8), (-0.78, 0.8), (-0.78, 0.55)]
    )
    pencil.dot(0, 0.28, 0.32, ink=0)
    pencil.dot(0, 0.28, 0.14)


def _car(pencil: Pencil) -> None:
    pencil.fill([(-0.7, 0), (-0.45, -0.6), (0.25, -0.6), (0.6, 0)])
    pencil.fill([(-0.42, -0.12), (-0.3, -0.44), (0.15, -0.44), (0.33, -0.12)], ink=0)
    pencil.line([(-0.75, 0.12), (0.75, 0.12)], 0.5)
    for x in (-0.5, 0.5):
        pencil.dot(x, 0.42, 0.32, ink=0)
        pencil.dot(x, 0.42, 0.22)


def _sun(pencil: Pencil) -> None:
    pencil.dot(0, 0, 0.45)
    for x, y in _round(8, lambda _: 1):
        pencil.line([(x * 0.68, y * 0.68), (x * 0.9, y * 0.9)], 0.17)


def _moon(pencil: Pencil) -> None:
    pencil.dot(0, 0, 0.8)
    pencil.dot(0.42, -0.3, 0.66, ink=0)


def _cloud(pencil: Pencil, y: float = 0.0) -> None:
    pencil.line([(-0.62, y + 0.25), (0.62, y + 0.25)], 0.6)
    pencil.dot(-0.2, y - 0.12, 0.46)
    pencil.dot(0.36, y + 0.02, 0.34)


def _rain(pencil: Pencil) -> None:
    _cloud(pencil, -0.35)
    for x in (-0.45, 0.05, 0.55):
        pencil.line([(x, 0.48), (x - 0.15, 0.88)], 0.17)


def _fog(pencil: Pencil) -> None:
    for y, shift in ((-0.5, -0.15), (0, 0.15), (0.5, -0.05)):
        pencil.line([(shift - 0.7, y), (shift + 0.7, y)], 0.25)


def _warning(pencil: Pencil) -> None:
    corners = [(0, -0.75), (0.82, 0.72), (-0.82, 0.72)]
    pencil.fill(corners)
    pencil.line([*corners, corners[0]], 0.3)
    pencil.line([(0, -0.3), (0, 0.18)], 0.22, ink=0)
    pencil.dot(0, 0.54, 0.13, ink=0)


def _tag(pencil: Pencil) -> None:
    pencil.fill([(-0.85, -0.85), (0, -0.85), (0.95, 0.1), (0.1, 0.95), (-0.85, 0)])
    pencil.dot(-0.42, -0.42, 0.16, ink=0)


def _calendar(pencil: Pencil) -> None:
    pencil.fill([(-0.85, -0.7), (0.85, -0.7), (0.85, 0.85), (-0.85, 0.85)])
    pencil.fill([(-0.68, -0.25), (0.68, -0.25), (0.68, 0.68), (-0.68, 0.68)], ink=0)
    pencil.line([(-0.32, 0.22), (-0.08, 0.45), (0.35, -0.02)], 0.18)
    for x in (-0.42, 0.42):
        pencil.line([(x, -0.9), (x, -0.6)], 0.2)


def _house(pencil: Pencil) -> None:
    pencil.fill([(-0.68, -0.1), (0.68, -0.1), (0.68, 0.85), (-0.68, 0.85)])
    pencil.fill([(-1, 0), (0, -0.9), (1, 0)])
    pencil.fill([(-0.18, 0.25), (0.18, 0.25), (0.18, 0.9), (-0.18, 0.9)], ink=0)


def _drop(pencil: Pencil) -> None:
    pencil.dot(0, 0.35, 0.58)
    pencil.fill([(-0.52, 0.1), (0, -0.95), (0.52, 0.1)])


def _forward(pencil: Pencil) -> None:
    for x in (-0.9, 0):
        pencil.fill([(x, -0.65), (x + 0.95, 0), (x, 0.65)])


def _grass(pencil: Pencil) -> None:
    for root, tip, top in (
        (-0.5, -0.95, -0.3),
        (-0.15, -0.3, -0.95),
        (0.2, 0.4, -0.7),
        (0.5, 1, -0.1),
    ):
        bend = (root * 0.7 + tip * 0.3, top * 0.6 + 0.3)
        left, right = (bend[0] - 0.14, bend[1]), (bend[0] + 0.14, bend[1])
        pencil.fill([(root - 0.2, 0.9), left, (tip, top), right, (root + 0.2, 0.9)])


def _ring(pencil: Pencil) -> None:
    pencil.line(_round(60, lambda n: 0.8 + n * 0.0022 + 0.03 * math.sin(n / 4), 1.12), 0.06)


def _ball(pencil: Pencil) -> None:
    dice = random.Random(4)
    lengths = [dice.uniform(0.72, 1) for _ in range(13)]
    pencil.fill(_round(13, lengths.__getitem__))


def _creases(pencil: Pencil) -> None:
    dice = random.Random(7)
    for x, y in _round(7, lambda _: 0.62):
        bend = (x * 0.5 + dice.uniform(-0.3, 0.3), y * 0.5 + dice.uniform(-0.3, 0.3))
        pencil.line([(x, y), bend, (y * 0.25, -x * 0.2)], 0.045)


def _tear(pencil: Pencil) -> None:
    """A rip from the top edge that narrows to nothing."""
    dice = random.Random(2)
    spine = [(0.35 - n * 0.07 + dice.uniform(-0.2, 0.2), n / 7 - 1.05) for n in range(15)]
    gaps = [0.42 * (1 - n / 14) for n in range(15)]
    left = [(x - gap, y) for (x, y), gap in zip(spine, gaps, strict=True)]
    right = [(x + gap, y) for (x, y), gap in zip(spine, gaps, strict=True)]
    pencil.fill(left + right[::-1])


def _bin(pencil: Pencil) -> None:
    pencil.fill([(-0.8, -0.8), (0.8, -0.8), (0.6, 1), (-0.6, 1)])
    pencil.line([(-0.85, -0.85), (0.85, -0.85)], 0.22)


def _eyelid(pencil: Pencil) -> None:
    """An upper lid. Its edge is `LID_EDGE` of the way down in the middle, lower at the corners."""
    edge = [(n / 10, LID_EDGE * 2 - 1 + 0.5 * (n / 10) ** 2) for n in range(-12, 13)]
    pencil.fill([(-1.2, -1.2), *edge, (1.2, -1.2)])
    pencil.mask = pencil.mask.filter(ImageFilter.GaussianBlur(pencil.mask.height / 36))


LID_EDGE = 0.62

_DOODLES: dict[str, Callable[[Pencil], None]] = {
    "arrow": lambda pencil: pencil.line([(-0.3, -0.7), (0.45, 0), (-0.3, 0.7)], 0.42),
    "ball": _ball,
    "bin": _bin,
    "calendar": _calendar,
    "car": _car,
    "cloud": _cloud,
    "cone": lambda pencil: pencil.fill([(0, -1), (1, 0.9), (0, 1), (-1, 0.9)]),
    "corner": lambda pencil: pencil.fill([(-1, -1), (1, -1), (-1, 1)]),
    "creases": _creases,
    "die": _die,
    "drop": _drop,
    "eyelid": _eyelid,
    "flower": _flower,
    "fog": _fog,
    "forward": _forward,
    "grass": _grass,
    "heart": _heart,
    "house": _house,
    "moon": _moon,
    "phone": _phone,
    "rain": _rain,
    "ring": _ring,
    "smile": lambda pencil: pencil.line(
        [(n / 5 * 0.8, 0.35 - 0.5 * (n / 5) ** 2) for n in range(-5, 6)], 0.28
    ),
    "star": lambda pencil: pencil.fill(_round(10, lambda n: 0.48 if n % 2 else 1)),
    "sun": _sun,
    "tag": _tag,
    "tear": _tear,
    "tick": lambda pencil: pencil.line([(-0.7, 0.1), (-0.2, 0.6), (0.75, -0.6)], 0.36),
    "warning": _warning,
}


def paint(name: str, width: int, height: int) -> Image.Image:
    pencil = Pencil(width * _OVERSIZE, height * _OVERSIZE)
    _DOODLES[name](pencil)
    return pencil.mask.reduce(_OVERSIZE)
