"""What the scene is asked to draw."""

from dataclasses import dataclass

from messages.lawns import StoneThrown
from messages.tools import Stalled
from messages.world import World
from rules.ground.geometry import Pose
from rules.town.traffic.passers import Passer

# What is seen to happen and leaves nothing in the world to tell when, and how long that can take.
Incident = StoneThrown | Stalled
INCIDENT_S = 2.0


@dataclass(frozen=True, slots=True)
class Eye:
    """A camera in the place's frame. Degrees; pitch is positive upwards; the view is vertical."""

    x: float
    y: float
    z: float
    heading: float
    pitch: float
    field_of_view: float


@dataclass(frozen=True, slots=True)
class Shot:
    world: World
    # A key of PLACES, or ON_THE_ROAD.
    place: str
    # In the car the scene finds the seat: only the angles count, taken from straight ahead.
    eye: Eye
    # The clock in game seconds since midnight, smoothed between ticks.
    second: float
    # Real seconds, for whatever sways, spins or flutters.
    time_s: float
    # Whose eyes these are, if anyone's, with their pose and bar ahead of the world's.
    me: int | None = None
    pose: Pose | None = None
    working: bool = False
    # The load on my blade, 0 to 1, smoothed: it throws the clippings.
    load: float = 0.0
    # Pick out the grass that is still tall.
    highlight: bool = False
    # How far shut the portrait's eye is, and how far out the cuckoo, 0 to 1.
    wink: float = 0.0
    cuckoo: float = 0.0
    # How far the wrist with the watch is raised, 0 to 1.
    watch: float = 0.0
    # Each with its age in seconds.
    lately: tuple[tuple[Incident, float], ...] = ()
    # On the street of this place, or round the ride.
    traffic: tuple[Passer, ...] = ()
