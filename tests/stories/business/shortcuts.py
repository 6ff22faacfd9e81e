"""Ways into the middle of the story."""

import pytest

from actors.console.player import CannotError
from messages.clock import DayStarted

AFTERNOON = {"minute": 13 * 60}


def booked(client, day=1, minute=12 * 60 + 30):
    return {"bookings": [{"client": client, "minute": minute, "day": day, "late": False}]}


async def at_work(household, client, *owned, names=("Louis",), **parts):
    """Standing at a client's on a dry afternoon, with the job running."""
    usual = {"clock": AFTERNOON, "work": booked(client), "purse": {"owned": owned}}
    crew = await household.start(*names, **usual | parts)
    for hands in crew[1:]:
        await hands.ride(client)
    await crew[0].travel(client)
    return crew[0] if len(crew) == 1 else crew


async def paid_at_the_door(hands):
    await hands.use("door")
    return (await hands.player.until_event("JobPaid")).message


async def sleep(household, *crew, nights=1):
    for _ in range(nights):
        for hands in crew:
            await hands.use("bed")
        await household.next(DayStarted)
        await household.host.player.until_saved()


async def refused(household, reason, action):
    """It says why, and costs nothing."""
    before = household.world.purse, household.world.diary.bookings
    with pytest.raises(CannotError, match=reason):
        await action
    assert (household.world.purse, household.world.diary.bookings) == before


def tool(household, name):
    return next(tool for tool in household.world.tools if tool.name == name)
