"""What she says comes from what really happened."""

import re
from string import Template

from actors.console.gardener import Gardener
from messages.grandma import PortraitSpoke
from rules.grass.loose import MISHAPS
from rules.script import SCRIPT
from tests.stories.business.shortcuts import AFTERNOON, at_work, sleep

NO_JOBS = {"bookings": []}


async def topics(hands, *names, greetings=4):
    """Of her next lines, leaving out those that she says any time, and those about early mowing."""
    said = []
    for _ in range(greetings):
        await hands.use("portrait")
        said.append((await hands.heard(PortraitSpoke))[-1].message.line)
    known = {
        Template(line).substitute(it=name): topic
        for topic, lines in SCRIPT.noticed.items()
        for line in lines
        for name in ("", *names)
    }
    noise = [line for line in said if re.search(r"\d:\d\d", line)]
    return [known[line] for line in said if line not in (*SCRIPT.portrait, *noise)]


def test_she_has_forty_lines_and_two_for_every_topic_and_mishap():
    assert len({line for lines in SCRIPT.noticed.values() for line in lines}) >= 40
    assert all(len(lines) >= 2 for lines in SCRIPT.noticed.values())
    assert MISHAPS.keys() <= SCRIPT.noticed.keys()


async def test_with_nothing_to_notice_she_notices_nothing(louis):
    assert await topics(louis) == []


async def test_wet_work_leaves_prints_until_they_are_scrubbed(household, louis):
    await louis.mow(2)
    assert await topics(louis) == ["prints"]
    await household.quit_and_continue()
    await louis.use("prints")
    began = household.minute
    assert round((await louis.player.until_event("ChoreDone")).minute - began) == 5
    await sleep(household, louis)
    assert household.world.household.prints == ()


async def test_wiped_feet_or_dry_grass_leave_none(household, louis):
    await louis.mow(2)
    await louis.use("mat")
    assert await topics(louis) == []
    await household.until("12:00")
    await louis.mow(4)
    assert await topics(louis) == []


async def test_a_week_of_uncut_lawn_until_it_is_cut(household):
    rich = {"work": NO_JOBS, "purse": {"money": 500}}
    (louis,) = await household.start(
        "Louis", clock={"day": 7}, portrait={"greeted_days": [7]}, **rich
    )
    assert await topics(louis) == []
    await sleep(household, louis)
    assert await topics(louis) == ["uncut"]
    await sleep(household, louis)
    await louis.mow(55)
    assert "uncut" not in await topics(louis)


async def test_a_broken_window_is_remembered_across_a_load_and_names_who_did_it(household):
    louis = await at_work(household, "diazes", purse={"money": 500})
    await Gardener(louis.player, louis.legs, careful=False).mow(0.9)
    await louis.use("door")
    await household.quit_and_continue()
    await louis.travel("home")
    assert (await topics(louis, "Louis", "Mr. Diaz", "Mrs. Diaz", greetings=1)) == ["window"]


async def test_a_sibling_who_has_not_said_hi(household):
    louis, mia = await household.start("Louis", "Mia", work=NO_JOBS, purse={"money": 500})
    await sleep(household, louis, mia, nights=2)
    assert await topics(louis) == []
    await sleep(household, louis, mia)
    assert await topics(louis, "Mia") == ["absent"]
    assert await topics(mia, "Mia") == ["stranger"]


async def test_debt_is_brought_up_once_a_day(household):
    (louis,) = await household.start("Louis", clock=AFTERNOON, work=NO_JOBS, purse={"money": -1})
    assert await topics(louis) == ["debt"]
    await sleep(household, louis)
    assert await topics(louis) == ["debt"]
