"""A guest is a full player, beside the host or across town."""

import pytest
import trio

from actors.console.player import CannotError
from messages.clock import Cuckoo, DayStarted
from messages.grandma import PortraitSpoke
from messages.lawns import LawnView
from messages.ride import Arrived, AskForRide
from messages.saves import Saved
from messages.siblings import Move
from messages.work import JobPaid
from rules.grass.lawn import Stroke
from rules.ground.geometry import Pose
from rules.saving import GUEST_GREETINGS
from tests.together.town import agreed, together

SLOW = {"delay_s": 0.15, "jitter_s": 0.04}


async def test_a_guests_clock_keeps_within_a_tenth_of_a_second_and_never_runs_back(
    town, autojump_clock
):
    louis, mia = await town.game("Louis", "Mia", **SLOW)
    seconds = []
    for _ in range(600):
        await trio.sleep(0.05)
        seconds.append(mia.player.world.clock.second)
        assert abs(seconds[-1] - louis.player.world.clock.second) <= 3
    assert seconds == sorted(seconds)


async def test_online_never_pauses_and_a_host_alone_does(town, autojump_clock):
    (louis,), mia = await town.game("Louis"), town.machine()
    await louis.pause()
    assert louis.player.world.clock.paused
    await mia.join(town.invite)
    await louis.pause()
    await mia.pause()
    before = louis.household.minute
    await trio.sleep(10)
    assert louis.household.minute == pytest.approx(before + 5, abs=0.1)
    await agreed(louis, mia)


async def test_all_hear_the_same_line_and_the_same_cuckoo_and_see_the_same_save(
    town, autojump_clock
):
    louis, mia = await town.game("Louis", "Mia", **SLOW)
    await mia.use("portrait")
    assert louis.player.world.gaze.watching == mia.player.world.gaze.watching == (1,)
    await louis.until("8:01")
    heard = [
        [(h.message, h.minute) for h in await hands.heard(PortraitSpoke | Saved | Cuckoo)][-3:]
        for hands in (louis, mia)
    ]
    assert heard[0] == heard[1]
    assert [type(message) for message, _ in heard[0]] == [PortraitSpoke, Saved, Cuckoo]


async def test_a_guest_cannot_fill_the_disk_by_greeting(town, autojump_clock):
    _, mia = await town.game("Louis", "Mia")
    await mia.goto("portrait")
    with pytest.raises(CannotError, match="Give her a minute"):
        for _ in range(GUEST_GREETINGS + 2):
            await mia.use("portrait")


async def test_a_guests_own_step_and_cut_show_before_the_host_has_heard(town, autojump_clock):
    louis, mia = await town.game("Louis", "Mia", **SLOW)
    await mia.mow(1)
    await mia.legs.walk_to(Pose(-8, 5, 90))
    await trio.sleep(1)
    before = mia.household.cut("home")
    mia.line.stall(3)
    await mia.legs.stride(Pose(-6, 5, 90), working=True)
    assert mia.me.pose.x == pytest.approx(-6)
    assert mia.household.cut("home") > before == louis.household.cut("home")
    await trio.sleep(3)
    await agreed(louis, mia)
    assert louis.household.cut("home") > before


async def test_an_honest_guest_mows_on_through_a_ten_second_stall(town, autojump_clock):
    louis, mia = await town.game("Louis", "Mia", **SLOW)
    await mia.mow(1)
    placed = mia.me.placed
    mia.line.stall(10)
    await mia.mow(12)
    await agreed(louis, mia)
    assert mia.me.placed == placed
    assert louis.household.cut("home") >= 0.12


async def test_an_impossible_move_is_corrected(town, autojump_clock):
    louis, mia = await town.game("Louis", "Mia", **SLOW)
    was = mia.me.pose
    await mia.player.do(Move(1, Pose(0, -6), 0, False, mia.me.placed))
    assert mia.me.pose == was == louis.player.world.siblings[1].pose


async def test_a_lawn_that_has_gone_astray_is_sent_again(town, autojump_clock):
    louis, mia = await town.game("Louis", "Mia")
    replica = next(d.actor for d in mia.household.engine.router.desks if d.name == "Replica")
    replica._agreed.stroke(Stroke("petrol_mower", -800, 500, 300, 0, 1))
    await trio.sleep(4)
    await mia.goto("bench")
    lawn: LawnView = mia.player.world.lawns["home"]
    assert lawn.cut > 0
    await trio.sleep(12)
    await agreed(louis, mia)


async def test_they_ride_mow_knock_and_sleep_together(town, autojump_clock):
    dry = {"clock": {"minute": 13 * 60}, "purse": {"owned": ["battery_mower"]}}
    louis, mia = players = await town.game("Louis", "Mia", parts=dry, **SLOW)
    await together(*((hands.ride, "higgins") for hands in players))
    await mia.skip()
    assert mia.player.world.clock.missing == (0,)
    await louis.skip()
    arrivals = [(await hands.player.until_event("Arrived")) for hands in players]
    assert arrivals[0].minute == arrivals[1].minute
    assert arrivals[0].message == Arrived("car", "higgins", arrivals[1].message.riders)
    await together(*((hands.mow, 64) for hands in players))
    await agreed(louis, mia)
    await together(*((hands.use, "door") for hands in players))
    await agreed(louis, mia)
    (paid,) = await louis.heard(JobPaid)
    assert mia.player.world.purse.money == 40 + paid.message.pay
    await together(*((hands.travel, "home") for hands in players))
    await together(*((hands.use, "bed") for hands in players))
    assert (await mia.household.next(DayStarted)).day == 2
    await agreed(louis, mia)


async def test_a_save_while_a_guest_works_across_town_keeps_that_job_not_started(
    town, autojump_clock
):
    louis, mia = await town.game("Louis", "Mia", **SLOW)
    await mia.travel("higgins")
    await mia.until("8:01")
    await mia.mow(5)
    await agreed(louis, mia)
    assert (louis.me.place, (await mia.state())["job"]["client"]) == ("home", "higgins")
    await louis.use("portrait")
    await louis.player.until_saved()
    assert louis.household.cut("higgins") >= 0.05
    await louis.household.quit_and_continue()
    await louis.open()
    await trio.sleep(1)
    await mia.join(str(louis.line.address))
    assert (mia.me.name, mia.me.place) == ("Mia", "home")
    await louis.travel("higgins")
    assert louis.household.cut("higgins") == 0


async def test_a_latecomer_comes_in_mid_ride_and_mid_job(town, autojump_clock):
    (louis,), mia, theo = await town.game("Louis"), town.machine(), town.machine(**SLOW)
    await louis.ride("higgins")
    await louis.skip()
    await mia.join(town.invite)
    assert (mia.me.place, louis.player.world.clock.missing) == ("ride", (1,))
    await mia.player.until_event("Arrived")
    await louis.mow(4)
    await together((louis.mow, 8), (theo.join, town.invite))
    await theo.mow(9)
    await agreed(louis, mia, theo)


@pytest.mark.parametrize("how", ["leaves", "is cut off", "falls silent"])
async def test_the_night_goes_ahead_when_the_one_still_up_is_gone(town, autojump_clock, how):
    louis, mia, theo = await town.game("Louis", "Mia", "Theo")
    await theo.use("petrol_mower")
    await together((louis.use, "bed"), (mia.use, "bed"))
    await trio.sleep(5)
    assert (louis.household.day, mia.player.world.clock.missing) == (1, (2,))
    if how == "falls silent":
        theo.line.stall(1000)
    else:
        await (theo.leave() if how == "leaves" else theo.line.cut())
    await trio.sleep(26)
    assert mia.household.day == 2
    assert not theo.player.playing
    assert all(tool.holder is None for tool in mia.player.world.tools)


@pytest.mark.parametrize("early_s", [0.05, 0.4, 0.7, 1.0])
async def test_two_oclock_finds_one_arriving_and_one_joining_and_all_wake_at_nine(
    town, autojump_clock, early_s
):
    (louis,) = await town.game("Louis", parts={"purse": {"owned": ["van"]}})
    mia, theo = town.machine(), town.machine(**SLOW)
    clock = next(d.actor for d in louis.household.engine.router.desks if d.name == "Clock")
    clock._second = 25 * 3600
    await mia.join(town.invite)
    await mia.goto("van")
    await louis.until("1:39")
    await mia.player.do(AskForRide(1, "higgins", "van"))
    await louis.until("1:59")
    assert mia.me.place == "ride"
    await trio.sleep(2 - early_s)
    await theo.join(town.invite)
    await trio.sleep(3)
    for hands in (louis, mia, theo):
        state = await hands.state()
        assert (state["day"], int(state["minute"]) // 10, state["place"]) == (2, 54, "home")
    await together(*((hands.goto, "portrait") for hands in (louis, mia, theo)))
    await agreed(louis, mia, theo)
