"""The town: its hours, its neighbours and its lemonade."""

from messages.kinds import Message, View
from rules.town.affairs import Affairs
from rules.town.hours import Happening


class WorldEvent(Message, frozen=True):
    """It is never sent to a guest, who works it out from the clock."""

    name: Happening
    day: int
    minute: int


class Complaint(Message, frozen=True):
    """About that sibling's noise. `neighbour` counts along `neighbours_of` the place."""

    sibling: int
    place: str
    neighbour: int
    line: str


class ReadNote(Message, frozen=True):
    sibling: int
    place: str


class NoteRead(Message, frozen=True):
    sibling: int
    note: str


class DrinkLemonade(Message, frozen=True):
    sibling: int


class Tipped(Message, frozen=True):
    """With the money under the glass."""

    place: str
    dollars: int


class TownView(View, frozen=True):
    affairs: Affairs = Affairs()
