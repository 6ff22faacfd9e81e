import random

import numpy as np
import pytest

from render.sound.clips.synthesis import faded, wave
from render.sound.mixer import SILENCE, Group, Mixer, Sound
from tests.render.sound.studio import level_db, sharpest_corner, stereo, strongest_hz

HUM = 0.2 * wave(100, 0.1)
NOTE = faded(0.2 * wave(100, 1), 0.02, 0.02)
# A tenth of what a jump in the hum's gain would leave.
SMOOTH = 0.004


@pytest.fixture
def mixer():
    mixer = Mixer()
    mixer.gain = 1.0
    return mixer


def mixed(mixer, blocks):
    return stereo([mixer.mix() for _ in range(blocks)])


def test_no_change_of_settings_clicks(mixer):
    dice = random.Random(1)
    blocks = []
    for _ in range(600):
        hum = Sound(HUM, dice.random(), dice.uniform(-1, 1), dice.random(), dice.uniform(0.1, 2))
        mixer.loops = {"hum": hum} if dice.random() < 0.7 else {}
        mixer.gain = dice.choice([0, 0.5, 1])
        if dice.random() < 0.1:
            mixer.play("note", Sound(NOTE))
        blocks.append(mixer.mix())
    assert level_db(stereo(blocks)) > -30
    assert sharpest_corner(stereo(blocks)) < SMOOTH


def test_a_loop_follows_its_rate_and_stops_dead_once_left_out(mixer):
    mixer.loops = {"hum": Sound(HUM, rate=1.5)}
    assert strongest_hz(mixed(mixer, 50), 0, 1000) == pytest.approx(150)
    mixer.loops = {}
    mixed(mixer, 30)
    assert not mixed(mixer, 1).any()


def test_a_din_never_clips(mixer):
    mixer.loops = {n: Sound(HUM) for n in range(32)}
    assert 0.9 < np.abs(mixed(mixer, 20)).max() <= 1


def test_a_cue_does_not_pile_up_on_itself(mixer):
    blocks = []
    for _ in range(50):
        for _ in range(5):
            mixer.play("note", Sound(NOTE))
        blocks.append(mixer.mix())
    assert 0.19 < np.abs(stereo(blocks)).max() < 0.25


def test_a_block_is_short_enough_for_numpy_to_keep_the_interpreter(mixer):
    block = mixer.mix()
    assert block.size <= 500
    assert block.dtype == SILENCE.dtype


def test_a_cue_that_moves_is_turned_down_or_is_stopped_does_not_click(mixer):
    mixer.play("note", Sound(NOTE, pan=-1, group=Group.VOICES))
    left = mixed(mixer, 10)
    mixer.moved = {"note": Sound(NOTE, pan=1, group=Group.VOICES)}
    turning, right = mixed(mixer, 15), mixed(mixer, 5)
    mixer.levels = mixer.levels | {Group.VOICES: 0.5}
    fading, half = mixed(mixer, 10), mixed(mixer, 5)
    mixer.stop("note")
    stopping = mixed(mixer, 1)
    assert not left[:, 1].any()
    assert level_db(right[:, 1]) > level_db(right[:, 0]) + 30
    assert level_db(half) == pytest.approx(level_db(right) - 6, abs=0.3)
    assert sharpest_corner(np.concatenate([left, turning, right, fading, half, stopping])) < SMOOTH
    assert not mixed(mixer, 1).any()


def test_a_loop_comes_in_where_it_is_asked_to(mixer):
    late = np.concatenate([0 * NOTE, NOTE])
    mixer.loops = {"note": Sound(late, from_s=5)}
    assert level_db(mixed(mixer, 20)) > -25
