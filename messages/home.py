"""Life at home: the computer and other reading, chores, mud, parcels and the birthday."""

from messages.kinds import Command, Message, Name, View
from messages.purse import BuyProperty, RegisterCompany
from messages.work import Book, Unbook
from rules.home.chores import Chore, ChoreKind
from rules.home.household import Household

ComputerCommand = Book | Unbook | RegisterCompany | BuyProperty


class KeyedIn(Message, frozen=True):
    """The sibling who sent it is at a computer."""

    command: ComputerCommand


class ReadingBegan(Message, frozen=True):
    """The paper, calendar, computer or album fills that sibling's screen, until `Resume`."""

    sibling: int
    thing: str


class LoadEverything(Command, frozen=True):
    """Into this vehicle, which must be in reach. It is a chore."""

    vehicle: Name


class StartChore(Message, frozen=True):
    sibling: int
    kind: ChoreKind
    subject: str
    minutes: int
    # Now, in game seconds since midnight.
    second: int


class ChoresView(View, frozen=True):
    chores: tuple[Chore, ...] = ()


class ChoreDone(Message, frozen=True):
    chore: Chore


class WipeFeet(Message, frozen=True):
    sibling: int


class Unwrap(Message, frozen=True):
    sibling: int
    place: str


class PortraitHung(Message, frozen=True):
    place: str
    note: str
    hearers: tuple[int, ...]


class Celebrate(Message, frozen=True):
    sibling: int


class BirthdayHeld(Message, frozen=True):
    """The ending. Every connected sibling is there."""

    sibling: int
    line: str


class HouseView(View, frozen=True):
    household: Household = Household()
