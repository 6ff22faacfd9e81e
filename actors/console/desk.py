"""Words for the company's business, made into what its commands need."""

import re

from actors.console.player import CannotError
from messages.world import World
from rules.calendar import WEEKDAYS, weekday
from rules.ground.places import CLIENTS


def minute_in(word: str) -> int | None:
    """Of the day, for a word such as 7:05."""
    time = re.fullmatch(r"([01]?[0-9]|2[0-3]):([0-5][0-9])", word.strip())
    return time and int(time[1]) * 60 + int(time[2])


def day_in(word: str, today: int) -> int:
    """A day's number, today, tomorrow, or the next such weekday."""
    week = range(today, today + len(WEEKDAYS))
    names = {"today": today, "tomorrow": today + 1} | {weekday(day).lower(): day for day in week}
    word = word.strip().lower()
    if re.fullmatch("[1-9][0-9]{0,5}", word):
        return int(word)
    if word not in names:
        raise CannotError(
            f"DAY must be a day's number, a weekday, today or tomorrow, not {word!r}."
        )
    return names[word]


def slot_in(world: World, client: str, time: str | None, day: str | None) -> tuple[int, int]:
    """With no time, the client's next free slot. With no day, the next time the clock shows it."""
    clock = world.clock
    if time is None:
        return next(world.diary.free_slots(client)) if client in CLIENTS else (clock.day, 0)
    if (minute := minute_in(time)) is None:
        raise CannotError(f"TIME must be from 0:00 to 23:59, not {time!r}.")
    return clock.day + (minute <= clock.minute) if day is None else day_in(day, clock.day), minute
