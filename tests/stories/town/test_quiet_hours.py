"""An engine in quiet hours brings a neighbour to the window."""

import numpy as np
import pytest

from messages.town import Complaint, NoteRead
from rules.grass.tools import TOOL_KINDS
from rules.ground.places import PLACES
from rules.town.noise import NOISE_DENT, who_is_disturbed
from tests.stories.business.shortcuts import at_work, booked, sleep

LATE = {"minute": 21 * 60 + 30}


async def complaints(hands):
    return [letter.message for letter in await hands.heard(Complaint)]


async def test_an_engine_at_half_past_nine_brings_a_complaint_and_a_note(household):
    (louis,) = await household.start("Louis", clock=LATE)
    reputation = household.world.work.reputation
    await louis.use("petrol_mower")
    heard = await louis.player.until_event("Complaint")
    assert heard.message.line == f"It's 21:{heard.minute % 60:.0f}! Some of us work tomorrow!"
    assert household.world.work.reputation == reputation
    await sleep(household, louis)
    await household.quit_and_continue()
    await louis.use("note")
    assert f"21:{heard.minute % 60:.0f}" in (await household.next(NoteRead)).note
    assert not household.world.affairs.notes


async def test_on_a_clients_street_it_dents_the_reputation_each_half_hour(household):
    louis = await at_work(household, "higgins", clock=LATE)
    reputation = household.world.work.reputation
    await louis.use("petrol_mower")
    await household.pass_time(game_minutes=45)
    assert len(await complaints(louis)) == 2
    assert household.world.work.reputation == reputation - 2 * NOISE_DENT
    assert not household.world.affairs.notes


@pytest.mark.parametrize(
    ("day", "time", "complains"),
    [(1, 7.5, True), (1, 8, False), (1, 20.5, False), (2, 9.5, True), (2, 10, False)],
)
async def test_quiet_hours_end_at_eight_and_on_sundays_at_ten(household, day, time, complains):
    (louis,) = await household.start("Louis", clock={"day": day, "minute": time * 60})
    await louis.use("petrol_mower")
    await household.pass_time(game_minutes=10)
    assert bool(await complaints(louis)) == complains


async def test_the_battery_mower_and_the_car_bother_nobody(household):
    (louis,) = await household.start("Louis", clock=LATE, purse={"owned": ["battery_mower"]})
    await louis.use("battery_mower")
    await louis.mow(30)
    await louis.travel("higgins")
    assert not await complaints(louis)


async def test_wheeling_the_mower_to_the_car_is_put_up_with(household, louis):
    await louis.use("petrol_mower")
    await louis.use("car")
    await household.pass_time(game_minutes=10)
    assert not await complaints(louis)


async def test_a_night_job_has_no_neighbours(household):
    louis = await at_work(
        household, "motel", "head_torch", clock=LATE, work=booked("motel", minute=LATE["minute"])
    )
    await louis.mow(10)
    assert not await complaints(louis)


@pytest.mark.parametrize("place", [name for name, lot in PLACES.items() if not lot.secluded])
def test_it_is_loudness_alone_that_spares_a_mower(place):
    x0, y0, x1, y1 = PLACES[place].lot
    spots = [(x, y) for x in np.linspace(x0, x1, 12) for y in np.linspace(y0 - 11, y1, 20)]

    def disturbs(loudness_db):
        return {who_is_disturbed(place, at, loudness_db) is not None for at in spots}

    assert disturbs(TOOL_KINDS["battery_mower"].loudness_db) == {False}
    assert disturbs(TOOL_KINDS["petrol_mower"].loudness_db) == {True}
    # Ten decibels more, and it would not be.
    assert True in disturbs(TOOL_KINDS["battery_mower"].loudness_db + 10)


async def test_no_note_is_left_at_a_house_that_is_not_ours(household):
    (louis,) = await household.start("Louis", clock=LATE)
    await louis.travel("villa")
    await louis.use("petrol_mower")
    await household.next(Complaint)
    assert not household.world.affairs.notes
