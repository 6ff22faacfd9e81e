"""The people who are not siblings, as a place's data describes them."""

from typing import Annotated

from msgspec import Meta

from rules.content import Data
from rules.ground.geometry import Pose


class Looks(Data, frozen=True):
    """Colours of the palette, and parts that the scene's kit knows by name."""

    top: str
    trousers: str
    skin: str
    hair: str
    hairdo: str
    outfit: str = "shirt"
    wears: tuple[str, ...] = ()


class Person(Data, frozen=True):
    name: str
    looks: Looks
    at: Pose


class Client(Person, frozen=True):
    pay: int
    booked_minute: int
    # They ring only a company that is thought of at least this well.
    reputation: Annotated[int, Meta(ge=10, le=100)]
    # What is particular about the job.
    note: str
    # What they say at the door: for each grade, and for "unfinished" and "unbooked".
    lines: dict[str, str]
