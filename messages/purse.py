"""Money, and what it buys."""

from messages.kinds import Command, Message, Name, View
from rules.business.wares import Entry


class BuyProperty(Command, frozen=True):
    """At a computer."""

    property: Name


class RegisterCompany(Command, frozen=True):
    """At a computer."""

    name: Name


class Buy(Message, frozen=True):
    sibling: int
    ware: str


class StoreRunWanted(Message, frozen=True):
    """A vote for a store run, with the reason why it would be for nothing, if it would."""

    sibling: int
    refusal: str | None


class Bought(Message, frozen=True):
    sibling: int
    ware: str
    price: int


class BillsPaid(Message, frozen=True):
    dollars: int


class CompanyRegistered(Message, frozen=True):
    name: str


class PurseView(View, frozen=True):
    money: int
    # Keys of `rules.business.wares.WARES`, in the order they were bought.
    owned: tuple[str, ...] = ()
    # Empty until it is registered.
    company: str = ""
    # The newest entries, oldest first.
    ledger: tuple[Entry, ...] = ()
