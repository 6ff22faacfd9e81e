"""Turns any text into a mask of its ink, letter by letter from the first font that has it."""

import math
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

import fontpkg_kalam
import fontpkg_lato
from PIL import Image, ImageDraw, ImageFont

from render.paper import doodles

HAND = str(fontpkg_kalam.ROOT / "files" / "Kalam-Regular.ttf")
MARKER = str(fontpkg_kalam.ROOT / "files" / "Kalam-Bold.ttf")
PRINT = str(fontpkg_lato.ROOT / "files" / "Lato-Bold.ttf")
PLAIN = str(fontpkg_lato.ROOT / "files" / "Lato-Regular.ttf")
HEAVY = str(fontpkg_lato.ROOT / "files" / "Lato-Black.ttf")
SLANTED = str(fontpkg_lato.ROOT / "files" / "Lato-Italic.ttf")
# For names in other scripts, and emoji: whichever of these the machine has. Pillow finds them.
_SYSTEM_FONTS = (
    "DejaVuSans.ttf",
    "NotoSansCJK-Regular.ttc",
    "segoeui.ttf",
    "seguiemj.ttf",
    "msyh.ttc",
    "malgun.ttf",
    "Arial Unicode.ttf",
)
_NO_SUCH_LETTER = "\U0010ffff"
_VARIATION_SELECTORS = ("\ufe0e", "\ufe0f")
_LINE_HEIGHT = 1.22
_BASELINE = 0.92
_SMALLEST_SHARE = 0.5


class Style(NamedTuple):
    """Text wraps at `width`, and shrinks until it takes no more than `most_lines`."""

    font: str
    size: float
    width: float = math.inf
    most_lines: int = 8
    # 0 sets lines against the left, 0.5 centres them and 1 sets them against the right.
    align: float = 0.0


class Block(NamedTuple):
    """Text that has been laid out, in pixels."""

    lines: tuple[str, ...]
    size: int
    width: float
    height: float


@lru_cache(maxsize=1024)
def lay_out(text: str, style: Style, scale: float) -> Block:
    full = max(1, round(style.size * scale))
    size, lines = full, _wrap(text, style.font, full, style.width * scale)
    while len(lines) > style.most_lines and size > max(1, full * _SMALLEST_SHARE):
        size = int(size * 0.92)
        lines = _wrap(text, style.font, size, style.width * scale)
    if len(lines) > style.most_lines:
        lines = lines[: style.most_lines]
        lines[-1] = lines[-1][:-1] + "…"
    width = max(length(line, style.font, size) for line in lines)
    return Block(tuple(lines), size, width, len(lines) * size * _LINE_HEIGHT)


def paint(block: Block, style: Style) -> Image.Image:
    """The ink, centred in a margin that takes the tails and flourishes."""
    size, margin = block.size, block.size // 4 + 2
    mask = Image.new("L", (int(block.width) + 2 * margin, int(block.height) + 2 * margin))
    pen = ImageDraw.Draw(mask)
    for row, line in enumerate(block.lines):
        x = margin + (block.width - length(line, style.font, size)) * style.align
        y = margin + round((row * _LINE_HEIGHT + _BASELINE) * size)
        for font, run in _runs(line, style.font):
            if font:
                pen.text((x, y), run, 255, _sized(font, size), anchor="ls")
            else:
                flower = doodles.paint("flower", size, size)
                for number in range(len(run)):
                    mask.paste(255, (int(x) + number * size, y - size * 5 // 6), flower)
            x += _run_length(font, run, size)
    return mask


def length(line: str, font: str, size: int) -> float:
    return sum(_run_length(found, run, size) for found, run in _runs(line, font))


def _run_length(font: str | None, run: str, size: int) -> float:
    return _sized(font, size).getlength(run) if font else size * len(run)


def _wrap(text: str, font: str, size: int, width: float) -> list[str]:
    if length(text, font, size) <= width:
        return [text]
    lines = [""]
    for word in text.split():
        longer = f"{lines[-1]} {word}".lstrip()
        if length(longer, font, size) <= width:
            lines[-1] = longer
            continue
        if lines[-1]:
            lines.append("")
        for letter in word:
            if lines[-1] and length(lines[-1] + letter, font, size) > width:
                lines.append("")
            lines[-1] += letter
    return lines


def _runs(line: str, font: str) -> Iterator[tuple[str | None, str]]:
    """Stretches of one font each. A letter that no font has is None's, and becomes a flower."""
    seen = (
        letter
        for letter in line
        if unicodedata.category(letter) not in ("Cc", "Cf", "Cs")
        and letter not in _VARIATION_SELECTORS
    )
    for found, letters in groupby(seen, lambda letter: _font_with(letter, font)):
        yield found, "".join(letters)


@lru_cache(maxsize=2048)
def _font_with(letter: str, wanted: str) -> str | None:
    if letter.isascii():
        return wanted
    return next((font for font in _fonts_after(wanted) if _has(font, letter)), None)


def _fonts_after(wanted: str) -> Iterator[str]:
    yield from (wanted, PRINT)
    yield from _system_fonts()


@cache
def _system_fonts() -> list[str]:
    found = []
    for name in _SYSTEM_FONTS:
        with suppress(OSError):
            found.append(str(ImageFont.truetype(name).path))
    return found


def _has(font: str, letter: str) -> bool:
    """Pillow cannot say, so compare with what the font draws for a letter that does not exist."""
    found, missing = Image.new("L", (32, 32)), Image.new("L", (32, 32))
    ImageDraw.Draw(found).text((8, 4), letter, 255, _sized(font, 16))
    ImageDraw.Draw(missing).text((8, 4), _NO_SUCH_LETTER, 255, _sized(font, 16))
    return found != missing


@lru_cache(maxsize=64)
def _sized(font: str, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font, size)
