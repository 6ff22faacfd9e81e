"""The whole game at one moment, as the edge actors see it."""

from msgspec import Struct

from messages.clock import ClockView
from messages.grandma import GazeView, PhoneView
from messages.kinds import HOST
from messages.lawns import HazardsView, LawnView
from messages.purse import PurseView
from messages.room import RoomView
from messages.saves import Saved
from messages.sky import SkyView
from messages.tools import BladeView
from messages.work import WorkView
from rules.business.bookings import Diary
from rules.business.wares import Counter
from rules.grass.tools import Tool
from rules.ground.obstacles import Obstacles, obstacles_at
from rules.ground.things import Surroundings, Thing, things_for
from rules.ground.vehicles import Trip, Vehicle, best_way_from, parked_at, trip_by
from rules.ground.walking import Sibling
from rules.home.chores import Chore
from rules.home.household import Household
from rules.home.watch import Outlook, next_request
from rules.town.affairs import Affairs
from rules.town.hours import is_locked


class World(Struct, frozen=True):
    """Never changed once made, so any thread may keep one."""

    save_id: str
    name: str
    seed: int
    clock: ClockView
    sky: SkyView
    # By number.
    siblings: tuple[Sibling, ...]
    room: RoomView
    vehicles: tuple[Vehicle, ...]
    tools: tuple[Tool, ...]
    # By place, for the lawns that someone has been to or is riding to; and by sibling.
    lawns: dict[str, LawnView]
    blades: dict[int, BladeView]
    work: WorkView
    purse: PurseView
    gaze: GazeView
    # What is on disk: the save that was loaded or last written. None before a new game's first.
    last_save: Saved | None
    can_litres: float = 0.0
    hazards: HazardsView = HazardsView()
    household: Household = Household()
    chores: tuple[Chore, ...] = ()
    phone: PhoneView = PhoneView()
    affairs: Affairs = Affairs()
    # The sibling who is played on this machine.
    me: int = HOST
    # At a guest: how many of its commands have been sent, and how many the host has carried out.
    sent: int = 0
    confirmed: int = 0

    @property
    def counter(self) -> Counter:
        clock, purse = self.clock, self.purse
        return Counter(
            clock.day, clock.minute, purse.money, purse.owned, self.tools, self.can_litres
        )

    @property
    def diary(self) -> Diary:
        clock, work = self.clock, self.work
        return Diary(clock.day, clock.minute, (*work.bookings, *work.ahead), work.crews)

    def request_for(self, sibling: Sibling) -> str:
        """What their watch says that grandma wants next."""
        way, trip = best_way_from(sibling.place, self.vehicles), self.trip_of(sibling.number)
        work = self.diary.bookings, len(self.work.enquiries)
        return next_request(Outlook(*self.counter.when, sibling.place, way, trip, *work))

    def things_for(self, sibling: Sibling) -> list[Thing]:
        around = Surroundings(
            self.counter, self.vehicles, self.hazards.loose, self.household, self.affairs
        )
        return things_for(sibling, around)

    def chore_of(self, sibling: int) -> Chore | None:
        return next((chore for chore in self.chores if chore.sibling == sibling), None)

    def obstacles_at(self, place: str) -> Obstacles:
        locked = is_locked(place, self.clock.day, self.clock.minute)
        return obstacles_at(place, parked_at(place, self.vehicles), locked)

    def minutes_by(self, vehicle: str, origin: str, destination: str) -> int:
        """Setting off now: with the traffic, and with the wait for a bus."""
        day, second = self.clock.day, self.clock.second
        return trip_by(vehicle, origin, destination, day, second).minutes_from(second)

    def minutes_to(self, destination: str) -> int:
        """For the sibling at this machine, by the best way that they have."""
        here = self.siblings[self.me].place
        if here == destination:
            return 0
        return self.minutes_by(best_way_from(here, self.vehicles), here, destination)

    def trip_of(self, sibling: int | None) -> Trip | None:
        vehicle = self.vehicle_of(sibling)
        return vehicle and vehicle.trip

    def vehicle_of(self, sibling: int | None) -> Vehicle | None:
        return next((vehicle for vehicle in self.vehicles if sibling in vehicle.seats), None)
