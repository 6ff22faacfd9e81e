"""The predicted body against the real Session."""

import random

import pytest

from messages.siblings import Move
from render.easing import AT_ONCE
from render.player.body import TOOL_PITCH, Body
from render.player.presses import IDLE, Intent
from rules.grass.tools import held_by


class Walker:
    def __init__(self, louis):
        self.louis, self.sent, self._unheard = louis, [], []
        self.body = Body(louis.me, self._unheard.append)

    def follow(self):
        held = held_by(0, self.louis.player.world.tools)
        self.body.follow(self.louis.me, held)

    async def play(self, intent, beats, frames_a_beat=2):
        for _ in range(beats):
            self.follow()
            for _ in range(frames_a_beat):
                self.body.steer(intent, 1 / 30 / frames_a_beat, self.louis.player.world)
                self.body.glide(1 / 30 / frames_a_beat)
            while self._unheard:
                self.sent.append(self._unheard.pop(0))
                await self.louis.player.do(self.sent[-1])
            await self.louis.player.pass_beats(1)


@pytest.mark.parametrize("tool", [None, "petrol_mower", "trimmer"])
async def test_the_game_never_corrects_a_player_who_blunders_about(louis, tool):
    if tool:
        await louis.use(tool)
    walker, dice, placed = Walker(louis), random.Random(5), louis.me.placed
    for _ in range(30):
        way = (dice.choice([1, 1, 1, 0, -1]), dice.choice([0, 0, 1, -1]), dice.uniform(-4, 4))
        await walker.play(Intent(*way, sprinting=True, working=dice.random() < 0.5), beats=12)
    await walker.play(IDLE, beats=45)
    assert (louis.me.placed, louis.me.pose) == (placed, walker.body.pose)


async def test_moves_go_at_most_once_a_beat_and_stop_when_the_player_does(louis):
    walker = Walker(louis)
    await walker.play(Intent(forward=1), beats=15, frames_a_beat=8)
    assert 13 <= len(walker.sent) <= 15
    await walker.play(IDLE, beats=20)
    walker.sent.clear()
    await walker.play(IDLE, beats=5)
    assert not walker.sent


async def test_it_follows_the_console_and_says_nothing(louis):
    walker = Walker(louis)
    await walker.play(Intent(forward=1), beats=3)
    walker.sent.clear()
    await louis.use("petrol_mower")
    await walker.play(IDLE, beats=5)
    walker.body.glide(AT_ONCE)
    assert not walker.sent
    assert walker.body.shown_pose == louis.me.pose
    assert walker.body.look == pytest.approx(louis.me.pose.heading)
    assert walker.body.pitch <= TOOL_PITCH + 1e-6


async def test_in_bed_only_the_eyes_move(louis):
    await louis.use("bed")
    walker = Walker(louis)
    before = walker.body.eye(68)
    await walker.play(Intent(forward=1, turn=1), beats=5)
    after = walker.body.eye(68)
    assert (after.x, after.y, after.heading) == (before.x, before.y, before.heading + 10)
    assert after.z < 1.2
    assert not any(isinstance(message, Move) for message in walker.sent)
