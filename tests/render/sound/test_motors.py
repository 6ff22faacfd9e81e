"""What the business sounds like: each tool's own voice, its troubles, the chores and the dog."""

import pytest

from messages.tools import BladeView
from render.sound.clips import machines, places
from rules.grass.motor import Effort
from rules.grass.tools import BATTERY_MOWER, RIDE_ON, ROLLER, TOOL_KINDS, Wear
from rules.ground.geometry import Pose
from rules.ground.places import HOME
from rules.home.chores import Chore, ChoreKind
from tests.render.sound.studio import Studio, band_db, level_db, strongest_hz
from tests.render.sound.test_listener import settled, watch_plays

AT_WORK = {"holder": 0, "working": True}


def ambling(time_s):
    return Pose(-6, 4 + time_s / 10)


def test_no_two_tools_have_the_same_voice():
    voices = set()
    for tool in TOOL_KINDS:
        studio = Studio()
        studio.record(0.6, tool=tool, path=ambling, **AT_WORK)
        voices.add(id(studio.mixer.loops[tool, None, "running"].clip))
    assert len(voices) == len(TOOL_KINDS)


@pytest.mark.parametrize(
    ("tool", "hz"), [(BATTERY_MOWER, machines.WHINE_HZ), (RIDE_ON, 2 * machines.THUMP_HZ)]
)
def test_a_motors_note_drops_under_load(tool, hz):
    free, loaded = (settled(1, tool=tool, load=load, **AT_WORK) for load in (0, 1))
    assert strongest_hz(free, 0.7 * hz, 1.1 * hz) == pytest.approx(hz, rel=0.03)
    assert strongest_hz(loaded, 0.7 * hz, 1.1 * hz) == pytest.approx(0.8 * hz, rel=0.03)


def test_a_stall_can_be_heard_coming():
    easy, straining = (
        settled(1, load=1, blades={0: BladeView(0, 1, Effort(1, strain))}, **AT_WORK)
        for strain in (0, 0.9)
    )
    assert strongest_hz(straining, 45, 90) < strongest_hz(easy, 45, 90) - 5


def test_a_stalled_mower_coughs_falls_silent_and_is_pulled_again():
    studio = Studio()
    played = watch_plays(studio)
    running = level_db(studio.record(1, **AT_WORK))
    studio.record(1, stalled=True, **AT_WORK)
    assert level_db(studio.record(0.4, stalled=True, **AT_WORK)) < running - 15
    studio.record(0.2, **AT_WORK)
    assert list(map(id, played)) == [id(machines.stall_cough()), id(machines.pull_cord())]


def test_a_dry_mower_is_silent():
    assert level_db(settled(1, wear=Wear(fuel=0), **AT_WORK)) == level_db(settled(1))


def test_the_roller_rumbles_only_while_it_rolls():
    standing, rolled = (settled(1, tool=ROLLER, path=path, **AT_WORK) for path in (None, ambling))
    assert band_db(rolled, 50, 170) > band_db(standing, 50, 170) + 8


@pytest.mark.parametrize("kind", ChoreKind)
def test_a_chore_is_heard_where_it_is_done(kind):
    here, away = (
        Studio().record(1.2, chores=(Chore(1, place, kind, "", 0, 60),))
        for place in (HOME, "villa")
    )
    assert level_db(here) > level_db(away) + 5


@pytest.mark.parametrize(("place", "barks"), [("parkers", True), ("higgins", False)])
def test_the_parkers_dog_barks(place, barks):
    studio = Studio()
    played = watch_plays(studio)
    studio.record(13, place=place, ticking=True)
    assert any(clip is places.barking() for clip in played) == barks
