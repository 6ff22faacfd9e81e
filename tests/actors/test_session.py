"""The host checks every step and every E, whoever sends it."""

import pytest

from actors.console.player import CannotError
from messages.siblings import Move, Use
from rules.ground.geometry import Pose
from rules.ground.walking import MOVE_CREDIT_S, SPRINT_M_S


async def step(sibling, x, y, placed=None):
    me = sibling.me
    await sibling.player.do(Move(me.number, Pose(x, y), 0, False, placed or me.placed))
    return sibling.me.pose.point == (x, y)


async def test_a_step_through_a_wall_is_corrected(louis):
    await louis.goto("portrait")
    placed = louis.me.placed
    assert await step(louis, -2.3, 16)
    assert not await step(louis, -1.2, 16)
    assert louis.me.placed == placed + 1


async def test_nobody_outruns_a_sprint(louis):
    await louis.legs.walk_to(Pose(-24, -6))
    await louis.wait("60")
    metres = 0
    while metres < 200 and await step(louis, -23 - metres % 2, -6):
        metres += 1
    assert SPRINT_M_S * MOVE_CREDIT_S <= metres <= SPRINT_M_S * MOVE_CREDIT_S * 1.25


async def test_a_step_from_before_being_moved_is_ignored(louis):
    await louis.goto("portrait")
    assert not await step(louis, -3, 15, placed=louis.me.placed + 1)


async def test_e_does_not_reach_across_a_room_or_through_a_wall(louis):
    with pytest.raises(CannotError, match="out of reach"):
        await louis.player.do(Use(0, "portrait"))
    assert await louis.legs.walk_to(Pose(-1.3, 16.1))
    with pytest.raises(CannotError, match="out of reach"):
        await louis.player.do(Use(0, "portrait"))


async def test_a_tool_has_one_holder_and_is_dropped_by_one_who_leaves(household):
    louis, mia = await household.start("Louis", "Mia")
    await mia.use("petrol_mower")
    with pytest.raises(CannotError, match="Mia has Harold's mower"):
        await louis.use("petrol_mower")
    await mia.disconnect()
    await louis.use("petrol_mower")
    assert louis.player.tool.name == "petrol_mower"
