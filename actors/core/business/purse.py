"""The Purse actor."""

from typing import assert_never

from msgspec.structs import replace

from messages.clock import DayStarted, MinuteStruck, StoreRunEnded, VoteForStoreRun
from messages.home import KeyedIn
from messages.kinds import HOST, Post
from messages.lawns import Mishap, PickedUp
from messages.purse import (
    BillsPaid,
    Bought,
    Buy,
    BuyProperty,
    CompanyRegistered,
    PurseView,
    RegisterCompany,
    StoreRunWanted,
)
from messages.ride import RideStarted
from messages.saves import PartHandedIn, SavedGame, SaveGame
from messages.siblings import Refused
from messages.tools import ToolsView
from messages.town import Tipped
from messages.work import JobPaid
from rules.business.wares import (
    LEDGER_ENTRIES,
    SUPPLIES,
    WARES,
    Counter,
    Entry,
    bills_on,
)
from rules.business.week import kind_of
from rules.grass.loose import MISHAPS
from rules.ground.places import PLACES, PROPERTIES
from rules.ground.vehicles import BUSES
from rules.saving import clean_name
from rules.town.timetable import BUS_FARE

PurseMail = (
    JobPaid
    | Tipped
    | RideStarted
    | Mishap
    | PickedUp
    | Buy
    | KeyedIn
    | VoteForStoreRun
    | StoreRunEnded
    | ToolsView
    | MinuteStruck
    | DayStarted
    | SaveGame
)


class Purse:
    """The money, the ledger, the company's name and all that it owns. Debt is never the end."""

    def __init__(self, post: Post, game: SavedGame) -> None:
        self._post = post
        self._difficulty, self._books = game.difficulty, game.purse
        self._day, self._minute = game.clock.day, int(game.clock.minute)
        self._shed = ToolsView(())
        self._show()

    def receive(self, message: PurseMail) -> None:
        match message:
            case MinuteStruck(minute=minute):
                self._minute = minute
            case ToolsView():
                self._shed = message
            case JobPaid(client=client, grade=grade, pay=pay):
                self._enter(f"{PLACES[client].title}, grade {grade}", pay)
            case Tipped(place=place, dollars=dollars):
                self._enter(f"{PLACES[place].title}, lemonade and a tip", dollars)
            case RideStarted(vehicle=vehicle, trip=trip, riders=riders):
                if vehicle in BUSES:
                    fares = BUS_FARE * len(riders)
                    self._enter(f"The bus: {PLACES[trip.destination].title}", -fares)
            case Mishap(what=what, dollars=dollars):
                self._enter(MISHAPS[what].remark, -dollars)
            case PickedUp(loose=loose):
                self._enter(f"Found in {loose.piece.title}", loose.piece.dollars)
            case Buy(sibling=number, ware=ware):
                self._sell(number, ware)
            case KeyedIn(command=BuyProperty(sibling=number, property=ware)):
                if ware in PROPERTIES:
                    self._sell(number, ware)
                else:
                    self._post(Refused(number, f"Only {' and '.join(PROPERTIES)} are sold here."))
            case KeyedIn(command=RegisterCompany(sibling=number, name=name)):
                self._register(number, name)
            case KeyedIn():
                pass
            case VoteForStoreRun(sibling=number):
                self._post(StoreRunWanted(number, self._counter().why_no_store_run()))
            case StoreRunEnded():
                # Hank stays open for whoever is on their way.
                counter = replace(self._counter(), minute=kind_of(self._day).store_minutes[0])
                for ware in counter.worth_a_store_run():
                    # The fuel may have taken the money for the blade.
                    if not replace(counter, money=self._books.money).why_not(ware):
                        self._hand_over(HOST, ware, counter.price(ware))
            case DayStarted(day=day, minute=minute):
                self._day, self._minute = day, minute
                if dollars := bills_on(day, self._difficulty):
                    self._enter("Bills", -dollars)
                    self._post(BillsPaid(dollars))
            case SaveGame():
                self._post(PartHandedIn(self._books))
            case _:
                assert_never(message)

    def _counter(self) -> Counter:
        books, shed = self._books, self._shed
        return Counter(
            self._day, self._minute, books.money, books.owned, shed.tools, shed.can_litres
        )

    def _sell(self, sibling: int, ware: str) -> None:
        if reason := self._counter().why_not(ware):
            self._post(Refused(sibling, reason))
        else:
            self._hand_over(sibling, ware, self._counter().price(ware))

    def _hand_over(self, sibling: int, ware: str, price: int) -> None:
        if ware not in SUPPLIES:
            self._books = replace(self._books, owned=(*self._books.owned, ware))
        self._enter(f"Bought {WARES[ware].title}", -price)
        self._post(Bought(sibling, ware, price))

    def _register(self, sibling: int, typed: str) -> None:
        try:
            self._books = replace(self._books, company=clean_name(typed))
        except ValueError as error:
            self._post(Refused(sibling, str(error)))
        else:
            self._show()
            self._post(CompanyRegistered(self._books.company))

    def _enter(self, what: str, dollars: int) -> None:
        if dollars:
            ledger = (*self._books.ledger, Entry(self._day, what, dollars))[-LEDGER_ENTRIES:]
            self._books = replace(self._books, money=self._books.money + dollars, ledger=ledger)
            self._show()

    def _show(self) -> None:
        books = self._books
        self._post(PurseView(books.money, books.owned, books.company, books.ledger))
