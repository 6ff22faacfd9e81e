"""What money buys, and when it does not."""

import pytest

from messages.purse import Bought
from messages.siblings import Use
from tests.stories.business.shortcuts import refused, sleep, tool


async def at_the_store(household, money, day=1, minute=9 * 60, **parts):
    start = {"clock": {"day": day, "minute": minute}, "purse": {"money": money}}
    (louis,) = await household.start("Louis", **start | parts)
    await louis.travel("store")
    return louis


async def press(hands, ware):
    """As the window does, with no word from the console first."""
    await hands.use(f"{ware}_for_sale")


async def test_an_impossible_purchase_is_refused_with_its_reason(household):
    louis = await at_the_store(household, 470, shed={"can_litres": 10})
    await refused(household, r"\$30 short of \$500", press(louis, "van"))
    await refused(household, "need the van first", press(louis, "ride_on"))
    await refused(household, "can is full", press(louis, "fuel"))
    await refused(household, "as good as new", press(louis, "blade"))
    await refused(household, "out of reach", louis.player.do(Use(0, "van_for_sale")))
    await louis.buy("blower")
    await refused(household, "already own", louis.buy("blower"))
    await refused(household, "Nobody sells", louis.buy("goat"))
    await household.until("18:00")
    await refused(household, "closed.*8:00 to 18:00", press(louis, "roller"))


async def test_on_sunday_the_store_keeps_short_hours(household):
    louis = await at_the_store(household, 500, day=2)
    await refused(household, "Sundays it opens from 10:00 to 16:00", press(louis, "blower"))
    await household.until("10:00")
    await louis.buy("blower")
    await household.until("16:00")
    await refused(household, "closed", press(louis, "roller"))


@pytest.mark.parametrize(
    ("day", "ware", "price"),
    [(3, "roller", 90), (4, "roller", 81), (3, "fuel", 10), (5, "fuel", 5)],
)
async def test_the_days_offers_are_real(household, day, ware, price):
    louis = await at_the_store(household, 100, day)
    await louis.buy(ware)
    assert ((await household.next(Bought)).price, household.money) == (price, 100 - price)


async def test_what_is_bought_comes_along_or_is_delivered_and_is_saved(household):
    louis = await at_the_store(household, 2000)
    for ware in ("battery_mower", "van", "ride_on"):
        await louis.buy(ware)
    await louis.travel("higgins")
    assert [tool(household, name).place for name in ("battery_mower", "ride_on")] == [
        "higgins",
        "home",
    ]
    await louis.travel("home")
    await sleep(household, louis)
    await household.quit_and_continue()
    assert (household.money, len(household.world.vehicles)) == (2000 - 1250, 2)
    await louis.use("ride_on")
    await refused(household, "only fits in the van", louis.use("car"))


async def test_a_save_with_the_ride_on_along_loads_with_the_van(household):
    (louis,) = await household.start("Louis", purse={"owned": ["van", "ride_on"]})
    await louis.travel("higgins")
    await louis.use("ride_on")
    await louis.mow(62)
    await louis.use("door")
    await household.quit_and_continue()
    await louis.travel("parkers")
    assert tool(household, "ride_on").place == "parkers"


async def test_the_company_name_is_plain_text_and_is_saved(household, louis):
    await refused(household, "at most 28", louis.register("x" * 29))
    await louis.register("  $it {0} %s ../芝 ")
    await louis.use("portrait")
    assert "$it {0} %s ../芝" in (await louis.player.until_event("PortraitSpoke")).message.line
    await household.quit_and_continue()
    assert (await louis.state())["company"] == "$it {0} %s ../芝"


@pytest.mark.parametrize(
    ("typed", "title"),
    [("Harold's Way", "Harold's Way"), ("STROLL", "Sunday Stroll"), ("wear = harsh", "Custom")],
)
async def test_the_difficulty_shows_on_the_polaroid(household, typed, title):
    await household.host.new("Test", "Louis", typed)
    assert (await household.host.saves())["saves"][0]["difficulty"] == title
    await refused(household, "no difficulty 'easy'", household.host.new("Test", "Louis", "easy"))
