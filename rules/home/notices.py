"""What grandma has noticed, and what she says about it."""

import random
from collections.abc import Iterable
from string import Template
from typing import Annotated

from msgspec import Meta, Struct

from rules.calendar import Day
from rules.script import SCRIPT

# She brings up what happened today or in so many days before, and keeps so many in mind.
REMEMBERS_DAYS = 2
MOST_NOTICES = 8
UNCUT_DAYS = 7
# Her lawn counts as cut from this share.
CUT_ENOUGH = 0.5
MISSES_A_SIBLING_DAYS = 3
BEDTIME_MINUTE = 23 * 60
# She starts with these, in this order, and takes the rest newest first.
_PRESSING = ("window", "first_night", "prints", "uncut", "stranger", "absent", "debt")


class Notice(Struct, frozen=True):
    """`topic` is a key of the script's `noticed`, and `about` fills its lines' blank."""

    topic: str
    about: Annotated[str, Meta(max_length=64)]
    day: Day

    def __post_init__(self) -> None:
        if self.topic not in SCRIPT.noticed:
            raise ValueError(f"grandma has nothing to say about {self.topic!r}")


def most_pressing(notices: Iterable[Notice]) -> Notice | None:
    def turn(notice: Notice) -> int:
        return _PRESSING.index(notice.topic) if notice.topic in _PRESSING else len(_PRESSING)

    return min(reversed(list(notices)), key=turn, default=None)


def pick_line(notice: Notice | None, last_line: str, dice: random.Random) -> str:
    """Never the same twice in a row."""
    lines = SCRIPT.portrait
    if notice:
        lines = [
            Template(line).substitute(it=notice.about) for line in SCRIPT.noticed[notice.topic]
        ]
    return dice.choice([line for line in lines if line != last_line])
