"""A town bicycle with a basket."""

from render.scene.kit.forms.palette import Colour
from render.scene.kit.forms.shape import Finish, Shape, Spot, join
from render.scene.kit.forms.signwriting import lettering
from render.scene.kit.forms.solids import ball, box, card, cushion, drum, lathe, ring, rod

SADDLE_AT: Spot = (0, -0.3, 0.84)
GRIPS: tuple[Spot, Spot] = ((-0.25, 0.26, 1.08), (0.25, 0.26, 1.08))
_WHEEL_M = 0.33
_FRONT, _BACK, _CRANK = (0, 0.52, _WHEEL_M), (0, -0.52, _WHEEL_M), (0, -0.1, 0.28)
_HEAD, _SEAT = (0, 0.38, 0.86), (0, -0.27, 0.76)


def _wheel() -> Shape:
    side = join(ring("black", _WHEEL_M, 0.05, 14), ring("cream", _WHEEL_M - 0.05, 0.02, 14))
    tread = drum("black", _WHEEL_M, 0.045, (0, 0, -0.022), 14).only(slice(14)).at(roll=90)
    spoke = rod("steel", 0.004, (0, 0, -0.28), (0, 0, 0.28), sides=3)
    spokes = (spoke.at(pitch=turn) for turn in (0, 45, 90, 135))
    return join(side.two_sided().at(heading=90).seen_as(0.8), tread, *spokes)


def bicycle(colour: Colour = "red") -> Shape:
    frame = join(
        rod(colour, 0.022, _FRONT, _HEAD, _CRANK, _SEAT, _BACK, _CRANK),
        rod(colour, 0.02, _HEAD, _SEAT),
    )
    x, y, z = GRIPS[1]
    bar = join(
        rod("steel", 0.012, (0, 0.35, z - 0.02), (x - 0.1, 0.34, z), (x - 0.05, y, z), sides=6),
        rod("walnut", 0.018, (x - 0.06, y, z), (x + 0.07, y - 0.02, z), sides=6),
    )
    basket = box("pine", (0.3, 0.2, 0.2), (0, 0.53, 0.8), 1.25).only(slice(4)).two_sided()
    return join(
        _wheel().scattered([_FRONT, _BACK]),
        frame.seen_as(0.8),
        rod("steel", 0.014, _HEAD, (0, 0.35, z - 0.02), sides=6),
        bar.paired(),
        lathe("gold", ((0.03, 0), (0.027, 0.015), (0.008, 0.028)), (-0.11, 0.345, z + 0.008), 10),
        cushion("walnut", (0.17, 0.26, 0.06), (0, SADDLE_AT[1], SADDLE_AT[2] - 0.07), 0.025),
        join(basket, box("wood", (0.3, 0.2, 0.01), (0, 0.53, 0.8))).finished(Finish.BOARDS),
        ball("lamplight", 0.04, (0, 0.6, 0.74)).finished(Finish.BULB),
    )


def bicycle_for_sale() -> Shape:
    """With a card hung in its frame, on the right."""
    words = lettering("red", "for sale", 0.46, 0.12).at(0, 0.003, 0.09)
    return join(bicycle(), join(card("white", 0.52, 0.18), words).at(0.04, 0.05, 0.58, 90))
