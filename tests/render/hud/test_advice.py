"""Grandma's note always knows a next step."""

import pytest
from msgspec.structs import replace

from messages.home import LoadEverything
from messages.town import Complaint
from render.hud.advice.next_step import advice_for
from rules.business.bookings import NIGHT_SLOT, Booking, Enquiry
from rules.business.wares import WARES
from rules.grass.lawn import CLUMP, CROSSED, ROLLED
from rules.grass.tools import Wear
from rules.ground.geometry import Pose
from rules.ground.places import HOMES, PLACES
from rules.home.household import Print
from tests.render.hud.worlds import altered, at, at_time, on_the_job, with_lawn, with_tool

COTTAGE_PRICE = WARES["cottage"].price


def note(world):
    advice = advice_for(world)
    return f"{advice.words} {advice.postscript}"


def leads_to(world, fixture):
    place = PLACES[world.siblings[world.me].place]
    return advice_for(world).goal.stand == place.fixture(fixture, world.me).stand.point


@pytest.fixture
def world(household, louis):
    return household.world


@pytest.fixture
def day_off(world):
    return at_time(altered(world, work={"bookings": (), "served": (("higgins", 1),)}), 16)


async def test_the_note_leads_through_the_first_job(household, louis):
    def says(words):
        return words in note(household.world)

    assert says("Mrs. Higgins at 8:00. Go to my car, and load everything.")
    assert says(f"Harold's cottage back. Only ${COTTAGE_PRICE:,}")
    await louis.goto("car")
    await louis.player.do(LoadEverything(0, "car"))
    await household.pass_time(game_minutes=4)
    assert says("Get in the car")
    await louis.travel("higgins")
    assert says("pick up little")
    await louis.tidy()
    assert says("No engines until 8:00: the neighbours! Take your reel mower")
    await household.until("8:00")
    assert says("Take Harold's mower")
    await louis.mow(50)
    assert says("stripes")
    await louis.mow(96)
    assert says("edges")
    await louis.mow(100)
    assert says("knock")
    await louis.use("door")
    assert says(f"${COTTAGE_PRICE - household.money:,} to go")


async def test_the_best_mower_is_the_biggest_that_suits(world):
    gear = "battery_mower", "ride_on"
    assert "Take the ride-on" in note(on_the_job(world, "mansion", *gear))
    assert "Take the battery mower" in note(on_the_job(world, "bells", *gear))
    loud = with_tool(on_the_job(world, "bells"), "petrol_mower", holder=0)
    assert "the baby! Nothing with an engine. Take your reel mower" in note(loud)


async def test_stripes_go_the_clients_way_and_a_chequer_takes_two_rounds(world):
    colonel, bowling = (
        with_tool(on_the_job(world, place), "petrol_mower", holder=0)
        for place in ("colonel", "bowling")
    )
    assert "from the street to the house" in note(colonel)
    assert "one way" in note(bowling)
    assert "across the first" in note(with_lawn(bowling, mown=True))
    assert "knock" in note(with_lawn(bowling, mown=True, trimmed=True, traces=CROSSED))


async def test_a_mower_that_stops_always_has_a_way_on(world):
    job = with_tool(on_the_job(world, "higgins"), "petrol_mower", holder=0)
    assert "Let go of the bar" in note(with_tool(job, "petrol_mower", stalled=True))
    dry = with_tool(job, "petrol_mower", wear=Wear(fuel=0))
    assert advice_for(dry).goal.stand == PLACES["higgins"].spots["fuel_can"].point
    drained = replace(dry, can_litres=0.0)
    assert "Take your reel mower. Or F, to dash to the store." in note(drained)
    assert "store" not in note(at_time(drained, 19)), "it is closed"
    alone = replace(drained, tools=tuple(t for t in drained.tools if t.name == "petrol_mower"))
    assert "Press F" in note(alone)
    assert "Go home" in note(at_time(alone, 19))


async def test_the_finishing_touches_come_before_the_knock(world):
    def left(traces, *gear):
        job = on_the_job(world, "higgins", *gear)
        return note(with_lawn(job, mown=True, trimmed=True, traces=traces))

    assert "Take the blower" in left(CLUMP, "blower", "roller")
    assert "Take the roller" in left(0, "blower", "roller")
    assert "knock" in left(ROLLED, "blower", "roller")
    assert "Those clumps cost marks" in left(CLUMP)


async def test_the_roller_is_skipped_when_the_next_client_is_waiting(world):
    job = with_lawn(on_the_job(world, "higgins", "roller"), mown=True, trimmed=True)
    job = altered(job, work={"bookings": (*job.work.bookings, Booking("parkers", 750))})
    assert "Take the roller" in note(job)
    assert "knock" in note(at_time(job, 12))


@pytest.mark.parametrize("home", HOMES)
async def test_the_evening_has_its_order_at_any_home(day_off, home):
    owned = {"owned": ("cottage", "villa")}
    settled = altered(day_off, purse=owned, household={"hung": owned["owned"], "birthday": 1})
    world = at_time(at(settled, home), 21)
    assert leads_to(world, "bed")
    world = altered(world, household={"prints": (Print(home, Pose(0, 12)),)})
    assert "Scrub" in note(world)
    world = with_tool(world, "petrol_mower", wear=Wear(sharp=0.3))
    assert "Sharpen Harold's mower" in note(world)
    world = with_tool(world, "petrol_mower", wear=Wear(knocks=6))
    assert "Repair" in note(world)
    assert leads_to(world, "workbench")
    world = altered(world, work={"enquiries": (Enquiry("luna", 1),)})
    assert "Luna rang" in note(world)
    assert leads_to(world, "computer")
    assert leads_to(altered(world, household={"muddy": (0,)}), "mat")
    assert leads_to(at_time(world, 25), "bed")


async def test_she_sends_you_shopping_only_with_cause_money_and_an_open_store(day_off):
    assert "store" not in note(day_off)
    assert "store for fuel" in note(replace(day_off, can_litres=1.0))
    flush = altered(day_off, purse={"money": 130})
    assert "store for the blower" in note(flush)
    assert "store" not in note(at_time(flush, 17, 55))
    assert leads_to(at(flush, "store"), "blower_for_sale")
    assert "store" not in note(altered(day_off, purse={"money": COTTAGE_PRICE - 100}))


async def test_a_night_job_keeps_you_out_of_bed(day_off):
    booked = altered(day_off, work={"bookings": (Booking("motel", NIGHT_SLOT),)})
    assert "Next: the motel at 21:30" in note(booked)
    assert "21:30. Go to my car" in note(at_time(booked, 21))
    early = with_lawn(at(booked, "motel"), mown=True, trimmed=True)
    assert "They sleep until 20:15" in note(early)
    assert leads_to(at_time(early, 22), "door")


async def test_a_long_wait_is_put_to_use(day_off):
    waiting = at_time(altered(day_off, work={"bookings": (Booking("luna", 16 * 60 + 30),)}), 9)
    assert "Next: Luna at 16:30" in note(waiting)
    assert "early start, but shade" in note(with_lawn(waiting, mown=True, trimmed=True))


async def test_the_note_leads_to_the_cottage_the_party_and_the_parcel(day_off):
    assert leads_to(altered(day_off, purse={"money": COTTAGE_PRICE}), "computer")
    bought = altered(day_off, purse={"owned": ("cottage",)})
    assert "My party is at the cottage" in note(bought)
    assert leads_to(at(bought, "cottage"), "grandma")
    assert leads_to(altered(at(bought, "cottage"), household={"birthday": 1}), "parcel")


async def test_whoever_is_left_behind_is_sent_to_the_bus_with_their_mower(household):
    louis, mia = await household.start("Louis", "Mia")
    await mia.travel("store")
    assert "Take your reel mower, and catch the bus" in note(household.world)
    await louis.use("reel_mower")
    assert leads_to(household.world, "bus_stop")
    assert advice_for(household.world).ride_to == "higgins"


async def test_an_early_engine_is_warned_of_and_then_the_window_is_pointed_out(household, louis):
    await louis.travel("higgins")
    assert advice_for(household.world).words.startswith("No engines until 8:00")
    await louis.use("petrol_mower")
    assert "Put it down, quickly" in note(household.world)
    await household.next(Complaint)
    advice = advice_for(household.world)
    assert "Look up at that window" in advice.words and advice.goal.at[2] > 3
