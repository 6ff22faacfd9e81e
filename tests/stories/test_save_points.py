"""Bed, a paid job and the portrait save. Nothing else does."""

import itertools

from messages.clock import DayStarted
from messages.grandma import PortraitSpoke
from messages.saves import Saved
from messages.work import JobPaid
from rules.saving import SavePoint


async def test_the_portrait_saves_and_loads_in_front_of_her(household, louis):
    await household.until("10:17")
    await louis.use("portrait")
    saved = await household.next(Saved)
    assert (saved.reason, saved.minute) == (SavePoint.PORTRAIT, household.minute)
    await louis.mow(10)
    await household.quit_and_continue()
    state = await louis.state()
    assert (household.minute, state["near"], state["lawn"]["cut"]) == (saved.minute, "portrait", 0)


async def test_a_paid_job_saves_and_loads_at_the_door(household, louis):
    await louis.travel("higgins")
    await louis.mow(80)
    await louis.use("door")
    paid, saved = await household.next(JobPaid), await household.next(Saved)
    before = await louis.state()
    await household.quit_and_continue()
    after = await louis.state()
    assert (saved.reason, after["money"], after["job"]) == (SavePoint.JOB, 40 + paid.pay, None)
    for key in ("place", "minute", "near", "lawn", "bookings"):
        assert after[key] == before[key]
    await louis.travel("parkers")
    await louis.mow(5)


async def test_bed_saves_and_loads_in_the_new_morning(household, louis):
    await louis.use("bed")
    await household.next(DayStarted)
    saved = await household.next(Saved)
    assert (saved.reason, saved.day, saved.minute) == (SavePoint.BED, 2, 7 * 60)
    await household.until("11:00")
    await household.quit_and_continue()
    state = await louis.state()
    assert (state["day"], state["minute"], state["near"]) == (2, 7 * 60, "bed")
    assert not state["siblings"][0]["in_bed"]


async def test_quitting_mid_job_loads_at_the_portrait_with_the_job_not_started(household, louis):
    await louis.use("portrait")
    await louis.travel("higgins")
    await louis.mow(50)
    await household.quit_and_continue()
    state = await louis.state()
    assert (state["place"], state["near"], household.cut("higgins")) == ("home", "portrait", 0)
    assert state["bookings"][0] == {
        "client": "higgins",
        "minute": 480,
        "late": None,
        "day": 1,
        "mishaps": (),
    }


async def test_nothing_is_written_between_save_points(household, louis):
    operations = []
    household.disk.fault = lambda operation, path: operations.append(operation)
    await louis.mow(10)
    await louis.travel("higgins")
    await louis.mow(30)
    await louis.use("door")
    await louis.pause()
    assert operations == []


async def test_her_line_is_never_the_same_twice_running_even_across_a_load(household, louis):
    lines = []
    for _ in range(40):
        await louis.use("portrait")
        lines.append((await household.next(PortraitSpoke)).line)
        await household.quit_and_continue()
    assert all(first != second for first, second in itertools.pairwise(lines))
    assert len(set(lines)) >= 10


async def test_her_eyes_follow_the_nearest_sibling_and_the_house_hears_her(household):
    louis, mia = await household.start("Louis", "Mia")
    await louis.goto("portrait")
    assert household.world.gaze.watching == (0,)
    await louis.goto("bench")
    assert household.world.gaze.watching == (1,)
    await mia.use("portrait")
    assert len(await mia.heard(PortraitSpoke)) == 1
    assert [type(letter.message) for letter in await louis.heard(PortraitSpoke | Saved)][-1:] == [
        Saved
    ]
    await mia.goto("car")
    assert household.world.gaze.watching == ()
