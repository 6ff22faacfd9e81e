"""What the town has to say in writing: the store's signs, a shout, and a grumpy note."""

import math

from render.scene.kit.buildings.joinery import HEAD_Z, door_leaf
from render.scene.kit.forms.palette import Colour
from render.scene.kit.forms.shape import Finish, Shape, join
from render.scene.kit.forms.signwriting import lettering
from render.scene.kit.forms.solids import box, card, polygon, rod


def _placard(colour: Colour, word: str, hours: str) -> Shape:
    """Hangs from the origin, and can be read in the dark."""
    face = join(
        card(colour, 1.2, 0.42, (0, 0.022, -0.62)),
        lettering("white", word, 1.08, 0.3).at(0, 0.028, -0.41),
        card("cream", 1.2, 0.22, (0, 0.022, -0.84)),
        lettering("black", hours, 1.08, 0.13).at(0, 0.028, -0.73),
    )
    string = rod("black", 0.008, (0, 0.01, 0), (0.45, 0.01, -0.19)).paired()
    board = box("white", (1.28, 0.03, 0.72), (0, 0, -0.88))
    return join(board, face.finished(Finish.SHADE).seen_as(0.5), string)


def open_sign(hours: str) -> Shape:
    return _placard("green", "open", hours)


def shut_doors(colour: Colour, width: float, hours: str) -> Shape:
    leaf = door_leaf(colour, width / 2).at(-width / 4)
    return join(leaf.paired(), _placard("navy", "closed", hours).at(0, 0.07, HEAD_Z - 0.1))


def shout() -> Shape:
    """A spiky bubble of bad language, a metre across, with its tail at the origin."""

    def burst(colour: Colour, radius: float, y: float) -> Shape:
        turns = [(n * math.tau / 22, radius * (1, 0.72)[n % 2]) for n in range(23)]
        rim = [(-r * math.cos(turn), y, 0.62 + 0.7 * r * math.sin(turn)) for turn, r in turns]
        spikes = (polygon(colour, [(0, y, 0.62), *rim[n : n + 2]]) for n in range(22))
        tail = polygon(colour, [(0, y, 0.62 - radius), (-0.14, y, 0.5), (0.14, y, 0.5)])
        return join(*spikes, tail)

    words = lettering("red", "#!?!", 0.62, 0.4).at(0, 0.02, 0.62)
    return join(burst("red", 0.62, 0), burst("white", 0.55, 0.01), words).finished(Finish.SHADE)


def paper_aeroplane() -> Shape:
    """With red ink on its wings."""
    nose = 0, 0.3, 0.07
    wing = polygon("white", [nose, (0.015, -0.22, 0.07), (0.2, -0.24, 0.11)])
    keel = polygon("steel", [nose, (0, -0.22, 0), (0.015, -0.22, 0.07)])
    lines = (
        rod("red", 0.005, (x, -0.19, 0.076 + x * 0.2), (x * 0.7, 0.1 - x * 1.4, 0.076 + x * 0.14))
        for x in (0.05, 0.09, 0.13)
    )
    half = join(join(wing, keel).two_sided().finished(Finish.SHADE), *lines)
    return half.paired().seen_as(0.8)
