"""Real-time pacing, against a mock wall clock."""

import pytest
import trio
import trio.testing

from actors.runtime.engine import Engine
from actors.runtime.pacing import run_in_real_time
from actors.wiring import CORE
from messages.clock import Pause, Resume
from messages.room import Start
from messages.saves import GameLoaded, SavedGame, SessionPart
from messages.siblings import Use


@pytest.fixture
async def engine(nursery):
    engine = Engine(CORE)
    engine.start(nursery)
    nursery.start_soon(run_in_real_time, engine)
    engine.enter("test", GameLoaded("id", SavedGame("Test", 1, SessionPart(("Louis",)))))
    engine.enter("test", Start(0))
    await trio.testing.wait_all_tasks_blocked()
    return engine


async def test_the_clock_keeps_pace_with_the_wall(engine, autojump_clock):
    await trio.sleep(60.01)
    assert engine.world.clock.minute == 7 * 60 + 30


async def test_a_short_hitch_is_made_up_but_a_long_stall_is_not(engine, autojump_clock):
    autojump_clock.jump(0.21)
    await trio.sleep(0.8)
    assert engine.world.clock.played_s == 1
    autojump_clock.jump(3600)
    await trio.sleep(1)
    assert engine.world.clock.played_s < 2.5


async def test_a_pause_is_not_made_up_afterwards(engine, autojump_clock):
    engine.enter("test", Pause(0))
    await trio.sleep(100.01)
    engine.enter("test", Resume(0))
    await trio.sleep(2)
    assert engine.world.clock.minute == 7 * 60 + 1


async def test_the_longest_night_is_over_in_five_seconds(engine, autojump_clock):
    engine.enter("test", Use(0, "bed"))
    await trio.sleep(5)
    assert (engine.world.clock.day, int(engine.world.clock.minute)) == (2, 7 * 60)
