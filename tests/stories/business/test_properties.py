"""The cottage and the villa, and the birthday."""

import math

import pytest

from messages.grandma import CallRang, PortraitSpoke
from messages.home import BirthdayHeld, PortraitHung
from messages.saves import Saved
from rules.business.wares import WARES
from rules.ground.places import PROPERTIES
from tests.stories.business.shortcuts import refused, sleep, tool


@pytest.mark.parametrize("place", PROPERTIES)
async def test_a_property_is_bought_slept_in_and_saved_in(household, place):
    (louis,) = await household.start("Louis", purse={"money": WARES[place].price})
    await louis.travel(place)
    await refused(household, "do not own", louis.use("bed"))
    await louis.buy(place)
    await refused(household, "no 'portrait'", louis.use("portrait"))
    await louis.use("parcel")
    assert "Love, G." in (await household.next(PortraitHung)).note
    await sleep(household, louis)
    await household.quit_and_continue()
    state = await louis.state()
    assert (state["money"], state["day"], state["place"], state["near"]) == (0, 2, place, "bed")
    await louis.use("portrait")
    assert WARES[place].title in (await household.next(PortraitSpoke)).line
    await household.quit_and_continue()
    state = await louis.state()
    assert (state["place"], state["near"]) == (place, "portrait")
    for thing in ("paper", "calendar", "computer", "album"):
        await louis.use(thing)
    await louis.travel("higgins")
    assert tool(household, "petrol_mower").place == "higgins"


async def test_siblings_wake_where_they_slept_each_with_a_way_on(household):
    louis, mia = await household.start("Louis", "Mia", purse={"owned": ["van", "villa"]})
    await mia.travel("villa")
    await sleep(household, louis, mia)
    assert (louis.me.place, mia.me.place) == ("home", "villa")
    for hands in (louis, mia):
        await hands.travel("store")


async def test_whoever_passes_out_in_a_house_not_theirs_is_brought_home(household):
    (louis,) = await household.start("Louis", clock={"minute": 25 * 60})
    await louis.travel("villa")
    await louis.player.until_event("DayStarted")
    assert {thing.place for thing in (louis.me, *household.world.vehicles)} == {"home"}


async def test_the_birthday_waits_for_everyone_and_the_game_goes_on(household):
    louis, mia = await household.start("Louis", "Mia", purse={"money": 3000, "owned": ["van"]})
    await mia.buy("cottage")
    assert "Come to the lake" in (await household.next(CallRang)).line
    await sleep(household, louis, mia, nights=2)
    await louis.travel("cottage")
    await refused(household, "without Mia", louis.use("grandma"))
    await mia.travel("cottage")
    await louis.heard(Saved)
    await louis.use("grandma")
    await louis.player.until_saved()
    assert math.dist(louis.me.pose.point, mia.me.pose.point) < 2
    assert [type(h.message) for h in await louis.heard(BirthdayHeld | Saved)] == [
        BirthdayHeld,
        Saved,
    ]
    await household.quit_and_continue()
    state = await louis.state()
    assert (state["birthday"], state["place"], state["near"]) == (3, "cottage", "grandma")
    await sleep(household, louis)
    await refused(household, "no 'grandma'", louis.use("grandma"))
