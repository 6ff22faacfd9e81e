"""How much is drawn: the settings, with "auto" decided by what does the drawing."""

import re
from typing import NamedTuple

from messages.settings import Settings

_SOFTWARE = re.compile(
    "llvmpipe|softpipe|swrast|swiftshader|software|basic render|gdi generic", re.IGNORECASE
)
_SAMPLES = 4


class GrassDetail(NamedTuple):
    blades_per_m2: int
    # Every blade is drawn up to this distance. Past it their share falls as its power of 1.75.
    lush_m: float


GRASS_DETAILS = {
    "low": GrassDetail(320, 1.9),
    "medium": GrassDetail(625, 2.1),
    "high": GrassDetail(1500, 4.5),
}


class Quality(NamedTuple):
    grass: GrassDetail
    # For each pixel. 0 is no anti-aliasing.
    samples: int
    # With no GPU, far detail goes sooner and a shadow map takes many frames.
    thrifty: bool


def quality_for(settings: Settings, renderer: str) -> Quality:
    """`renderer` is OpenGL's name for it."""
    software = bool(_SOFTWARE.search(renderer))
    grass = (
        GRASS_DETAILS.get(settings.grass_detail) or GRASS_DETAILS["medium" if software else "high"]
    )
    smooth = {"on": True, "off": False}.get(settings.anti_aliasing, not software)
    return Quality(grass, _SAMPLES * smooth, software)
