"""A guest runs the business as the host does, and both see the same."""

import pytest

from actors.console.player import CannotError
from messages.home import BirthdayHeld
from messages.lawns import Mishap
from messages.tools import Stalled
from rules.ground.geometry import Pose
from tests.stories.business.shortcuts import booked
from tests.together.town import agreed, together

SLOW = {"delay_s": 0.15, "jitter_s": 0.04}


async def test_a_guest_books_registers_and_buys_and_nothing_pauses(town, autojump_clock):
    parts = {
        "clock": {"minute": 600},
        "purse": {"money": 50},
        "work": {"enquiries": [{"client": "luna", "day": 1}]},
    }
    louis, mia = await town.game("Louis", "Mia", parts=parts, **SLOW)
    await together((louis.use, "paper"), (mia.use, "computer"))
    assert not louis.player.world.clock.paused
    await mia.book("luna", "16:30")
    await mia.register("Mow Town")
    await mia.travel("store")
    await mia.buy("blower")
    with pytest.raises(CannotError, match="short of"):
        await mia.use("roller_for_sale")
    await agreed(louis, mia)
    purse = louis.player.world.purse
    assert (purse.money, purse.owned, purse.company) == (5, ("blower",), "Mow Town")
    assert louis.player.world.work.bookings[-1].client == "luna"


async def test_a_guest_stalls_in_wet_grass_and_treads_it_indoors(town, autojump_clock):
    louis, mia = await town.game("Louis", "Mia", **SLOW)
    await mia.tidy()
    await mia.use("petrol_mower")
    await mia.legs.walk_to(Pose(-11.5, 7, 90))
    await mia.legs.stride(Pose(-3, 7, 90), working=True)
    await agreed(louis, mia)
    assert len(await mia.heard(Stalled)) == 1
    await mia.goto("portrait")
    await agreed(louis, mia)
    assert louis.player.world.household.prints


async def test_a_guests_mishap_across_town_costs_everyone(town, autojump_clock):
    parts = {"clock": {"minute": 780}, "work": booked("higgins")}
    louis, mia = await town.game("Louis", "Mia", parts=parts, **SLOW)
    await mia.travel("higgins")
    gnome = next(loose for loose in mia.player.world.hazards.loose if loose.kind == "gnome")
    await mia.use("petrol_mower")
    await mia.legs.walk_to(next(mia.legs.stances((gnome.x, gnome.y), 1.4, 0)))
    await mia.legs.set_working(True)
    await agreed(louis, mia)
    assert (await louis.heard(Mishap))[0].message.what == "gnome"
    assert louis.household.money == 40 - 8


async def test_the_birthday_reaches_every_machine(town, autojump_clock):
    players = await town.game("Louis", "Mia", parts={"purse": {"owned": ["cottage"]}}, **SLOW)
    await together(*((hands.travel, "cottage") for hands in players))
    await players[1].use("grandma")
    await agreed(*players)
    assert [len(await hands.heard(BirthdayHeld)) for hands in players] == [1, 1]
