"""The things that a town is known by, and that a ride passes."""

from render.scene.kit.buildings.joinery import closed_door, gable_roof, porthole
from render.scene.kit.buildings.shops import name_board
from render.scene.kit.forms.palette import Colour, darker, paler
from render.scene.kit.forms.shape import Finish, Shape, join
from render.scene.kit.forms.signwriting import lettering
from render.scene.kit.forms.solids import (
    ball,
    box,
    card,
    cushion,
    disc,
    drum,
    lathe,
    lattice,
    polygon,
    rod,
)
from render.scene.kit.outdoors.waterside import duck

_QUARTERS = (0, 90, 180, 270)


def sign(colour: Colour = "teal", text: str = "") -> Shape:
    board = name_board(colour, text, 3.4, 0.8).at(z=1.15)
    return join(board, board.at(heading=180), box("white", (0.14, 0.14, 2.2), (1.8, 0, 0)).paired())


def flagpole(colour: Colour = "blue") -> Shape:
    folds = [
        [(0.06 + step * 0.36, step % 2 * 0.2, z - step * 0.05) for step in range(6)]
        for z in (6.6, 7.7)
    ]
    pole = lathe("white", ((0.09, 0), (0.05, 7.9)), sides=6).seen_as(2)
    return join(pole, ball("gold", 0.12, (0, 0, 8)), lattice(colour, folds, 2).two_sided())


def _lancet(width: float, height: float) -> Shape:
    half = width / 2
    outline = (half, 0), (-half, 0), (-half, height * 0.72), (0, height), (half, height * 0.72)
    frame = polygon("stone", [(x, 0.03, z) for x, z in outline]).scaled((1.3, 1, 1.1)).at(z=-0.1)
    glass = polygon("glass", [(x, 0.06, z) for x, z in outline]).graded(0.6, 1.1)
    return join(frame, glass.finished(Finish.PARLOUR))


def clock_dial() -> Shape:
    return join(
        disc("navy", 1.5, 1.5, (0, 0.03, 0)),
        disc("cream", 1.25, 1.25, (0, 0.06, 0)),
        card("navy", 0.1, 0.5, (0, 0.09, 0)).at(roll=-50),
        card("navy", 0.08, 0.58, (0, 0.09, 0)).at(roll=65),
    ).seen_as(1.5)


def chapel(colour: Colour = "white") -> Shape:
    storey = join(clock_dial().at(0, 1.6, 8.2), card("charcoal", 1.0, 1.3, (0, 1.23, 9.9)))
    tower = join(
        box(colour, (3.2, 3.2, 9.4)).finished(Finish.BOARDS),
        box("slate", (3.7, 3.7, 0.25), (0, 0, 9.4)),
        box(colour, (2.4, 2.4, 2.0), (0, 0, 9.65)),
        lathe("slate", ((2.1, 11.6), (1.3, 12.3), (0, 18)), sides=4).finished(Finish.SHINGLES),
        ball("gold", 0.25, (0, 0, 18.1)),
        *(storey.at(heading=turn) for turn in _QUARTERS),
        closed_door("red").scaled(1.35).at(0, 1.62),
        porthole(Finish.PARLOUR).scaled(1.5).at(0, 1.6, 5),
    )
    lancets = join(*(_lancet(0.9, 2.4).at(3.5, y, 1.3, 90) for y in (-4.6, -1.8, 1)))
    return join(
        box(colour, (7, 10, 4.6), (0, -1.8, 0)).finished(Finish.BOARDS),
        gable_roof(10, 7, 3.4, "slate", colour).at(0, -1.8, 4.6, 90),
        join(lancets, _lancet(0.8, 2.2).at(2.55, 3.2, 1.3)).paired(),
        tower.at(y=4.4),
    )


def water_tower(colour: Colour = "sky", text: str = "") -> Shape:
    side = join(
        rod("steel", 0.16, (3.2, 3.2, 0), (2.1, 2.1, 10.5)).seen_as(4),
        rod("steel", 0.06, (3.2, 3.2, 0), (-2.65, 2.65, 5.2), (2.65, 2.65, 5.2), (-2.1, 2.1, 10.3)),
        # The tank is an octagon, and each quarter of it has a flat wide enough to write on.
        lettering("navy", text, 2.9, 1.5).at(0, 3.73, 12.7).seen_as(2),
    )
    return join(
        *(side.at(heading=turn) for turn in _QUARTERS),
        drum("steel", 0.4, 10, sides=6).seen_as(4),
        lathe(colour, ((0.6, 9.2), (3.2, 10.1), (4, 11.1), (4, 14.4))),
        drum("white", 4.5, 0.25, (0, 0, 11)),
        lathe("red", ((4.4, 14.4), (0.3, 16.4), (0, 17.2))),
    )


def bandstand(colour: Colour = "teal") -> Shape:
    bay = join(
        box("white", (0.16, 0.16, 2.7), (1.15, 2.77, 0.5)),
        box("white", (2.3, 0.08, 0.3), (0, 2.77, 2.9)),
    )
    railing = join(
        box("white", (2.3, 0.08, 0.08), (0, 2.77, 1.35)),
        box("white", (0.06, 0.06, 0.85)).scattered([(x * 0.3, 2.77, 0.5) for x in range(-3, 4)]),
    )
    return join(
        drum("stone", 3.3, 0.5),
        box("stone", (2, 0.6, 0.25), (0, 3.3, 0)),
        *(bay.at(heading=turn * 45) for turn in range(8)),
        *(railing.at(heading=turn * 45) for turn in range(1, 8)),
        lathe(colour, ((3.8, 3.2), (1.6, 4.2), (0.5, 5.2), (0, 6.2))).finished(Finish.SHINGLES),
        ball("lamplight", 0.2, (0, 0, 2.95)).finished(Finish.BULB),
    )


def pond(colour: Colour = "glass") -> Shape:
    return join(
        join(drum("stone", 3.3, 0.12, sides=14), drum(colour, 3, 0.14, sides=14)).scaled(
            (1.2, 0.8, 1)
        ),
        lathe("stone", ((0.5, 0), (0.2, 0.9), (0.9, 1.2), (0.1, 1.25), (0.15, 1.7))),
        lathe(paler(colour, 0.6), ((0.75, 1.25), (0.55, 2.0), (0, 2.4))),
        duck().at(1.8, 0.8, 0.14, 70),
        duck().at(-2, 1, 0.14, 310),
    )


def fuel_pumps(colour: Colour = "red") -> Shape:
    dial = card("cream", 0.5, 0.45, (0, 0.26, 0.95))
    pump = join(
        cushion(colour, (0.75, 0.5, 1.5), (0, 0, 0.15), 0.08),
        dial,
        dial.at(heading=180),
        ball("lamplight", 0.2, (0, 0, 1.82)).finished(Finish.BULB),
        rod("black", 0.03, (0.38, 0, 1.3), (0.62, 0, 0.5), (0.42, 0, 0.9)),
    )
    return join(
        box("stone", (6, 1.2, 0.15)),
        join(pump.at(1.1), box("white", (0.25, 0.25, 3.8), (2.6, 0, 0))).paired(),
        box("white", (8, 5, 0.2), (0, 0, 3.7)),
        box(colour, (8.3, 5.3, 0.45), (0, 0, 3.85)),
        box(darker(colour), (8.0, 5.0, 0.1), (0, 0, 4.3)),
    )
