"""The Session actor."""

import math

from msgspec.structs import replace

from actors.core.siblings.session.uses import outcome_of
from messages.clock import ClockView, DayStarted, MinuteStruck
from messages.home import (
    BirthdayHeld,
    ComputerCommand,
    HouseView,
    KeyedIn,
    LoadEverything,
    StartChore,
)
from messages.kinds import HOST, Post
from messages.lawns import HazardsView
from messages.purse import PurseView
from messages.ride import Arrived, AskForRide, RideStarted, SeatTaken, VehiclesView
from messages.room import SiblingJoined, SiblingLeft
from messages.saves import PartHandedIn, SavedGame, SaveGame, SessionPart, Spot
from messages.siblings import Move, Refused, SiblingPlaced, SiblingView, Thought, Unstick, Use
from messages.tools import LoadTool, ToolsView, ToolTaken, ToolWorked
from messages.town import TownView
from messages.work import ClientSpoke
from rules.business.wares import Counter
from rules.calendar import BENCH_UNTIL_MINUTE, EARLY_NIGHT_MINUTE
from rules.grass.tools import Tool, held_by, to_load
from rules.ground import things, walking
from rules.ground.geometry import Pose
from rules.ground.obstacles import Obstacles, obstacles_at
from rules.ground.places import (
    BICYCLE,
    BUS,
    CAR,
    COTTAGE,
    HOME,
    ON_THE_ROAD,
    PLACES,
    STORE,
    VEHICLE_SIZES,
)
from rules.ground.things import Surroundings, Thing
from rules.ground.vehicles import Vehicle, kind_of_vehicle, parked_at
from rules.ground.walking import Posture, Sibling
from rules.home.chores import MINUTES, ChoreKind
from rules.home.household import homes_of
from rules.saving import SavePoint
from rules.script import SCRIPT
from rules.town.hours import is_locked

SessionMail = (
    Move
    | Use
    | Unstick
    | AskForRide
    | LoadEverything
    | ComputerCommand
    | SiblingJoined
    | SiblingLeft
    | ClockView
    | VehiclesView
    | ToolsView
    | PurseView
    | HazardsView
    | HouseView
    | TownView
    | MinuteStruck
    | ToolTaken
    | RideStarted
    | Arrived
    | BirthdayHeld
    | DayStarted
    | SaveGame
)


def _standing(sibling: Sibling) -> Sibling:
    return replace(sibling, posture=Posture.STANDING, vehicle=None, destination=None)


class Session:
    """Where each sibling is. Every step and every E is checked here."""

    def __init__(self, post: Post, game: SavedGame) -> None:
        self._post = post
        self._clock = ClockView(game.clock.day, 0, 0)
        self._shed, self._purse = ToolsView(()), PurseView(0)
        self._hazards, self._house, self._town = HazardsView(), HouseView(), TownView()
        self._vehicles: tuple[Vehicle, ...] = ()
        # Where the host came round this morning, which is where a bed save loads.
        self._woke_at: Spot = "bed"
        # The play time up to which each sibling's steps are paid for.
        self._walked_until_s: dict[int, float] = {}
        self._siblings: dict[int, Sibling] = {}
        for number, name in enumerate(game.session.siblings):
            sibling = Sibling(number, name, HOME, Pose(0, 0), connected=number == HOST)
            self._stand_at(sibling, game.session.place, game.session.spot)

    def receive(self, message: SessionMail) -> None:
        match message:
            case ClockView():
                self._clock = message
            case Move():
                self._move(message)
            case Use(sibling=number, thing=thing):
                self._use(self._siblings[number], thing)
            case Unstick(sibling=number):
                self._unstick(self._siblings[number])
            case LoadEverything(sibling=number, vehicle=vehicle):
                self._load_everything(self._siblings[number], vehicle)
            case AskForRide(sibling=number, destination=destination, vehicle=vehicle):
                self._board(self._siblings[number], vehicle, destination)
            case SiblingJoined(sibling=number, name=name):
                self._bring_in(number, name)
            case SiblingLeft(sibling=number):
                self._stand_at(replace(self._siblings[number], connected=False), HOME, "bed")
            case VehiclesView(vehicles=vehicles):
                known, self._vehicles = {one.name for one in self._vehicles}, vehicles
                for delivered in (one for one in vehicles if one.name not in known):
                    self._make_way(delivered.place)
            case MinuteStruck(minute=minute):
                if minute == BENCH_UNTIL_MINUTE:
                    self._leave_the_bench()
                if is_locked(STORE, self._clock.day, minute):
                    self._shut_up_shop()
            case ToolsView():
                self._shed = message
            case PurseView():
                self._purse = message
            case HazardsView():
                self._hazards = message
            case HouseView():
                self._house = message
            case TownView():
                self._town = message
            case ToolTaken(sibling=number, tool=tool):
                self._step_behind(self._siblings[number], tool)
            case RideStarted(vehicle=vehicle, riders=riders):
                for number in riders:
                    self._seat(replace(self._siblings[number], place=ON_THE_ROAD), vehicle)
            case Arrived(vehicle=vehicle, place=place, riders=riders):
                self._make_way(place)
                for number in riders:
                    self._stand_at(self._siblings[number], place, kind_of_vehicle(vehicle))
            case BirthdayHeld():
                self._gather_round()
            case DayStarted(passed_out=passed_out):
                self._wake(passed_out)
            case SaveGame(point=point, sibling=number):
                self._post(PartHandedIn(self._part(point, self._siblings[number])))
            case _:
                self._key_in(message)

    def _move(self, move: Move) -> None:
        sibling = self._siblings[move.sibling]
        if move.placed != sibling.placed or sibling.posture is not Posture.STANDING:
            return
        if not self._clock.rate:
            self._place(sibling)
            return
        tool = held_by(sibling.number, self._shed.tools)
        working = move.working and tool is not None
        speed = walking.speed_m_s(
            tool and tool.kind, working=working and sibling.working, sprinting=True
        )
        start, end = sibling.pose.point, move.pose.point
        paid_until_s = walking.pay_for_step(
            self._walked_until_s.get(sibling.number, -math.inf),
            self._clock.played_s,
            math.dist(start, end) / speed,
        )
        if paid_until_s is None or not walking.could_step(
            self._obstacles(sibling.place), start, end
        ):
            self._place(sibling)
            return
        self._walked_until_s[sibling.number] = paid_until_s
        moved = replace(sibling, pose=move.pose, pitch=move.pitch, working=working)
        self._siblings[sibling.number] = moved
        self._post(SiblingView(moved))
        if working:
            self._post(ToolWorked(sibling.number, sibling.pose, moved.pose, self._clock))
        if moved.indoors != sibling.indoors:
            self._post(SiblingPlaced(moved))

    def _use(self, sibling: Sibling, name: str) -> None:
        if not (thing := self._reach(sibling, name)):
            return
        if sibling.posture is not Posture.STANDING:
            self._place(_standing(sibling))
        elif isinstance(outcome := outcome_of(sibling, thing, self._clock.second), Posture):
            self._place(replace(sibling, posture=outcome))
            if outcome is Posture.IN_BED and self._clock.minute < EARLY_NIGHT_MINUTE:
                self._post(Thought(SCRIPT.early_night, (sibling.number,)))
        else:
            self._post(outcome)

    def _key_in(self, command: ComputerCommand) -> None:
        sibling = self._siblings[command.sibling]
        if isinstance(found := self._find(sibling, things.COMPUTER), str):
            self._post(Refused(sibling.number, f"That is done at a computer. {found}"))
        else:
            self._post(KeyedIn(command))

    def _board(self, sibling: Sibling, vehicle: str, destination: str) -> None:
        if not self._reach_vehicle(sibling, vehicle):
            return
        if reason := things.why_no_ride(sibling, destination, self._vehicles, vehicle):
            self._post(Refused(sibling.number, reason))
        elif vehicle == BUS:
            self._place(replace(sibling, posture=Posture.AT_THE_STOP, destination=destination))
        else:
            if held_by(sibling.number, self._shed.tools):
                self._post(LoadTool(sibling.number, vehicle))
            self._post(SeatTaken(vehicle, destination))
            self._seat(sibling, vehicle)

    def _seat(self, sibling: Sibling, vehicle: str) -> None:
        self._place(replace(sibling, posture=Posture.IN_CAR, vehicle=vehicle, destination=None))

    def _load_everything(self, sibling: Sibling, vehicle: str) -> None:
        if not self._reach_vehicle(sibling, vehicle):
            return
        left = to_load(self._shed.tools, sibling.number, vehicle)
        standing = sibling.posture is Posture.STANDING
        if left and sibling.place == HOME and standing and vehicle != BUS:
            minutes = MINUTES[ChoreKind.LOAD] * len(left)
            self._post(
                StartChore(sibling.number, ChoreKind.LOAD, vehicle, minutes, self._clock.second)
            )
        else:
            self._post(Refused(sibling.number, "There is nothing to load from here."))

    def _reach_vehicle(self, sibling: Sibling, vehicle: str) -> Thing | None:
        if vehicle in (*VEHICLE_SIZES, BUS):
            return self._reach(sibling, things.BUS_STOP if vehicle == BUS else vehicle)
        self._post(Refused(sibling.number, f"There is no vehicle called {vehicle!r}."))
        return None

    def _reach(self, sibling: Sibling, name: str) -> Thing | None:
        """The thing, or None once the sibling has been told why not."""
        stopped = "The game is paused." if self._clock.paused else "The game has not started yet."
        found = self._find(sibling, name) if self._clock.rate else stopped
        if isinstance(found, str):
            self._post(Refused(sibling.number, found))
            return None
        return found

    def _find(self, sibling: Sibling, name: str) -> Thing | str:
        clock, purse, shed = self._clock, self._purse, self._shed
        counter = Counter(
            clock.day, clock.minute, purse.money, purse.owned, shed.tools, shed.can_litres
        )
        home, affairs = self._house.household, self._town.affairs
        around = Surroundings(counter, self._vehicles, self._hazards.loose, home, affairs)
        return things.find(sibling, name, things.things_for(sibling, around))

    def _unstick(self, sibling: Sibling) -> None:
        if sibling.posture is Posture.STANDING:
            tool, obstacles = (
                held_by(sibling.number, self._shed.tools),
                self._obstacles(sibling.place),
            )
            pose = walking.elbow_room_near(obstacles, sibling.pose, tool and tool.kind)
            self._place(replace(sibling, pose=pose or PLACES[sibling.place].spots[CAR]))
            self._post(Thought(SCRIPT.unstuck, (sibling.number,)))
        else:
            self._post(Refused(sibling.number, "You are not stuck, only sitting comfortably."))

    def _bring_in(self, number: int, name: str) -> None:
        """Beside the host, even on the road, or where a host on the bicycle set off.

        Someone whose link was only replaced stays put.
        """
        host, known = self._siblings[HOST], self._siblings.get(number)
        if known and known.connected:
            self._place(known)
            return
        sibling = replace(host, number=number, name=name, placed=known.placed if known else 0)
        trip = next((one.trip for one in self._vehicles if one.name == host.vehicle), None)
        if trip and host.vehicle == BICYCLE:
            self._stand_at(sibling, trip.origin, BUS)
        elif host.place == ON_THE_ROAD:
            self._place(sibling)
        else:
            self._stand_near(sibling, host.place, host.pose)

    def _make_way(self, place: str) -> None:
        """Nobody is left standing where a vehicle has pulled up."""
        for sibling in list(self._siblings.values()):
            on_foot = sibling.place == place and sibling.posture is Posture.STANDING
            if on_foot and not self._obstacles(place).fits(sibling.pose.point, walking.NARROWEST_M):
                self._stand_near(sibling, place, sibling.pose)

    def _obstacles(self, place: str) -> Obstacles:
        locked = is_locked(place, self._clock.day, self._clock.minute)
        return obstacles_at(place, parked_at(place, self._vehicles), locked)

    def _shut_up_shop(self) -> None:
        """Hank shows out whoever is still inside, or in the doorway."""
        store = PLACES[STORE]
        inside = store.house.box.grown(walking.NARROWEST_M)
        here = (one for one in self._siblings.values() if one.place == STORE)
        if stragglers := [one for one in here if inside.holds(*one.pose.point)]:
            for sibling in stragglers:
                self._stand_near(sibling, STORE, store.spots["locked_out"])
            hearers = tuple(sibling.number for sibling in stragglers)
            self._post(ClientSpoke(store.people[0].name, SCRIPT.closing_time, hearers))

    def _gather_round(self) -> None:
        """Nobody hears the toast from the gate."""
        stand = PLACES[COTTAGE].fixture(things.GRANDMA, HOST).stand
        for sibling in list(self._siblings.values()):
            if sibling.connected and math.dist(sibling.pose.point, stand.point) > things.REACH_M:
                self._stand_near(sibling, COTTAGE, stand)

    def _leave_the_bench(self) -> None:
        for sibling in list(self._siblings.values()):
            if sibling.posture is Posture.ON_BENCH:
                self._place(replace(sibling, posture=Posture.STANDING))

    def _step_behind(self, sibling: Sibling, tool: Tool) -> None:
        """A mower stays where it is, and the sibling goes round to its handle if there is room."""
        if tool.kind.wheeled and not tool.vehicle:
            handle, obstacles = tool.pose.ahead(-tool.kind.reach_m), self._obstacles(sibling.place)
            if walking.could_step(obstacles, tool.pose.point, handle):
                clear = obstacles.push_out(handle, walking.BODY_RADIUS_M)
                self._place(replace(sibling, pose=Pose(*clear, tool.pose.heading)))

    def _wake(self, passed_out: bool) -> None:
        """At the home they were at, or else at grandma's."""
        for sibling in list(self._siblings.values()):
            place = sibling.place if sibling.place in homes_of(self._purse.owned) else HOME
            spot: Spot = "bed"
            if passed_out and sibling.connected and sibling.posture is not Posture.IN_BED:
                spot = "sofa" if sibling.indoors and sibling.place == place else "lawn"
            if sibling.number == HOST:
                self._woke_at = spot
            self._stand_at(sibling, place, spot)

    def _part(self, point: SavePoint, saver: Sibling) -> SessionPart:
        spots: dict[SavePoint, Spot] = {SavePoint.JOB: "door", SavePoint.PORTRAIT: "portrait"}
        names = tuple(sibling.name for sibling in self._siblings.values())
        spot = spots.get(point, self._woke_at)
        # At her party she is greeted in person, out of doors.
        outside = spot == "portrait" and not saver.indoors
        return SessionPart(names, saver.place, "grandma" if outside else spot)

    def _stand_at(self, sibling: Sibling, place: str, spot: str) -> None:
        lot = PLACES[place]
        self._stand_near(
            sibling, place, lot.spots.get(spot) or lot.fixture(spot, sibling.number).stand
        )

    def _stand_near(self, sibling: Sibling, place: str, wanted: Pose) -> None:
        taken = [
            other.pose.point
            for other in self._siblings.values()
            if other.connected and other.place == place and other.number != sibling.number
        ]
        pose = walking.free_ground_near(self._obstacles(place), wanted, taken)
        self._place(replace(_standing(sibling), place=place, pose=pose, pitch=0.0))

    def _place(self, sibling: Sibling) -> None:
        sibling = replace(sibling, placed=sibling.placed + 1, working=False)
        self._siblings[sibling.number] = sibling
        self._post(SiblingView(sibling))
        self._post(SiblingPlaced(sibling))
