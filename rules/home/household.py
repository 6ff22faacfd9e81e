"""The state of the houses: muddy prints, parcels on the porch, and the birthday."""

from collections.abc import Collection
from typing import Annotated

from msgspec import Meta, Struct

from rules.calendar import Day
from rules.ground.geometry import Pose
from rules.ground.places import COTTAGE, HOME, HOMES, PROPERTIES

# Muddy boots leave this many prints, this far apart. A house shows no more than the newest.
PRINTS_A_SIBLING = 12
PRINTS_APART_M = 0.6
MOST_PRINTS = 48


class Print(Struct, frozen=True, array_like=True):
    place: str
    pose: Pose

    def __post_init__(self) -> None:
        if self.place not in HOMES:
            raise ValueError(f"there is no house to leave prints in at {self.place!r}")


class Household(Struct, frozen=True):
    prints: Annotated[tuple[Print, ...], Meta(max_length=MOST_PRINTS)] = ()
    # The siblings with mud on their boots.
    muddy: Annotated[tuple[Annotated[int, Meta(ge=0, le=3)], ...], Meta(max_length=4)] = ()
    # The properties where her portrait has been unwrapped and hung.
    hung: tuple[str, ...] = ()
    # The day of the party, once it has been held.
    birthday: Day | None = None

    def __post_init__(self) -> None:
        if not set(self.hung) <= set(PROPERTIES):
            raise ValueError("a portrait hangs in a house that does not exist")

    def prints_at(self, place: str) -> list[Print]:
        return [mark for mark in self.prints if mark.place == place]

    def has_portrait(self, place: str) -> bool:
        return place == HOME or place in self.hung

    def has_parcel(self, place: str, owned: Collection[str]) -> bool:
        return place in PROPERTIES and place in owned and place not in self.hung

    def party_is_on(self, day: int, owned: Collection[str]) -> bool:
        """It waits from the purchase for as long as it takes, and lasts out its day."""
        return COTTAGE in owned and self.birthday in (None, day)


def homes_of(owned: Collection[str]) -> tuple[str, ...]:
    return HOME, *(place for place in PROPERTIES if place in owned)
