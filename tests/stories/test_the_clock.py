"""One clock always runs, and the day ends in bed or on the floor."""

import pytest

from actors.console.player import CannotError
from messages.clock import Cuckoo, DayStarted, Hurry, PassedOut
from messages.grandma import CallRang
from messages.saves import Saved
from messages.siblings import Thought
from messages.work import JobPaid
from rules.ground.places import PLACES
from rules.ground.walking import Posture
from rules.saving import SavePoint
from rules.town.affairs import LEMONADE_TIP


async def test_a_full_day_plays_from_seven_to_bed(household, louis):
    assert (household.day, household.minute) == (1, 7 * 60)
    for client in ("higgins", "parkers"):
        await louis.travel(client)
        await louis.mow(100)
        await louis.use("door")
    await louis.travel("home")
    await louis.mow(50)
    await household.until("21:00")
    await louis.use("bed")
    woke = await household.next(DayStarted)
    assert (woke.day, woke.minute, woke.passed_out) == (2, 7 * 60, False)
    paid = [letter.message.pay for letter in await louis.heard(JobPaid)]
    assert len(paid) == 2
    assert household.world.purse.money == 40 + sum(paid) + LEMONADE_TIP

    stripes = household.world.lawns["home"].bands
    await household.quit_and_continue()
    assert (household.day, household.minute) == (2, 7 * 60)
    assert household.world.lawns["home"].bands == stripes
    assert household.cut("home") >= 0.5


async def test_a_game_minute_is_two_seconds_everywhere(household, louis):
    async def minutes_in_ten_seconds():
        before = household.minute
        await louis.wait("10")
        return household.minute - before

    assert await minutes_in_ten_seconds() == pytest.approx(5)
    await louis.ride("higgins")
    assert await minutes_in_ten_seconds() == pytest.approx(5)
    await household.until("8:10")
    assert household.world.work.running == ("higgins",)
    assert await minutes_in_ten_seconds() == pytest.approx(5)


async def test_a_sibling_alone_can_pause(household, louis):
    await louis.pause()
    await louis.wait("60")
    assert household.minute == 7 * 60
    with pytest.raises(CannotError, match="paused"):
        await louis.use("portrait")
    await louis.resume()
    await louis.wait("2")
    assert household.minute == 7 * 60 + 1


async def test_with_company_nothing_pauses(household):
    louis, mia = await household.start("Louis", "Mia")
    await louis.pause()
    await mia.wait("2")
    assert household.minute == 7 * 60 + 1
    await mia.disconnect()
    await louis.pause()
    assert household.world.clock.paused
    await mia.connect()
    assert not household.world.clock.paused


async def test_the_cuckoo_calls_each_hour_once_to_those_in_the_house(household):
    louis, mia = await household.start("Louis", "Mia")
    await mia.goto("bench")
    await household.until("13:00")
    calls = [(letter.minute, letter.message.calls) for letter in await louis.heard(Cuckoo)]
    assert calls == [(hour * 60, (hour - 1) % 12 + 1) for hour in range(7, 14)]
    assert await mia.heard(Cuckoo) == []


async def test_the_bench_waits_until_eight(household, louis):
    await louis.use("bench")
    await louis.wait("2.6")
    assert 8 * 60 <= household.minute < 8 * 60 + 1
    assert louis.me.posture is Posture.STANDING


async def test_after_eight_the_bench_is_only_a_bench(household, louis):
    await household.until("8:00")
    await louis.use("bench")
    assert (louis.me.posture, household.world.clock.rate) == (Posture.ON_BENCH, 1)


@pytest.mark.parametrize(("bedtime", "thinks"), [("7:01", 1), ("19:50", 1), ("20:00", 0)])
async def test_morning_comes_within_five_seconds_of_any_bedtime(household, louis, bedtime, thinks):
    await household.until(bedtime)
    await louis.use("bed")
    await louis.wait("5")
    assert household.day == 2
    assert household.minute < 7 * 60 + 2
    assert louis.me.posture is Posture.STANDING
    lines = [letter.message.line for letter in await louis.heard(Thought)]
    assert lines == ["Early night. Beauty sleep is an investment."] * thinks


async def test_getting_straight_up_again_loses_no_time(household, louis):
    await louis.use("bed")
    await louis.wait("0.8")
    await louis.use("bed")
    await louis.wait("5")
    assert (household.day, int(household.minute)) == (1, 7 * 60 + 2)


async def test_the_night_waits_for_every_sibling(household):
    louis, mia = await household.start("Louis", "Mia")
    await louis.use("bed")
    await household.pass_time(game_minutes=30)
    clock = household.world.clock
    assert (clock.day, clock.rate, clock.hurry, clock.missing) == (1, 1, Hurry.NIGHT, (1,))
    await mia.use("bed")
    woke = await household.next(DayStarted)
    assert (woke.day, woke.minute) == (2, 7 * 60)


async def test_a_sibling_who_has_gone_does_not_block_the_night(household):
    louis, mia = await household.start("Louis", "Mia")
    await louis.use("bed")
    await mia.disconnect()
    await louis.wait("5")
    assert household.day == 2


@pytest.mark.parametrize(
    ("drops_at", "wakes_on"), [("portrait", "sofa"), ("trimmer", "sofa"), ("bench", "lawn")]
)
async def test_at_two_you_pass_out_and_grandma_hears_of_it(household, louis, drops_at, wakes_on):
    await louis.goto(drops_at)
    passed_out = await louis.player.until_event("PassedOut")
    assert (passed_out.day, passed_out.minute) == (1, 26 * 60)
    assert (household.day, household.minute, household.world.purse.money) == (2, 9 * 60, 40)
    assert louis.me.pose == PLACES["home"].spots[wakes_on]
    assert (await household.next(Saved)).reason is SavePoint.BED

    await household.quit_and_continue()
    assert louis.me.pose == PLACES["home"].spots[wakes_on]
    await household.until("12:00")
    ((call, minute),) = [(letter.message, letter.minute) for letter in await louis.heard(CallRang)]
    assert (call.caller, minute) == ("grandma", 9 * 60 + 5)
    assert "slept on my LAWN" in call.line


async def test_only_those_still_up_pass_out(household):
    louis, _ = await household.start("Louis", "Mia")
    await louis.use("bed")
    assert (await household.next(PassedOut)).siblings == (1,)
    assert household.minute == 9 * 60
    assert louis.me.pose == PLACES["home"].fixture("bed", 0).stand


async def test_passing_out_at_a_job_brings_you_home_and_keeps_the_work(household, louis):
    await louis.travel("higgins")
    await louis.mow(40)
    await household.next(PassedOut)
    await household.quit_and_continue()
    assert louis.me.place == "home"
    assert {tool.place for tool in household.world.tools} == {"home"}
    assert household.cut("higgins") >= 0.4
    assert [(b.client, b.late) for b in household.world.work.bookings] == [
        ("higgins", None),
        ("parkers", None),
    ]


async def test_a_game_left_running_does_not_save(household, louis):
    await louis.heard(Saved)
    await household.next(PassedOut)
    await household.next(PassedOut)
    assert household.day == 3
    assert await louis.heard(Saved) == []


async def test_a_load_neither_loses_nor_repeats_the_cuckoo(household, louis):
    await louis.use("bed")
    await household.next(DayStarted)
    await household.quit_and_continue()
    assert [letter.minute for letter in await louis.heard(Cuckoo)] == [7 * 60]

    await louis.goto("portrait")
    await household.until("8:00")
    await louis.use("portrait")
    await household.quit_and_continue()
    assert household.minute == 8 * 60
    await household.pass_time(game_minutes=5)
    assert await louis.heard(Cuckoo) == []
