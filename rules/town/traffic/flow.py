"""How busy the roads are."""

from rules.business.week import kind_of
from rules.town.timetable import is_rush_hour

_RUSH = 0.9
_LIE_IN = 0.03
# Each from that minute on.
_BY_HOUR = ((0, 0.02), (6 * 60 + 30, 0.08), (19 * 60 + 30, 0.05), (22 * 60, 0.01))
SECLUDED_SHARE = 0.3


def busyness(day: int, minute: float) -> float:
    """The share of the gaps in a lane that have a car in them."""
    if is_rush_hour(day, minute):
        return _RUSH
    usual = next((share for since, share in reversed(_BY_HOUR) if minute >= since), 0.0)
    return min(usual, _LIE_IN) if minute < kind_of(day).lie_in_until_minute else usual
