"""Chunky people, in parts that each turn about their own joint."""

import math
from collections.abc import Callable

from render.scene.kit.forms.palette import Colour, darker, paler
from render.scene.kit.forms.shape import NOTHING, Shape, Spot, join
from render.scene.kit.forms.solids import ball, box, card, cushion, disc, lathe, polygon, rod
from rules.ground.people import Looks

HIP_Z = 0.7
# From the hips.
SHOULDER: Spot = (0.235, 0, 0.53)
NECK_Z = 0.65
ARM_M = 0.56
_CHEST_Y = 0.176
_DEPTH = 0.75

# By number, each in the colour of their bed.
SIBLINGS = (
    Looks("blue", "navy", "fair", "walnut", "cap", "hoodie", ("plaster",)),
    Looks("red", "blue", "fair", "orange", "bunches", "dungarees", ("freckles",)),
    Looks("yellow", "teal", "brown", "black", "curls", "stripes", ("glasses",)),
    Looks("green", "sand", "tan", "walnut", "straw hat", "shirt"),
)
# As in her portrait.
GRANDMA_LOOKS = Looks(
    "plum", "teal", "fair", "silver", "curls and bun", "cardigan", ("glasses", "pearls")
)


def _round_body(colour: Colour, *profile: tuple[float, float]) -> Shape:
    return lathe(colour, profile).scaled((1, _DEPTH, 1))


def _band(colour: Colour, low: float, high: float) -> Shape:
    return _round_body(colour, (0.253, low), (0.253, high)).only(slice(8))


def _on_chest(colour: Colour, width: float, height: float, z: float, layer: int = 1) -> Shape:
    return card(colour, width, height, (0, _CHEST_Y + layer * 0.003, z))


def _buttons(colour: Colour) -> Shape:
    button = disc(colour, 0.028, 0.028, (0, _CHEST_Y + 0.008, 0), 6)
    return button.scattered([(0, 0, z) for z in (0.16, 0.27, 0.38)])


def _collar(colour: Colour) -> Shape:
    wing = [(0, 0.125, 0.6), (0.13, 0.1, 0.62), (0.075, 0.19, 0.5)]
    return polygon(colour, wing).paired()


def _skirt(colour: Colour) -> Shape:
    return lathe(colour, ((0.36, -0.36), (0.255, 0.14)), sides=10).scaled((1, 0.85, 1))


def _jacket(front: Colour) -> Shape:
    shirt = [(-0.085, _CHEST_Y + 0.004, 0.52), (0.085, _CHEST_Y + 0.004, 0.52), (0, 0.18, 0.24)]
    bow = ball(front, (0.045, 0.02, 0.03), (0.04, 0.175, 0.54)).paired()
    return join(polygon("white", shirt), _collar("white"), bow)


def _cardigan(looks: Looks) -> Shape:
    """Over a skirt, with a string of pearls and a brooch."""
    turns = [step * 0.32 for step in range(-4, 5)]
    pearls = [
        (0.115 * math.sin(t), 0.15 + 0.035 * math.cos(t), 0.6 - 0.13 * math.cos(t)) for t in turns
    ]
    return join(
        _skirt(looks.trousers),
        ball("white", 0.021, (0, 0, 0)).scattered(pearls),
        disc("gold", 0.1, 0.12, (0, _CHEST_Y + 0.008, 0.36)),
        disc("teal", 0.065, 0.082, (0, _CHEST_Y + 0.012, 0.36)),
    ).seen_as(0.3)


_OUTFITS: dict[str, Callable[[Looks], Shape]] = {
    "shirt": lambda looks: join(_collar(paler(looks.top, 0.7)), _buttons("white")),
    "stripes": lambda _: join(*(_band("white", z, z + 0.06) for z in (0.14, 0.27, 0.4))),
    "hoodie": lambda looks: join(
        ball(darker(looks.top, 0.12), (0.21, 0.15, 0.11), (0, -0.1, 0.6)),
        _on_chest(darker(looks.top, 0.18), 0.19, 0.13, 0.12),
        _on_chest("white", 0.014, 0.15, 0.36).at(0.045).paired(),
    ),
    "dungarees": lambda looks: join(
        _band(looks.trousers, 0.04, 0.24),
        _on_chest(looks.trousers, 0.19, 0.2, 0.22),
        rod(
            looks.trousers,
            0.025,
            (0.08, 0.17, 0.4),
            (0.11, 0.15, 0.56),
            (0.12, 0, 0.63),
            (0.11, -0.15, 0.56),
            (0.06, -0.17, 0.22),
        ).paired(),
        disc("yellow", 0.035, 0.035, (0.07, 0.2, 0.4), 6).paired(),
    ),
    "dress": lambda looks: join(_skirt(looks.trousers), _collar("white"), _buttons("cream")),
    "cardigan": _cardigan,
    "apron": lambda _: join(
        _on_chest("cream", 0.19, 0.3, 0.18),
        _band("cream", 0.17, 0.21),
        _on_chest("cream", 0.34, 0.42, -0.22, 3),
        _on_chest("pine", 0.2, 0.11, -0.06, 4),
    ),
    "suit": lambda _: _jacket("red"),
    "uniform": lambda _: join(
        _buttons("gold"),
        _band("walnut", 0.05, 0.11),
        box("gold", (0.13, 0.1, 0.025), (0.21, 0, 0.6)).paired(),
        *(
            _on_chest(medal, 0.03, 0.06, 0.4, 2).at(-0.035 - i * 0.033)
            for i, medal in enumerate(("red", "white", "yellow"))
        ),
    ),
}


def torso(looks: Looks) -> Shape:
    return join(
        _round_body(looks.trousers, (0.2, -0.1), (0.24, 0.06)),
        _round_body(looks.top, (0.25, 0.05), (0.25, 0.52), (0.19, 0.61), (0.08, 0.64)),
        lathe(looks.skin, ((0.07, 0.62), (0.07, 0.7)), sides=6).only(slice(6)),
        _OUTFITS[looks.outfit](looks),
    )


def arm(looks: Looks) -> Shape:
    """Reaches along +y from the shoulder. The middle of the fist is at ARM_M."""
    cuff = 0.24 if looks.outfit in ("shirt", "stripes", "dungarees", "apron") else 0.48
    sleeve = lathe(looks.top, ((0.04, -0.08), (0.08, -0.02), (0.066, cuff)), sides=6)
    bare = rod(looks.skin, 0.048, (0, cuff, 0), (0, ARM_M, 0), sides=6).only(slice(6))
    return join(sleeve.at(pitch=-90), bare, ball(looks.skin, 0.072, (0, ARM_M, 0)))


def thigh(looks: Looks) -> Shape:
    return lathe(looks.trousers, ((0.088, -HIP_Z / 2 - 0.05), (0.11, 0)), sides=6)


def shin(looks: Looks) -> Shape:
    bare = looks.outfit in ("dress", "shirt")
    shoe = lathe(
        "white" if looks in SIBLINGS else "walnut", ((0.09, 0), (0.09, 0.06), (0.05, 0.12))
    )
    leg = lathe(looks.skin if bare else looks.trousers, ((0.062, -0.27), (0.08, 0.02)), sides=6)
    return join(leg.only(slice(6)), shoe.scaled((1, 1.7, 1)).at(0, 0.045, -HIP_Z / 2))


def _gold_watch() -> Shape:
    face = join(
        lathe("gold", ((0.026, -0.004), (0.026, 0.008), (0.021, 0.012)), sides=12),
        lathe("white", ((0.019, 0.012), (0.019, 0.013)), sides=12),
        box("black", (0.002, 0.016, 0.001), (0, 0.007, 0.013)).at(heading=50),
        box("black", (0.003, 0.011, 0.001), (0, 0.005, 0.013)).at(heading=-55),
    )
    strap = rod(darker("gold", 0.15), 0.037, (0, 0.011, 0), (0, -0.011, 0), sides=8)
    return join(strap, face.at(z=0.036))


def own_hand(looks: Looks, side: int) -> Shape:
    """A fist round a bar along x, with its forearm, as its owner sees it. `side` is -1 for left."""
    finger = cushion(looks.skin, (0.023, 0.05, 0.06), (0, 0.022, -0.026), 0.009)
    profile = ((0.03, 0), (0.033, 0.08), (0.042, 0.17))
    sleeve = ((0.05, 0.15), (0.05, 0.18), (0.058, 0.19), (0.066, 0.46))
    forearm = join(
        join(lathe(looks.skin, profile), lathe(looks.top, sleeve)).at(pitch=90),
        _gold_watch().at(y=-0.05) if side < 0 else NOTHING,
    )
    return join(
        cushion(looks.skin, (0.094, 0.085, 0.05), (0, -0.022, -0.01), 0.018),
        finger.scattered([(i * 0.0235 - 0.035, 0, 0) for i in range(4)]),
        rod(looks.skin, 0.015, (side * -0.035, -0.04, 0.01), (side * -0.072, -0.012, 0.0), sides=6),
        forearm.at(side * 0.005, -0.045, 0.012, side * -14, -12),
    )
