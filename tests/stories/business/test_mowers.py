"""Load, stalls, fuel, blades, and the workbench."""

from itertools import pairwise

import pytest

from messages.clock import StoreRunEnded
from messages.home import ChoreDone
from messages.siblings import Move
from messages.tools import RanDry, Stalled
from rules.ground.geometry import Pose
from rules.ground.obstacles import obstacles_at
from tests.stories.business.shortcuts import (
    AFTERNOON,
    at_work,
    paid_at_the_door,
    refused,
    sleep,
    tool,
)

MOWER = "petrol_mower"


def worn(name=MOWER, can_litres=5, **wear):
    return {"wear": {name: wear}, "can_litres": can_litres}


async def plough(household, hands, mower=MOWER):
    """Straight across the jungle with no let-up. Returns the seconds that it took."""
    await hands.tidy()
    await hands.use(mower)
    await hands.legs.walk_to(Pose(-11.5, 7, 90))
    began_s = household.world.clock.played_s
    await hands.legs.stride(Pose(-4, 7, 90), working=True, enough=lambda: hands.player.tool.stalled)
    return household.world.clock.played_s - began_s


async def test_a_wet_jungle_stalls_the_engine_until_the_bar_is_squeezed_again(household, louis):
    await plough(household, louis)
    assert len(await louis.heard(Stalled)) == 1
    cut = household.cut("home")
    await louis.legs.stride(Pose(-5, 7, 90), working=True)
    assert household.cut("home") == cut
    await louis.legs.set_working(False)
    await louis.legs.stride(Pose(-5, 8, 90), working=True)
    assert household.cut("home") > cut


@pytest.mark.parametrize(
    ("mower", "start"), [(MOWER, {"clock": AFTERNOON}), ("reel_mower", {"clock": {"day": 1}})]
)
async def test_dry_grass_or_a_reel_mower_only_slows(household, mower, start):
    (louis,) = await household.start("Louis", **start)
    took_s = await plough(household, louis, mower)
    assert not await louis.heard(Stalled)
    assert took_s > 1.25 * 7.5 / louis.player.tool.kind.speed_m_s


async def test_each_dearer_mower_is_quicker(household):
    seconds = []
    for mower in ("reel_mower", MOWER, "battery_mower", "ride_on"):
        louis = await at_work(household, "higgins", "battery_mower", "van", "ride_on")
        await louis.tidy()
        await louis.use(mower)
        began_s = household.world.clock.played_s
        await louis.mow(50)
        seconds.append(household.world.clock.played_s - began_s)
    assert all(slow > 1.2 * quick for slow, quick in pairwise(seconds))


async def test_mow_refuels_from_the_can(household):
    louis = await at_work(household, "higgins", shed=worn(fuel=0.05))
    await louis.mow(20)
    assert len(await louis.heard(RanDry)) == 1
    assert (louis.player.tool.name, household.world.can_litres) == (MOWER, 4)


async def test_broke_and_out_of_fuel_there_is_the_reel_mower_and_a_tab(household):
    broke = {"purse": {"money": -100}, "shed": worn(fuel=0.02, can_litres=0)}
    louis = await at_work(household, "higgins", **broke)
    await louis.mow(15)
    assert louis.player.tool.name == "reel_mower"
    await louis.travel("store")
    await louis.buy("fuel")
    assert (household.money, household.world.can_litres) == (-120, 10)


async def test_a_battery_runs_flat_and_charges_overnight(household):
    flat = {"purse": {"owned": ["battery_mower"]}, "shed": worn("battery_mower", fuel=0.005)}
    (louis,) = await household.start("Louis", **flat)
    await louis.use("battery_mower")
    await louis.mow(5)
    assert (louis.player.tool.name, tool(household, "battery_mower").wear.fuel) == (MOWER, 0)
    await sleep(household, louis)
    assert tool(household, "battery_mower").wear.fuel == 1 > tool(household, MOWER).wear.fuel


async def test_a_dull_blade_tears_the_grass_and_the_client_says_so(household):
    louis = await at_work(household, "higgins", shed=worn(sharp=0.3))
    await louis.mow(100)
    paid = await paid_at_the_door(louis)
    assert (paid.grade, paid.remarks) == ("A", ("A dull blade tore the grass.",))
    assert tool(household, MOWER).wear.sharp < 0.15


async def test_the_workbench_repairs_then_sharpens_and_each_takes_its_minutes(household):
    (louis,) = await household.start("Louis", shed=worn(sharp=0.2, knocks=6))
    for kind, minutes in (("repair", 20), ("sharpen", 15)):
        await louis.use("workbench")
        began = household.minute
        done = await louis.player.until_event("ChoreDone")
        assert done.message.chore.kind == kind
        assert done.minute - began == pytest.approx(minutes)
    wear = tool(household, MOWER).wear
    assert (wear.damaged, wear.sharp, wear.steel) == (False, 0.88, 0.88)
    await refused(household, "No mower here wants", louis.use("workbench"))


async def test_a_chore_moves_nobody_elses_clock_and_is_undone_by_walking_off(household):
    louis, mia = await household.start("Louis", "Mia", shed=worn(sharp=0.2))
    await mia.goto("workbench")
    await louis.use("workbench")
    assert household.world.clock.rate == 1
    await refused(household, "Louis is seeing to that", mia.use("workbench"))
    await louis.goto("car")
    await household.pass_time(game_minutes=20)
    assert not await louis.heard(ChoreDone)
    assert tool(household, MOWER).wear.sharp == 0.2


async def test_the_store_run_needs_everyone_and_takes_45_minutes(household):
    needy = worn(sharp=0.2, can_litres=0)
    louis, mia = await at_work(household, "higgins", names=("Louis", "Mia"), shed=needy)
    await louis.dash()
    await household.pass_time(game_minutes=5)
    assert (household.world.clock.missing, household.world.clock.rate) == ((1,), 1)
    await mia.dash()
    left, left_s = household.minute, household.world.clock.played_s
    back = await louis.player.until_event(StoreRunEnded.__name__)
    assert back.minute - left == pytest.approx(45)
    assert household.world.clock.played_s - left_s < 5
    assert (household.money, household.world.can_litres) == (40 - 20 - 15, 10)
    assert (tool(household, MOWER).wear.sharp, household.world.work.running) == (1, ("higgins",))
    await refused(household, "nothing to fetch", louis.dash())


async def test_there_is_no_store_run_without_a_job_or_after_closing(household, louis):
    await household.until("9:00")
    await refused(household, "middle of a job", louis.dash())
    await louis.travel("higgins")
    await household.until("18:00")
    await refused(household, "store is closed", louis.dash())


async def test_wear_and_fuel_are_saved(household, louis):
    await louis.mow(10)
    await louis.use("portrait")
    before = tool(household, MOWER).wear
    await household.quit_and_continue()
    assert tool(household, MOWER).wear == before
    assert before.fuel < 1 > before.sharp


async def test_stuck_finds_room_for_the_mower_too_even_while_paused(household, louis):
    await louis.use(MOWER)
    await louis.legs.walk_to(Pose(-11.9, 0.6, 0))
    await louis.player.do(Move(0, Pose(-11.9, 0.6, 225), 0, False, louis.me.placed))
    await louis.pause()
    await louis.stuck()
    free, pose = obstacles_at("home", ("car",)), louis.me.pose
    assert free.fits(pose.point, 0.6) and free.fits(pose.ahead(1.4), 0.6)
    assert louis.player.tool.name == MOWER
