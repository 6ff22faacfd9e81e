"""The traffic against the real actors, as the window has it."""

import pytest
from msgspec.structs import replace

from render.player.presses import Intent
from render.scene.cast.traffic.roads import Roads
from rules.ground.geometry import Pose
from rules.ground.walking import BODY_RADIUS_M
from rules.town.timetable import BUS_STANDS_AT
from tests.render.wired import Window


async def test_a_driver_stops_and_honks_for_a_sibling_who_cannot_walk_through_the_bonnet(
    gl_window, household, nursery
):
    window = Window(household, nursery)
    louis, mia = await household.start("Louis", "Mia")
    assert await louis.legs.walk_to(Pose(-20, BUS_STANDS_AT.y, 270))
    at_mias = Roads()

    async def play(intent, frames, beats):
        for _ in range(frames):
            await louis.player.pass_beats(beats)
            await window.do()
            window.front.steer(intent, beats / 30)
            window.front.glide(beats / 30, clock_runs=False)
            await window.do()
            world = replace(household.world, me=mia.me.number)
            yield window.scene.shot.traffic, at_mias.traffic(world, mia.me.pose, world.clock.second)

    film = [frame async for frame in play(Intent(), 60, 20)]
    (honker,) = {passer.key for mine, _ in film for passer in mine if passer.honking}
    assert all(mine == hers for mine, hers in film)

    last, _ = [frame async for frame in play(Intent(forward=1), 15, 3)][-1]
    (bonnet_x,) = (passer.box.x1 for passer in last if passer.key == honker)
    assert louis.me.pose.x == pytest.approx(bonnet_x + BODY_RADIUS_M, abs=0.02)
