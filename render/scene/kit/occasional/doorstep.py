"""What stands outside a house that is for sale, or has just been bought."""

from render.scene.kit.forms.painted_text import painted_text
from render.scene.kit.forms.palette import darker
from render.scene.kit.forms.shape import Shape, join
from render.scene.kit.forms.signwriting import lettering
from render.scene.kit.forms.solids import ball, box, card, cone, disc


def for_sale_board(price: int) -> Shape:
    face = join(
        card("red", 1.2, 0.36, (0, 0, 1.36)),
        lettering("white", "for sale", 1.1, 0.26).at(0, 0.004, 1.54).seen_as(0.4),
        painted_text("navy", f"${price:,}", 0.95, 0.32).at(0, 0.004, 1.13),
    ).at(y=0.028)
    return join(
        box("white", (0.09, 0.09, 2.05), (0.78, 0, 0)),
        cone("white", 0.085, 0.1, (0.78, 0, 2.05), 4),
        box("white", (1.56, 0.07, 0.07), (0.08, 0, 1.86)),
        box("charcoal", (0.02, 0.02, 0.12), (0.45, 0, 1.75)).paired(),
        box("white", (1.28, 0.05, 0.86), (0, 0, 0.9)),
        face,
        face.at(heading=180),
    )


def parcel() -> Shape:
    """Flat, the size of a portrait, in brown paper and ribbon. It leans on what is behind it."""
    wrapped = join(
        box("pine", (0.82, 0.14, 1.04)),
        box("red", (0.07, 0.15, 1.05)),
        box("red", (0.83, 0.15, 0.07), (0, 0, 0.6)),
        ball("red", (0.11, 0.04, 0.06), (0.1, 0, 0)).at(0, 0.09, 0.635, roll=-22).paired(),
        card("white", 0.3, 0.2, (-0.22, 0.073, 0.24)),
        card(darker("blue"), 0.22, 0.016).scattered(
            [(-0.22, 0.076, z) for z in (0.28, 0.33, 0.38)]
        ),
        card("teal", 0.11, 0.13, (-0.29, 0.073, 0.85)),
        disc("pink", 0.13, 0.13, (0.22, 0.073, 0.3)),
    )
    return wrapped.at(0, -0.2, 0.05, pitch=16)
