"""What a grand garden shows off, and what a soldier keeps in his."""

from collections.abc import Callable

from render.scene.kit.buildings.joinery import gable_roof
from render.scene.kit.forms.palette import Colour, darker, paler
from render.scene.kit.forms.shape import Finish, Shape, join
from render.scene.kit.forms.solids import ball, box, card, cone, disc, drum, lathe, rod
from render.scene.kit.moving.cars import wheel
from render.scene.kit.outdoors.plants import foliage


def _globe(radius: float, z: float) -> Shape:
    return ball("lamplight", radius, (0, 0, z), 1).finished(Finish.BULB).seen_as(0.8)


def gate_pier(colour: Colour = "stone") -> Shape:
    return join(
        box(colour, (0.55, 0.55, 1.25)).finished(Finish.BOARDS),
        box("white", (0.68, 0.68, 0.12), (0, 0, 1.25)),
        _globe(0.19, 1.53),
    )


def garden_lamp(colour: Colour = "charcoal") -> Shape:
    return join(
        lathe(colour, ((0.1, 0), (0.04, 0.5), (0.035, 2.0)), sides=6).seen_as(0.8),
        box("lamplight", (0.16, 0.16, 0.28), (0, 0, 2.0), 1.5).finished(Finish.BULB).seen_as(0.8),
        cone(colour, 0.22, 0.16, (0, 0, 2.28), 4),
    )


def fountain(colour: Colour = "cream") -> Shape:
    spray = paler("glass", 0.65)

    def bowl(radius: float, z: float) -> Shape:
        dish = lathe(colour, ((0.2, z - 0.4), (radius * 0.8, z - 0.2), (radius, z)), sides=12)
        return join(dish, drum("sky", radius * 0.88, 0.01, (0, 0, z), 12))

    fall = rod(spray, 0.035, (0, 1.1, 1.62), (0, 1.35, 1.4), (0, 1.55, 0.5)).seen_as(0.5)
    jet = rod(spray, 0.03, (0, 0, 3.0), (0, 0.25, 3.5), (0, 0.6, 3.1), (0, 0.85, 1.6)).seen_as(0.5)
    return join(
        lathe(colour, ((2.2, 0), (2.1, 0.35), (2.25, 0.42), (2.25, 0.52)), sides=16),
        drum("glass", 1.95, 0.01, (0, 0, 0.52), 16),
        lathe(colour, ((0.5, 0.5), (0.22, 1.0), (0.14, 2.7), (0.2, 2.85), (0, 3.1))),
        bowl(1.2, 1.6),
        bowl(0.6, 2.5),
        *(fall.at(heading=turn * 45) for turn in range(8)),
        *(jet.at(heading=turn * 72) for turn in range(5)),
    )


def statue(colour: Colour = "white") -> Shape:
    """An ancestor, pointing at a bit that has been missed."""
    figure = join(
        lathe(colour, ((0.33, 0), (0.24, 0.5), (0.17, 0.9), (0.25, 1.25), (0.07, 1.38))),
        ball(colour, 0.18, (0, 0, 1.53), 1),
        ball(colour, 0.04, (0, 0.18, 1.52)),
        ball(colour, 0.1, (0, -0.15, 1.66)),
        rod(colour, 0.06, (0.22, 0, 1.22), (0.42, 0.25, 1.3), (0.55, 0.55, 1.5), sides=6),
        rod(colour, 0.06, (-0.22, 0, 1.22), (-0.44, 0, 0.98), (-0.18, 0.05, 0.82), sides=6),
    )
    plinth = lathe(
        "stone", ((0.63, 0), (0.63, 0.2), (0.48, 0.3), (0.48, 1.0), (0.6, 1.15)), sides=4
    )
    return join(plinth, card("gold", 0.36, 0.2, (0, 0.345, 0.55)), figure.at(z=1.15))


def _peacock(colour: Colour) -> Shape:
    plume = ball(colour, (0.17, 0.1, 0.5), (0, 0, 0.55))
    return join(
        ball(colour, (0.3, 0.42, 0.3), (0, 0.05, 1.0), 1),
        rod(colour, 0.1, (0, 0.3, 1.1), (0, 0.38, 1.65), sides=6),
        ball(colour, (0.13, 0.2, 0.13), (0, 0.45, 1.7)),
        *(plume.at(0, -0.3, 1.05, roll=lean) for lean in (-66, -33, 0, 33, 66)),
    )


_CLIPPED: dict[str, Callable[[Colour], Shape]] = {
    "balls": lambda colour: join(
        *(ball(colour, r, (0, 0, z), 1) for r, z in ((0.42, 0.95), (0.3, 1.58), (0.19, 2.02)))
    ),
    "cone": lambda colour: lathe(colour, ((0.25, 0.55), (0.48, 0.7), (0, 2.2))),
    "peacock": _peacock,
}


def topiary(text: str, colour: Colour = "hedge") -> Shape:
    return join(
        box("white", (0.56, 0.56, 0.45), taper=1.22),
        drum("bark", 0.05, 0.5, (0, 0, 0.4), 5),
        foliage(_CLIPPED[text](colour)),
    )


def cannon(colour: Colour = "red") -> Shape:
    barrel = lathe(
        "charcoal", ((0.06, -0.62), (0.19, -0.5), (0.13, 0.95), (0.17, 1.0), (0.17, 1.1))
    )
    shot = [(0.3, -0.75, 0.1), (0.5, -0.75, 0.1), (0.4, -0.58, 0.1), (0.4, -0.69, 0.26)]
    return join(
        join(barrel, drum("black", 0.11, 0.01, (0, 0, 1.1))).at(0, 0, 0.75, pitch=-76),
        wheel(0.48, 0.1, colour, 12).at(0.46, 0.1, 0.48).paired(),
        rod("wood", 0.15, (0, 0.25, 0.56), (0, -0.95, 0.12)),
        rod("black", 0.04, (-0.5, 0.1, 0.48), (0.5, 0.1, 0.48)),
        ball("black", 0.105, (0, 0, 0), 1).scattered(shot),
    )


def sentry_box(colour: Colour = "red") -> Shape:
    bands = (
        box("white" if i % 2 else colour, (1.05, 1.05, 0.36), (0, 0, i * 0.36)).only(slice(4))
        for i in range(6)
    )
    dark = darker("navy", 0.4)
    return join(
        *bands,
        gable_roof(1.05, 1.05, 0.45, "slate", colour).at(0, 0, 2.16, 90),
        card(dark, 0.64, 1.6, (0, 0.535, 0.05)),
        disc(dark, 0.66, 0.66, (0, 0.535, 1.65)),
    )
