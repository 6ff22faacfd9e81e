"""The town keeps its hours, whatever the clock does."""

import pytest

from messages.clock import DayStarted
from messages.grandma import CallRang, VoicemailPlayed
from messages.siblings import Use
from messages.town import Tipped, WorldEvent
from messages.work import ClientSpoke
from rules.ground.geometry import Pose
from rules.script import SCRIPT
from rules.town.affairs import LEMONADE_TIP
from rules.town.calls import CHECK_IN_MINUTES, check_in
from rules.town.hours import PAPER_LANDS_MINUTE
from tests.stories.business.shortcuts import at_work, booked, paid_at_the_door, refused, sleep, tool

A_WHOLE_DAY = [
    ("sprinklers", 360),
    ("radio", 420),
    ("school_bus", 480),
    ("store_opens", 480),
    ("lunch", 720),
    ("school_out", 930),
    ("ice_cream_van", 960),
    ("windows_lit", 1200),
    ("windows_dark", 1320),
]
A_SUNDAY = [(name, 600 if name == "store_opens" else at) for name, at in A_WHOLE_DAY]
A_SUNDAY = [(name, at) for name, at in A_SUNDAY if "school" not in name]


async def happened(hands, day=1):
    events = (letter.message for letter in await hands.heard(WorldEvent))
    return [(event.name, event.minute) for event in events if event.day == day]


async def test_each_hour_is_kept_once_by_whoever_stays_up(household, louis):
    await household.until("23:00")
    assert await happened(louis) == A_WHOLE_DAY


async def test_a_night_that_rushes_by_loses_none_and_sunday_has_no_school(household, louis):
    await sleep(household, louis)
    assert await happened(louis) == A_WHOLE_DAY
    await household.quit_and_continue()
    await sleep(household, louis)
    assert await happened(louis, day=2) == A_SUNDAY


async def test_a_load_neither_repeats_an_hour_nor_loses_the_next(household, louis):
    await household.edit(clock={"minute": 719})
    await household.until("12:00")
    await louis.use("portrait")
    await louis.player.until_saved()
    assert await happened(louis) == [("lunch", 720)]
    await household.edit(clock={"minute": 720, "struck": True})
    await household.until("15:30")
    assert await happened(louis) == [("school_out", 930)]


async def test_whoever_passes_out_sleeps_through_the_morning(household, louis):
    await household.until("1:59")
    await household.next(DayStarted)
    await household.until("12:01")
    assert await happened(louis, day=2) == [("store_opens", 600), ("lunch", 720)]


async def test_the_store_is_locked_until_it_opens(household, louis):
    await louis.travel("store")
    await refused(household, "opens from 8:00", louis.use("door"))
    await refused(household, "opens from 8:00", louis.goto("blade_for_sale"))
    # Walking at it gets nobody in.
    await louis.legs.walk_to(Pose(0, 10.2))
    await refused(household, "in the way", louis.legs.stride(Pose(0, 13)))
    assert not louis.me.indoors
    await household.until("8:00")
    await louis.goto("blade_for_sale")
    assert louis.me.indoors


async def test_hank_shows_out_whoever_is_inside_at_closing_time(household):
    (louis,) = await household.start("Louis", clock={"minute": 17 * 60})
    await louis.travel("store")
    await louis.goto("blade_for_sale")
    await household.until("18:00")
    assert [letter.message.line for letter in await louis.heard(ClientSpoke)] == [
        SCRIPT.closing_time
    ]
    assert not louis.me.indoors
    await louis.travel("home")


@pytest.mark.parametrize("drinks", [True, False])
async def test_the_lemonade_is_a_tip_whether_or_not_it_is_drunk(household, drinks):
    louis = await at_work(
        household, "higgins", clock={"minute": 11 * 60}, work=booked("higgins", minute=480)
    )
    await household.until("12:10")
    before = household.money
    if drinks:
        await louis.use("lemonade")
        assert household.money == before + LEMONADE_TIP
        await refused(household, "no 'lemonade'", louis.use("lemonade"))
    await louis.mow(70)
    paid = await paid_at_the_door(louis)
    assert household.money == before + paid.pay + LEMONADE_TIP
    assert len(await louis.heard(Tipped)) == 1


async def test_a_load_does_not_bring_a_second_glass(household):
    louis, mia = await household.start(
        "Louis", "Mia", clock={"minute": 11 * 60}, work=booked("higgins", minute=480)
    )
    await mia.travel("higgins")
    await household.until("12:10")
    await mia.use("lemonade")
    await louis.use("portrait")
    await louis.player.until_saved()
    await household.quit_and_continue()
    await louis.travel("higgins")
    await household.until("12:59")
    assert "lemonade" not in [thing.name for thing in louis.legs.things()]


async def test_grandma_checks_in_around_seven_on_the_first_evening(household, louis):
    await household.until("18:40")
    await louis.heard(CallRang)
    await household.until("19:30")
    (call,) = [one for one in await louis.heard(CallRang) if one.message.caller == "grandma"]
    assert call.message.line in SCRIPT.check_ins and abs(call.minute - 19 * 60) <= 10


def test_after_that_she_rings_now_and_then():
    evenings = [
        [line for minute in CHECK_IN_MINUTES if (line := check_in(7, day, minute))]
        for day in range(2, 102)
    ]
    assert max(map(len, evenings)) == 1
    assert 30 < sum(map(len, evenings)) < 60


async def test_voicemail_plays_on_the_next_ride_one_at_a_time_and_once(household):
    left = [{"caller": who, "day": 1, "minute": 420, "line": who} for who in ("luna", "grandma")]
    (louis,) = await household.start("Louis", phone={"voicemail": left})
    await louis.travel("parkers")
    first, second = await louis.heard(VoicemailPlayed)
    assert (first.message.line, second.message.line) == ("luna", "grandma")
    assert second.minute - first.minute >= 4
    await louis.travel("home")
    assert not await louis.heard(VoicemailPlayed)
    assert len(household.world.phone.voicemail) == 2


async def test_the_watch_has_the_time_and_what_she_wants_next(household, louis):
    assert await louis.watch() == {"time": "7:00", "request": "Mrs. Higgins, 8:00. Leave by 7:45."}
    await household.until("7:50")
    assert "should have left" in (await louis.watch())["request"]
    await louis.ride("higgins")
    assert (await louis.watch())["request"].startswith("Mrs. Higgins: you get there at 8:")
    await louis.player.until_event("Arrived")
    there = await louis.watch()
    assert there["request"] == "Finish here. Then Mr. Parker, 12:30. Leave by 12:10."


async def test_whoever_is_out_before_the_paper_waits_for_it(household, louis):
    await louis.goto("paper")
    assert household.minute < PAPER_LANDS_MINUTE
    await refused(household, "Here it comes", louis.player.do(Use(0, "paper")))
    assert (await louis.use("paper"))["paper"]["day"] == 1
    assert household.minute == PAPER_LANDS_MINUTE


async def test_a_skipped_ride_keeps_the_voicemail_for_the_next(household):
    left = [{"caller": "luna", "day": 1, "minute": 420, "line": "Hello"}]
    (louis,) = await household.start("Louis", phone={"voicemail": left})
    await louis.ride("parkers")
    await louis.skip()
    await louis.player.until_event("Arrived")
    assert not await louis.heard(VoicemailPlayed)
    await louis.travel("home")
    assert len(await louis.heard(VoicemailPlayed)) == 1


async def test_nothing_is_put_down_through_the_locked_door(household):
    (louis,) = await household.start("Louis", clock={"minute": 18 * 60})
    await louis.travel("store")
    await louis.use("reel_mower")
    await louis.legs.walk_to(Pose(0, 10.5))
    await louis.drop()
    assert tool(household, "reel_mower").pose.y < 11
