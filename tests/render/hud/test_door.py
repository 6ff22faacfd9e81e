"""The grade at the door, and the job again from above."""

import numpy as np
import pytest
from msgspec.structs import replace

from messages.lawns import LawnView
from messages.siblings import Move
from messages.work import JobPaid
from render.hud.cards.grade import score_line, takings
from render.hud.cards.plan import Plan
from render.hud.cards.replay import MOST_MOMENTS, PLAYS_S, Recording
from render.player.presses import Intent
from rules.grass.grading import Marks
from rules.grass.lawn import Lawn, Stroke
from rules.grass.plot import OPEN, plot_of
from rules.ground.places import CLIENTS
from rules.saving import PHOTO_SIZE
from tests.render.hud.worlds import altered, on_the_job, with_lawn

PAID = JobPaid("higgins", "B", 77, Marks(1, 1, 0.5, 1), True, 7, 6, ("A gnome.",) * 7, -3)
REPLAY = np.s_[110:280, 380:610]


def mowing(world, passes):
    """A world after each pass, 5 seconds apart."""
    lawn = Lawn("higgins")
    for number in range(passes):
        lawn.stroke(Stroke("reel_mower", -900 + 1800 * number // passes, 50, 0, 900, 1))
        view = LawnView("higgins", lawn.cut, lawn.bands())
        yield replace(altered(world, clock={"played_beats": 150 * number}), lawns={"higgins": view})


def test_the_card_does_the_sums():
    assert score_line(PAID) == "84 points. A takes 85."
    assert [words for words, _ in takings(PAID)] == [
        "$70 \N{MULTIPLICATION SIGN} 1, and a $7 tip",
        "Reputation -3: you were late",
    ]


async def test_the_replay_cuts_the_lawn_while_the_player_walks_on(rig):
    for world in mowing(on_the_job(rig.world, "higgins"), 40):
        rig.see(world)
    rig.hear(PAID)
    brightness = []
    for _ in range(4):
        brightness.append(np.asarray(rig.picture())[REPLAY].mean())
        rig.front.pass_time(PLAYS_S / 2.5)
    assert all(np.diff(brightness) > 1), "cut grass is paler"
    rig.front.steer(Intent(forward=1), 0.1)
    assert rig.take(Move)


async def test_a_sibling_who_comes_as_the_job_is_paid_sees_how_it_ended(rig):
    rig.see(altered(with_lawn(on_the_job(rig.world, "higgins"), mown=True), work={"bookings": ()}))
    before = np.asarray(rig.picture())[REPLAY]
    rig.hear(PAID)
    assert (np.asarray(rig.picture())[REPLAY] != before).any(axis=2).mean() > 0.9


async def test_a_long_job_is_kept_in_few_moments_from_start_to_finish(rig):
    recording, worlds = Recording("higgins"), list(mowing(on_the_job(rig.world, "higgins"), 400))
    for world in worlds:
        recording.note(world)
    recording.note(worlds[-1], last=True)
    moments = recording.moments
    assert MOST_MOMENTS // 2 <= len(moments) <= MOST_MOMENTS
    assert moments[0].bands is worlds[0].lawns["higgins"].bands
    assert moments[-1].bands == worlds[-1].lawns["higgins"].bands
    gaps_s = np.diff([moment.played_s for moment in moments])
    assert np.percentile(gaps_s, 95) < 2 * np.median(gaps_s), "early and late play at one pace"


@pytest.mark.parametrize("place", CLIENTS)
async def test_every_lawn_shows_where_it_lies_on_its_plan(rig, place):
    job, plan, plot = on_the_job(rig.world, place), Plan(place), plot_of(place)
    tall, cut = (
        np.frombuffer(plan.picture(world.lawns[place].bands), np.uint8).reshape(
            *PHOTO_SIZE[::-1], 3
        )
        for world in (job, with_lawn(job, mown=True))
    )
    rows, columns = np.nonzero(plot.zones == OPEN)
    xs, ys = (np.int32(pixels) for pixels in plan.pixel(plot.xs[columns], plot.ys[rows]))
    assert (cut[ys, xs, 1] > tall[ys, xs, 1]).mean() > 0.95
