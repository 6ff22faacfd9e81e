import dataclasses
from unittest import mock

import numpy as np
import pytest

from benchmarks.shots import view, with_lawn
from render.scene.passes import sward
from rules.grass.lawn import CLUMP, TRACES, Lawn, stroke_of
from rules.grass.plot import plot_of
from rules.grass.tools import BLOWER, PETROL_MOWER, RIDE_ON, ROLLER, TOOL_KINDS
from rules.ground.geometry import Pose
from tests.render.scene.easel import brightness, changed, from_above

NOON = 13 * 60
LANES_X = (17.0, 18.2)


def drive(lawn, tool, middle, length_m=8, **more):
    """One pass, through that pose."""
    behind_m = TOOL_KINDS[tool].reach_m
    ends = (Pose(*middle.ahead(way * length_m / 2 - behind_m), middle.heading) for way in (-1, 1))
    lawn.stroke(stroke_of(tool, *ends, **more))


def striped(*tools, **more):
    lawn = Lawn("mansion")
    for tool in tools:
        for x, heading in zip(LANES_X, (0, 180), strict=True):
            drive(lawn, tool, Pose(x, 11, heading), **more)
    return lawn


def lanes(easel, lawn):
    shot = with_lawn(view("mansion", NOON, (17.6, 7.5, 1.6), (17.6, 10.5, 0)), lawn)
    return easel.colours(shot, *((x, 10.5, 0) for x in LANES_X), reach=4)


def test_rolled_stripes_are_bolder(easel):
    mown, rolled = (lanes(easel, striped(RIDE_ON, *more)) for more in ((), (ROLLER,)))
    assert np.ptp(brightness(rolled)) > np.ptp(brightness(mown)) * 1.5 > 20


def test_a_dull_blade_leaves_the_grass_brown(easel):
    (red, green, _), (torn_red, torn_green, _) = (
        lanes(easel, striped(RIDE_ON, dull=dull)).mean(axis=0) for dull in (False, True)
    )
    assert torn_red / torn_green > red / green * 1.15


def test_a_clump_is_seen_lights_up_and_is_blown_away(easel):
    lawn, plot = striped(RIDE_ON, wet=0.8), plot_of("mansion")
    row, column = np.argwhere(lawn.cells[..., TRACES] & CLUMP)[0]
    x, y = float(plot.xs[column]), float(plot.ys[row])
    above = from_above("mansion", NOON, x, y, height=3)
    clumped = with_lawn(above, lawn)
    drive(lawn, BLOWER, Pose(x, y), length_m=1)
    heap, lit, blown = (
        easel.colours(shot, (x, y, 0.1), reach=5)[0]
        for shot in (clumped, dataclasses.replace(clumped, highlight=True), with_lawn(above, lawn))
    )
    assert heap[0] > blown[0] + 25
    assert lit[2] > heap[2] + 80


@pytest.mark.parametrize("eye", [(0, 5), (5, 10), (-3, 14)])
def test_two_rounds_on_the_bowling_green_are_a_chequerboard_from_any_side(easel, eye):
    lawn, squares = Lawn("bowling"), (-0.6, 0.6)
    for aside, heading in zip(squares, (0, 180), strict=True):
        drive(lawn, RIDE_ON, Pose(aside, 10, heading))
    for aside, heading in zip(squares, (90, 270), strict=True):
        drive(lawn, RIDE_ON, Pose(0, 10 + aside, heading))
    shot = with_lawn(view("bowling", NOON, (*eye, 1.6), (0, 10, 0)), lawn)
    seen = brightness(easel.colours(shot, *((x, 10 + y, 0) for x in squares for y in squares)))
    darker, lighter = sorted((seen[[0, 3]], seen[[1, 2]]), key=np.mean)
    assert lighter.min() > darker.max() * 1.12


def test_a_lawn_shown_stroke_by_stroke_looks_as_it_does_shown_whole(easel):
    above = from_above("mansion", NOON, 17.6, 11, height=6)
    lawn = Lawn("mansion")
    for tool, pose in (RIDE_ON, Pose(17, 11, 30)), (ROLLER, Pose(18, 11, 280)):
        easel.paint(with_lawn(above, lawn))
        drive(lawn, tool, pose, wet=0.8)
    by_strokes = easel.paint(with_lawn(above, lawn))
    # A stage is let go once a second frame has been drawn somewhere else.
    list(easel.film(from_above("store", NOON, 0, 0), 2, 0))
    assert changed(by_strokes, easel.paint(with_lawn(above, lawn)), by=0) == 0


def test_a_stroke_sends_no_more_of_the_biggest_lawn_than_of_the_smallest(gl_window):
    def cells_sent(place, pose):
        lawn, shown = Lawn(place), sward.Sward(place)
        shown.show(lawn.bands(), 0, 1, NOON)
        drive(lawn, PETROL_MOWER, pose, length_m=0.05)
        with mock.patch.object(sward, "paint_texture") as paint:
            shown.show(lawn.bands(), 0, 1, NOON)
        shown.release()
        return sum(call.args[2][..., 0].size for call in paint.call_args_list)

    # Two bands by two tiles.
    for place, pose in ("home", Pose(-5.5, 4)), ("mansion", Pose(17, 11)):
        assert 0 < cells_sent(place, pose) <= 32 * 16
