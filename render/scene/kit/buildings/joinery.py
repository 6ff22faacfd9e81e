"""Windows, doors and roofs. What goes on a wall faces +y, with the wall's face at y = 0."""

from functools import cache

from render.scene.kit.forms.palette import Colour, darker, paler
from render.scene.kit.forms.shape import NOTHING, Finish, Shape, join
from render.scene.kit.forms.solids import ball, box, card, cone, disc, extrusion, polygon

SILL_Z = 0.9
HEAD_Z = 2.15
EAVES_M = 0.45


def casing(width: float, low: float, high: float, depth: float) -> Shape:
    """The white frame round an opening, reaching this far into the wall."""
    thick, y = depth + 0.08, -depth / 2
    return join(
        box("white", (0.11, thick, high - low), (width / 2 + 0.04, y, low)).paired(),
        box("white", (width + 0.28, thick + 0.03, 0.14), (0, y, high - 0.02)),
    )


def surround(width: float, depth: float) -> Shape:
    """A window's casing and sill."""
    sill = box("white", (width + 0.3, depth + 0.15, 0.08), (0, 0.035 - depth / 2, SILL_Z - 0.06))
    return join(casing(width, SILL_Z, HEAD_Z, depth), sill)


@cache
def window(width: float, light: Finish, shutters: Colour | None, *, draped: bool = True) -> Shape:
    """The glass has only an outer face, so from indoors it is clear."""
    height, half = HEAD_Z - SILL_Z, width / 2
    drape = [(half, SILL_Z), (half * 0.72, SILL_Z), (half * 0.3, HEAD_Z), (half, HEAD_Z)]
    gleam = [(-0.05, SILL_Z), (-0.3, SILL_Z), (0.3, HEAD_Z), (0.55, HEAD_Z)]
    pale = polygon(paler("glass", 0.62), [(x, 0.016, z) for x, z in (drape if draped else gleam)])
    pale = pale.paired() if draped else pale.scattered([(-half * 0.55, 0, 0), (half * 0.35, 0, 0)])
    glass = join(
        card("glass", width, height, (0, 0.008, SILL_Z)).graded(0.62, 1.12).seen_as(2.5),
        pale.seen_as(0.2),
    )
    shutter = box(shutters or "white", (0.34, 0.05, height), (half + 0.29, 0.02, SILL_Z))
    return join(
        glass.finished(light),
        surround(width, 0),
        box("white", (0.05, 0.06, height), (0, 0, SILL_Z)),
        box("white", (width, 0.055, 0.05), (0, 0, SILL_Z + height * 0.55)),
        shutter.finished(Finish.BOARDS).paired() if shutters else NOTHING,
    )


def window_box(width: float, colour: Colour) -> Shape:
    spots = [((i / 5 - 0.5) * (width - 0.2), 0.2, SILL_Z - 0.04 + i % 2 * 0.04) for i in range(6)]
    plant = join(ball("leaf", 0.13, (0, 0, 0)), ball(colour, 0.075, (0.02, 0.06, 0.1)))
    trough = box("wood", (width, 0.2, 0.2), (0, 0.19, SILL_Z - 0.26), 1.06)
    return join(trough, plant.scattered(spots).finished(Finish.LEAVES))


def door_leaf(colour: Colour, width: float = 1.05) -> Shape:
    panel = card(darker(colour, 0.14), width * 0.28, 0.7, (width * 0.19, 0.035, 0)).paired()
    return join(
        box(colour, (width, 0.06, HEAD_Z)),
        panel.scattered([(0, 0, 0.22), (0, 0, 1.2)]),
        ball("gold", 0.045, (width * 0.4, 0.07, 1.05)),
    )


def closed_door(colour: Colour) -> Shape:
    return join(door_leaf(colour), casing(1.05, 0, HEAD_Z, 0.02))


def open_doorway() -> Shape:
    """Goes over a `closed_door`, knob and all: a dim hall to step out of."""
    hall = card("wood", 1.05, HEAD_Z + 0.03, (0, 0.155, 0)).graded(0.95, 0.55).seen_as(2)
    return join(hall, casing(1.05, 0, HEAD_Z + 0.03, 0.1).at(y=0.14))


def lit_opening(width: float) -> Shape:
    """Goes over a window that has been thrown open. Its middle is at the origin."""
    height = HEAD_Z - SILL_Z
    return card("lamplight", width, height, (0, 0.045, -height / 2)).finished(Finish.SHADE)


def lantern() -> Shape:
    """Round its bulb, on a wall 15 cm behind."""
    return join(
        box("lamplight", (0.12, 0.12, 0.22), (0, 0, -0.11), 1.4).finished(Finish.BULB).seen_as(0.6),
        cone("black", 0.16, 0.11, (0, 0, 0.11), 4),
        box("black", (0.07, 0.22, 0.04), (0, -0.05, -0.15)),
    )


def porthole(light: Finish) -> Shape:
    return join(
        disc("white", 0.72, 0.72, (0, 0.03, 0)),
        disc(darker("glass"), 0.52, 0.52, (0, 0.04, 0)).finished(light),
        card("white", 0.04, 0.54, (0, 0.05, -0.27)),
        card("white", 0.54, 0.04, (0, 0.05, -0.02)),
    )


def gable_roof(length: float, span: float, rise: float, tiles: Colour, walls: Colour) -> Shape:
    """Sits on walls whose top is z = 0, with its ridge along x."""
    overhang = min(EAVES_M, span * 0.12)
    end, edge = length / 2 + overhang, span / 2 + overhang
    drip = -overhang * rise / (span / 2)

    def slope(colour: Colour, low: float, high: float, proud: float) -> Shape:
        foot = edge + proud, drip - proud * rise / (span / 2)
        outline = [(foot[0], foot[1] + low), (foot[0], foot[1] + high)]
        return extrusion(
            colour, [*outline, (0, rise + high), (0, rise + low)], -end - proud, end + proud
        )

    half = join(
        slope("white", -0.02, 0.16, 0),
        slope(tiles, 0.16, 0.25, 0.06).finished(Finish.SHINGLES).graded(0.94, 1.06),
    )
    attic = extrusion(walls, ((-span / 2, 0), (span / 2, 0), (0, rise)), -length / 2, length / 2)
    return join(
        half,
        half.at(heading=180),
        attic.finished(Finish.BOARDS),
        box(darker(tiles, 0.14), (end * 2 + 0.16, 0.24, 0.12), (0, 0, rise + 0.19)),
    )


def chimney(height: float) -> Shape:
    return join(
        box("brick", (0.8, 0.7, height)).finished(Finish.BOARDS),
        box("stone", (0.96, 0.86, 0.14)).at(z=height),
        box("terracotta", (0.22, 0.22, 0.32), (0.18, 0, height + 0.14), 0.85).paired(),
    )
