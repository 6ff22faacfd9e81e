"""Loose things on a lawn, and what a blade makes of them."""

import math
import random
from typing import Annotated, Literal

import numpy as np
from msgspec import Meta, Struct

from rules import content
from rules.content import Data
from rules.difficulty import Difficulty
from rules.grass.lawn import Stroke
from rules.grass.plot import OPEN, plot_of
from rules.grass.tools import TOOL_KINDS
from rules.ground.geometry import Box, Metres, Point, Pose, heading_to
from rules.ground.obstacles import obstacles_at
from rules.ground.places import CLIENTS, LAWNS, PLACES, Strewn
from rules.sky import SUNSET_MINUTE

STONE = "stone"
BALL = "ball"
WINDOW = "window"
BABY = "baby"
SLEEPER = "sleeper"
# A blade over gravel throws a stone about this often.
GRAVEL_A_STONE_M = 1.5
# A stone thrown this far from glass never breaks it. From closer the odds grow, to these.
_THROW_M = 16.0
_CLOSE_ODDS = 0.85
_HARMLESS_THROW_M = 5.0
_CLEAR_OF_SOLIDS_M = 0.7
_DOG_M_A_S = 0.045
DOG_DROPS_EVERY_MINUTES = 50
MOST_PANES = 24


class Mishap(Data, frozen=True):
    dollars: int
    points: int
    dent: int
    remark: str

    def cost(self, difficulty: Difficulty) -> int:
        return round(self.dollars * difficulty.breakages.times)


class Piece(Data, frozen=True):
    look: str
    title: str
    # What whoever picks it up thinks, and finds in it.
    line: str = ""
    dollars: int = 0


class LooseKind(Data, frozen=True):
    pieces: tuple[Piece, ...]
    # It cannot be picked up, and any blade kills it.
    rooted: bool = False
    # It is out of sight until the grass over it is cut, comes to no harm, and is found only once.
    buried: bool = False
    # The mishap, where that has another name than the kind.
    wrecks_as: str | None = None


class _File(Data, frozen=True):
    mishaps: dict[str, Mishap]
    kinds: dict[str, LooseKind]


_FILE = content.read("loose", _File)
MISHAPS, LOOSE_KINDS = _FILE.mishaps, _FILE.kinds


def _on_a_lawn(place: str) -> None:
    if place not in LAWNS:
        raise ValueError(f"there is no lawn called {place!r}")


class Loose(Struct, frozen=True, array_like=True):
    place: str
    kind: str
    # Which of its kind at that place, from 0.
    index: Annotated[int, Meta(ge=0, le=1000)]
    x: Metres
    y: Metres
    state: Literal["buried", "lying", "wrecked"] = "lying"

    def __post_init__(self) -> None:
        _on_a_lawn(self.place)
        if self.kind not in LOOSE_KINDS:
            raise ValueError(f"nothing called {self.kind!r} lies on lawns")

    @property
    def name(self) -> str:
        return f"{self.kind}_{self.index + 1}"

    @property
    def piece(self) -> Piece:
        pieces = LOOSE_KINDS[self.kind].pieces
        return pieces[self.index % len(pieces)]

    @property
    def can_be_picked_up(self) -> bool:
        return self.state == "lying" and not LOOSE_KINDS[self.kind].rooted

    @property
    def is_in_the_way(self) -> bool:
        return self.can_be_picked_up and not LOOSE_KINDS[self.kind].buried


class Pane(Struct, frozen=True, array_like=True):
    """Where a stone hit the house or the greenhouse. It is mended overnight."""

    place: str
    x: Metres
    y: Metres

    def __post_init__(self) -> None:
        _on_a_lawn(self.place)


def strew(seed: int, day: int, place: str) -> list[Loose]:
    """What lies on that lawn that day. What is rooted or buried is always in the same spot."""
    found: list[Loose] = []
    for strewn in PLACES[place].strewn:
        kind, before = LOOSE_KINDS[strewn.kind], sum(one.kind == strewn.kind for one in found)
        stays = kind.rooted or kind.buried
        dice = random.Random(f"{seed} {place} {strewn.kind} {before} {0 if stays else day}")
        for index in range(before, before + strewn.count):
            x, y = (round(metres, 2) for metres in _spot_for(strewn, place, dice))
            found.append(
                Loose(place, strewn.kind, index, x, y, "buried" if kind.buried else "lying")
            )
    return found


def _spot_for(strewn: Strewn, place: str, dice: random.Random) -> Point:
    box, plot = strewn.within or PLACES[place].lot, plot_of(place)
    if LOOSE_KINDS[strewn.kind].rooted:
        return dice.uniform(box.x0, box.x1), dice.uniform(box.y0, box.y1)
    rows, columns = plot.window(box)
    cells = np.argwhere(plot.zones[rows, columns] == OPEN)
    spots = (cells[dice.randrange(len(cells))] for _ in range(1000))
    points = ((float(plot.xs[columns][column]), float(plot.ys[rows][row])) for row, column in spots)
    return next(p for p in points if obstacles_at(place, ()).fits(p, _CLEAR_OF_SOLIDS_M))


def is_struck(loose: Loose, stroke: Stroke) -> bool:
    """A blade finds what is buried and kills what is rooted. Only a motor harms the rest."""
    tool = TOOL_KINDS[stroke.tool]
    if tool.does not in ("mow", "trim") or loose.state == "wrecked":
        return False
    kind = LOOSE_KINDS[loose.kind]
    matters = loose.state == "buried" if kind.buried else kind.rooted or tool.motor
    return bool(matters) and stroke.gap_to(loose.x, loose.y) <= tool.width_m / 2


def is_on_gravel(place: str, stroke: Stroke) -> bool:
    gravel = (patch.box for patch in PLACES[place].patches if patch.kind == "gravel")
    return bool(TOOL_KINDS[stroke.tool].motor) and any(box.holds(*stroke.end) for box in gravel)


def who_wakes(place: str, stroke: Stroke, minute: float) -> str | None:
    """A baby wakes to a loud tool, and a night client to any work by day."""
    if not (client := CLIENTS.get(place)):
        return None
    if client.loudest_db and TOOL_KINDS[stroke.tool].loudness_db > client.loudest_db:
        return BABY
    return SLEEPER if client.night and minute < SUNSET_MINUTE else None


def throw(place: str, start: Point, dice: random.Random) -> tuple[Point, bool]:
    """Where a stone comes down, and whether that is through glass."""
    lot = PLACES[place]
    glass: list[Box] = [lot.house.box, *(p.box for p in lot.props if p.kind == "greenhouse")]
    pane = min((box.closest(*start) for box in glass), key=lambda at: math.dist(at, start))
    if dice.random() < _CLOSE_ODDS * (1 - math.dist(start, pane) / _THROW_M):
        return pane, True
    away = (heading_to(start, pane) + dice.uniform(90, 270)) % 360
    return Pose(*start, away).ahead(_HARMLESS_THROW_M), False


def dog_at(place: str, second: float) -> Pose:
    """On its round, at that game second."""
    corners = PLACES[place].dog
    legs = list(zip(corners, (*corners[1:], corners[0]), strict=True))
    left_m = second * _DOG_M_A_S % sum(math.dist(*leg) for leg in legs)
    for start, end in legs[:-1]:
        if left_m < math.dist(start, end):
            break
        left_m -= math.dist(start, end)
    else:
        start, end = legs[-1]
    heading = heading_to(start, end)
    return Pose(*Pose(*start, heading).ahead(left_m), heading)
