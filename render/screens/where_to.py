"""The card that asks where a vehicle should go."""

from functools import partial

from messages.ride import AskForRide
from messages.world import World
from render.company import left_to_load
from render.paper.widgets import Button
from render.player.presses import Input, Press
from render.screens.menus import Menus
from render.screens.sheet import Sheet
from render.wording import is_or_are, listed, names
from rules.calendar import clock_face
from rules.ground.places import HOME, PLACES, ride_minutes


class WhereTo(Sheet):
    def __init__(self, menus: Menus, world: World, vehicle: str) -> None:
        super().__init__(menus, "Where to?")
        self._me, here = world.me, world.siblings[world.me].place
        self._vehicle = vehicle
        booked = {job.client: job.minute for job in world.work.bookings}
        boarding = next(one for one in world.vehicles if one.name == vehicle)
        going = [boarding.destination] if boarding.destination else []
        aboard = [n for n in (*boarding.seats, *boarding.waits_for) if n != world.me]
        # Where it is going already comes first, then the next job, and then the way home.
        for place in dict.fromkeys([*going, *booked, HOME, *PLACES]):
            if place != here:
                detail = f"{ride_minutes(here, place)} minutes away"
                if aboard and going:
                    with_ = "with" if place in going else "a change of plan for"
                    detail += f" · {with_} {names(world, aboard)}"
                elif place in booked:
                    detail += f" · booked for {clock_face(booked[place])}"
                elif PLACES[place].client:
                    detail += " · no job today"
                ride = partial(self._ride, place)
                self.widgets.append(Button(PLACES[place].title, ride, detail=detail))
        self.widgets.append(Button("Not yet", self.close))
        if here == HOME and (left := [tool.kind.title for tool in left_to_load(world)]):
            self.complaint = f"Careful: {listed(left)} {is_or_are(left)} not loaded!"
            self.focus = 0 if going else len(self.widgets) - 1

    def handle(self, happened: Input) -> None:
        super().handle(Press.PICK if happened is Press.USE else happened)

    def _ride(self, place: str) -> None:
        self.menus.send(AskForRide(self._me, place, self._vehicle))
        self.close()
