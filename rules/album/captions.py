"""What is known of a polaroid without looking at it, and what is written under it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from rules.calendar import LATE_WAKE_MINUTE, PASS_OUT_MINUTE, Day, clock_face, weekday
from rules.ground.places import PLACES

# A save point, or the one that the party makes.
Occasion = Literal["intro", "bed", "job", "portrait", "birthday"]
# Polaroids and pages count from 1, oldest first.
Number = Annotated[int, Meta(ge=1, le=10**9)]

_DEEDS: dict[Occasion, str] = {
    "intro": "Moving in",
    "bed": "Lights out",
    "job": "Mown and paid",
    "portrait": "Hi, grandma",
    "birthday": "Ninety!",
}


class Caption(Struct, frozen=True, array_like=True):
    """The day and minute are the save's. A `blank` one was saved with no photo taken."""

    number: Number
    day: Day
    minute: Annotated[int, Meta(ge=0, le=PASS_OUT_MINUTE)]
    place: str
    occasion: Occasion
    blank: bool = False

    def __post_init__(self) -> None:
        if self.place not in PLACES:
            raise ValueError("a polaroid of a place that does not exist")

    @property
    def day_shown(self) -> int:
        """The bed saves in the morning, and its photo is of the night before."""
        return max(1, self.day - 1) if self.occasion == "bed" else self.day

    @property
    def passed_out(self) -> bool:
        return self.occasion == "bed" and self.minute == LATE_WAKE_MINUTE

    @property
    def deed(self) -> str:
        return "Out like a light" if self.passed_out else _DEEDS[self.occasion]

    @property
    def when_and_where(self) -> str:
        when = "Night" if self.occasion == "bed" else clock_face(self.minute)
        return f"{when}, {_mid_caption(PLACES[self.place].title)}"


def day_title(day: int) -> str:
    return f"Day {day}, {weekday(day)}"


def _mid_caption(title: str) -> str:
    return title.replace("The ", "the ", 1).replace("Grandma", "grandma", 1)
