"""Grandma's evening calls, and the pace of voicemail."""

import random
from functools import lru_cache

from rules.script import SCRIPT

CHECK_IN_MINUTES = range(18 * 60 + 50, 19 * 60 + 11)
_CHECK_IN_ODDS = 0.45
# Time enough to say any of them.
VOICEMAIL_APART_MINUTES = 5


@lru_cache(maxsize=2)
def _evening(seed: int, day: int) -> tuple[int | None, str]:
    dice = random.Random(f"{seed} check-in {day}")
    rings = dice.random() < _CHECK_IN_ODDS or day == 1
    lines = random.Random(f"{seed} check-ins").sample(SCRIPT.check_ins, len(SCRIPT.check_ins))
    return dice.choice(CHECK_IN_MINUTES) if rings else None, lines[day % len(lines)]


def check_in(seed: int, day: int, minute: int) -> str | None:
    """What she says, if she rings at this minute. She does on the first day, then now and then."""
    due, line = _evening(seed, day)
    return line if minute == due else None
