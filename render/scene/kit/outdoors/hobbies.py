"""What is needed for looking at the stars, and for bowls."""

import math

from render.scene.kit.buildings.joinery import closed_door, porthole
from render.scene.kit.buildings.landmarks import clock_dial
from render.scene.kit.forms.palette import Colour, paler
from render.scene.kit.forms.shape import Finish, Shape, join
from render.scene.kit.forms.signwriting import lettering
from render.scene.kit.forms.solids import ball, box, card, cone, drum, lathe, lattice, ring, rod


def _spyglass(colour: Colour) -> Shape:
    """Along z, and 2 m long."""
    return join(
        lathe(colour, ((0.04, -0.8), (0.05, -0.6), (0.13, -0.55), (0.16, 0.9)), sides=10),
        drum("gold", 0.19, 0.3, (0, 0, 0.9), 10),
        drum("sky", 0.15, 0.01, (0, 0, 1.2), 10).finished(Finish.BULB),
    )


def observatory(colour: Colour = "white") -> Shape:
    turns = [step * math.pi / 12 for step in range(7)]
    curve = [(2.85 * math.cos(turn), 3.4 + 2.85 * math.sin(turn)) for turn in turns]

    def band(paint: Colour, half: float, proud: float) -> Shape:
        rows = [[(x, y + proud, z + proud) for x in (half, -half)] for y, z in curve]
        return lattice(paint, rows, 4)

    slit = join(band("slate", 0.8, 0.03), band("amber", 0.55, 0.06).finished(Finish.SHADE))
    dome = join(
        lathe(paler("steel", 0.3), curve, sides=16).mottled(0.015),
        slit,
        _spyglass("navy").scaled(2.2).at(0, 1.6, 5.0, pitch=-48),
    )
    return join(
        drum(colour, 2.8, 3.2, sides=16).finished(Finish.BOARDS),
        drum("stone", 2.9, 0.35, sides=16),
        drum("navy", 3.05, 0.25, (0, 0, 3.2), 16),
        dome.at(heading=35),
        closed_door("navy").at(0, 2.85, 0.05),
        *(
            porthole(Finish.PARLOUR).at(0, 2.76, 1.9).at(heading=turn)
            for turn in (-45, 45, 90, 270)
        ),
    )


def telescope(colour: Colour = "white") -> Shape:
    leg = rod("wood", 0.035, (0, 0.55, 0), (0, 0, 1.3))
    return join(
        *(leg.at(heading=turn) for turn in (60, 180, 300)),
        ball("charcoal", 0.1, (0, 0, 1.3)),
        _spyglass(colour).scaled(0.85).at(0, 0, 1.45, pitch=-55),
    )


def planet(colour: Colour = "amber") -> Shape:
    """On a pole, in paint that glows."""
    globe = ball(colour, 0.4, (0, 0, 0), 1).graded(0.65, 1.0)
    rings = ring(paler(colour, 0.6), 0.78, 0.24, 16).two_sided().at(pitch=68, roll=15)
    return join(
        lathe("charcoal", ((0.2, 0), (0.04, 0.3), (0.03, 1.9)), sides=6).seen_as(0.6),
        join(globe, rings).finished(Finish.BULB).at(z=2.2),
    )


def bowls(colour: Colour = "black") -> Shape:
    woods = [(-0.7, 0.1, 0.11), (-0.25, -0.2, 0.11), (0.5, 0.15, 0.11)]
    wood = ball(colour, 0.09, (0, 0, 0), 1)
    return join(
        wood.scattered(woods),
        ball("brick", 0.09, (0, 0, 0), 1).scattered([(0.25, 0.2, 0.11), (0.72, -0.15, 0.11)]),
        ball("white", 0.05, (0, 0, 0.07)),
    )


def scoreboard(colour: Colour = "green") -> Shape:
    rows = (
        join(
            lettering("white", side, 1.2, 0.34).at(0.6, 0.06, z),
            card("black", 1.0, 0.5, (-0.7, 0.055, z - 0.25)),
            lettering("yellow", score, 0.85, 0.36).at(-0.7, 0.065, z),
        )
        for side, score, z in (("home", "XXI", 2.25), ("away", "III", 1.6))
    )
    return join(
        box("white", (0.14, 0.14, 2.8), (1.36, 0, 0)).paired(),
        box(colour, (2.7, 0.1, 1.5), (0, 0, 1.18)),
        box("white", (3.0, 0.3, 0.1), (0, 0, 2.7)),
        join(*rows).seen_as(0.8),
    )


def clock_turret(colour: Colour = "green") -> Shape:
    """Rides on the gable of a wide porch."""
    return join(
        box("white", (1.5, 1.5, 2.6), (0, 0, 4.2)).finished(Finish.BOARDS),
        *(clock_dial().scaled(0.8).at(0, 0.75, 6.05).at(heading=turn) for turn in (0, 90, 270)),
        lathe(colour, ((1.45, 6.8), (0.6, 7.3), (0, 8.2)), sides=4).finished(Finish.SHINGLES),
        cone("gold", 0.08, 0.8, (0, 0, 8.0), 4),
    )
