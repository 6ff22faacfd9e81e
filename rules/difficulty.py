"""Difficulty changes what a mistake costs, and never the day."""

from enum import StrEnum

from msgspec import Struct


class Level(StrEnum):
    GENTLE = "gentle"
    FAIR = "fair"
    HARSH = "harsh"

    @property
    def times(self) -> float:
        return _TIMES[self]


_TIMES = {Level.GENTLE: 0.5, Level.FAIR: 1.0, Level.HARSH: 2.0}
CUSTOM = "Custom"


class Difficulty(Struct, frozen=True):
    """Each level multiplies one kind of consequence."""

    # What a broken window, toy or gnome costs.
    breakages: Level = Level.FAIR
    # How fast blades dull and engines stall.
    wear: Level = Level.FAIR
    # The dent that lateness and mishaps leave in the reputation.
    clients: Level = Level.FAIR
    bills: Level = Level.FAIR

    @property
    def title(self) -> str:
        return next((title for title, preset in PRESETS.items() if preset == self), CUSTOM)


PRESETS = {
    "Sunday Stroll": Difficulty(*[Level.GENTLE] * 4),
    "Weekend Pro": Difficulty(),
    "Harold's Way": Difficulty(*[Level.HARSH] * 4),
}


def difficulty_called(typed: str) -> Difficulty:
    """A preset's title or one word of it, or a mix such as `wear=harsh,bills=gentle`.

    Raises ValueError with the reason.
    """
    words = typed.casefold().replace("'s", "").replace("_", " ").split()
    for title, preset in PRESETS.items():
        known = title.casefold().replace("'s", "").split()
        if words == known or (len(words) == 1 and words[0] in known):
            return preset
    try:
        mix = (pair.split("=") for pair in "".join(words).split(","))
        return Difficulty(**{kind: Level(level) for kind, level in mix})
    except TypeError, ValueError:
        raise ValueError(
            f"There is no difficulty {typed!r}: try {', '.join(PRESETS)}, or a mix such as "
            f"wear=harsh,bills=gentle of {', '.join(Difficulty.__struct_fields__)}."
        ) from None
