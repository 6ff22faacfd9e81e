"""A guest lives in the same town as the host, and is told nothing of its hours."""

from typing import get_args

import pytest
import trio

from messages.clock import Cuckoo, DayStarted
from messages.together import SharedEvent
from messages.town import Complaint, WorldEvent
from tests.stories.town.test_the_hours import A_WHOLE_DAY
from tests.together.town import agreed, together

SLOW = {"delay_s": 0.15, "jitter_s": 0.04}


async def heard_at(moments, hands, kind):
    letter = await hands.player.until_event(kind.__name__)
    moments.append((letter, trio.current_time()))


@pytest.mark.parametrize(("kind", "within_s"), [(Cuckoo, 0.25), (WorldEvent, 0.1)])
async def test_a_guest_hears_noon_at_the_same_moment(town, autojump_clock, kind, within_s):
    players = await town.game("Louis", "Mia", parts={"clock": {"minute": 716}}, **SLOW)
    moments = []
    await together(*((heard_at, moments, hands, kind) for hands in players))
    (first, first_s), (second, second_s) = moments
    assert first.message == second.message
    assert second_s - first_s < within_s


async def test_a_guest_works_out_every_hour_through_a_night_that_rushes_by(town, autojump_clock):
    assert WorldEvent not in get_args(SharedEvent)
    louis, mia = await town.game("Louis", "Mia", **SLOW)
    await together((louis.use, "bed"), (mia.use, "bed"))
    await mia.player.until_event("DayStarted")
    await trio.sleep(1)
    heard = [letter.message for letter in await mia.heard(WorldEvent | DayStarted)]
    told = [(one.name, one.minute) if isinstance(one, WorldEvent) else "woke" for one in heard]
    assert told == [*A_WHOLE_DAY[2:], "woke", *A_WHOLE_DAY[:2]]


async def test_a_guests_engine_at_half_past_nine_brings_a_complaint(town, autojump_clock):
    louis, mia = await town.game("Louis", "Mia", parts={"clock": {"minute": 1290}}, **SLOW)
    await mia.use("petrol_mower")
    hers = (await mia.player.until_event("Complaint")).message
    assert [letter.message for letter in await louis.heard(Complaint)] == [hers]
    assert hers.sibling == 1 and hers.line.startswith("It's 21:")
    await mia.drop()
    await trio.sleep(8)
    await mia.use("note")
    await agreed(louis, mia)
    assert not louis.player.world.affairs.notes


async def test_host_and_guest_take_one_bus_and_arrive_in_the_same_minute(town, autojump_clock):
    players = await town.game("Louis", "Mia", **SLOW)
    await together(*((hands.ride, "higgins", "bus") for hands in players))
    arrivals = [await hands.player.until_event("Arrived") for hands in players]
    assert arrivals[0].message.riders == (0, 1)
    assert arrivals[0].minute == arrivals[1].minute
    await agreed(*players)
    assert players[1].player.world.purse.money == 36
