"""Everyone who speaks, as one of three synthetic voices pitched and paced to suit."""

from typing import NamedTuple

from messages.grandma import GRANDMA
from rules.ground.neighbours import HOUSEHOLDS

_CORI = "en_GB-cori-high"
_LINDA = "en_US-ljspeech-medium"
_JOHN = "en_US-john-medium"

HANK = "store"
HOST = "radio"
NEIGHBOURS = MAN, WOMAN = "man", "woman"
SIBLINGS = "brother", "sister"


class Voice(NamedTuple):
    model: str
    # How much longer than usual it is synthesised, and how much faster that is then played.
    drawl: float = 1.0
    pitch: float = 1.0
    # How much it shakes with age, from 0 to 1.
    quaver: float = 0.0


# A client's voice goes by the name of their place.
CAST = {
    GRANDMA: Voice(_CORI, 1.12, 0.93, 1.0),
    "higgins": Voice(_CORI, 1.16, 1.12, 0.8),
    "mansion": Voice(_CORI, 1.12, 1.0),
    "diazes": Voice(_LINDA, 0.98, 1.04),
    "luna": Voice(_LINDA, 1.25, 1.13),
    "motel": Voice(_LINDA, 0.98, 0.87),
    "okafors": Voice(_LINDA, 0.94, 0.95),
    "astronomer": Voice(_JOHN, 1.1, 1.1, 0.4),
    "bells": Voice(_JOHN, 1.14, 1.04),
    "bowling": Voice(_JOHN, 1.12, 1.16, 0.6),
    "colonel": Voice(_JOHN, 0.8, 0.85, 0.3),
    "parkers": Voice(_JOHN, 0.88, 0.97),
    HANK: Voice(_JOHN, 0.92, 0.89),
    HOST: Voice(_JOHN, 0.84, 0.94),
    MAN: Voice(_JOHN, 0.86, 1.02),
    WOMAN: Voice(_LINDA, 0.92, 1.02),
    SIBLINGS[0]: Voice(_JOHN, 1.04, 1.2),
    SIBLINGS[1]: Voice(_LINDA, 1.06, 1.17),
}

_WOMENS_HAIRDOS = ("curls", "long", "bob", "bun", "bunches")


class Part(NamedTuple):
    """Several people share a voice's recordings, each playing them at a speed of their own."""

    voice: str
    speed: float = 1.0


def neighbours_part(variety: int) -> Part:
    woman = HOUSEHOLDS[variety].looks.hairdo in _WOMENS_HAIRDOS
    return Part(WOMAN if woman else MAN, 0.94 + 0.04 * (variety % 4))


def siblings_part(number: int) -> Part:
    return Part(SIBLINGS[number % 2], 1 + 0.09 * (number // 2))
