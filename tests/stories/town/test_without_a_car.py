"""The bus, the bicycle and the rush hour."""

import math

import pytest

from messages.ride import Arrived, LeaveNow, PlanRide, RideStarted
from rules.calendar import BEATS_PER_S
from rules.ground.walking import Posture
from rules.town.timetable import BUS_FARE, bus_leaves_s
from tests.stories.business.shortcuts import AFTERNOON, booked, refused, sleep, tool

CYCLIST = {"clock": AFTERNOON, "purse": {"owned": ["bicycle"]}}


async def journey(hands, place, vehicle=None):
    await hands.ride(place, vehicle)
    started = (await hands.player.until_event("RideStarted")).message
    await hands.player.until_event("Arrived")
    return started.trip


def minutes(trip):
    return (trip.arrives_s - trip.leaves_s) / 60


def parked(household):
    return {vehicle.name: vehicle.place for vehicle in household.world.vehicles}


@pytest.mark.parametrize(
    ("day", "time", "takes"),
    [(1, 7.0, 15), (1, 7.9, 20), (1, 13, 15), (1, 17.4, 20), (2, 7.9, 15), (3, 18.1, 15)],
)
async def test_the_rush_hour_adds_five_minutes(household, day, time, takes):
    (louis,) = await household.start("Louis", clock={"day": day, "minute": time * 60})
    assert minutes(await journey(louis, "higgins")) == takes


async def test_one_left_behind_waits_at_the_stop_pays_and_brings_their_mower(household):
    louis, mia = await household.start("Louis", "Mia", clock=AFTERNOON)
    await louis.travel("parkers")
    await refused(household, "always the bus", mia.ride("higgins"))
    await mia.use("reel_mower")
    await mia.ride("higgins", "bus")
    assert (mia.me.place, mia.me.posture, household.money) == ("home", Posture.AT_THE_STOP, 40)
    due_s = bus_leaves_s("home", household.world.clock.second)
    trip = (await mia.player.until_event("RideStarted")).message.trip
    assert (trip.leaves_s, minutes(trip), mia.me.place) == (due_s, 15, "ride")
    await mia.player.until_event("Arrived")
    assert (mia.me.place, household.money) == ("higgins", 40 - BUS_FARE)
    assert parked(household) == {"car": "parkers"}
    hers = next(one for one in household.world.tools if one.owner == 1)
    assert math.dist(hers.pose.point, mia.me.pose.point) <= 2
    await mia.mow(5)
    assert mia.player.tool.name == "reel_mower"


async def test_getting_up_from_the_stop_costs_nothing(household, louis):
    await louis.ride("store", "bus")
    await louis.use("bus_stop")
    await household.pass_time(game_minutes=40)
    assert (louis.me.place, louis.me.posture, household.money) == ("home", Posture.STANDING, 40)


async def test_the_driver_will_not_have_harolds_mower(household):
    (louis,) = await household.start("Louis", clock=AFTERNOON)
    await louis.use("petrol_mower")
    await louis.legs.walk_to(next(t.stand for t in louis.legs.things() if t.name == "bus_stop"))
    assert "driver" in next(t.refusal for t in louis.legs.things() if t.name == "bus_stop")
    await journey(louis, "store", "bus")
    assert tool(household, "petrol_mower").place == "home"


async def test_nobody_is_stranded_for_want_of_the_fare_or_late_at_night(household):
    (louis,) = await household.start("Louis", purse={"money": -9}, clock={"minute": 24 * 60})
    await journey(louis, "store", "bus")
    await journey(louis, "home", "bus")
    assert (louis.me.place, household.money) == ("home", -9 - 2 * BUS_FARE)


async def test_the_wait_and_the_ride_can_be_skipped_together(household, louis):
    await louis.ride("parkers", "bus")
    began = household.world.clock.played_beats
    await louis.skip()
    await household.next(Arrived)
    assert household.world.clock.played_beats - began < 5 * BEATS_PER_S
    assert household.world.clock.rate == 1


async def test_four_go_three_ways_from_one_stop(household):
    crew = await household.start("Louis", "Mia", "Theo", "Zoe", clock=AFTERNOON)
    places = ["store", "higgins", "store", "parkers"]
    for hands, place in zip(crew, places, strict=True):
        await hands.ride(place, "bus")
    await household.pass_time(game_minutes=45)
    assert [hands.me.place for hands in crew] == places
    assert (household.money, parked(household)) == (40 - 4 * BUS_FARE, {"car": "home"})


async def test_the_car_may_leave_someone_to_the_bus(household):
    louis, mia = await household.start("Louis", "Mia", clock=AFTERNOON)
    await mia.ride("store")
    await louis.travel("store")
    await louis.ride("home")
    await household.pass_time(game_minutes=20)
    assert louis.me.place == "store"
    await louis.player.do(LeaveNow(0))
    await mia.ride("home", "bus")
    await household.pass_time(game_minutes=35)
    assert (louis.me.place, mia.me.place) == ("home", "home")


async def test_a_car_left_for_the_bus_finds_its_own_way_home(household):
    (louis,) = await household.start("Louis", clock=AFTERNOON)
    await louis.travel("higgins")
    await journey(louis, "home", "bus")
    await household.pass_time(game_minutes=5)
    assert parked(household) == {"car": "home"}
    assert {one.place for one in household.world.tools} == {"home"}


async def test_the_bicycle_takes_half_as_long_again_and_only_the_trimmer(household):
    (louis,) = await household.start("Louis", **CYCLIST)
    assert minutes(await journey(louis, "higgins", "bicycle")) == 22.5
    assert [one.name for one in household.world.tools if one.place == "higgins"] == ["trimmer"]
    assert (parked(household), household.money) == ({"car": "home", "bicycle": "higgins"}, 40)
    await refused(household, "There is the bicycle", louis.ride("home"))


async def test_the_bicycle_is_bought_outside_the_store_and_seats_one(household):
    louis, mia = await household.start("Louis", "Mia", clock=AFTERNOON, purse={"money": 60})
    await mia.ride("store")
    await louis.travel("store")
    await louis.buy("bicycle")
    await mia.heard(RideStarted)
    await mia.ride("home", "bicycle")
    (started,) = (letter.message for letter in await mia.heard(RideStarted))
    assert (started.vehicle, started.riders, household.money) == ("bicycle", (1,), 0)
    await refused(household, "no 'bicycle'|on the bicycle", louis.ride("home", "bicycle"))


async def test_passing_out_on_the_bus_or_at_its_stop_brings_everyone_home(household):
    louis, mia = await household.start("Louis", "Mia", clock={"minute": 25 * 60 + 25})
    await louis.ride("parkers", "bus")
    await household.until("1:50")
    await mia.ride("parkers", "bus")
    await household.until("9:30")
    assert {(h.me.place, h.me.posture) for h in (louis, mia)} == {("home", Posture.STANDING)}
    assert parked(household) == {"car": "home"}
    await sleep(household, louis, mia)


async def test_a_guest_who_joins_a_cyclist_has_the_bus_from_where_they_set_off(household):
    louis, mia = await household.start("Louis", "Mia", **CYCLIST)
    await mia.disconnect()
    await louis.ride("higgins", "bicycle")
    await mia.connect()
    assert (louis.me.place, mia.me.place) == ("ride", "home")


@pytest.mark.parametrize("goes_at", ["RideStarted", "Arrived"])
async def test_what_a_guest_took_on_the_bus_comes_home_if_they_drop_out(household, goes_at):
    _, mia = await household.start("Louis", "Mia", clock=AFTERNOON)
    await mia.use("trimmer")
    await mia.ride("higgins", "bus")
    await mia.player.until_event(goes_at)
    assert tool(household, "trimmer").place != "home"
    await mia.disconnect()
    assert tool(household, "trimmer").lies_about and tool(household, "trimmer").place == "home"


@pytest.mark.parametrize("owned", [[], ["bicycle"]])
async def test_a_change_of_mind_lets_the_waiting_car_go(household, owned):
    louis, mia = await household.start("Louis", "Mia", clock=AFTERNOON, purse={"owned": owned})
    await mia.player.do(PlanRide(1, "store"))
    await louis.ride("store")
    await household.pass_time(game_minutes=8)
    await refused(household, "The car is out", mia.ride("higgins"))
    assert (louis.me.place, mia.me.place) == ("ride", "home")


async def test_the_watch_of_one_left_behind_names_the_last_bus_that_will_do(household):
    louis, mia = await household.start(
        "Louis", "Mia", clock={"minute": 660}, work=booked("parkers")
    )
    await louis.travel("store")
    assert (await mia.watch())["request"] == "Mr. Parker, 12:30. Catch the bus at 11:52."
    await household.until("11:40")
    assert (await journey(mia, "parkers", "bus")).arrives_s <= 750 * 60
