"""The rules of save points that do not touch a disk."""

import unicodedata
from enum import StrEnum

NAME_MAX = 28
BACKUPS_KEPT = 3
PHOTO_SIZE = (480, 360)
POLAROID_SHOW_S = 2.5
# The bed's photo shows the house at this hour, whenever the siblings turned in.
NIGHT_PHOTO_MINUTE = 22 * 60
# Guests can save at the portrait this many times running, and then once a game minute, so that
# none of them can fill the host's disk.
GUEST_GREETINGS = 8
WORTH_A_WARNING_S = 20
DEFAULT_SIBLING = "Louis"


class SavePoint(StrEnum):
    INTRO = "intro"
    BED = "bed"
    JOB = "job"
    PORTRAIT = "portrait"


def clean_name(typed: str) -> str:
    """A save's or a sibling's name as it is kept. Raises ValueError with the reason."""
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise ValueError("A name cannot hold control characters.")
    if all(unicodedata.category(letter) in ("Cf", "Zs") for letter in name):
        raise ValueError("A name cannot be blank.")
    if len(name) > NAME_MAX:
        raise ValueError(f"A name can have at most {NAME_MAX} characters; that has {len(name)}.")
    return name
