"""The card that asks where a vehicle should go."""

from collections.abc import Callable
from functools import partial

from messages.clock import Hurry, Pause, Resume, VoteForStoreRun
from messages.home import LoadEverything
from messages.kinds import HOST, Command
from messages.ride import AskForRide
from messages.world import World
from render.company import left_to_load, parked_here
from render.paper.widgets import Button, Line, Widget
from render.player.presses import Input, Press
from render.screens.menus import Menus
from render.screens.riding.packing import warnings
from render.screens.riding.town_map import TownMap
from render.screens.sheet import Sheet
from render.sound.soundscape import Cue
from render.wording import counted, dollars, listed, names
from rules.business.wares import STORE_RUN_MINUTES, WARES
from rules.business.week import kind_of, why_closed
from rules.calendar import SECONDS_PER_MINUTE, clock_face
from rules.grass.tools import to_load
from rules.ground.places import BICYCLE, BUS, HOME, PLACES, STORE
from rules.ground.vehicles import Vehicle, trip_by
from rules.home.chores import MINUTES, ChoreKind
from rules.home.household import homes_of
from rules.town.timetable import BUS_FARE, RUSH_ADDS_MINUTES, is_rush_hour

# The card holds this many places. The map has them all.
_MOST_PLACES = 6
# Alone, the game is paused while this is read.
MAP = "map"


def _small_print(world: World, vehicle: str) -> str:
    clock, here = world.clock, world.siblings[world.me].place
    leaves = trip_by(vehicle, here, HOME, clock.day, clock.second).leaves_s / SECONDS_PER_MINUTE
    bus = f"The bus leaves at {clock_face(leaves)}. The fare is ${BUS_FARE}. " * (vehicle == BUS)
    return bus + f"Rush hour adds {RUSH_ADDS_MINUTES} minutes." * is_rush_hour(clock.day, leaves)


class WhereTo(Sheet):
    width = 760.0
    turn = -0.6

    def __init__(
        self,
        menus: Menus,
        world: Callable[[], World],
        vehicle: str,
        advised: str | None,
        loading: Callable[[], None],
    ) -> None:
        """`advised` is where grandma's note says to go. `loading` is told when that begins."""
        super().__init__(menus, "Where to?")
        self._world, self._vehicle, self._tell_of_loading = world, vehicle, loading
        self._me, self._here = world().me, world().siblings[world().me].place
        self.update()
        # Loading has the focus only if something that matters is left, and nobody is waiting.
        urgent = self._loading() and left_to_load(world(), vehicle) and not self._going()
        places, wanted = self._first_places(), self._going() or advised
        if wanted in places:
            self.focus = len(self._loading()) + places.index(wanted)
        elif self._here in world().work.running:
            self.focus = len(self.widgets) - 1
        else:
            self.focus = len(self._loading())
        self.focus *= not urgent
        if self._me == HOST:
            menus.send(Pause(HOST, MAP))

    def close(self) -> None:
        super().close()
        if self._me == HOST:
            self.menus.send(Resume(HOST))

    def update(self) -> None:
        self.words = _small_print(self._world(), self._vehicle)
        self.complaint = " ".join(warnings(self._world(), self._vehicle))
        self.offer(
            [
                *self._loading(),
                *map(self._place_row, self._first_places()),
                *self._store_run(),
                Line("Somewhere else", self._open_map, detail="the map of the town"),
                Line("Not yet", self.close),
            ]
        )

    def handle(self, happened: Input) -> None:
        super().handle(Press.PICK if happened is Press.USE else happened)

    def _going(self) -> str | None:
        """Where the vehicle is going already, or where those at the stop are."""
        world = self._world()
        if self._vehicle == BUS:
            going = (one.destination for one in world.siblings if one.place == self._here)
        else:
            going = (one.destination for one in parked_here(world) if one.name == self._vehicle)
        return next(filter(None, going), None)

    def _first_places(self) -> list[str]:
        """Where it is going already, the next jobs, the homes and the store."""
        world = self._world()
        always = [place for place in (*homes_of(world.purse.owned), STORE) if place != self._here]
        wanted = (self._going(), *(job.client for job in world.work.bookings))
        jobs = [place for place in dict.fromkeys(wanted) if place and place != self._here]
        return [*dict.fromkeys([*jobs[: _MOST_PLACES - len(always)], *always])]

    def _place_row(self, place: str) -> Widget:
        world, here = self._world(), self._here
        minutes = world.minutes_by(self._vehicle, here, place)
        parked = (one for one in parked_here(world) if one.name == self._vehicle)
        boarding = next(parked, Vehicle(BUS, here))
        aboard = [n for n in (*boarding.seats, *boarding.waits_for) if n != self._me]
        job = next((job for job in world.work.bookings if job.client == place), None)
        away = ", with the wait" if self._vehicle == BUS else " away"
        facts, day = [f"{minutes} minutes{away}"], world.clock.day
        if aboard and boarding.destination:
            with_ = "with" if place == boarding.destination else "a change of plan for"
            many = len(aboard) > 1
            facts.append(f"{with_} {'the others' if many else names(world, aboard)}")
        elif job:
            facts.append(f"booked for {clock_face(job.minute)}")
        if place == STORE:
            arrives, (opens, closes) = world.clock.minute + minutes, kind_of(day).store_minutes
            if not why_closed(day, arrives):
                facts.append(f"open until {clock_face(closes)}")
            elif arrives < opens:
                facts.append(f"closed until {clock_face(opens)}")
            else:
                facts.append("closed" if world.clock.minute >= closes else "closed by then")
        return Line(PLACES[place].title, partial(self._ride, place), detail=" · ".join(facts))

    def _loading(self) -> list[Widget]:
        left = to_load(self._world().tools, self._me, self._vehicle)
        if self._here != HOME or not left or self._vehicle == BUS:
            return []
        minutes = counted(MINUTES[ChoreKind.LOAD] * len(left), "minute")
        detail = f"{counted(len(left), 'tool')} · {minutes}"
        return [Line("Load everything", self._load, detail=detail)]

    def _load(self) -> None:
        self._send(LoadEverything(self._me, self._vehicle))
        self._tell_of_loading()

    def _store_run(self) -> list[Widget]:
        world = self._world()
        if not world.work.running or self._vehicle in (BUS, BICYCLE):
            return []
        counter, vote = world.counter, partial(self._send, VoteForStoreRun(self._me))
        if world.clock.hurry is Hurry.STORE_RUN and self._me not in world.clock.missing:
            return [
                Button("Call off the store run", vote, detail="The others have not agreed yet.")
            ]
        label = f"Emergency store run ({STORE_RUN_MINUTES} minutes)"
        if reason := counter.why_no_store_run():
            return [Button(label, partial(self.menus.play, Cue.REFUSED), detail=reason)]
        fetched = [
            f"{WARES[ware].title} ({dollars(counter.price(ware))})"
            for ware in counter.worth_a_store_run()
        ]
        return [Button(label, vote, detail=f"There and back, with {listed(fetched)}.")]

    def _open_map(self) -> None:
        self.menus.open(TownMap(self.menus, self._world, self._vehicle, self._ride))

    def _ride(self, place: str) -> None:
        self._send(AskForRide(self._me, place, self._vehicle))

    def _send(self, command: Command) -> None:
        self.close()
        self.menus.send(command)
