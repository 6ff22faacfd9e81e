"""The hours that the town keeps."""

from enum import StrEnum
from functools import lru_cache

from rules.business.week import kind_of, why_closed
from rules.calendar import WAKE_MINUTE
from rules.ground.places import STORE
from rules.sky import SUNSET_MINUTE

SPRINKLER_MINUTES = range(6 * 60, 7 * 60 + 30)
RADIO_MINUTES = range(WAKE_MINUTE, 8 * 60)
# Late enough that whoever goes straight out sees it thrown, this many game seconds before.
PAPER_LANDS_MINUTE = WAKE_MINUTE + 5
PAPER_FLIES_S = 45
SCHOOL_BUS_MINUTE = 8 * 60
LUNCH_MINUTES = range(12 * 60, 13 * 60)
SCHOOL_OUT_MINUTE = 15 * 60 + 30
ICE_CREAM_MINUTE = 16 * 60
# The last slot for a job has begun, and soon no client will want one today.
LAST_WINDOW_MINUTES = range(16 * 60 + 30, 17 * 60)
# The first house lights up, and the first goes dark. The rest follow within this long.
WINDOWS_LIT_MINUTE = SUNSET_MINUTE - 15
WINDOWS_DARK_MINUTE = 22 * 60
WINDOWS_SPREAD_MINUTES = 45
QUIET_FROM_MINUTE = 21 * 60


class Happening(StrEnum):
    SPRINKLERS = "sprinklers"
    RADIO = "radio"
    SCHOOL_BUS = "school_bus"
    STORE_OPENS = "store_opens"
    LUNCH = "lunch"
    SCHOOL_OUT = "school_out"
    ICE_CREAM_VAN = "ice_cream_van"
    WINDOWS_LIT = "windows_lit"
    WINDOWS_DARK = "windows_dark"


@lru_cache(maxsize=4)
def programme(day: int) -> dict[Happening, int]:
    """All that happens on that day, each with its minute, earliest first."""
    today = kind_of(day)
    school = {Happening.SCHOOL_BUS: SCHOOL_BUS_MINUTE, Happening.SCHOOL_OUT: SCHOOL_OUT_MINUTE}
    minutes = {
        Happening.SPRINKLERS: SPRINKLER_MINUTES.start,
        Happening.RADIO: RADIO_MINUTES.start,
        **({} if today.lie_in_until_minute else school),
        Happening.STORE_OPENS: today.store_minutes[0],
        Happening.LUNCH: LUNCH_MINUTES.start,
        Happening.ICE_CREAM_VAN: ICE_CREAM_MINUTE,
        Happening.WINDOWS_LIT: WINDOWS_LIT_MINUTE,
        Happening.WINDOWS_DARK: WINDOWS_DARK_MINUTE,
    }
    return dict(sorted(minutes.items(), key=lambda entry: entry[1]))


def happenings(day: int, first: int, last: int) -> list[tuple[Happening, int]]:
    """From one minute to another, both included. What began in the night is found on waking."""
    return [
        (what, minute)
        for what, minute in programme(day).items()
        if first <= max(minute, WAKE_MINUTE) <= last
    ]


def is_quiet(day: int, minute: float) -> bool:
    return not kind_of(day).quiet_until_minute <= minute < QUIET_FROM_MINUTE


def is_locked(place: str, day: int, minute: float) -> bool:
    return place == STORE and why_closed(day, minute) is not None
