"""Each lawn's twist is real, and `mow` copes with it."""

import numpy as np
import pytest

from actors.console.gardener import Gardener
from messages.lawns import Mishap, PickedUp, StoneThrown
from messages.work import ClientSpoke
from rules.grass import passes
from rules.ground.geometry import Pose
from rules.ground.places import PLACES
from tests.stories.business.shortcuts import (
    AFTERNOON,
    at_work,
    booked,
    paid_at_the_door,
    sleep,
    tool,
)


def carelessly(hands):
    return Gardener(hands.player, hands.legs, careful=False)


async def mishaps(hands):
    return [letter.message for letter in await hands.heard(Mishap)]


@pytest.mark.parametrize(("difficulty", "dollars"), [("stroll", 15), ("pro", 30), ("harold", 60)])
async def test_stones_left_lying_go_through_windows(household, difficulty, dollars):
    louis = await at_work(household, "diazes", difficulty=difficulty)
    await carelessly(louis).mow(0.9)
    heard = [letter.message for letter in await louis.heard(Mishap | StoneThrown)]
    windows = [mishap for mishap in heard if isinstance(mishap, Mishap)]
    assert 0 < len(windows) == len(household.world.hazards.panes) <= len(heard) - len(windows)
    assert household.money == 40 - dollars * len(windows)
    assert tool(household, "petrol_mower").wear.damaged
    paid = await paid_at_the_door(louis)
    assert paid.penalty == 8 * len(windows)
    assert paid.remarks[0].startswith("A stone went through a window")


async def test_gravel_throws_stones_with_none_lying_about(household):
    louis = await at_work(household, "diazes")
    await louis.tidy()
    await louis.use("petrol_mower")
    box = next(patch.box for patch in PLACES["diazes"].patches if patch.kind == "gravel")
    stance = next(louis.legs.stances((box.x0 + 0.5, box.y0 + 0.5), 1.4, 0))
    await louis.legs.walk_to(stance)
    for nudge_m in (0.3, 0) * 4:
        await louis.legs.stride(Pose(*stance.ahead(-nudge_m), stance.heading), working=True)
    assert await louis.heard(StoneThrown)


@pytest.mark.parametrize(("client", "what"), [("higgins", "gnome"), ("parkers", "toy")])
async def test_what_is_not_picked_up_is_wrecked(household, client, what):
    louis = await at_work(household, client)
    await carelessly(louis).mow(0.85)
    wrecked = [loose for loose in household.world.hazards.loose if loose.state == "wrecked"]
    assert [mishap.what for mishap in await mishaps(louis)] == [what] * len(wrecked) != []


async def test_the_dog_keeps_dropping_its_ball(household):
    louis = await at_work(household, "parkers")
    await louis.mow(100)
    heard = [letter.message for letter in await louis.heard(PickedUp | Mishap)]
    assert [picked.loose.kind for picked in heard].count("ball") >= 3


async def test_wildflowers_die_under_any_blade(household):
    louis = await at_work(household, "luna")
    flower = next(loose for loose in household.world.hazards.loose if loose.place == "luna")
    await louis.use("trimmer")
    await louis.legs.walk_to(next(louis.legs.stances((flower.x, flower.y), 1.3, 0)))
    await louis.legs.set_working(True)
    assert (await mishaps(louis))[0].what == "wildflower"


@pytest.mark.parametrize(("mower", "woken"), [("petrol_mower", 1), ("battery_mower", 0)])
async def test_only_a_loud_engine_wakes_the_baby_and_only_once(household, mower, woken):
    louis = await at_work(household, "bells", "battery_mower")
    await louis.use(mower)
    await louis.mow(5)
    heard = await louis.heard(Mishap | ClientSpoke)
    assert (len(heard), household.world.work.reputation) == (2 * woken, 30 - 4 * woken)


async def test_the_colonel_marks_down_stripes_that_run_the_wrong_way(household, monkeypatch):
    louis = await at_work(household, "colonel")
    monkeypatch.setattr(passes, "stripes_along_x", lambda place: True)
    await louis.mow(100)
    paid = await paid_at_the_door(louis)
    assert (paid.marks.stripes, paid.grade) == (0, "B")
    assert "from the street to the house" in paid.remarks[0]


async def test_one_round_is_no_chequerboard_and_the_roller_makes_it_one(household):
    stripes = []
    for rolls in (False, True):
        louis = await at_work(household, "bowling", "roller", "van", "ride_on")
        await louis.use("ride_on")
        await louis.mow(99)
        if rolls:
            await louis.roll()
        paid = await paid_at_the_door(louis)
        stripes.append((round(paid.marks.stripes), paid.tip))
    assert stripes == [(0, 0), (1, 46)]


async def test_the_shady_lawn_clumps_before_lunch_and_the_blower_clears_it(household):
    tidiness = []
    for minute, blows in ((8 * 60, False), (8 * 60, True), (13 * 60, False)):
        louis = await at_work(household, "okafors", "blower", clock={"minute": minute})
        await louis.mow(100)
        if blows:
            await louis.blow()
        tidiness.append(np.round((await paid_at_the_door(louis)).marks.tidiness))
    assert tidiness == [0, 1, 1]


async def test_a_night_client_sleeps_by_day(household):
    night = booked("astronomer", minute=21 * 60 + 30)
    louis = await at_work(household, "astronomer", "head_torch", work=night)
    await louis.mow(65)
    await household.next(ClientSpoke)
    await louis.use("door")
    assert "ASLEEP" in (await household.next(ClientSpoke)).line
    await household.until("21:30")
    assert (await paid_at_the_door(louis)).remarks[0] == "A night job was done in daylight."


async def test_a_mishap_is_not_forgotten_by_a_load_or_a_night(household):
    louis = await at_work(household, "bells")
    await louis.mow(62)
    await louis.travel("home")
    await sleep(household, louis)
    await household.quit_and_continue()
    await louis.travel("bells")
    assert (await paid_at_the_door(louis)).penalty == 25


async def test_mowing_the_jungle_turns_up_what_was_lost_and_only_once(household):
    (louis,) = await household.start("Louis", clock=AFTERNOON)

    async def lost():
        return [t["name"] for t in (await louis.look())["things"] if t["name"].startswith("lost")]

    assert await lost() == []
    await louis.mow(100)
    assert len(await lost()) == 6
    await louis.tidy()
    await sleep(household, louis)
    await household.quit_and_continue()
    assert household.money == 40 + 12 + 25
    assert {loose.kind for loose in household.world.hazards.loose} == {"stone"}
