"""Rush hours, and the town bus."""

import math
from zlib import crc32

from rules.business.week import kind_of
from rules.calendar import SECONDS_PER_MINUTE
from rules.ground.geometry import Box, Pose

_MORNING_RUSH = range(7 * 60 + 50, 8 * 60 + 30)
_EVENING_RUSH = range(17 * 60 + 15, 18 * 60)
RUSH_ADDS_MINUTES = 5

BUS_FARE = 2
BUS_EVERY_MINUTES = 15
# Game seconds with its doors open.
BUS_STANDS_S = 90
# Width and length.
BUS_SIZE = (2.4, 8.6)
# Every place has a stop over the road: where the middle of the bus stands, and the sign and bench.
BUS_STANDS_AT = Pose(-13.5, -7.7, 90)
BUS_STOP = Box(-12.4, -11.0, -10.0, -10.55)


def is_rush_hour(day: int, minute: float) -> bool:
    early = int(minute) in _MORNING_RUSH and not kind_of(day).lie_in_until_minute
    return early or int(minute) in _EVENING_RUSH


def bus_leaves_s(place: str, second: float) -> int:
    """When the next bus pulls away from that stop, which may be this very second.

    It runs all day and all night, so that nobody is stranded.
    """
    every_s = BUS_EVERY_MINUTES * SECONDS_PER_MINUTE
    first_s = crc32(place.encode()) % BUS_EVERY_MINUTES * SECONDS_PER_MINUTE
    return first_s + math.ceil((second - first_s) / every_s) * every_s
