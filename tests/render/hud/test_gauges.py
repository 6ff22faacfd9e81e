"""The state of the tool in hand, chores and the store run."""

import pytest
from msgspec.structs import replace

from messages.clock import Hurry, VoteForStoreRun
from messages.kinds import Command
from messages.lawns import PickedUp
from messages.siblings import Move
from render.hud.gauges.chore import doing, minutes_left
from render.hud.gauges.dashboard import alarm_for, readings_of
from render.hud.gauges.hints import hints_for
from render.hud.waiting import hurry_sign
from render.paper.stationery import RED
from render.player.presses import IDLE, Intent, Press
from rules.grass.tools import TOOL_KINDS, Tool, Wear, held_by
from rules.ground.geometry import Pose, heading_to, turn_between
from rules.home.chores import Chore, ChoreKind
from tests.render.hud.worlds import altered, on_the_job, with_tool
from tests.render.rig import Rig

MOWING = Intent(forward=1, working=True)


async def play(rig, sibling, intent, beats):
    """Through the window's own body, and the real game."""
    for _ in range(beats):
        rig.see(sibling.player.world)
        rig.front.pass_time(1 / 30)
        rig.front.steer(intent, 1 / 30)
        rig.front.glide(1 / 30, clock_runs=False)
        for command in rig.take(Command):
            await sibling.player.do(command)
        await sibling.player.pass_beats(1)
    rig.see(sibling.player.world)


async def to_the_jungle(rig, sibling):
    await sibling.use("petrol_mower")
    await sibling.legs.walk_to(Pose(3.9, 8, 270))
    await play(rig, sibling, IDLE, 20)


async def test_a_stall_is_seen_coming_and_is_got_over(rig, household, louis):
    await to_the_jungle(rig, louis)
    alarms = []
    for _ in range(60):
        await play(rig, louis, MOWING, 5)
        alarms.append(alarm_for(household.world))
    assert [alarm and alarm[:7] for alarm in dict.fromkeys(alarms)] == [None, "Let go ", "Stalled"]
    assert ("Click Space", "Let go, then hold again") in hints_for(household.world)
    stopped = louis.me.pose
    await play(rig, louis, MOWING, 10)
    assert louis.me.pose == stopped
    await play(rig, louis, IDLE, 2)
    await play(rig, louis, MOWING, 10)
    assert louis.me.pose != stopped
    assert alarm_for(household.world) is None


async def test_e_picks_up_a_stone_with_the_mower_still_in_hand(rig, household, louis):
    await to_the_jungle(rig, louis)
    stone = next(one for one in household.world.hazards.loose if one.is_in_the_way)
    for _ in range(300):
        if (thing := rig.front.playing.thing_in_front()) and thing.name == stone.name:
            break
        look = rig.front.playing.shot(68, 0).eye.heading
        turn = turn_between(look, heading_to(louis.me.pose.point, (stone.x, stone.y)))
        await play(rig, louis, Intent(forward=1, turn=turn), 1)
    rig.do(Press.USE)
    await play(rig, louis, IDLE, 1)
    assert [letter.message.loose for letter in await louis.heard(PickedUp)] == [stone]
    assert held_by(0, household.world.tools).name == "petrol_mower"


@pytest.mark.parametrize(
    ("tool", "labels"),
    [
        ("petrol_mower", ["Load", "Strain", "Fuel", "Can", "Blade"]),
        ("battery_mower", ["Load", "Strain", "Charge", "Blade"]),
        ("reel_mower", ["Effort"]),
        ("blower", []),
    ],
)
def test_a_tool_has_only_the_gauges_that_mean_something(tool, labels):
    readings = readings_of(Tool(tool, "home", Pose(0, 0)), 0.5, 0, 5)
    assert [reading.label for reading in readings] == labels
    assert all(reading.colour != RED for reading in readings)


def test_trouble_shows_red():
    wreck = Tool("ride_on", "home", Pose(0, 0), wear=Wear(fuel=0.1, sharp=0.2, knocks=6))
    red = [reading.label for reading in readings_of(wreck, 1.1, 0.8, 5) if reading.colour == RED]
    assert red == ["Load", "Strain", "Fuel", "Blade", "Dents"]


@pytest.mark.parametrize("tool", TOOL_KINDS)
async def test_every_tool_has_its_hint(rig, tool):
    bought = [tool] if TOOL_KINDS[tool].sold else []
    rig.see(with_tool(on_the_job(rig.world, "colonel", *bought), tool, holder=0))
    rig.draw()
    assert hints_for(rig.world)[0] == ("Click Space", f"Hold to {TOOL_KINDS[tool].does}")


async def test_the_hints_make_way_while_the_work_goes_on(rig):
    rig.see(with_tool(rig.world, "petrol_mower", holder=0))
    corner = (0, 580, 260, 720)
    assert len(rig.picture().crop(corner).getcolors(9999)) > 1
    rig.front.steer(Intent(working=True), 0.01)
    assert len(rig.picture().crop(corner).getcolors(9999)) == 1


async def test_a_chores_bar_fills_as_its_minutes_go(rig):
    began_s = rig.world.clock.second
    chore = Chore(0, "home", ChoreKind.SHARPEN, "petrol_mower", began_s, began_s + 900)
    assert (doing(chore), minutes_left(chore, began_s + 61)) == ("Sharpening Harold's mower", 14)

    def green_after(seconds):
        rig.see(altered(rig.world, chores=(chore,), clock={"second": began_s + seconds}))
        bar = rig.picture()
        return sum(bar.getpixel((x, 467)) == (76, 154, 69) for x in range(470, 810))

    assert green_after(600) == pytest.approx(2 * green_after(300), rel=0.05)
    assert green_after(300) > 100


async def test_f_asks_for_a_store_run_only_with_cause_and_all_must_agree(gl_window, household):
    await household.start("Louis", "Mia")
    louis, mia, job = Rig(), Rig(), on_the_job(household.world, "higgins")
    louis.see(job)
    louis.do(Press.SKIP)
    assert not louis.take(VoteForStoreRun)
    louis.see(replace(with_tool(job, "petrol_mower", wear=Wear(fuel=0)), can_litres=0.0))
    louis.do(Press.SKIP)
    assert louis.take(VoteForStoreRun) == [VoteForStoreRun(0)]

    asked = altered(job, clock={"hurry": Hurry.STORE_RUN, "missing": (1,)})
    assert hurry_sign(asked) == "Waiting for Mia"
    mia.see(replace(asked, me=1))
    assert hurry_sign(mia.world) == "Louis would like to dash to the store"
    mia.do(Press.SKIP)
    assert mia.take(VoteForStoreRun) == [VoteForStoreRun(1)]

    lawn = mia.picture().getpixel((900, 600))
    mia.see(altered(mia.world, clock={"missing": (), "rate": 36}))
    assert sum(mia.picture().getpixel((900, 600))) < sum(lawn) / 2
    mia.front.steer(Intent(forward=1), 0.1)
    assert not mia.take(Move), "she is at the store"
