"""The focus on a screen that is not a list, which follows the arrows or the mouse."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from render.easing import Eased
from render.paper.canvas import Area, Canvas
from render.player.presses import Input, Pointed, Press
from render.sound.soundscape import Cue

_WAYS = {Press.LEFT: (-1, 0), Press.RIGHT: (1, 0), Press.UP: (0, -1), Press.DOWN: (0, 1)}
# A spot that is out of line counts as this much further away, for each point that it is.
_OUT_OF_LINE = 2.5


class Spot(NamedTuple):
    """A rectangle, by its middle, that can be picked."""

    name: Hashable
    x: float
    y: float
    width: float
    height: float
    action: Callable[[], None]

    def holds(self, x: float, y: float) -> bool:
        return abs(x - self.x) <= self.width / 2 and abs(y - self.y) <= self.height / 2


def clicks(happened: Input, area: Area | None) -> bool:
    if not isinstance(happened, Pointed) or not happened.clicked:
        return False
    return area is not None and area.holds(happened.x, happened.y)


class Spots:
    def __init__(self, play: Callable[[Cue], None]) -> None:
        self.all: list[Spot] = []
        self.focus: Hashable = None
        # What the spots were last drawn about.
        self.area: Area | None = None
        self._play = play
        self._frame: list[Eased] = []

    @property
    def focused(self) -> Spot:
        return next(spot for spot in self.all if spot.name == self.focus)

    def offer(self, spots: Sequence[Spot]) -> None:
        """If the spot with the focus has gone, the nearest one takes it."""
        was = next((spot for spot in self.all if spot.name == self.focus), spots[0])
        self.all = [*spots]
        if all(spot.name != self.focus for spot in spots):
            self.focus = min(spots, key=lambda to: abs(to.x - was.x) + abs(to.y - was.y)).name

    def handle(self, happened: Input) -> bool:
        """Whether that was for the spots."""
        match happened:
            case Press() if happened in _WAYS:
                self._move_to(self._next(*_WAYS[happened]))
            case Press.PICK | Press.SPACE:
                self._pick()
            case Pointed() if under := self._under(happened):
                self._move_to(under)
                if happened.clicked:
                    self._pick()
            case _:
                return False
        return True

    def glide(self, canvas: Canvas) -> tuple[float, float, float, float]:
        """Call it about the spots' origin. Returns a rectangle that glides after the focus."""
        self.area, goal = canvas.area(0, 0), self.focused[1:5]
        self._frame = self._frame or [Eased(part, rate=26) for part in goal]
        parts = zip(self._frame, goal, strict=True)
        x, y, width, height = (eased.towards(part, canvas.dt) for eased, part in parts)
        return x, y, width, height

    def _under(self, mouse: Pointed) -> Spot | None:
        if not self.area:
            return None
        at = self.area.local(mouse.x, mouse.y)
        return next((spot for spot in self.all if spot.holds(*at)), None)

    def _next(self, across: int, down: int) -> Spot:
        here = self.focused

        def gaps(to: Spot) -> tuple[float, float]:
            """Between the two: the way that the arrow points, and sideways."""
            dx, dy = to.x - here.x, to.y - here.y
            wide, tall = (to.width + here.width) / 2, (to.height + here.height) / 2
            if across:
                return dx * across - wide, max(0, abs(dy) - tall) + abs(dy) / 10
            return dy * down - tall, max(0, abs(dx) - wide) + abs(dx) / 10

        ahead = (spot for spot in self.all if gaps(spot)[0] > -1)
        return min(ahead, key=lambda to: gaps(to)[0] + _OUT_OF_LINE * gaps(to)[1], default=here)

    def _move_to(self, spot: Spot) -> None:
        if spot.name != self.focus:
            self.focus = spot.name
            self._play(Cue.MENU_MOVE)

    def _pick(self) -> None:
        self._play(Cue.MENU_PICK)
        self.focused.action()
