"""Votes, vehicles and saves that cross each other leave nobody stuck, and nothing lost."""

import pytest

from messages.ride import AskForRide, PlanRide
from tests.stories.business.shortcuts import at_work, booked, refused, sleep

VAN = {"purse": {"owned": ["van"]}}


async def test_a_vote_for_a_store_run_ends_when_the_store_closes(household):
    louis, mia = await at_work(household, "higgins", names=("Louis", "Mia"))
    await louis.dash()
    await household.until("1:30")
    await mia.disconnect()
    await louis.wait("70")
    assert (household.day, household.world.clock.rate, household.money) == (2, 1, 40)


async def test_two_vehicles_that_leave_at_once_leave_no_tool_behind(household):
    louis, mia = await household.start("Louis", "Mia", **VAN)
    await louis.ride("higgins", "car")
    await mia.ride("higgins", "van")
    await household.pass_time(game_minutes=30)
    await louis.goto("car")
    await mia.goto("van")
    await louis.player.do(AskForRide(0, "parkers", "car"))
    await mia.player.do(AskForRide(1, "home", "van"))
    assert {tool.place for tool in household.world.tools} == {"ride"}


@pytest.mark.parametrize("vehicle", ["car", "van"])
async def test_a_tool_is_never_put_down_inside_a_vehicle(household, vehicle):
    (louis,) = await household.start("Louis", **VAN)
    for thing in ("petrol_mower", vehicle, "petrol_mower"):
        await louis.use(thing)
    await louis.drop()
    mower = household.world.tools[0]
    assert household.world.obstacles_at("home").fits(mower.pose.point, 0.01)


async def test_saying_twice_that_you_are_coming_keeps_the_car_waiting(household):
    louis, mia = await household.start("Louis", "Mia")
    await mia.player.do(PlanRide(1, "store"))
    await louis.ride("store")
    await household.pass_time(game_minutes=7)
    await mia.travel("store")
    assert louis.me.place == "store"


async def test_the_van_is_still_the_van_after_a_load(household):
    (louis,) = await household.start("Louis", purse={"owned": ["van", "cottage"]})
    await refused(household, "no 'bed' to ride in", louis.ride("cottage", "bed"))
    await louis.ride("cottage", "van")
    await louis.player.until_event("Arrived")
    await sleep(household, louis)
    before = household.world.vehicles
    await household.quit_and_continue()
    assert household.world.vehicles == before


async def test_a_guests_menu_leaves_the_host_reading(household):
    louis, mia = await household.start("Louis", "Mia")
    await louis.use("computer")
    await mia.pause()
    assert household.world.clock.reading == "computer"


async def test_a_job_rolled_back_in_a_save_keeps_the_growth_of_an_unsaved_night(household):
    louis, mia = await household.start("Louis", "Mia", work=booked("higgins"))
    await louis.travel("higgins")
    await louis.mow(62)
    await louis.travel("home")
    await sleep(household, louis, mia)
    await household.until("12:00")
    await household.until("9:00")
    await louis.travel("higgins")
    await household.until("12:31")
    await mia.use("portrait")
    await household.quit_and_continue()
    assert (household.day, household.cut("higgins")) == (3, 0)
