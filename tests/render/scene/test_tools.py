import dataclasses

import pytest
from msgspec.structs import replace

from benchmarks.shots import changing, mowing, view, with_siblings
from messages.tools import Stalled
from render.scene.kit.moving.van import PANEL_AT, PANEL_M, livery
from render.scene.shot import INCIDENT_S
from rules.grass.tools import (
    BATTERY_MOWER,
    BLOWER,
    DAMAGED_FROM_KNOCKS,
    PETROL_MOWER,
    TOOL_KINDS,
    Tool,
    Wear,
)
from rules.ground.geometry import Pose
from rules.ground.places import HOME, PLACES, VAN
from rules.ground.vehicles import Vehicle
from tests.render.scene.easel import changed

NOON = 13 * 60


def at_work(tool=PETROL_MOWER, **state):
    shot = mowing(HOME, NOON, Pose(-5.5, 3, 0), tool=tool)
    held = replace(shot.world.tools[0], **state)
    return dataclasses.replace(changing(shot, tools=(held,)), time_s=0.1)


def by_the_van(side, back_m=0):
    x, y = PLACES[HOME].van.beside(0, -1.5)
    shot = view(HOME, NOON, (x + back_m, y + side * 2.8, 1.8), (x, y, 1.5))
    return changing(shot, vehicles=(Vehicle(VAN, HOME),), tools=())


@pytest.mark.parametrize("name", TOOL_KINDS)
def test_a_tool_is_seen_lying_loaded_and_in_anyones_hands(easel, name):
    def shows(shot, tool):
        return changed(*(easel.paint(changing(shot, tools=tools)) for tools in ((), (tool,))))

    tool, mine = Tool(name, HOME, Pose(0, -5, 90)), mowing(HOME, NOON, Pose(0, -5, 90))
    # Where the fuel can is out of sight.
    road = view(HOME, NOON, (0, -2.8, 1.6), (0, -5, 0.4))
    assert shows(road, tool) > 0.002
    assert shows(with_siblings(road, Pose(-1, -5, 90)), replace(tool, holder=0)) > 0.002
    assert shows(dataclasses.replace(mine, working=False), replace(tool, holder=0)) > 0.01
    assert shows(by_the_van(-0.1, back_m=3), replace(tool, vehicle=VAN)) > 0.0003


@pytest.mark.parametrize("state", [{"stalled": True}, {"wear": Wear(fuel=0)}])
def test_a_mower_that_does_not_run_neither_shakes_nor_throws_clippings(easel, state):
    held = at_work(**state)
    let_go = dataclasses.replace(held, working=False, load=0)
    assert changed(easel.paint(held), easel.paint(let_go), by=0) == 0


def test_a_stall_puffs_smoke_that_clears(easel):
    stalled = at_work(stalled=True)
    fresh, old = (
        easel.paint(dataclasses.replace(stalled, lately=((Stalled(0, PETROL_MOWER), age_s),)))
        for age_s in (0.3, INCIDENT_S)
    )
    assert changed(fresh, easel.paint(stalled)) > 0.005
    assert changed(old, easel.paint(stalled)) == 0


def test_a_damaged_mower_smokes(easel):
    damaged = at_work(wear=Wear(knocks=DAMAGED_FROM_KNOCKS))
    assert changed(easel.paint(damaged), easel.paint(at_work())) > 0.002


def test_the_blower_blows_bits_far_ahead(easel):
    blowing = at_work(BLOWER)
    idle = dataclasses.replace(blowing, working=False)
    assert changed(easel.paint(blowing)[:240], easel.paint(idle)[:240]) > 0.001


@pytest.mark.parametrize(("tool", "red"), [(PETROL_MOWER, True), (BATTERY_MOWER, False)])
def test_the_fuel_can_goes_where_a_petrol_tool_does(easel, tool, red):
    x, y = PLACES["higgins"].spots["fuel_can"].point
    shot = view("higgins", NOON, (x, y - 1, 1), (x, y, 0.2))
    shot = changing(shot, tools=(Tool(tool, "higgins", Pose(-5, 5)),))
    ((r, g, _),) = easel.colours(shot, (x, y - 0.17, 0.2))
    assert (r > g * 1.5) == red


@pytest.mark.parametrize("side", [-1, 1])
def test_the_companys_name_is_on_each_side_of_the_van(easel, side):
    shot = by_the_van(side)
    blank, one, other = (
        easel.paint(changing(shot, purse=replace(shot.world.purse, company=name)))
        for name in ("", "Mow Town", "Газон и сыновья")
    )
    assert min(changed(blank, one), changed(blank, other), changed(one, other)) > 0.002


@pytest.mark.parametrize(
    "name", ["W" * 28, "I", ".", "芝生 🌱 {0} <b>%s", "a b c d e f g h i j k l m n", "a \u200b b"]
)
def test_any_name_stays_on_the_panel(name):
    (_, middle, foot), (width, height) = PANEL_AT, PANEL_M
    _, along, up = livery(name).corners.reshape(-1, 3).T
    assert abs(along - middle).max() < width / 2
    assert foot < up.min() < up.max() < foot + height


def test_a_name_with_no_ink_leaves_the_panel_blank():
    assert not len(livery("\u200b").corners)
