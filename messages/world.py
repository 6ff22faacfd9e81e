"""The whole game at one moment, as the edge actors see it."""

from msgspec import Struct

from messages.clock import ClockView
from messages.grandma import GazeView
from messages.kinds import HOST
from messages.lawns import BladeView, LawnView
from messages.room import RoomView
from messages.saves import Saved
from messages.sky import SkyView
from messages.work import WorkView
from rules.grass.tools import Tool
from rules.ground.obstacles import Obstacles, obstacles_at
from rules.ground.things import Thing, things_for
from rules.ground.vehicles import Trip, Vehicle, parked_at
from rules.ground.walking import Sibling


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
    # By place, and by sibling.
    lawns: dict[str, LawnView]
    blades: dict[int, BladeView]
    work: WorkView
    gaze: GazeView
    # What is on disk: the save that was loaded or last written. None before a new game's first.
    last_save: Saved | None
    # The sibling who is played on this machine.
    me: int = HOST
    # At a guest: how many of its commands have been sent, and how many the host has carried out.
    sent: int = 0
    confirmed: int = 0

    def things_for(self, sibling: Sibling) -> list[Thing]:
        return things_for(sibling, self.tools, self.vehicles, self.clock.minute)

    def obstacles_at(self, place: str) -> Obstacles:
        return obstacles_at(place, parked_at(place, self.vehicles))

    def trip_of(self, sibling: int | None) -> Trip | None:
        vehicle = self.vehicle_of(sibling)
        return vehicle and vehicle.trip

    def vehicle_of(self, sibling: int | None) -> Vehicle | None:
        return next((vehicle for vehicle in self.vehicles if sibling in vehicle.seats), None)
