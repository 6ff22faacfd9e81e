"""The Session actor."""

import math
from typing import assert_never

from msgspec.structs import replace

from messages.clock import ClockView, DayStarted, MinuteStruck
from messages.grandma import SayHi
from messages.kinds import HOST, Post
from messages.lawns import LoadTool, TakeTool, ToolsView, ToolTaken
from messages.ride import Arrived, AskForRide, RideStarted, SeatTaken, VehiclesView
from messages.room import SiblingJoined, SiblingLeft
from messages.saves import PartHandedIn, SavedGame, SaveGame, SessionPart, Spot
from messages.siblings import (
    Move,
    Refused,
    SiblingPlaced,
    SiblingView,
    Thought,
    Use,
)
from messages.work import Knock
from rules.calendar import BENCH_UNTIL_MINUTE, EARLY_NIGHT_MINUTE
from rules.grass.tools import Tool, held_by
from rules.ground import things, walking
from rules.ground.geometry import Pose
from rules.ground.obstacles import Obstacles, obstacles_at
from rules.ground.places import CAR, HOME, ON_THE_ROAD, PLACES
from rules.ground.vehicles import VEHICLE_TITLES, Vehicle, parked_at
from rules.ground.walking import Posture, Sibling
from rules.saving import SavePoint
from rules.script import SCRIPT

SessionMail = (
    Move
    | Use
    | AskForRide
    | SiblingJoined
    | SiblingLeft
    | VehiclesView
    | ClockView
    | MinuteStruck
    | ToolsView
    | ToolTaken
    | RideStarted
    | Arrived
    | DayStarted
    | SaveGame
)


class Session:
    """Where each sibling is. Every step and every E is checked here."""

    def __init__(self, post: Post, game: SavedGame) -> None:
        self._post = post
        self._clock = ClockView(game.clock.day, 0, 0)
        self._tools: tuple[Tool, ...] = ()
        self._vehicles = (Vehicle(CAR, game.session.place),)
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
            case AskForRide(sibling=number, destination=destination, vehicle=vehicle):
                self._board(self._siblings[number], vehicle, destination)
            case SiblingJoined(sibling=number, name=name):
                self._bring_in(number, name)
            case SiblingLeft(sibling=number):
                self._stand_at(replace(self._siblings[number], connected=False), HOME, "bed")
            case VehiclesView(vehicles=vehicles):
                before, self._vehicles = self._vehicles, vehicles
                if len(vehicles) > len(before):
                    self._make_way(HOME)
            case MinuteStruck(minute=minute):
                if minute == BENCH_UNTIL_MINUTE:
                    self._leave_the_bench()
            case ToolsView(tools=tools):
                self._tools = tools
            case ToolTaken(sibling=number, tool=tool):
                self._step_behind(self._siblings[number], tool)
            case RideStarted(riders=riders):
                for number in riders:
                    self._place(replace(self._siblings[number], place=ON_THE_ROAD))
            case Arrived(vehicle=vehicle, place=place, riders=riders):
                self._make_way(place)
                for number in riders:
                    self._stand_at(self._siblings[number], place, vehicle)
            case DayStarted(passed_out=passed_out):
                self._wake(passed_out)
            case SaveGame(point=point, sibling=number):
                self._post(PartHandedIn(self._part(point, self._siblings[number])))
            case _:
                assert_never(message)

    def _move(self, move: Move) -> None:
        sibling = self._siblings[move.sibling]
        if move.placed != sibling.placed or sibling.posture is not Posture.STANDING:
            return
        if not self._clock.rate:
            self._place(sibling)
            return
        tool = held_by(sibling.number, self._tools)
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
        if moved.in_the_house != sibling.in_the_house:
            self._post(SiblingPlaced(moved))

    def _use(self, sibling: Sibling, thing: str) -> None:
        number = sibling.number
        if reason := self._why_not(sibling, thing):
            self._post(Refused(number, reason))
        elif sibling.posture is not Posture.STANDING:
            self._place(replace(sibling, posture=Posture.STANDING, vehicle=None))
        elif thing == things.BED:
            self._place(replace(sibling, posture=Posture.IN_BED))
            if self._clock.minute < EARLY_NIGHT_MINUTE:
                self._post(Thought(SCRIPT.early_night, (number,)))
        elif thing == things.BENCH:
            self._place(replace(sibling, posture=Posture.ON_BENCH))
        elif thing == things.PORTRAIT:
            self._post(SayHi(number))
        elif thing == things.DOOR:
            self._post(Knock(number, sibling.place))
        elif thing not in VEHICLE_TITLES:
            self._post(TakeTool(number, thing))
        elif held_by(number, self._tools):
            self._post(LoadTool(number, thing))
        else:
            self._post(Refused(number, "There is nothing to load. To get in, ask for a ride."))

    def _board(self, sibling: Sibling, vehicle: str, destination: str) -> None:
        if vehicle not in VEHICLE_TITLES:
            reason = f"There is no vehicle called {vehicle!r}."
        else:
            reason = self._why_not(sibling, vehicle)
        if reason := reason or things.why_no_ride(sibling, destination, self._vehicles):
            self._post(Refused(sibling.number, reason))
            return
        if held_by(sibling.number, self._tools):
            self._post(LoadTool(sibling.number, vehicle))
        self._post(SeatTaken(vehicle, destination))
        self._place(replace(sibling, posture=Posture.IN_CAR, vehicle=vehicle))

    def _why_not(self, sibling: Sibling, thing: str) -> str | None:
        if not self._clock.rate:
            return "The game is paused." if self._clock.paused else "The game has not started yet."
        here = things.things_for(sibling, self._tools, self._vehicles, self._clock.minute)
        return things.why_not(sibling, thing, here)

    def _bring_in(self, number: int, name: str) -> None:
        """Beside the host, even on the road. Someone whose link was only replaced stays put."""
        host, known = self._siblings[HOST], self._siblings.get(number)
        if known and known.connected:
            self._place(known)
            return
        sibling = replace(host, number=number, name=name, placed=known.placed if known else 0)
        if host.place == ON_THE_ROAD:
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
        return obstacles_at(place, parked_at(place, self._vehicles))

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
        for sibling in list(self._siblings.values()):
            spot: Spot = "bed"
            if passed_out and sibling.connected and sibling.posture is not Posture.IN_BED:
                spot = "sofa" if sibling.in_the_house else "lawn"
            if sibling.number == HOST:
                self._woke_at = spot
            self._stand_at(sibling, HOME, spot)

    def _part(self, point: SavePoint, saver: Sibling) -> SessionPart:
        spots: dict[SavePoint, Spot] = {SavePoint.JOB: "door", SavePoint.PORTRAIT: "portrait"}
        names = tuple(sibling.name for sibling in self._siblings.values())
        return SessionPart(names, saver.place, spots.get(point, self._woke_at))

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
        self._place(
            replace(
                sibling, place=place, pose=pose, pitch=0.0, posture=Posture.STANDING, vehicle=None
            )
        )

    def _place(self, sibling: Sibling) -> None:
        sibling = replace(sibling, placed=sibling.placed + 1, working=False)
        self._siblings[sibling.number] = sibling
        self._post(SiblingView(sibling))
        self._post(SiblingPlaced(sibling))
