"""Lengths of street, round the middle of the road, and what stands along them."""

import numpy as np

from render.scene.kit.forms.palette import darker
from render.scene.kit.forms.shape import Finish, Floats, Shape, join
from render.scene.kit.forms.signwriting import lettering
from render.scene.kit.forms.solids import box, cone, disc, drum, lathe, lattice, rod, sheet, slab
from render.scene.kit.moving.bus import bus_stop
from render.scene.kit.moving.cars import parked_car
from render.scene.kit.outdoors.garden import hydrant, paving
from render.scene.kit.outdoors.plants import hedge
from render.scene.kit.props import prop_shape
from render.scene.town.piece import Lamp, Piece
from rules.ground.geometry import Box, Pose
from rules.ground.neighbours import BEND_RADIUS_M, LOT_M, wood_plan
from rules.ground.places import FAR_KERB_Y, FAR_LOTS_Y, NEAR_KERB_Y, Prop
from rules.town.traffic.lanes import DIVIDE_Y, MIDDLE_Y, SCREEN, SCREEN_HEIGHT_M

HALF_STREET_M = -FAR_LOTS_Y / 2
HALF_ROAD_M = (NEAR_KERB_Y - FAR_KERB_Y) / 2
ROAD_Z = -0.1
CAR_COLOURS = ("red", "yellow", "blue", "white", "orange", "teal")
WITH_PARKING = 1
_KERB_M = 0.2
# Ground gives up its tiles where solids of this size vanish.
_PLAIN_GROUND_M = 0.9
# From farther off than that, the countryside shows through in place of a lawn.
LAWNS_SEEN_AS_M = 0.9
_PAINT_Z = ROAD_Z + 0.012


def ground_z[Along: (float, Floats)](y: Along) -> Along:
    """At a place, where the road is lower than the rest."""
    return 0.02 + (ROAD_Z - 0.02) * ((y > FAR_KERB_Y) & (y < NEAR_KERB_Y))


def _kerb(x0: float, x1: float) -> Shape:
    whole = slab("stone", Box(x0, HALF_ROAD_M, x1, HALF_ROAD_M + _KERB_M), ROAD_Z, 0.022)
    return whole.only(slice(0, 5, 4))


def _wear() -> Shape:
    """A manhole, a mended square and some tarred cracks."""
    tar = darker("asphalt", 0.28)
    lid = join(
        drum(tar, 0.42, 0.004, sides=12), drum(darker("asphalt", 0.1), 0.35, 0.008, sides=12)
    )
    crack = [(0, 0), (0.5, 0.25), (0.9, 0.1), (1.6, 0.5), (1.9, 1.1), (2.5, 1.3)]
    seam = lattice(tar, [[(x, y + aside, 0) for x, y in crack] for aside in (0, 0.045)], 0.12)
    return join(
        lid.seen_as(0.3).at(-6.5, 1.6),
        sheet(darker("asphalt", 0.09), Box(6, -2.6, 8.2, -1.3), 0).seen_as(0.3),
        seam.at(1, 1.2),
        seam.at(-2, -0.8, 0, 150),
    ).at(z=_PAINT_Z)


def straight(variety: int) -> Piece:
    """One WITH_PARKING has its lanes pushed over by the cars that park on its +y side."""
    half = LOT_M / 2
    flags = paving("paving", Box(-half, HALF_ROAD_M + _KERB_M, half, HALF_STREET_M), 0.02, 1.7)
    kerb = _kerb(-half, -half + LOT_M / 6).scattered([(i * LOT_M / 6, 0, 0) for i in range(6)])
    drain = sheet("charcoal", Box(4, HALF_ROAD_M - 0.4, 4.7, HALF_ROAD_M - 0.03), _PAINT_Z)
    joint = sheet(
        darker("paving", 0.2), Box(-0.012, HALF_ROAD_M + _KERB_M, 0.012, HALF_STREET_M), 0.024
    )
    joints = joint.seen_as(0.1).scattered([(i * LOT_M / 13 - half, 0, 0) for i in range(13)])
    side = join(flags, joints, kerb, drain)
    dash = sheet("cream", Box(-1.1, -0.07, 1.1, 0.07), _PAINT_Z)
    road = sheet("asphalt", Box(-half, -HALF_ROAD_M, half, HALF_ROAD_M), ROAD_Z, (LOT_M / 12, 1.75))
    road = road.shaded(1.03 - 0.1 * (road.corners[..., 1] / HALF_ROAD_M) ** 4)
    divide_y = DIVIDE_Y - MIDDLE_Y if variety == WITH_PARKING else 0
    dashes = dash.scattered([((i - 1.5) * LOT_M / 4, divide_y, 0) for i in range(4)])
    third = Box(-LOT_M / 6, -HALF_ROAD_M, LOT_M / 6, HALF_ROAD_M)
    pavement = sheet("paving", third._replace(y0=HALF_ROAD_M, y1=HALF_STREET_M), 0.005)
    plain = join(sheet("asphalt", third, ROAD_Z - 0.03), pavement, pavement.at(heading=180))
    thirds = plain.scattered([(step * LOT_M / 3, 0, 0) for step in (-1, 0, 1)])
    street = join(side, side.at(heading=180), road).far_off(thirds, _PLAIN_GROUND_M)
    return Piece(join(), join(street, dashes, _wear()))


def bend(_: int) -> Piece:
    """A quarter of a circle round the origin, from +y to +x."""
    turns = np.linspace(0, np.pi / 2, 9)
    arc = np.stack([np.sin(turns), np.cos(turns)], axis=1)

    def band(colour: str, *edges: tuple[float, float]) -> Shape:
        """Each edge is how far out from the middle of the road, and how high."""
        rows = [np.insert(arc * (BEND_RADIUS_M + out), 2, z, axis=1) for out, z in edges]
        return lattice(colour, rows, 20)

    road, street = HALF_ROAD_M, HALF_STREET_M
    verge = sheet("turf", Box(0, 0, BEND_RADIUS_M + street, BEND_RADIUS_M + street), ROAD_Z - 0.04)
    ground = join(
        band("paving", (-street, 0.02), (-road, 0.02)),
        band("stone", (-road, 0.02), (-road, ROAD_Z)),
        band("asphalt", (-road, ROAD_Z), (road, ROAD_Z)),
        band("stone", (road, ROAD_Z), (road, 0.02)),
        band("paving", (road, 0.02), (street, 0.02)),
        verge,
    )
    return Piece(join(), ground)


def screen(_: int) -> Piece:
    """The tall hedge inside a bend, round its own middle."""
    half_x, half_y = (SCREEN.x1 - SCREEN.x0) / 2, (SCREEN.y1 - SCREEN.y0) / 2
    kinds = (("round_tree", "lime"), ("fir", ""), ("round_tree", ""), ("round_tree", "hedge"))
    trees = (
        Prop(kind, Pose(0, half_y * (1 - number * 0.62) - 1), colour, 1.15 + number % 2 * 0.3)
        for number, (kind, colour) in enumerate(kinds)
    )
    thicket = hedge(Box(-half_x, -half_y, half_x, half_y), SCREEN_HEIGHT_M, 2.4)
    return Piece(join(thicket, *map(prop_shape, trees)))


def bus_stand(_: int) -> Piece:
    return Piece(bus_stop())


def _stop_sign() -> Shape:
    return join(
        box("steel", (0.07, 0.05, 2.3)),
        disc("white", 0.94, 0.94, (0, 0.035, 2.2), 8).two_sided(),
        disc("red", 0.86, 0.86, (0, 0.05, 2.2), 8),
        lettering("white", "stop", 0.68, 0.3).at(0, 0.06, 2.2),
    )


def crossroads(_: int) -> Piece:
    """A four-way stop."""
    road, street = HALF_ROAD_M, HALF_STREET_M
    bar = sheet("white", Box(-0.25, -street + 0.1, 0.25, -road - 0.1), _PAINT_Z)
    arm = join(
        slab("paving", Box(road, road, street, street), ROAD_Z, 0.02),
        bar.scattered([(x - 2.5, 0, 0) for x in range(6)]),
        sheet("white", Box(0.1, -street - 1.2, road - 0.1, -street - 0.8), _PAINT_Z + 0.004),
    )
    sign = _stop_sign().at(road + 0.5, -street - 0.4, 0, 180)
    turns = (0, 90, 180, 270)
    asphalt = sheet("asphalt", Box(-street, -street, street, street), ROAD_Z, 1.85)
    return Piece(
        join(*(sign.at(heading=turn) for turn in turns)),
        join(*(arm.at(heading=turn) for turn in turns), asphalt),
    )


def street_lamp(_: int) -> Piece:
    """Stands just inside a lot, and leans out over the pavement at -y."""
    y, z = -1.25, 4.25
    shape = join(
        lathe("moss", ((0.15, 0), (0.12, 0.9), (0.07, 1.05), (0.055, 4.3)), sides=6),
        rod("moss", 0.05, (0, 0, 4.25), (0, -0.3, 4.75), (0, -0.9, 4.85), (0, y, 4.6)).seen_as(1),
        cone("moss", 0.36, 0.26, (0, y, z + 0.12)),
        lathe("lamplight", ((0.08, -0.14), (0.2, 0), (0.2, 0.12)), (0, y, z)).finished(Finish.BULB),
    )
    return Piece(shape, lamps=(Lamp(0, y, z, 10.0),))


def kerbside(variety: int) -> Piece:
    """A car parked along x, on the +y side of the road."""
    car = parked_car(CAR_COLOURS[variety]).at(0, HALF_ROAD_M - 1.05, ROAD_Z, 270)
    return Piece(join(car, hydrant().at(5, HALF_ROAD_M + 0.5)))


def copse(variety: int) -> Piece:
    meadow = sheet("turf", Box(0, 0, 0, 0).grown(LOT_M / 2), -0.03, LOT_M / 2)
    return Piece(join(*map(prop_shape, wood_plan(variety))), meadow.seen_as(LAWNS_SEEN_AS_M))


def gate(width: float) -> Shape:
    """Shut, along x."""
    bars = box("wood", (width, 0.05, 0.09)).scattered([(0, 0, z) for z in (0.15, 0.45, 0.75)])
    brace = rod("wood", 0.04, (-width / 2, 0, 0.2), (width / 2, 0, 0.8))
    return join(bars, brace, box("wood", (0.14, 0.14, 1.05), (width / 2, 0, 0)).paired())
