"""What grows food, and what guards it."""

from render.scene.kit.forms.palette import Colour, darker, paler
from render.scene.kit.forms.shape import Finish, Shape, join
from render.scene.kit.forms.solids import (
    ball,
    box,
    card,
    cone,
    disc,
    extrusion,
    lathe,
    polygon,
    rod,
)
from render.scene.kit.outdoors.garden import bird


def _tomato_plant() -> Shape:
    leaves = ball("leaf", (0.26, 0.26, 0.5), (0, 0, 0.75), 0, 0.12).graded(0.75, 1.1)
    fruit = [(0.1, 0.22, 0.6), (-0.14, 0.19, 0.85), (0.22, -0.06, 0.9), (-0.2, -0.1, 0.62)]
    return join(
        lathe("terracotta", ((0.13, 0), (0.18, 0.28)), sides=6),
        leaves.finished(Finish.LEAVES),
        ball("red", 0.075, (0, 0, 0)).scattered(fruit).seen_as(0.25),
    )


def greenhouse(colour: Colour = "white") -> Shape:
    """Only the far panes are drawn, so the near ones are seen through."""
    half, eaves, ridge, sill = 1.45, 1.95, 2.95, 0.45
    gable = ((-half, sill), (half, sill), (half, eaves), (0, ridge), (-half, eaves))
    panes = extrusion(paler("glass", 0.45), gable, -2.45, 2.45).graded(0.85, 1.15).inside_out()
    rib = rod(colour, 0.04, *((0, y, z) for y, z in (*gable[1:], gable[0]))).seen_as(0.7)
    rails = (rod(colour, 0.04, (-2.45, y, z), (2.45, y, z)) for y, z in gable)
    streak = ((0, 0.6), (-0.1, 0.6), (0.35, 1.8), (0.45, 1.8))
    gleam = polygon(paler("glass", 0.7), [(x, half, z) for x, z in streak])
    slope = ((-0.35, half, eaves), (0.35, half, eaves), (0.35, 0, ridge), (-0.35, 0, ridge))
    whitewashed = polygon(paler("glass", 0.45), slope[::-1]).graded(0.9, 1.15)
    end = box(colour, (0.06, 0.06, 2.1), (2.45, 0, sill)).scattered([(0, -0.5, 0), (0, 0.5, 0)])
    front = join(
        gleam.scattered([(x, 0, 0) for x in (-2.3, -0.9, 1.2)]),
        whitewashed.scattered([(x * 0.7, 0, 0) for x in range(-3, 4)]),
        end,
    )
    return join(
        box("brick", (5, 3, sill)).finished(Finish.BOARDS),
        panes,
        rib.scattered([(x * 0.7 - 2.45, 0, 0) for x in range(8)]),
        join(*rails).seen_as(0.7),
        front,
        front.at(heading=180),
        _tomato_plant().scattered([(x * 0.9, y, sill) for x in range(-2, 3) for y in (-0.8, 0.8)]),
        cone(colour, 0.07, 0.35, (2.45, 0, ridge), 4).paired(),
    )


def vegetables(colour: Colour = "orange") -> Shape:
    """A raised bed of cabbages, with a row of something brighter in front."""
    cabbage = ball("sage", (0.2, 0.2, 0.17), (0, -0.24, 0.45), 0, 0.1).finished(Finish.LEAVES)
    gourd = join(
        ball(colour, (0.19, 0.19, 0.15), (0, 0.24, 0.46)),
        cone("hedge", 0.04, 0.12, (0, 0.24, 0.58)),
    )
    return join(
        box("wood", (3, 1.1, 0.32)).finished(Finish.BOARDS),
        box("soil", (2.86, 0.96, 0.35)),
        join(cabbage, gourd).scattered([(x * 0.56, 0, 0) for x in range(-2, 3)]),
    )


def sunflowers(colour: Colour = "yellow") -> Shape:
    petal = polygon(colour, ((0, 0, 0), (-0.07, 0, 0.17), (0, 0, 0.29), (0.07, 0, 0.17)))
    petals = join(*(petal.at(roll=turn * 36) for turn in range(10))).two_sided().seen_as(0.5)
    face = join(petals, disc("walnut", 0.26, 0.26, (0, 0.01, 0), 8))
    leaf = polygon(
        "leaf", ((0, 0, 0), (0.2, -0.1, 0.1), (0.38, 0, 0), (0.2, 0.1, 0.02))
    ).two_sided()
    plants = (
        join(
            box("hedge", (0.04, 0.04, tall)),
            face.at(0, 0.06, tall, i * 17 % 40 - 20, 15),
            *(leaf.at(0, 0, tall * share, i * 70 + share * 900) for share in (0.3, 0.5, 0.7)),
        ).at(i * 0.46 - 0.92, i % 2 * 0.16 - 0.08)
        for i, tall in enumerate((1.5, 1.9, 1.3, 1.75, 1.45))
    )
    return join(*plants).finished(Finish.LEAVES)


def scarecrow(colour: Colour = "blue") -> Shape:
    arm = join(
        rod(colour, 0.08, (0.1, 0, 1.35), (0.62, 0, 1.32), sides=6),
        cone("yellow", 0.09, 0.2, sides=5).at(0.78, 0, 1.32, roll=-90),
        disc("black", 0.05, 0.05, (0.06, 0.16, 1.68), 6),
    )
    return join(
        box("wood", (0.08, 0.08, 1.5)),
        box(colour, (0.5, 0.26, 0.7), (0, 0, 0.76), 0.75).finished(Finish.STRIPES),
        cone("yellow", 0.22, 0.4, (0, 0, 0.58), 6),
        card("red", 0.13, 0.13, (0.08, 0.13, 0.9)),
        ball("sand", 0.17, (0, 0, 1.64), 1),
        lathe("walnut", ((0.33, 1.74), (0.15, 1.8), (0.1, 2.0))),
        arm.paired(),
        bird("charcoal").scaled(1.8).at(0.45, 0, 1.48),
    )


def beehive(colour: Colour = "white") -> Shape:
    lift = box(colour, (0.54, 0.54, 0.2), taper=0.88)
    bees = [(0.2, 0.5, 0.6), (-0.25, 0.42, 0.9), (0.05, 0.7, 1.1)]
    return join(
        box("walnut", (0.42, 0.42, 0.18)),
        lift.scattered([(0, 0, z) for z in (0.18, 0.38, 0.58)]),
        cone(darker("white", 0.08), 0.45, 0.2, (0, 0, 0.78), 4),
        card("black", 0.22, 0.04, (0, 0.275, 0.2)),
        ball("gold", 0.022, (0, 0, 0)).scattered(bees),
    )
