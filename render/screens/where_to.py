"""The card that asks where the car should go."""

from functools import partial

from messages.ride import AskForRide
from messages.world import World
from render.paper.widgets import Button
from render.player.presses import Input, Press
from render.screens.menus import Menus
from render.screens.sheet import Sheet
from rules.calendar import clock_face
from rules.grass.tools import to_load
from rules.ground.places import HOME, PLACES, ride_minutes


class WhereTo(Sheet):
    def __init__(self, menus: Menus, world: World, vehicle: str) -> None:
        super().__init__(menus, "Where to?")
        self._me, here = world.me, world.siblings[world.me].place
        self._vehicle = vehicle
        booked = {job.client: job.minute for job in world.work.bookings}
        # The next job comes first, and then the way home.
        for place in dict.fromkeys([*booked, HOME, *PLACES]):
            if place != here:
                detail = f"{ride_minutes(here, place)} minutes away"
                if place in booked:
                    detail += f" · booked for {clock_face(booked[place])}"
                elif place != HOME:
                    detail += " · no job today"
                ride = partial(self._ride, place)
                self.widgets.append(Button(PLACES[place].title, ride, detail=detail))
        self.widgets.append(Button("Not yet", self.close))
        left = [
            t.kind.title for t in to_load(world.tools, world.me, alone=len(world.siblings) == 1)
        ]
        if here == HOME and left:
            missing = f"{' and '.join(left)} {'is' if len(left) == 1 else 'are'} not loaded!"
            self.complaint = f"Careful: {missing}"
            self.focus = len(self.widgets) - 1

    def handle(self, happened: Input) -> None:
        super().handle(Press.PICK if happened is Press.USE else happened)

    def _ride(self, place: str) -> None:
        self.menus.send(AskForRide(self._me, place, self._vehicle))
        self.close()
