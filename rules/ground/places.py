"""The places, as `data/places/*.toml` describe them. Walking, mowing and drawing all read this."""

from collections.abc import Iterator
from typing import Literal

import numpy as np
from msgspec import field
from msgspec.structs import force_setattr

from rules import content
from rules.content import Data
from rules.ground.geometry import Box, Point, Pose, box_around
from rules.ground.people import Client, Person

HOME = "home"
STORE = "store"
COTTAGE = "cottage"
ON_THE_ROAD = "ride"

# The street's cross-section: pavement, road, pavement. Lots begin at y = 0 and y = FAR_LOTS_Y.
NEAR_KERB_Y = -2.0
FAR_KERB_Y = -9.0
FAR_LOTS_Y = -11.0
STREET_REACH_X = 26.0

WALL_THICKNESS = 0.16
STOREY_M = 3.0
PORCH_ROOF_Z = 2.6
BORDER_THICKNESS = {"fence": 0.12, "hedge": 0.7, "wall": 0.4}
CAR_WIDTH = 1.8
CAR_LENGTH = 4.3
CAR = "car"
VAN = "van"
BICYCLE = "bicycle"
BUS = "bus"
# Width and length, of those that park.
VEHICLE_SIZES = {CAR: (CAR_WIDTH, CAR_LENGTH), VAN: (1.9, 4.8), BICYCLE: (0.5, 1.7)}

Ground = Literal["turf", "bark", "gravel", "paving", "asphalt"]


class PropKind(Data, frozen=True):
    """Width, depth and height of the part that stands on the ground."""

    size: tuple[float, float, float]
    solid: bool = True
    # A tree's clumps of leaves: x, y and z of the middle, radius, and half the height.
    crown: tuple[tuple[float, float, float, float, float], ...] = ()


PROP_KINDS = content.read("props", dict[str, PropKind])


class Prop(Data, frozen=True):
    kind: str
    at: Pose
    colour: str = ""
    scale: float = 1.0
    # What is written on a sign, which ware is on show, or the shape that a bush is clipped to.
    text: str = ""

    @property
    def box(self) -> Box:
        width, depth, _ = PROP_KINDS[self.kind].size
        return box_around(self.at, width * self.scale, depth * self.scale)


class Opening(Data, frozen=True):
    """A gap in a wall, centred `at` that x or y, whichever the wall runs along."""

    kind: Literal["door", "window", "garage"]
    at: float
    width: float = 1.1


class Wall(Data, frozen=True):
    """A wall along an axis, from its low end to its high end."""

    line: Box
    openings: tuple[Opening, ...] = ()

    def stretches(self) -> Iterator[Box]:
        """The boxes that stop a sibling: all but the doorways."""
        whole = self.line.grown(WALL_THICKNESS / 2)
        low, high = ("x0", "x1") if self.line.y0 == self.line.y1 else ("y0", "y1")
        for gap in sorted(self.openings, key=lambda opening: opening.at):
            if gap.kind != "window":
                yield whole._replace(**{high: gap.at - gap.width / 2})
                whole = whole._replace(**{low: gap.at + gap.width / 2})
        yield whole


class Room(Data, frozen=True):
    name: str
    box: Box


class House(Data, frozen=True):
    """A house with rooms can be walked; one without is solid."""

    box: Box
    door_x: float
    colour: str
    roof: str
    door: str = "red"
    storeys: int = 1
    style: Literal["gabled", "cottage", "grand", "modern", "motel"] = "gabled"
    # One with a sign is a shop.
    sign: str = ""
    rooms: tuple[Room, ...] = ()
    walls: tuple[Wall, ...] = ()

    @property
    def eaves_z(self) -> float:
        return self.storeys * STOREY_M

    @property
    def rise_m(self) -> float:
        """From the eaves to the ridge, which runs along x."""
        return (self.box.y1 - self.box.y0) * 0.33


class Border(Data, frozen=True):
    kind: Literal["fence", "hedge", "wall"]
    line: Box
    colour: str = ""
    # Of a hedge or a wall.
    height: float = 1.25

    @property
    def box(self) -> Box:
        return self.line.grown(BORDER_THICKNESS[self.kind] / 2)


class Patch(Data, frozen=True):
    """Ground that is not grass. Flower beds and water cannot be walked on."""

    kind: Literal[
        "path", "drive", "parking", "porch", "deck", "gravel", "wildflowers", "flowers", "water"
    ]
    box: Box

    @property
    def solid(self) -> bool:
        return self.kind in ("flowers", "water")


class Outline(Data, frozen=True):
    """A lawn's edge. One that lies inside another is a hole in it."""

    corners: tuple[Point, ...]
    # Each corner is rounded off from this far along its sides.
    round_m: float = 0.0

    def points(self) -> list[Point]:
        if not self.round_m:
            return list(self.corners)
        here = np.array(self.corners)
        sides = (np.roll(here, way, axis=0) - here for way in (1, -1))
        before, after = (
            side * np.minimum(0.5, self.round_m / np.hypot(*side.T))[:, None] for side in sides
        )
        share = np.linspace(0, 1, 6)[:, None, None]
        curves = (here + before * (1 - share) ** 2 + after * share**2).swapaxes(0, 1).round(3)
        return list(dict.fromkeys((x, y) for x, y in curves.reshape(-1, 2).tolist()))


class Fixture(Data, frozen=True):
    """Something that answers to E and never moves."""

    name: str
    at: tuple[float, float, float]
    stand: Pose
    # Where a sibling lies or sits when using it.
    rest: Pose | None = None
    # Set where each sibling has their own.
    owner: int | None = None


class Strewn(Data, frozen=True):
    """Loose things of a kind in `data/loose.toml`: anywhere on the grass, or within a box."""

    kind: str
    count: int
    within: Box | None = None


class PhotoSpot(Data, frozen=True):
    at: tuple[float, float, float]
    towards: tuple[float, float, float]


class _Kerbside(Data, frozen=True):
    car: Pose
    van: Pose
    bicycle: Pose
    spots: dict[str, Pose]
    fixtures: tuple[Fixture, ...]


_KERBSIDE = content.read("kerbside", _Kerbside)


class Place(Data, frozen=True):
    title: str
    # The compass bearing that the front of the house faces.
    facing: float
    # Where it lies on the town's map, in minutes by car.
    town: Point
    lot: Box
    house: House
    photo: PhotoSpot
    lawn: tuple[Outline, ...] = ()
    grass_cm: int = 0
    # What covers the lot where there is no lawn and no patch.
    ground: Ground = "turf"
    # With no neighbours, and with a lake behind it.
    secluded: bool = False
    lakeside: bool = False
    # Where each vehicle parks.
    car: Pose = _KERBSIDE.car
    van: Pose = _KERBSIDE.van
    bicycle: Pose = _KERBSIDE.bicycle
    # Where siblings step out of a vehicle or come round, and where each tool is set down.
    spots: dict[str, Pose] = field(default_factory=dict)
    fixtures: tuple[Fixture, ...] = ()
    client: Client | None = None
    shopkeeper: Person | None = None
    borders: tuple[Border, ...] = ()
    patches: tuple[Patch, ...] = ()
    props: tuple[Prop, ...] = ()
    strewn: tuple[Strewn, ...] = ()
    # The round that a dog trots, corner by corner.
    dog: tuple[Point, ...] = ()

    def __post_init__(self) -> None:
        self.spots.update(_KERBSIDE.spots | self.spots)
        force_setattr(self, "fixtures", (*self.fixtures, *_KERBSIDE.fixtures))

    @property
    def porch(self) -> Box:
        return next(patch.box for patch in self.patches if patch.kind == "porch")

    @property
    def people(self) -> list[Person]:
        return [person for person in (self.client, self.shopkeeper) if person]

    def parking(self, vehicle: str) -> Pose:
        return {CAR: self.car, VAN: self.van, BICYCLE: self.bicycle}[vehicle]

    def parking_box(self, vehicle: str) -> Box:
        return box_around(self.parking(vehicle), *VEHICLE_SIZES[vehicle])

    def indoors(self, pose: Pose) -> bool:
        return any(room.box.holds(pose.x, pose.y) for room in self.house.rooms)

    def fixture(self, name: str, sibling: int) -> Fixture:
        return next(f for f in self.fixtures if f.name == name and f.owner in (None, sibling))

    def walls(self) -> list[Box]:
        if not self.house.rooms:
            return [self.house.box]
        return [box for wall in self.house.walls for box in wall.stretches()]

    def solids(self) -> list[Box]:
        """All that stands on the lot, in the way of feet and blades."""
        return [
            *self.walls(),
            *(border.box for border in self.borders),
            *(patch.box for patch in self.patches if patch.solid),
            *(prop.box for prop in self.props if PROP_KINDS[prop.kind].solid),
        ]

    def limits(self) -> list[Box]:
        """What keeps a sibling to this lot and its stretch of street."""
        reach, lot, thick = STREET_REACH_X, self.lot, 2.0
        return [
            Box(-reach - thick, FAR_LOTS_Y - thick, reach + thick, FAR_LOTS_Y),
            Box(-reach - thick, FAR_LOTS_Y, -reach, 0),
            Box(reach, FAR_LOTS_Y, reach + thick, 0),
            Box(-reach - thick, 0, lot.x0, lot.y1),
            Box(lot.x1, 0, reach + thick, lot.y1),
            Box(lot.x0 - thick, lot.y1, lot.x1 + thick, lot.y1 + thick),
        ]


PLACES = {name: content.read(f"places/{name}", Place) for name in content.names_in("places")}
LAWNS = tuple(name for name, place in PLACES.items() if place.lawn)
CLIENTS = {name: place.client for name, place in PLACES.items() if place.client}
# The places with beds, and those of them that have to be bought.
HOMES = tuple(name for name, lot in PLACES.items() if any(f.name == "bed" for f in lot.fixtures))
PROPERTIES = tuple(name for name in HOMES if name != HOME)


def ride_minutes(origin: str, destination: str) -> int:
    """By car, on empty roads. The town's streets are a grid."""
    (x0, y0), (x1, y1) = PLACES[origin].town, PLACES[destination].town
    return round(abs(x1 - x0) + abs(y1 - y0))
