"""The people who are not siblings, as a place's data describes them."""

from typing import Annotated, Literal

from msgspec import Meta

from rules.content import Data
from rules.ground.geometry import Pose

# How stripes must run: any way, along the street, towards the house, or both, one over the other.
Pattern = Literal["any", "along", "towards", "chequer"]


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
    # They ring only a company that is thought of at least this well.
    reputation: Annotated[int, Meta(ge=10, le=100)]
    # What is particular about the job.
    note: str
    # What they say at the door: for each grade, and for "unfinished" and "unbooked". On the phone:
    # "call" the first time, and "again". At lunchtime: "lemonade".
    lines: dict[str, str]
    # Set for a job that grandma has booked for the first day.
    first_day_minute: int | None = None
    # They ring only a company that owns this ware.
    needs: str | None = None
    # They sleep by day, and book only the night.
    night: bool = False
    pattern: Pattern = "any"
    # A louder tool wakes their baby.
    loudest_db: int | None = None
