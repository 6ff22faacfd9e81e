"""The whole game at one moment, as the edge actors see it."""

from msgspec import Struct

from messages.clock import ClockView
from messages.grandma import GazeView
from messages.kinds import HOST
from messages.lawns import BladeView, LawnView
from messages.ride import CarView
from messages.saves import Saved
from messages.sky import SkyView
from messages.work import WorkView
from rules.grass.tools import Tool
from rules.ground.walking import Sibling


class World(Struct, frozen=True):
    """Never changed once made, so any thread may keep one."""

    save_id: str
    seed: int
    clock: ClockView
    sky: SkyView
    # By number.
    siblings: tuple[Sibling, ...]
    car: CarView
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
