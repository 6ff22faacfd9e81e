import numpy as np
import pytest

from render.sound.clips import chores, machines, music, places
from render.sound.clips.cues import Cue, clip_for
from render.sound.clips.synthesis import frames, loudness_db
from tests.render.sound.studio import sharpest_corner

LOOPS = {
    "idling": machines.mower_idling,
    "running": machines.mower_running,
    "blades": machines.blades_in_grass,
    "trimmer": machines.trimmer_whine,
    "reel": machines.reel_clicking,
    "battery": machines.battery_whine,
    "ride-on": machines.ride_on_thump,
    "blower": machines.blower_roar,
    "roller": machines.roller_rumble,
    "grinding": chores.grinding,
    "hammering": chores.hammering,
    "scrubbing": chores.scrubbing,
    "pouring": chores.pouring,
    "stowing": chores.stowing,
    "car": machines.car_engine,
    "tyres": machines.tyres,
    "breeze": places.breeze,
    "clock": places.clock_ticking,
    "rain": lambda: places.rain(1),
    "crickets": lambda: places.crickets(1),
    "tune": music.title_tune,
}


@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_joins_as_smoothly_as_it_runs(name):
    clip = LOOPS[name]()
    seam = np.concatenate([clip[-2:], clip[:2]])
    assert sharpest_corner(seam) <= sharpest_corner(clip)
    assert clip.dtype == np.float32
    assert abs(clip.mean()) < 1e-3


def test_whatever_plays_once_starts_and_ends_in_silence_and_leaves_headroom():
    for clip in [
        *map(clip_for, Cue),
        *map(places.birdsong, range(places.SONGS)),
        *(places.footfall(g, take) for g in places.Ground for take in range(places.FOOTFALLS)),
        machines.pull_cord(),
        machines.starter(),
        machines.stall_cough(),
        machines.cut_out(),
        places.barking(),
    ]:
        assert max(abs(clip[0]), abs(clip[-1])) < 1e-4
        assert 0.02 < np.abs(clip).max() < 0.61


@pytest.mark.parametrize("cue", [cue for cue in Cue if cue is not Cue.MENU_MOVE])
def test_cues_are_about_as_loud_as_each_other(cue):
    assert loudness_db(clip_for(cue)) == pytest.approx(-20, abs=4.5)


@pytest.mark.parametrize(("calls", "heard"), [(1, 1), (7, 7), (12, 12), (-1, 1), (10**9, 12)])
def test_the_cuckoo_calls_the_hour_in_two_notes(calls, heard):
    clip = clip_for(Cue.CUCKOO, calls)
    sounding = np.maximum.reduceat(clip, np.arange(0, len(clip), frames(0.01))) > 0.02
    assert np.count_nonzero(np.diff(sounding, prepend=False) & sounding) == 2 * heard
