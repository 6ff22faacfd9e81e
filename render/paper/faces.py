"""The siblings' faces, cut out of coloured paper to look as they do in the street."""

from render.paper.canvas import Canvas, Colour
from render.scene.kit.forms import palette
from render.scene.kit.moving.people import SIBLINGS
from rules.ground.people import Looks


def paper_colour(paint: palette.Colour) -> Colour:
    return Colour(*(part / 255 for part in palette.rgb(paint)))


def shirt(sibling: int, paler: float = 0.0) -> Colour:
    return paper_colour(palette.paler(SIBLINGS[sibling].top, paler))


def face(canvas: Canvas, sibling: int, *, asleep: bool = False) -> None:
    """About the origin: the head is 80 points across, and a hat up to 62 above the middle."""
    looks = SIBLINGS[sibling]
    skin, hair, dark = paper_colour(looks.skin), paper_colour(looks.hair), paper_colour("black")
    canvas.box(0, -12, 88, 62, hair, radius=26)
    for side in (-1, 1):
        canvas.box(side * 41, 6, 14, 17, skin, radius=7)
    canvas.box(0, 4, 80, 74, skin, radius=28)
    canvas.box(0, -31, 76, 22, hair, radius=11)
    _hairdo(canvas, looks)
    for side in (-1, 1):
        canvas.box(
            side * 26, 17, 13, 9, paper_colour(palette.blend(looks.skin, "red", 0.25)), radius=5
        )
        if "freckles" in looks.wears:
            for x, y in ((21, 14), (26, 18), (30, 13)):
                canvas.box(side * x, y, 2.5, 2.5, paper_colour("brown"), radius=2)
        if "glasses" in looks.wears:
            canvas.box(side * 16, -1, 31, 29, paper_colour("walnut"), radius=15)
            canvas.box(side * 16, -1, 24, 22, paper_colour(palette.paler(looks.skin)), radius=12)
        if asleep:
            canvas.doodle("smile", side * 16, -1, 16, dark)
        else:
            canvas.box(side * 16, -1, 10, 15, dark, radius=5)
            canvas.box(side * 16 - 1.5, -4, 4, 4, paper_colour("white"), radius=2)
    if "plaster" in looks.wears:
        with canvas.at(28, 18, turn=-20):
            canvas.box(0, 0, 18, 7, paper_colour("cream"), radius=2)
    canvas.box(0, 11, 9, 8, paper_colour(palette.darker(looks.skin, 0.14)), radius=4)
    canvas.doodle("smile", 0, 23, 26, paper_colour(palette.darker("red", 0.45)))


def _hairdo(canvas: Canvas, looks: Looks) -> None:
    hair, top = paper_colour(looks.hair), paper_colour(looks.top)
    if looks.hairdo == "bunches":
        for side in (-1, 1):
            canvas.box(side * 55, -2, 24, 46, hair, radius=12)
            canvas.box(side * 46, -24, 14, 14, top, radius=7)
    elif looks.hairdo == "curls":
        for x, y in ((-36, -26), (-23, -38), (0, -42), (23, -38), (36, -26)):
            canvas.box(x, y, 32, 34, hair, radius=17)
    elif looks.hairdo == "cap":
        canvas.box(0, -40, 80, 34, top, radius=17)
        canvas.box(8, -28, 98, 10, paper_colour(palette.darker(looks.top)), radius=5)
    elif looks.hairdo == "straw hat":
        canvas.box(0, -45, 72, 34, paper_colour("pine"), radius=14)
        canvas.box(0, -39, 73, 10, top)
        canvas.box(0, -30, 132, 11, paper_colour("pine"), radius=6)
