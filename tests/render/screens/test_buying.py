from render.player.presses import Press
from rules.business.wares import WARES


async def at_the_store(household, money):
    (louis,) = await household.start("Louis", clock={"minute": 9 * 60}, purse={"money": money})
    await louis.travel("store")
    return louis


async def test_nothing_dear_is_bought_by_pressing_on(window, household):
    price = WARES["battery_mower"].price
    louis = await at_the_store(household, price + 7)
    await window.look_at(louis, "battery_mower_for_sale")
    for again in (Press.USE, Press.PICK, Press.BACK):
        await window.do(Press.USE)
        assert window.rows["Buy"] == f"${price}. That leaves $7."
        await window.do(again)
        assert not window.screens
    assert household.money == price + 7
    await window.do(Press.USE, Press.UP, Press.PICK)
    assert (household.money, household.world.purse.owned) == (7, ("battery_mower",))


async def test_the_card_says_why_not_and_goes_at_closing_time(window, household):
    louis = await at_the_store(household, 0)
    await window.look_at(louis, "roller_for_sale")
    await window.do(Press.USE)
    assert (window.top.complaint, [*window.rows]) == (
        household.world.counter.why_not("roller"),
        ["Not now"],
    )
    await window.click("Not now")

    await window.look_at(louis, "fuel_for_sale")
    await window.do(Press.USE)
    assert "You would owe" in window.rows["Buy"]
    await window.click("Buy")
    assert household.money < 0
    await window.do(Press.USE)
    assert window.top.complaint == "The fuel can is full."
    await household.until("18:00")
    await window.do()
    assert not window.screens and not louis.me.indoors
