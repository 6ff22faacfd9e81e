"""Calls, the computer, the calendar, the paper and the week."""

import pytest

from messages.clock import DayStarted
from messages.grandma import CallRang
from messages.purse import BillsPaid
from messages.work import Book, ClientSpoke, JobMoved
from rules.ground.places import CLIENTS
from tests.stories.business.shortcuts import (
    at_work,
    booked,
    paid_at_the_door,
    refused,
    sleep,
)

FAMOUS = {"reputation": 100, "bookings": []}


def asking(*clients, day=1):
    return {"bookings": [], "enquiries": [{"client": client, "day": day} for client in clients]}


async def callers(hands):
    """The clients among them."""
    rang = (letter.message.caller for letter in await hands.heard(CallRang))
    return [caller for caller in rang if caller != "grandma"]


async def test_only_clients_who_think_well_enough_of_the_company_ring(household, louis):
    await household.until("23:00")
    assert sorted(await callers(louis)) == ["luna", "okafors"]


async def test_at_most_three_ring_a_day_even_across_a_load(household):
    (louis,) = await household.start("Louis", work=FAMOUS)
    first = await household.next(CallRang)
    await louis.use("portrait")
    await household.quit_and_continue()
    await household.until("23:00")
    assert [first.caller, *await callers(louis)] == ["bowling", "diazes", "bells"]


async def test_the_head_torch_brings_night_clients_who_book_only_the_night(household):
    (louis,) = await household.start("Louis", work=FAMOUS, purse={"owned": ["head_torch"]})
    await household.until("19:00")
    night = (await callers(louis))[1]
    assert CLIENTS[night].night
    await refused(household, "can be booked for 21:30", louis.book(night, "12:30"))
    assert await louis.book(night) == {"day": 1, "minute": 21 * 60 + 30}


async def test_the_mansion_rings_once_there_is_a_ride_on(household):
    await household.start("Louis", work=FAMOUS, purse={"owned": ["van", "ride_on"]})
    assert (await household.next(CallRang)).caller == "mansion"


async def test_looking_in_early_does_not_make_a_late_return_punctual(household, louis):
    for place in ("parkers", "home"):
        await louis.travel(place)
    await household.until("14:00")
    await louis.travel("parkers")
    assert household.world.work.bookings[-1].late


async def test_a_call_during_work_or_sleep_becomes_voicemail(household, louis):
    await louis.use("bed")
    assert (await household.next(CallRang)).missed
    await household.next(DayStarted)
    await household.quit_and_continue()
    computer = (await louis.use("computer"))["computer"]
    callers = [voicemail["caller"] for voicemail in computer["voicemail"]]
    assert callers == [*(enquiry["client"] for enquiry in computer["enquiries"]), "grandma"]
    assert len(callers) > 1


async def test_an_impossible_booking_is_refused_with_its_reason(household):
    (louis,) = await household.start("Louis", work=asking("luna", "okafors"))
    await louis.book("luna", "12:30")
    await louis.goto("computer")
    for reason, client, day, minute in (
        ("taken, by Luna", "okafors", 1, 750),
        ("already booked", "luna", 2, 750),
        ("no call has come", "mansion", 2, 750),
        ("no client called", "store", 2, 750),
        ("On Sundays .* 12:30 or 16:30", "okafors", 2, 480),
        ("has gone by", "okafors", 1, 60),
        ("calendar ends on day 7", "okafors", 8, 750),
    ):
        await refused(household, reason, louis.player.do(Book(0, client, day, minute)))
    await louis.goto("bed")
    await refused(household, "at a computer", louis.player.do(Book(0, "okafors", 2, 750)))
    await refused(household, "DAY must be", louis.book("okafors", "8:00", "someday"))
    assert await louis.book(" Okafors ", "8:00", "MONDAY") == {"day": 3, "minute": 480}


async def test_siblings_with_a_van_can_take_two_jobs_at_once(household):
    start = {"work": asking("luna", "okafors", "bells"), "purse": {"owned": ["van"]}}
    louis, mia = await household.start("Louis", "Mia", **start)
    await louis.book("luna", "12:30")
    await mia.book("okafors", "12:30")
    await refused(household, "is taken", mia.book("bells", "12:30"))


async def test_a_cancelled_client_waits_and_then_gives_up(household):
    (louis,) = await household.start("Louis", work=asking("mansion"))
    await louis.book("mansion", "12:30")
    await louis.cancel("mansion")
    waiting = []
    for _ in range(4):
        await sleep(household, louis)
        waiting.append(any(asked.client == "mansion" for asked in household.world.work.enquiries))
    assert waiting == [True, True, True, False]


async def test_a_client_who_rang_is_no_job_until_booked(household):
    louis = await at_work(household, "luna", work=asking("luna"))
    await louis.use("door")
    assert "computer" in (await household.next(ClientSpoke)).line


@pytest.mark.parametrize(("turns_up", "reputation"), [(True, 30), (False, 25)])
async def test_an_unpaid_job_moves_to_the_next_free_slot(household, turns_up, reputation):
    job = {"bookings": [{"client": "higgins", "minute": 480}]}
    (louis,) = await household.start("Louis", work=job)
    if turns_up:
        await louis.travel("higgins")
    moved = await household.next(JobMoved)
    assert (moved.booking.slot, moved.booking.late) == ((2, 750), None)
    assert household.world.work.reputation == reputation


async def test_a_client_rings_again_once_the_lawn_is_long(household):
    served = {"reputation": 10, "bookings": [], "served": dict.fromkeys(CLIENTS, 1)}
    (louis,) = await household.start("Louis", work=served)
    await sleep(household, louis, nights=2)
    assert not await callers(louis)
    while (call := await household.next(CallRang)).caller == "grandma":
        pass
    assert (household.day, call.line) == (3, CLIENTS[call.caller].lines["again"])


@pytest.mark.parametrize(("difficulty", "bills"), [("stroll", 30), ("pro", 60), ("harold", 120)])
async def test_bills_come_every_third_morning_and_debt_ends_nothing(household, difficulty, bills):
    (louis,) = await household.start("Louis", difficulty=difficulty)
    days = [day["day"] for day in (await louis.use("calendar"))["calendar"]["days"] if day["bills"]]
    await sleep(household, louis, nights=6)
    assert days == [letter.day for letter in await louis.heard(BillsPaid)] == [4, 7]
    assert household.money == 40 - 2 * bills


async def test_the_forecast_is_true(household, louis):
    tomorrow = (await louis.use("paper"))["paper"]["tomorrow"]
    await sleep(household, louis)
    for period in tomorrow:
        await household.until(f"{period['minute'] // 60 + 1}:30")
        state = await louis.state()
        assert state["weather"] == period["weather"]
        assert state["temperature_c"] == pytest.approx(period["temperature_c"], abs=0.55)


@pytest.mark.parametrize("thing", ["paper", "calendar", "computer", "album"])
async def test_reading_pauses_a_game_only_alone(household, thing):
    louis, mia = await household.start("Louis", "Mia")
    await louis.use(thing)
    assert not household.world.clock.paused
    await mia.disconnect()
    minute = household.minute
    await louis.wait("10")
    assert (household.world.clock.paused, household.minute) == (True, minute)
    await louis.goto("bed")
    assert household.minute > minute


async def test_sunday_is_quiet_until_noon_and_monday_rings_early(household):
    minutes = []
    for day in (2, 3):
        (louis,) = await household.start("Louis", clock={"day": day}, work=FAMOUS)
        await household.until("20:00")
        minutes.append([letter.minute for letter in await louis.heard(CallRang)])
    assert min(minutes[0]) >= 12 * 60 and max(minutes[1]) < 9 * 60


@pytest.mark.parametrize(("day", "tip", "gain"), [(1, 0, 5), (6, 0, 10), (7, 7, 5)])
async def test_thursday_talks_and_friday_tips(household, day, tip, gain):
    start = {"clock": {"day": day, "minute": 13 * 60}, "work": booked("higgins", day)}
    louis = await at_work(household, "higgins", "blower", **start)
    await louis.mow(100)
    await louis.blow()
    paid = await paid_at_the_door(louis)
    assert (paid.grade, paid.pay, paid.tip, paid.reputation_change) == ("S", 94 + tip, tip, gain)
