"""The siblings' faces, cut out of coloured paper to look as they do in the street."""

from render.paper.canvas import Canvas, Colour
from render.scene.kit.forms import palette
from render.scene.kit.moving.people import SIBLINGS


def _colour(paint: palette.Colour) -> Colour:
    return Colour(*(part / 255 for part in palette.rgb(paint)))


def shirt(sibling: int, paler: float = 0.0) -> Colour:
    return _colour(palette.paler(SIBLINGS[sibling].top, paler))


def face(canvas: Canvas, sibling: int, *, asleep: bool = False) -> None:
    """About the origin: the head is 80 points across, and the hair up to 64 above the middle."""
    looks = SIBLINGS[sibling]
    skin, hair, dark = _colour(looks.skin), _colour(looks.hair), _colour("black")
    if looks.hairdo == "bun":
        canvas.box(0, -48, 36, 34, hair, radius=17)
    canvas.box(0, -12, 88, 62, hair, radius=24)
    for side in (-1, 1):
        if looks.hairdo == "bunches":
            canvas.box(side * 52, 2, 24, 44, hair, radius=12)
        canvas.box(side * 41, 6, 14, 17, skin, radius=7)
    canvas.box(0, 4, 80, 74, skin, radius=22)
    canvas.box(0, -31, 84, 22, hair, radius=11)
    if looks.hairdo == "mop":
        for x, y in ((-30, -33), (-11, -41), (11, -41), (30, -33)):
            canvas.box(x, y, 36, 36, hair, radius=18)
    elif looks.hairdo == "cap":
        canvas.box(0, -40, 80, 32, shirt(sibling), radius=16)
        canvas.box(8, -28, 98, 10, _colour(palette.darker(looks.top)), radius=5)
    for side in (-1, 1):
        canvas.box(side * 26, 16, 13, 9, _colour("rose"), radius=5)
        if asleep:
            canvas.doodle("smile", side * 16, -1, 16, dark)
        else:
            canvas.box(side * 16, -1, 17, 19, _colour("white"), radius=9)
            canvas.box(side * 15, 0, 9, 12, dark, radius=5)
    canvas.box(0, 10, 9, 8, _colour(palette.darker(looks.skin, 0.14)), radius=4)
    canvas.doodle("smile", 0, 22, 26, _colour(palette.darker("red", 0.4)))
