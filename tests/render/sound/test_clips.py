import numpy as np
import pytest

from render.sound.captions import CAPTIONS, DECORATIVE, SHOWN
from render.sound.clips.cues import Cue, clip_for, cue_clip
from render.sound.clips.stock import LOOPS, ONE_OFFS
from render.sound.clips.synthesis import frames, loudness_db
from tests.render.sound.studio import sharpest_corner


def name(recipe):
    return recipe.__name__


@pytest.mark.parametrize("recipe", LOOPS, ids=name)
def test_a_loop_joins_as_smoothly_as_it_runs(recipe):
    for clip in (recipe(*take) for take in LOOPS[recipe]):
        seam = np.concatenate([clip[-2:], clip[:2]])
        assert sharpest_corner(seam) <= sharpest_corner(clip)
        assert clip.dtype == np.float32
        assert abs(clip.mean()) < 1e-3
        assert np.abs(clip).max() < 0.61


@pytest.mark.parametrize("recipe", ONE_OFFS, ids=name)
def test_whatever_plays_once_starts_and_ends_in_silence_and_leaves_headroom(recipe):
    for clip in (recipe(*take) for take in ONE_OFFS[recipe]):
        assert max(abs(clip[0]), abs(clip[-1])) < 1e-4
        assert 0.02 < np.abs(clip).max() < 0.61


def test_every_sound_has_a_caption_or_a_reason_to_have_none():
    sounds = {*Cue, *LOOPS, *ONE_OFFS} - {cue_clip}
    assert sounds == {*CAPTIONS, *SHOWN, *DECORATIVE}
    assert len(sounds) == len(CAPTIONS) + len(SHOWN) + len(DECORATIVE)
    assert all(caption.rests_s for what, caption in CAPTIONS.items() if what in LOOPS)


@pytest.mark.parametrize("cue", [cue for cue in Cue if cue is not Cue.MENU_MOVE])
def test_cues_are_about_as_loud_as_each_other(cue):
    assert loudness_db(clip_for(cue)) == pytest.approx(-20, abs=4.5)


@pytest.mark.parametrize(("calls", "heard"), [(1, 1), (7, 7), (12, 12), (-1, 1), (10**9, 12)])
def test_the_cuckoo_calls_the_hour_in_two_notes(calls, heard):
    clip = clip_for(Cue.CUCKOO, calls)
    sounding = np.maximum.reduceat(clip, np.arange(0, len(clip), frames(0.01))) > 0.02
    assert np.count_nonzero(np.diff(sounding, prepend=False) & sounding) == 2 * heard
