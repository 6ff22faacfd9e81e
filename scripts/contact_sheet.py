"""Draws every place at four times of day, then in four weathers, then the porch each hour."""

import argparse
from pathlib import Path

from PIL import Image, ImageDraw

from benchmarks.shots import SIZE, mowing, riding, view, with_siblings
from render.window import open_window
from rules.calendar import clock_face
from rules.ground.geometry import Pose
from rules.ground.places import HOME, PLACES
from rules.sky import Weather

MINUTES = (7 * 60, 13 * 60, 19 * 60 + 45, 23 * 60)
CELL = (480, 270)


def from_the_street(place):
    spot = PLACES[place].photo
    return lambda minute: view(place, minute, spot.at, spot.towards, passes=14, view_deg=46)


def standing(place, x, y, towards):
    return lambda minute: view(place, minute, (x, y, 1.6), towards)


def siblings(minute):
    shot = view(HOME, minute, (-5.6, 1.6, 1.5), (-5.2, 8, 1.1), passes=12, view_deg=50)
    poses = Pose(-5.5, 6, 180), Pose(-7.6, 6.6, 150), Pose(-3.1, 5.8, 215), Pose(-1.6, 7.2, 200)
    return with_siblings(shot, *poses, tools=("petrol_mower", "reel_mower", "trimmer"))


ROWS = {
    **{place: from_the_street(place) for place in PLACES},
    "street": standing(HOME, -4, -4, (20, -9, 2)),
    "across": standing(HOME, -3, -6, (2, -20, 2)),
    "mowing": lambda minute: mowing(HOME, minute, Pose(-5.5, 2.4, 0), passes=11),
    "siblings": siblings,
    "hall": standing(HOME, -3.3, 12, (-2.6, 16, 1.4)),
    "living room": standing(HOME, -4.6, 12.4, (-8, 14.2, 1)),
    "kitchen": standing(HOME, -1.4, 12.8, (2, 14, 1.1)),
    "bedroom": standing(HOME, -4.6, 17.2, (-8, 18, 1)),
    "garage": standing(HOME, 4.2, 11.4, (6.6, 16, 1)),
    "shop": standing("store", 0, 11.6, (1.5, 18, 1.2)),
    "terrace": standing("cottage", -8, 6, (-8, 20, 1.2)),
    "cottage bedroom": standing("cottage", 0, 14.8, (1.5, 18, 1.1)),
    "villa living room": standing("villa", -1.6, 22.2, (-7, 23, 1)),
    "car": lambda minute: riding(minute, into_s=250),
    "van": lambda minute: riding(minute, into_s=560, vehicle="van", seats=(1, 2, 0), heading=12),
}
PORCH_MINUTES = range(7 * 60 + 25, 23 * 60, 60)
WEATHER_ROWS = {
    "street": lambda weather: view(HOME, 900, (9, -6, 1.6), (-10, 4, 2), weather=weather),
    "mowing": lambda weather: mowing(
        "higgins", 900, Pose(-4.1, 2.4, 0), passes=10, weather=weather
    ),
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sheet", type=Path, help="the picture to write")
    parser.add_argument(
        "rows", nargs="*", help=f"only these, of: {', '.join(ROWS)}, weather, porch"
    )
    parser.add_argument("--each", type=Path, help="a folder for every picture at its full size")
    parser.add_argument("--gpu", action="store_true", help="as a GPU would draw it")
    asked = parser.parse_args()
    if unknown := set(asked.rows) - {*ROWS, "weather", "porch"}:
        parser.error(f"there is no row called {', '.join(sorted(unknown))}")
    cells = [
        (f"{name} {clock_face(minute)}", shot_at(minute))
        for name, shot_at in ROWS.items()
        for minute in MINUTES
        if not asked.rows or name in asked.rows
    ]
    if not asked.rows or "weather" in asked.rows:
        cells += [(f"{name} {w}", row(w)) for name, row in WEATHER_ROWS.items() for w in Weather]
    if not asked.rows or "porch" in asked.rows:
        from_the_porch = standing(HOME, -3, 8.6, (-4, -15, 2.5))
        cells += [(f"porch {clock_face(m)}", from_the_porch(m)) for m in PORCH_MINUTES]

    window = open_window(offscreen=True)
    from render.scene.gl.targets import read_picture
    from render.scene.scene import Scene

    scene = Scene("a GPU" if asked.gpu else None)
    sheet = Image.new("RGB", (CELL[0] * len(MINUTES), CELL[1] * len(cells) // len(MINUTES)))
    for number, (label, shot) in enumerate(cells):
        scene.draw(shot, *SIZE)
        picture = read_picture(*SIZE)
        if asked.each:
            asked.each.mkdir(parents=True, exist_ok=True)
            picture.save(asked.each / f"{label.replace(':', '').replace(' ', '-')}.png")
        small = picture.resize(CELL, Image.Resampling.LANCZOS)
        ImageDraw.Draw(small).text((6, 4), label, "white", stroke_width=1, stroke_fill="black")
        row, column = divmod(number, len(MINUTES))
        sheet.paste(small, (column * CELL[0], row * CELL[1]))
    sheet.save(asked.sheet)
    window.close()


if __name__ == "__main__":
    main()
