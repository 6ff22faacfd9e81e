"""The Shed actor."""

from typing import assert_never

from msgspec.structs import replace

from messages.clock import DayStarted
from messages.home import ChoreDone
from messages.kinds import Post
from messages.lawns import GrassCut, StoneThrown
from messages.purse import Bought
from messages.ride import Arrived, RideStarted, VehiclesView
from messages.saves import PartHandedIn, SavedGame, SaveGame, ShedPart
from messages.siblings import Refused, SiblingView
from messages.tools import (
    BladeSwept,
    BladeView,
    LoadTool,
    PutDown,
    RanDry,
    Stalled,
    TakeTool,
    ToolsView,
    ToolTaken,
    ToolWorked,
)
from rules.business.wares import BLADE, FUEL
from rules.grass import motor
from rules.grass.dew import stroke_in_the_wet
from rules.grass.kit import Kit
from rules.grass.motor import Effort
from rules.grass.tools import TOOL_KINDS, Wear, most_worn
from rules.ground.places import HOME, LAWNS, PROPERTIES, STORE
from rules.ground.vehicles import BUSES
from rules.ground.walking import Posture, Sibling
from rules.home.chores import Chore, ChoreKind
from rules.home.household import homes_of

ShedMail = (
    SiblingView
    | ToolWorked
    | GrassCut
    | StoneThrown
    | TakeTool
    | PutDown
    | LoadTool
    | ChoreDone
    | Bought
    | VehiclesView
    | RideStarted
    | Arrived
    | DayStarted
    | SaveGame
)


class Shed:
    """The tools and the fuel can: where each tool is, whether it runs, and how it wears."""

    def __init__(self, post: Post, game: SavedGame) -> None:
        self._post = post
        self._seed, self._harshness = game.seed, game.difficulty.wear.times
        self._played_s = 0.0
        self._homes = homes_of(game.purse.owned)
        self._kit = Kit(game.session.place, game.shed.tools_along, game.purse.owned)
        self._can_litres = game.shed.can_litres
        # To the last digit. The kit has them as the gauges show them.
        self._wear: dict[str, Wear] = {}
        self._siblings: dict[int, Sibling] = {}
        self._efforts: dict[int, Effort] = {}
        self._strokes = 0
        self._shown: ToolsView | None = None
        for tool in self._kit.tools:
            if tool.kind.motor:
                self._set_wear(tool.name, game.shed.wear.get(tool.name, Wear()))
        self._show()

    def receive(self, message: ShedMail) -> None:
        match message:
            case ToolWorked():
                self._sweep(message)
            case SiblingView(sibling=sibling):
                self._follow(sibling)
            case GrassCut():
                self._labour(message)
            case StoneThrown(tool=name):
                chipped = motor.knocked(self._wear[name], motor.STONE_KNOCKS, motor.STONE_CHIP)
                self._set_wear(name, chipped)
            case TakeTool(sibling=number, tool=name):
                self._efforts.pop(number, None)
                self._post(ToolTaken(number, self._kit.take(name, self._siblings[number])))
            case PutDown(sibling=number):
                if not self._kit.held_by(number):
                    self._post(Refused(number, "Your hands are empty."))
                self._kit.put_down(self._siblings[number])
            case LoadTool(sibling=number, vehicle=vehicle):
                self._kit.load(number, vehicle)
            case ChoreDone(chore=chore):
                self._finish(chore)
            case Bought(ware=ware):
                self._unpack(ware)
            case VehiclesView(vehicles=vehicles):
                self._kit.vehicles = vehicles
            case RideStarted(vehicle=vehicle, trip=trip, riders=riders, last_out=last_out):
                for number in riders if vehicle in BUSES else ():
                    self._kit.carry_aboard(self._siblings[number], vehicle)
                self._kit.drive_off(vehicle, trip.origin, riders, last_out=last_out)
            case Arrived(vehicle=vehicle, place=place):
                self._kit.unload(vehicle, place)
            case DayStarted():
                self._kit.put_away(self._homes)
                for name, wear in self._wear.items():
                    if not TOOL_KINDS[name].burns_petrol:
                        self._set_wear(name, replace(wear, fuel=1.0))
            case SaveGame(sibling=number):
                place = self._siblings[number].place
                along = sorted({t.name for t in self._kit.tools if t.place == place != HOME})
                self._post(PartHandedIn(ShedPart(tuple(along), {**self._wear}, self._can_litres)))
            case _:
                assert_never(message)
        self._show()

    def _follow(self, sibling: Sibling) -> None:
        if sibling.number not in self._siblings:
            self._kit.equip(sibling.number)
        before = self._siblings.get(sibling.number, sibling)
        self._siblings[sibling.number] = sibling
        if tool := self._kit.held_by(sibling.number):
            standing = sibling.connected and sibling.posture is Posture.STANDING
            if not standing or sibling.place != tool.place:
                self._kit.put_down(before)
            elif tool.stalled and sibling.working and not before.working:
                self._kit.change(replace(tool, stalled=False))
        if before.connected and not sibling.connected:
            self._kit.gather_in({one.place for one in self._siblings.values() if one.connected})

    def _sweep(self, worked: ToolWorked) -> None:
        tool, clock = self._kit.held_by(worked.sibling), worked.clock
        if not tool or not tool.runs or tool.place not in LAWNS:
            return
        self._played_s = clock.played_s
        when = self._seed, clock.day, clock.minute
        stroke = stroke_in_the_wet(*when, tool, worked.before, worked.after)
        self._post(BladeSwept(worked.sibling, tool.place, stroke))
        if tool.kind.motor:
            self._set_wear(tool.name, motor.burnt(self._wear[tool.name], tool.kind, stroke.metres))
            if not self._wear[tool.name].fuel:
                self._post(RanDry(worked.sibling, tool.name))

    def _labour(self, cut: GrassCut) -> None:
        number, tool = cut.sibling, self._kit.held_by(cut.sibling)
        assert tool, "a stroke is cut within the step that made it"
        effort = self._efforts.get(number, Effort()).after(
            tool, cut.stroke, cut.removed_mm, self._played_s, self._harshness
        )
        if tool.kind.motor and cut.removed_mm:
            wear = motor.dulled(self._wear[tool.name], cut.stroke.metres, self._harshness)
            if effort.strain == 1:
                wear, effort = motor.knocked(wear, motor.STALL_KNOCKS), Effort()
                self._kit.change(replace(tool, stalled=True))
                self._post(Stalled(number, tool.name))
            self._set_wear(tool.name, wear)
        self._efforts[number] = effort
        self._strokes += 1
        self._post(BladeView(number, self._strokes, effort))

    def _finish(self, chore: Chore) -> None:
        name = chore.subject
        match chore.kind:
            case ChoreKind.SHARPEN:
                self._set_wear(name, motor.ground(self._wear[name]))
            case ChoreKind.REPAIR:
                self._set_wear(name, replace(self._wear[name], knocks=0))
            case ChoreKind.REFUEL:
                filled = motor.refuelled(self._wear[name], TOOL_KINDS[name], self._can_litres)
                self._set_wear(name, filled[0])
                self._can_litres = filled[1]
            case ChoreKind.LOAD:
                self._kit.load_all(chore.sibling, name)
            case ChoreKind.SCRUB:
                pass

    def _unpack(self, ware: str) -> None:
        if ware == FUEL:
            self._can_litres = motor.CAN_LITRES
        elif ware == BLADE and (tool := most_worn(self._kit.tools)):
            self._set_wear(tool.name, replace(self._wear[tool.name], sharp=1.0, steel=1.0))
        elif ware in PROPERTIES:
            self._homes += (ware,)
        elif kind := TOOL_KINDS.get(ware):
            self._kit.add(ware, HOME if kind.ridden else STORE)
            if kind.motor:
                self._set_wear(ware, Wear())

    def _set_wear(self, name: str, wear: Wear) -> None:
        self._wear[name], tool, shown = wear, self._kit.named(name), motor.gauged(wear)
        if tool.wear != shown:
            self._kit.change(replace(tool, wear=shown))

    def _show(self) -> None:
        if (view := ToolsView(self._kit.tools, self._can_litres)) != self._shown:
            self._shown = view
            self._post(view)
