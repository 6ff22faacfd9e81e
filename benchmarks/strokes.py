"""What one stroke costs the rules, on the smallest lawn and on the largest."""

import statistics
import time

import numpy as np

from rules.grass.lawn import Lawn, stroke_of
from rules.grass.plot import OPEN, plot_of
from rules.grass.tools import PETROL_MOWER
from rules.ground.geometry import Pose
from rules.ground.places import LAWNS

ROUNDS = 9
STROKES = 1000


def microseconds(place):
    lawn, plot = Lawn(place), plot_of(place)
    cells = np.random.default_rng(1).choice(np.argwhere(plot.zones == OPEN), STROKES)
    starts = [Pose(plot.xs[column], plot.ys[row] - 1.4) for row, column in cells]
    strokes = [stroke_of(PETROL_MOWER, at, Pose(*at.ahead(0.05))) for at in starts]
    began = time.perf_counter()
    for stroke in strokes:
        lawn.stroke(stroke)
    return (time.perf_counter() - began) / STROKES * 1e6


if __name__ == "__main__":
    areas = {place: np.count_nonzero(plot_of(place).zones) / 100 for place in LAWNS}
    places = min(areas, key=areas.get), max(areas, key=areas.get)
    rounds = [[microseconds(place) for place in places] for _ in range(ROUNDS)]
    costs = [statistics.median(column) for column in zip(*rounds, strict=True)]
    for place, cost in zip(places, costs, strict=True):
        print(f"{place}, {areas[place]:.0f} m²: {cost:.1f} µs, {cost / costs[0]:.2f}x")
