"""A made-up world that stands still, for pictures taken outside a game."""

import math

from messages.clock import ClockView
from messages.grandma import GazeView
from messages.lawns import LawnView
from messages.purse import PurseView
from messages.room import RoomView
from messages.sky import SkyView
from messages.work import WorkView
from messages.world import World
from render.scene.kit.forms.shape import Spot
from render.scene.shot import Eye
from rules.calendar import SECONDS_PER_MINUTE
from rules.grass.lawn import Lawn, stroke_of
from rules.grass.plot import plot_of
from rules.grass.tools import PETROL_MOWER, TOOL_KINDS, Tool
from rules.ground.geometry import Pose, heading_to
from rules.ground.places import CAR, HOME, LAWNS, PLACES
from rules.ground.vehicles import Vehicle
from rules.sky import Weather, moon_at, sun_at

_PHOTO_VIEW_DEG = 50


def _mown(place: str, passes: int) -> LawnView:
    lawn, plot, mower = Lawn(place), plot_of(place), TOOL_KINDS[PETROL_MOWER]
    ends = float(plot.ys[0]), float(plot.ys[-1])
    for done in range(passes):
        x, back = float(plot.xs[0]) + (done + 0.5) * (mower.width_m - 0.01), done % 2
        start, end = (Pose(x, ends[side], back * 180) for side in (back, 1 - back))
        before, after = (Pose(*at.ahead(-mower.reach_m), at.heading) for at in (start, end))
        lawn.stroke(stroke_of(PETROL_MOWER, before, after))
    return LawnView(place, lawn.cut, lawn.bands())


def still_world(
    place: str, minute: float, *, passes: int = 0, weather: Weather = Weather.SUN
) -> World:
    """The car at a place, and the tools if it is home, with no siblings about.

    The mower has made this many `passes` up and down, starting from the lawn's low x.
    """
    lawns = {place: _mown(place, passes)} if place in LAWNS else {}
    tools = [name for name, kind in TOOL_KINDS.items() if place == HOME and not kind.sold]
    return World(
        save_id="",
        name="",
        seed=0,
        clock=ClockView(day=1, second=round(minute * SECONDS_PER_MINUTE), played_beats=0),
        sky=SkyView(sun_at(minute), moon_at(minute), weather, float(weather is Weather.RAIN)),
        siblings=(),
        room=RoomView(()),
        vehicles=(Vehicle(CAR, place),),
        tools=tuple(Tool(name, place, PLACES[place].spots[name]) for name in tools),
        lawns=lawns,
        blades={},
        work=WorkView(reputation=0, bookings=()),
        purse=PurseView(money=0),
        gaze=GazeView(),
        last_save=None,
    )


def eye_towards(at: Spot, towards: Spot, field_of_view: float) -> Eye:
    pitch = math.degrees(math.atan2(towards[2] - at[2], math.dist(at[:2], towards[:2])))
    return Eye(*at, heading_to(at[:2], towards[:2]), pitch, field_of_view)


def photo_eye(place: str) -> Eye:
    spot = PLACES[place].photo
    return eye_towards(spot.at, spot.towards, _PHOTO_VIEW_DEG)
