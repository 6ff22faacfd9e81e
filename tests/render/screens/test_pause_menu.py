from msgspec.structs import replace

from messages.clock import Pause, Resume
from messages.siblings import Unstick
from render.player.presses import Pointed, Press
from rules.difficulty import PRESETS
from rules.grass.tools import TOOL_KINDS
from rules.manual import manual_for
from tests.render.rig import Rig


async def test_the_manual_turns_by_key_and_by_mouse_and_the_game_stays_paused(window, household):
    await household.start("Louis", difficulty="harold")
    await window.do()
    await window.do(Press.BACK)
    await window.click("Harold's manual")
    assert "Stripes and edges" in window.words()
    await window.do(Press.LEFT, Press.RIGHT)
    assert "Load and stalls" in window.words()
    await window.do(Pointed(*window.top.tabs[5].frame[:2], clicked=True))
    assert "A window is $60" in window.words()
    await window.do(Pointed(300, 400, clicked=True))
    assert "Blades and the workbench" in window.words()
    await window.do(Press.BACK)
    assert "Resume" in window.rows
    assert household.world.clock.paused


def test_the_manual_has_every_tool():
    assert {tool for page in manual_for(PRESETS["Weekend Pro"]) for tool in page.tools} >= {
        *TOOL_KINDS
    }


async def test_im_stuck_works_while_paused_and_plays_on(window, household, louis):
    await window.do()
    placed = louis.me.placed
    await window.do(Press.BACK)
    assert household.world.clock.paused
    await window.click("I'm stuck")
    assert louis.me.placed == placed + 1
    assert not window.screens
    assert not household.world.clock.paused


async def test_a_guest_can_be_stuck_too(gl_window, household):
    await household.start("Louis", "Mia")
    rig = Rig()
    rig.see(replace(household.world, me=1))
    rig.do(Press.BACK, Press.DOWN, Press.DOWN, Press.PICK)
    assert rig.take(Unstick | Pause | Resume) == [Unstick(1)]
