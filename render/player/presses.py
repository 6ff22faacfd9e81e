"""What the player did, free of the device they did it with."""

from dataclasses import dataclass
from enum import Enum, auto


class Press(Enum):
    # In play.
    USE = auto()
    PUT_DOWN = auto()
    SKIP = auto()
    RIDE = auto()
    # In menus.
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    NEXT = auto()
    FIRST = auto()
    LAST = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    PICK = auto()
    SPACE = auto()
    BACKSPACE = auto()
    DELETE = auto()
    SELECT_ALL = auto()
    # Anywhere.
    YES = auto()
    NO = auto()
    BACK = auto()
    CLOSE_WINDOW = auto()


@dataclass(frozen=True, slots=True)
class Typed:
    text: str


@dataclass(frozen=True, slots=True)
class Pointed:
    """In pixels from the top left."""

    x: float
    y: float
    clicked: bool = False


@dataclass(frozen=True, slots=True)
class Scrolled:
    notches_down: float


Input = Press | Typed | Pointed | Scrolled


@dataclass(frozen=True, slots=True)
class Intent:
    """What the player wants of their body in one frame. Turns are in degrees."""

    forward: float = 0.0
    right: float = 0.0
    turn: float = 0.0
    tilt: float = 0.0
    sprinting: bool = False
    working: bool = False
    highlight: bool = False
    # The wrist is raised.
    watch: bool = False

    @property
    def stirs(self) -> bool:
        return bool(self.forward or self.right or self.turn or self.tilt or self.working)


IDLE = Intent()
