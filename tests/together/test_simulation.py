"""Four players do what the dice say, on lines that delay, stall and drop. In the end all agree."""

import contextlib
import random

import pytest
import trio

from actors.console.player import CannotError
from tests.together.town import agreed, together

PLAY_S = 100
WELL_OFF = {"purse": {"money": 500, "owned": ["van", "bicycle", "blower", "battery_mower"]}}


def whim(hands, dice):
    place = dice.choice(("home", "higgins", "higgins", "parkers"))
    mowing = (hands.mow, dice.randint(3, 70))
    return dice.choice(
        [
            *[mowing] * 3,
            *[(hands.ride, place)] * 2,
            (hands.ride, place, dice.choice(("bus", "bicycle"))),
            *((hands.use, thing) for thing in ("portrait", "bed", "door", "trimmer", "bench")),
            *((hands.use, thing) for thing in ("paper", "battery_mower", "workbench")),
            *((verb,) for verb in (hands.skip, hands.dash, hands.tidy, hands.blow, hands.stuck)),
            (hands.drop,),
        ]
    )


async def play(town, hands, dice):
    with trio.move_on_after(PLAY_S):
        while True:
            with contextlib.suppress(CannotError), trio.move_on_after(dice.uniform(5, 25)):
                if not hands.player.playing:
                    await hands.join(town.invite)
                verb, *words = whim(hands, dice)
                await verb(*words)
            await trio.sleep(dice.uniform(0.1, 2))


async def spoil(lines, dice):
    with trio.move_on_after(PLAY_S):
        while True:
            await trio.sleep(dice.uniform(3, 15))
            line = dice.choice(lines)
            if dice.random() < 0.3:
                await line.cut()
            else:
                line.stall(dice.uniform(0.5, 10))


@pytest.mark.parametrize("seed", range(2))
async def test_lawns_money_and_minute_agree_at_the_end(town, autojump_clock, seed):
    players = await town.game(
        "Louis", "Mia", "Theo", "Zoe", delay_s=0.15, jitter_s=0.05, parts=WELL_OFF
    )
    await together(
        *((play, town, hands, random.Random(f"{seed} {n}")) for n, hands in enumerate(players)),
        (spoil, [hands.line for hands in players[1:]], random.Random(seed)),
    )
    await trio.sleep(15)
    for hands in players:
        if not hands.player.playing:
            await hands.join(town.invite)
    await trio.sleep(8)
    await agreed(*players)
    assert [hands.me.name for hands in players] == ["Louis", "Mia", "Theo", "Zoe"]
    assert any(lawn.cut for lawn in players[0].player.world.lawns.values())
