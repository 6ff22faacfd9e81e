"""Money: what comes in, what the bills take, and what it buys."""

import math
from typing import Annotated

from msgspec import Meta, Struct

from rules import content
from rules.business.week import kind_of, why_closed
from rules.calendar import Day
from rules.content import Data
from rules.difficulty import Difficulty
from rules.grass.motor import CAN_LITRES
from rules.grass.tools import Tool, most_worn
from rules.ground.places import PROPERTIES

STARTING_MONEY = 40
BILLS = 60
BILLS_EVERY_DAYS = 3
LEDGER_ENTRIES = 12
STORE_RUN_MINUTES = 45
_WANTS_A_BLADE_UNDER = 0.55

FUEL = "fuel"
BLADE = "blade"
HEAD_TORCH = "head_torch"
# These are used up, and bought again.
SUPPLIES = (FUEL, BLADE)


class Ware(Data, frozen=True):
    title: str
    price: int
    pitch: str
    # Another ware, which must be bought first.
    needs: str | None = None


WARES = content.read("wares", dict[str, Ware])


class Entry(Struct, frozen=True):
    """A line of the ledger."""

    day: Day
    what: Annotated[str, Meta(max_length=80)]
    dollars: Annotated[int, Meta(ge=-(10**12), le=10**12)]


def bills_on(day: int, difficulty: Difficulty) -> int:
    """What is taken that morning."""
    due = day > 1 and (day - 1) % BILLS_EVERY_DAYS == 0
    return round(BILLS * difficulty.bills.times) if due else 0


def next_bills_day(day: int) -> int:
    return day + BILLS_EVERY_DAYS - (day - 1) % BILLS_EVERY_DAYS


class Counter(Struct, frozen=True):
    """All that decides a sale."""

    day: int
    minute: float
    money: int
    owned: tuple[str, ...]
    tools: tuple[Tool, ...]
    can_litres: float

    @property
    def when(self) -> tuple[int, float]:
        return self.day, self.minute

    def price(self, ware: str) -> int:
        today, price = kind_of(self.day), WARES[ware].price
        if ware == FUEL:
            litres = CAN_LITRES - self.can_litres
            return math.ceil(price * litres * today.fuel_share * today.store_share)
        return price if ware in PROPERTIES else round(price * today.store_share)

    def why_not(self, ware: str) -> str | None:
        """Fuel is never refused for want of money, so that nobody is left without."""
        title, needs = WARES[ware].title, WARES[ware].needs
        if ware in self.owned:
            return f"You already own {title}."
        if ware not in PROPERTIES and (closed := why_closed(self.day, self.minute)):
            return closed
        if ware == FUEL:
            return None if self.can_litres < CAN_LITRES else "The fuel can is full."
        if ware == BLADE and not most_worn(self.tools):
            return "Every blade you have is as good as new."
        if needs and needs not in self.owned:
            return f"You need {WARES[needs].title} first, to carry {title}."
        if (short := self.price(ware) - self.money) > 0:
            return f"You are ${short:,} short of ${self.price(ware):,} for {title}."
        return None

    def worth_a_store_run(self) -> list[str]:
        """Fuel, and a blade for a mower that will not see the job out."""
        blunt = any(tool.wear.sharp < _WANTS_A_BLADE_UNDER for tool in self.tools)
        return [ware for ware in SUPPLIES if not self.why_not(ware) and (blunt or ware != BLADE)]

    def why_no_store_run(self) -> str | None:
        if closed := why_closed(self.day, self.minute):
            return closed
        if not self.worth_a_store_run():
            return "There is nothing to fetch: the can is full, and no blade is wanted or paid for."
        return None
