"""Lawns, and what lies on them."""

from messages.kinds import Message, View
from rules.grass.grading import Survey
from rules.grass.lawn import Stroke
from rules.grass.loose import Loose, Pane
from rules.ground.geometry import Point


class LawnView(View, frozen=True):
    place: str
    cut: float
    # The cells of `rules.grass.lawn`. A band that has not changed is the same object as before.
    bands: tuple[bytes, ...]


class GrassCut(Message, frozen=True):
    """Or rolled, or blown clean, when nothing is removed."""

    sibling: int
    place: str
    stroke: Stroke
    removed_mm: int


class LawnFinished(Message, frozen=True):
    place: str


class LawnInspected(Message, frozen=True):
    sibling: int
    place: str
    survey: Survey


class HazardsView(View, frozen=True):
    """Of every lawn that someone has been to today."""

    loose: tuple[Loose, ...] = ()
    panes: tuple[Pane, ...] = ()


class PickUp(Message, frozen=True):
    sibling: int
    place: str
    thing: str


class PickedUp(Message, frozen=True):
    sibling: int
    loose: Loose


class StoneThrown(Message, frozen=True):
    sibling: int
    place: str
    tool: str
    start: Point
    end: Point


class Mishap(Message, frozen=True):
    """`what` is one of the mishaps in `rules/data/loose.toml`."""

    sibling: int
    place: str
    what: str
    dollars: int
    at: Point
