import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from rules.grass.grading import grade_for, inspect
from rules.grass.lawn import CUT_MM, HEIGHT, LAY, SHORT_MM, ZONE, Lawn, cells_from, stroke_of
from rules.grass.plot import EDGE
from rules.grass.tools import TOOL_KINDS
from rules.ground.geometry import Pose

MOWER, TRIMMER = "petrol_mower", "trimmer"
poses = st.builds(Pose, st.floats(-30, 30), st.floats(-12, 22), st.floats(0, 360))


def blade_path(start, end, tool):
    behind = (Pose(*at.ahead(-TOOL_KINDS[tool].reach_m), at.heading) for at in (start, end))
    return stroke_of(tool, *behind)


def mown(tool, spacing=0.5, heading=lambda lane: 90 + 180 * (lane % 2)):
    lawn = Lawn("higgins")
    for lane, y in enumerate(np.arange(0, 11, spacing)):
        lawn.stroke(blade_path(Pose(-12, y), Pose(12, y, heading(lane)), tool))
    return lawn


@given(st.lists(st.tuples(poses, poses, st.sampled_from([MOWER, TRIMMER])), max_size=8))
def test_any_strokes_keep_the_count_the_view_and_the_memory_true(strokes):
    lawn = Lawn("parkers")
    for stroke in strokes:
        before_mm = int(lawn.cells[..., HEIGHT].sum())
        removed_mm = lawn.stroke(blade_path(*stroke)) or 0
        assert removed_mm == before_mm - lawn.cells[..., HEIGHT].sum()
    grass = lawn.cells[..., ZONE] > 0
    assert lawn.cut == pytest.approx((lawn.cells[..., HEIGHT][grass] <= SHORT_MM).mean())
    assert (cells_from("parkers", lawn.bands()) == lawn.cells).all()
    assert Lawn("parkers", lawn.memory()).bands() == lawn.bands()


def test_a_pass_is_as_wide_as_the_mower_and_loads_it_only_once():
    lawn = Lawn("home")
    stroke = Pose(-6, 2), Pose(-6, 7), MOWER
    assert lawn.stroke(blade_path(*stroke)) >= 50 * 6 * (250 - CUT_MM)
    assert (lawn.cells[40, :, HEIGHT] == CUT_MM).sum() == 6
    assert lawn.stroke(blade_path(*stroke)) == 0


def test_the_edges_need_the_trimmer_and_the_stripes_need_the_mower():
    by_mower, by_trimmer = mown(MOWER), mown(TRIMMER)
    assert (by_mower.cells[..., HEIGHT][by_mower.cells[..., ZONE] == EDGE] > SHORT_MM).all()
    assert (inspect(by_mower.cells).marks.edges, inspect(by_mower.cells).marks.stripes) == (0, 1)
    assert (inspect(by_trimmer.cells).marks.edges, inspect(by_trimmer.cells).marks.stripes) == (
        1,
        0,
    )


def test_wandering_passes_and_missed_strips_cost_marks():
    assert inspect(mown(MOWER, heading=lambda lane: lane * 47 % 360).cells).marks.stripes < 0.2
    gappy = inspect(mown(MOWER, spacing=0.8).cells).marks
    assert (gappy.tidiness, grade_for(gappy)) == (0, "C")


def test_grass_grows_three_centimetres_a_night_and_stripes_fade():
    lawn, seen = mown(MOWER), []
    for _ in range(8):
        lawn.grow()
        seen.append((int(lawn.cells[20, 20, HEIGHT]), bool(lawn.cells[20, 20, LAY])))
    assert [height for height, _ in seen] == [70, 100, 130, 160, 190, 220, 250, 250]
    assert [striped for _, striped in seen] == [True] * 3 + [False] * 5


def test_a_memory_still_fits_when_the_lot_has_moved():
    memory = mown(MOWER).memory()
    shifted = Lawn("higgins", replace(memory, first_column=memory.first_column + 103))
    assert (shifted.cells[20, 20, HEIGHT], shifted.cells[20, 180, HEIGHT]) == (160, CUT_MM)


def clumps(lawn):
    return inspect(lawn.cells).clumps


def through_the_jungle(tool=MOWER):
    lawn = Lawn("home")
    for x in np.arange(-8, -4.5, 0.5):
        lawn.stroke(blade_path(Pose(x, 2), Pose(x, 7), tool))
    return lawn


def test_only_a_mower_in_very_tall_grass_leaves_clumps():
    assert clumps(through_the_jungle()) > 0
    assert clumps(through_the_jungle(TRIMMER)) == 0
    lawn = through_the_jungle()
    lawn.grow()
    assert clumps(lawn) == 0
    lawn.grow()
    lawn.stroke(blade_path(Pose(-6, 2.5), Pose(-6, 6.5), MOWER))
    assert clumps(lawn) == 0


@pytest.mark.parametrize(("heading", "stay"), [(0, True), (20, True), (90, False), (180, False)])
def test_clumps_go_when_the_mower_comes_another_way(heading, stay):
    lawn = through_the_jungle()
    before = clumps(lawn)
    for x in np.arange(-7.5, -5, 0.5):
        lawn.stroke(blade_path(Pose(x, 2.5), Pose(x, 6.5, heading), MOWER))
    assert (clumps(lawn) == before) == stay
