"""The clock line and the gold watch."""

import pytest

from render.easing import AT_ONCE
from render.hud.gauges.clock_line import weather_period, word_on_the_hour
from render.player.presses import IDLE, Intent
from rules.calendar import clock_face
from rules.sky import PERIOD_MINUTES, weather_at
from tests.render.hud.worlds import at_time
from tests.render.rig import Rig
from tests.render.screens.player import written


@pytest.mark.parametrize(
    ("hours", "minutes", "word"),
    [
        (7, 10, "Quiet hours until 8:00"),
        (8, 10, "Rush hour"),
        (16, 29, None),
        (16, 45, "Last client window closes soon"),
        (17, 0, None),
        (21, 0, "Quiet hours until morning"),
    ],
)
async def test_the_clock_line_says_what_the_hour_asks(household, louis, hours, minutes, word):
    assert word_on_the_hour(at_time(household.world, hours, minutes)) == word


async def test_the_weather_period_is_true(household, louis):
    assert weather_period(household.world)[1] == "all day"
    await household.edit(clock={"day": 3})
    now = weather_at(1, 3, 420)
    turns = next(m for m in range(540, 1440, PERIOD_MINUTES) if weather_at(1, 3, m) is not now)
    assert weather_period(household.world)[1] == f"until {clock_face(turns)}"


async def test_the_watch_is_up_while_its_key_is_held(household, louis):
    rig = Rig()
    rig.see(household.world)

    def shown(intent):
        rig.front.steer(intent, 0.01)
        rig.front.glide(AT_ONCE, clock_runs=False)
        return [text for text, _ in written(rig.draw)]

    assert "Mrs. Higgins, 8:00. Leave by 7:45." in shown(Intent(watch=True))
    assert rig.scene.shot.watch == 1
    assert "Mrs. Higgins, 8:00. Leave by 7:45." not in shown(IDLE)
