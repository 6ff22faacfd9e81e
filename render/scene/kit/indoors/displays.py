"""What the company can buy at the store, each on show under its name."""

from collections.abc import Callable

from render.scene.kit.buildings.shops import name_board
from render.scene.kit.forms.palette import Colour, paler
from render.scene.kit.forms.shape import Finish, Shape, join
from render.scene.kit.forms.signwriting import lettering
from render.scene.kit.forms.solids import ball, box, card, disc, drum, lathe
from render.scene.kit.moving.tools import fuel_can, tool_model
from render.scene.kit.moving.van import van

_COUNTER_Z = 0.72


def _name_card(colour: Colour, name: str, z: float) -> Shape:
    words = lettering("white", name.replace("_", " "), 1.16, 0.2)
    return join(box(colour, (1.3, 0.06, 0.3), (0, 0, z)), words.at(0, 0.035, z + 0.15).seen_as(0.5))


def _centred(name: str) -> Shape:
    tool = tool_model(name).shape
    along = tool.corners[..., 1]
    return tool.at(y=-float(along.min() + along.max()) / 2)


def _blades() -> Shape:
    wing = join(card("steel", 0.26, 0.09, (0.13, 0, 0)), card("white", 0.18, 0.03, (0.2, 0.002, 0)))
    half = wing.at(z=-0.045)
    blade = join(half, half.at(roll=180), disc("black", 0.04, 0.04, (0, 0.004, 0)))
    hung = blade.at(roll=-12).scattered([(x, -0.28, z) for x in (-0.3, 0.3) for z in (0.16, 0.4)])
    return join(hung, blade.at(0, 0.1, 0.01, 10, 90))


def _fuel_cans() -> Shape:
    can = fuel_can().scaled(0.9).at(heading=-90)
    return can.scattered([(-0.42, 0.05, 0), (0, 0.12, 0), (0.42, 0.05, 0)])


def _blower() -> Shape:
    return _centred("blower").at(-0.12, heading=24).at(pitch=26).at(0.27, 0.1, -0.29, 90)


def _head_torches() -> Shape:
    lamp = join(
        drum("yellow", 0.06, 0.07),
        drum("lamplight", 0.048, 0.075).finished(Finish.SHADE),
    )
    dummy = join(
        lathe("white", ((0.1, 0), (0.045, 0.05), (0.045, 0.16))),
        ball("white", (0.125, 0.125, 0.15), (0, 0, 0.28), 1),
        drum("black", 0.128, 0.05, (0, 0, 0.31), 10),
        lamp.at(0, 0.11, 0.34, pitch=-90),
    )
    return join(dummy.at(-0.38, heading=-15), dummy.at(y=0.1), dummy.at(0.38, heading=15))


_SMALL_WARES: dict[str, Callable[[], Shape]] = {
    "blade": _blades,
    "blower": _blower,
    "fuel": _fuel_cans,
    "head_torch": _head_torches,
}


def display(text: str, colour: Colour = "green") -> Shape:
    """The small ware of this name, on a counter."""
    return join(
        box(paler(colour, 0.55), (1.24, 0.64, _COUNTER_Z - 0.05)).finished(Finish.STRIPES),
        box("pine", (1.3, 0.7, 0.05), (0, 0, _COUNTER_Z - 0.05)),
        box("walnut", (1.24, 0.04, 0.6), (0, -0.32, _COUNTER_Z)),
        _name_card(colour, text, 1.3).at(y=-0.31),
        _SMALL_WARES[text]().at(z=_COUNTER_Z),
    )


def showpiece(text: str) -> Shape:
    """The tool of this name, on a plinth of plastic grass."""
    posts = box("white", (0.04, 0.04, 1.35), (0.6, 0, 0)).paired()
    return join(
        box("white", (1.4, 2.0, 0.16)),
        box("turf", (1.3, 1.9, 0.02), (0, 0, 0.16)),
        _centred(text).at(z=0.18),
        join(posts, _name_card("red", text, 1.35)).at(y=-0.96),
    )


def van_board(colour: Colour = "navy") -> Shape:
    """An advertisement, with half a toy van stuck to it."""
    return join(
        box("white", (0.12, 0.12, 2.4), (1.04, 0, 0)).paired(),
        box("butter", (2.0, 0.06, 1.1), (0, 0, 0.7)),
        van().scaled((0.12, 0.36, 0.36)).at(0, 0.04, 0.84, 90),
        name_board(colour, "van for sale", 2.1, 0.45).at(0, 0.04, 1.88),
    )
