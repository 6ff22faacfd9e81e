"""Capital letters and figures for signs, as straight strokes of a brush."""

from itertools import pairwise

import numpy as np

from render.scene.kit.forms.palette import Colour
from render.scene.kit.forms.shape import Shape, faces

# Each stroke joins points on a grid 4 across and 6 up, two digits to a point.
_LETTERS = {
    "A": "000416364440 0242", "B": "00063645443342413000 0333", "C": "4536160501103041",
    "D": "00062644422000", "E": "46060040 0333", "F": "460600 0333", "G": "45361605011030414323",
    "H": "0006 4046 0343", "I": "2026 1030 1636", "J": "4641301001", "K": "0006 461340 0313",
    "L": "060040", "M": "0006234640", "N": "00064046", "O": "100105163645413010",
    "P": "00063645443303", "Q": "100105163645413010 2240", "R": "00063645443303 2340",
    "S": "453616050413334241301001", "T": "0646 2620", "U": "060110304146", "V": "062046",
    "W": "0610233046", "X": "0046 0640", "Y": "062346 2320", "Z": "06460040", "'": "2624", " ": "",
    "0": "100105163645413010", "1": "152620 1030", "2": "05163645440040", ":": "2122 2425",
    "3": "05163645443323 334241301001", "9": "10304145361605041343", "-": "1333",
    "4": "30360242", "5": "460603334241301001", "6": "36160501103041423303", "7": "064610",
    "8": "130405163645443313020110304142 4233", "!": "2623 2021", "?": "051636454423 2021",
    "#": "1016 3036 0242 0444",
}  # fmt: skip
_ADVANCE = 6.0
_BRUSH = 0.52


def lettering(colour: Colour, text: str, width: float, height: float) -> Shape:
    """As large as fits, centred on the origin, and facing +y."""
    strokes = np.array(
        [
            ((int(x0) + place * _ADVANCE, int(y0)), (int(x1) + place * _ADVANCE, int(y1)))
            for place, letter in enumerate(text.upper())
            for line in _LETTERS[letter].split()
            for (x0, y0), (x1, y1) in pairwise(zip(line[::2], line[1::2], strict=True))
        ]
    )
    span = len(text) * _ADVANCE - 2
    scale = min(width / (span + 1), height / 7)
    start, end = (strokes - (span / 2, 3)).swapaxes(0, 1)
    along = (end - start) / np.linalg.norm(end - start, axis=1, keepdims=True) * _BRUSH
    left, start, end = along[:, ::-1] * (-1, 1), start - along * 0.7, end + along * 0.7
    across, up = np.stack([start - left, end - left, end + left, start + left], axis=1).T * scale
    # Seen from its front, a model's +x is on the left.
    return faces(colour, np.stack([-across, 0 * up, up]).T, scale * 8)
