"""Mow, knock, be graded, be paid. Lawns remember and regrow."""

import pytest

from messages.clock import DayStarted
from messages.saves import Saved
from messages.work import ClientSpoke, JobPaid


async def test_mowing_stops_within_two_points_of_any_share(household, louis):
    await louis.travel("parkers")
    for percent in (1, 37, 60, 85, 96, 100):
        await louis.mow(percent)
        assert percent <= household.cut("parkers") * 100 <= percent + 2


@pytest.mark.parametrize(("percent", "grade", "pay"), [(100, "A", 84), (65, "C", 52)])
async def test_the_pay_follows_the_grade(household, louis, percent, grade, pay):
    await louis.travel("higgins")
    await louis.mow(percent)
    await louis.use("door")
    paid = await household.next(JobPaid)
    assert (paid.client, paid.grade, paid.pay) == ("higgins", grade, pay)
    assert household.world.purse.money == 40 + pay


async def test_under_sixty_percent_the_client_sends_you_back(household, louis):
    await louis.travel("higgins")
    await louis.mow(55)
    await louis.use("door")
    assert "Back you go" in (await household.next(ClientSpoke)).line
    assert (household.world.purse.money, household.world.work.running) == (40, ("higgins",))


async def test_two_knocks_are_one_pay_and_one_save(household):
    louis, mia = await household.start("Louis", "Mia")
    await louis.ride("higgins")
    await mia.travel("higgins")
    await louis.mow(70)
    await mia.goto("door")
    await louis.heard(Saved)
    await louis.use("door")
    await mia.use("door")
    heard = await louis.heard(JobPaid | Saved)
    assert [type(letter.message) for letter in heard] == [JobPaid, Saved]


async def test_an_early_job_starts_at_its_booked_time(household, louis):
    await louis.travel("higgins")
    await household.until("7:59")
    assert household.world.work.running == ()
    await household.until("8:00")
    assert household.world.work.running == ("higgins",)


@pytest.mark.parametrize(
    ("leaves", "late", "reputation"), [("8:00", False, 30), ("8:15", True, 26)]
)
async def test_lateness_is_judged_on_arrival(household, louis, leaves, late, reputation):
    await household.until(leaves)
    await louis.travel("higgins")
    await louis.mow(80)
    await louis.use("door")
    paid = await household.next(JobPaid)
    assert (paid.late, paid.pay, household.world.work.reputation) == (late, 52, reputation)


async def test_a_lawn_remembers_and_grows_back_once_we_have_touched_it(household, louis):
    await louis.travel("higgins")
    await louis.mow(100)
    await louis.travel("parkers")
    await louis.travel("home")
    untouched, mornings = household.world.lawns["parkers"], []
    for _ in range(2):
        await louis.use("bed")
        await household.next(DayStarted)
        mornings.append(household.cut("higgins"))
    assert (mornings, household.world.lawns["parkers"]) == ([1.0, 0.0], untouched)
