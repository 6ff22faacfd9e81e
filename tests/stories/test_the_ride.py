"""Every drive is a real ride."""

import pytest

from actors.console.player import CannotError
from messages.clock import PassedOut
from messages.ride import Arrived, AskForRide, RideStarted
from rules.ground.walking import Posture


@pytest.mark.parametrize(("place", "seconds"), [("higgins", 30), ("parkers", 50)])
async def test_a_ride_takes_its_minutes_in_real_time(household, louis, place, seconds):
    await louis.ride(place)
    left = household.minute
    await louis.wait(str(seconds - 0.1))
    assert (louis.me.place, louis.me.posture) == ("ride", Posture.IN_CAR)
    await louis.wait("20")
    (arrived,) = await louis.heard(Arrived)
    assert arrived.minute - left == pytest.approx(seconds / 2)
    assert (louis.me.place, louis.me.posture) == (place, Posture.STANDING)
    assert {(t.place, t.vehicle) for t in household.world.tools if t.owner is None} == {
        (place, None)
    }


async def test_a_skipped_ride_is_quick_and_arrives_at_the_same_minute(household, louis):
    await louis.ride("parkers")
    left = household.minute
    await louis.skip()
    await louis.wait("3")
    (arrived,) = await louis.heard(Arrived)
    assert arrived.minute - left == pytest.approx(25)
    assert household.world.clock.rate == 1


async def test_siblings_ride_together_and_skip_only_when_all_agree(household):
    louis, mia = await household.start("Louis", "Mia")
    await louis.ride("higgins")
    await household.pass_time(game_minutes=5)
    assert await louis.heard(RideStarted) == []
    await mia.ride("higgins")
    await louis.skip()
    assert (household.world.clock.rate, household.world.clock.missing) == (1, (1,))
    await mia.skip()
    assert household.world.clock.rate > 1
    await louis.skip()
    assert (household.world.clock.rate, household.world.clock.missing) == (1, (0,))
    await household.pass_time(game_minutes=20)
    (his,), (hers,) = await louis.heard(Arrived), await mia.heard(Arrived)
    assert his.minute == hers.minute
    assert louis.me.place == mia.me.place == "higgins"
    assert louis.me.pose.point != mia.me.pose.point

    await louis.ride("home")
    await mia.ride("home")
    assert household.world.clock.hurry is None


async def test_a_tool_that_was_not_loaded_stays_at_home(household, louis):
    await louis.use("trimmer")
    await louis.use("car")
    await louis.goto("car")
    await louis.player.do(AskForRide(0, "higgins"))
    await household.next(Arrived)
    places = {tool.name: tool.place for tool in household.world.tools}
    assert places == {"petrol_mower": "home", "reel_mower": "home", "trimmer": "higgins"}


async def test_a_loaded_tool_can_be_taken_out_again(household, louis):
    await louis.use("petrol_mower")
    await louis.use("car")
    await louis.mow(5)
    assert household.cut("home") >= 0.05


async def test_someone_on_the_road_at_two_is_brought_home(household, louis):
    await household.until("1:45")
    await louis.ride("parkers")
    await louis.skip()
    await household.next(PassedOut)
    await household.pass_time(game_minutes=60)
    assert (louis.me.place, household.world.vehicles[0].place, household.minute) == (
        "home",
        "home",
        600,
    )
    assert await louis.heard(Arrived) == []


async def test_impossible_rides_are_refused(louis):
    with pytest.raises(CannotError, match="already there"):
        await louis.ride("home")
    with pytest.raises(CannotError, match="no place called 'mars'"):
        await louis.ride("mars")
    with pytest.raises(CannotError, match="no ride to skip"):
        await louis.skip()
    with pytest.raises(CannotError, match="out of reach"):
        await louis.player.do(AskForRide(0, "higgins"))
    await louis.ride("higgins")
    with pytest.raises(CannotError, match="on the road"):
        await louis.use("bed")
