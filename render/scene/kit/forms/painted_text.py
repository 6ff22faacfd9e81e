"""Any text that a player can type, as flat paint."""

import numpy as np
from PIL import Image

from render.paper.lettering import MARKER, Style, lay_out, paint
from render.scene.kit.forms.palette import Colour
from render.scene.kit.forms.shape import NOTHING, Shape, faces

_SIZE_PX = 64
# From far off it is made of dabs this many times as large, once things this small have vanished.
_COARSER = 3
_FINE_M = 0.05


def _ink(text: str, shape: float) -> Image.Image | None:
    """On one line or two, whichever comes out larger in a space that is `shape` times as wide."""
    one = Style(MARKER, _SIZE_PX, align=0.5)
    block = lay_out(text, one, 1)
    styles = [one]
    if " " in text.strip():
        styles += [one._replace(width=block.width * share) for share in (0.55, 0.65, 0.8)]
    fitting = ((lay_out(text, style, 1), style) for style in styles)
    whole = (each for each in fitting if " ".join(each[0].lines).split() == text.split())
    mask = paint(*min(whole, key=lambda each: max(each[0].width / shape, each[0].height)))
    bounds = mask.getbbox()
    return mask.crop(bounds) if bounds else None


def _dabs(colour: Colour, mask: Image.Image, width: float, height: float) -> Shape:
    """A face for each unbroken stretch of ink in each row."""
    edges = np.diff(np.pad(np.asarray(mask) > 100, ((0, 0), (1, 1))).astype(np.int8))
    (rows, starts), (_, ends) = np.nonzero(edges > 0), np.nonzero(edges < 0)
    # Seen from its front, a model's +x is on the left.
    left, right = ((0.5 - columns / mask.width) * width for columns in (starts, ends))
    top, foot = ((0.5 - (rows + below) / mask.height) * height for below in (0, 1))
    xs, zs = np.stack([left, right, right, left], axis=1), np.stack([foot, foot, top, top], axis=1)
    return faces(colour, np.stack([xs, 0 * xs, zs], axis=2), 1)


def painted_text(colour: Colour, text: str, width: float, height: float) -> Shape:
    """As large as fits, centred on the origin, and facing +y."""
    if not (mask := _ink(text, width / height)):
        return NOTHING
    scale = min(width / mask.width, height / mask.height)
    size = mask.width * scale, mask.height * scale
    fine, coarse = (_dabs(colour, ink, *size) for ink in (mask, mask.reduce(_COARSER)))
    return fine.far_off(coarse, _FINE_M)
