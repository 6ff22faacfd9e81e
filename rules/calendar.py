"""The clock's speed and the hours of the day.

The clock counts whole game seconds. A game minute lasts two real seconds and play ticks at 30 Hz,
so one tick, a beat, is exactly one game second, and no rounding ever builds up.
"""

from typing import Annotated

from msgspec import Meta

Day = Annotated[int, Meta(ge=1, le=1_000_000)]

BEATS_PER_S = 30
SECONDS_PER_MINUTE = 60
MINUTES_PER_DAY = 24 * 60

# Minutes count from midnight and run past it until the day ends.
WAKE_MINUTE = 7 * 60
BENCH_UNTIL_MINUTE = 8 * 60
LATE_WAKE_MINUTE = 9 * 60
SCOLDING_MINUTE = 9 * 60 + 5
EARLY_NIGHT_MINUTE = 20 * 60
YAWN_MINUTE = 24 * 60
PASS_OUT_MINUTE = 26 * 60

# However long the wait, fast-forward gets through it in about this much real time.
HURRY_S = 2.5
# Game seconds in bed before the night rushes by: time enough to get up again.
DOZE_SECONDS = 30

WEEKDAYS = ("Saturday", "Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday")


def weekday(day: int) -> str:
    return WEEKDAYS[(day - 1) % len(WEEKDAYS)]


def clock_face(minute: float) -> str:
    """What a clock shows, such as 7:05 or 0:30."""
    hours, minutes = divmod(int(minute) % MINUTES_PER_DAY, 60)
    return f"{hours}:{minutes:02}"


def hurry_rate(seconds_left: int) -> int:
    """Game seconds a beat for a fast-forward with this far to go."""
    return max(2, -int(-seconds_left // (HURRY_S * BEATS_PER_S)))
