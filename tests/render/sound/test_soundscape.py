import queue
import subprocess
import sys
import threading
import time
from pathlib import Path

import miniaudio
import numpy as np
import pytest

from messages.grandma import GRANDMA
from render.sound import soundscape, speaker
from render.sound.clips.stock import LOOPS, ONE_OFFS
from render.sound.clips.synthesis import wave
from render.sound.hearing import Hearing
from render.sound.mixer import BLOCK_FRAMES, Mixer, Sound
from render.sound.soundscape import Cue, Soundscape
from render.sound.voices.cast import Part
from render.sound.voices.recordings import Utterance
from rules.script import SCRIPT
from tests.render.sound.studio import FULL, sharpest_corner, shot_at

NULL = [miniaudio.Backend.NULL]
PATIENCE_S = 20


def sound_threads():
    return [thread for thread in threading.enumerate() if thread.name == "sound"]


def until(condition):
    deadline = time.monotonic() + PATIENCE_S
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def use(sounds):
    hearing = Hearing()
    hearing.floor.ask(Utterance(Part(GRANDMA), SCRIPT.toast))
    sounds.update(shot_at(0), None, FULL)
    sounds.update(shot_at(0), hearing, FULL)
    sounds.play(Cue.CUCKOO)


@pytest.fixture
def tap(monkeypatch):
    """The real device, noting itself and all that it is given to play."""

    class Tapped(miniaudio.PlaybackDevice):
        heard = queue.Queue()

        def _data_callback(self, device, output, source, count):
            Tapped.device = self
            super()._data_callback(device, output, source, count)
            self.heard.put(np.frombuffer(miniaudio.ffi.buffer(output, count * 8)[:], np.float32))

    monkeypatch.setattr(speaker, "PlaybackDevice", Tapped)
    return Tapped


def test_the_device_is_fed_with_no_frames_coming_and_closing_leaves_no_thread(tap):
    sounds = Soundscape(NULL)
    until(lambda: tap.heard.qsize() > 2)
    use(sounds)
    until(lambda: np.abs(tap.heard.get(timeout=PATIENCE_S)).max() > 0.1)
    sounds.close()
    assert not [t for t in threading.enumerate() if t.name.startswith(("sound", "voices"))]
    assert not tap.device.running
    use(sounds)
    sounds.close()


def test_every_clip_is_made_before_a_frame_can_want_it():
    sounds = Soundscape(NULL)
    until(lambda: sounds.speaker.live)
    sounds.close()
    for recipe, takes in (LOOPS | ONE_OFFS).items():
        assert recipe.cache_info().currsize == len(takes)


def test_a_device_that_vanishes_is_let_go_without_a_word(tap, capfd):
    sounds = Soundscape(NULL)
    until(lambda: tap.heard.qsize() > 2)
    miniaudio.lib.ma_device_stop(tap.device._device)
    until(lambda: not sound_threads())
    use(sounds)
    sounds.close()
    assert capfd.readouterr().err == ""


def test_with_no_device_nothing_is_made_or_left_running(monkeypatch):
    monkeypatch.setattr(soundscape, "clip_for", pytest.fail)
    monkeypatch.setattr(soundscape.Listener, "hear", pytest.fail)
    sounds = Soundscape([miniaudio.Backend.CUSTOM])
    until(lambda: not sound_threads())
    use(sounds)
    sounds.close()
    assert not sound_threads()


@pytest.mark.parametrize("backends", ["", "[miniaudio.Backend.NULL]"])
def test_a_process_that_never_closes_it_exits_quietly_and_needs_no_opengl(backends):
    program = (
        "import miniaudio, sys, time; from render.sound.soundscape import Soundscape;"
        f"Soundscape({backends}); time.sleep(0.2); sys.exit('pyglet' in sys.modules)"
    )
    root = Path(__file__).parents[3]
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, cwd=root, timeout=60)
    assert (ran.returncode, ran.stderr) == (0, b"")


def test_running_dry_dips_without_a_click_whatever_size_the_device_asks_for():
    mixer, backlog = Mixer(), speaker.Backlog()
    mixer.gain, mixer.loops = 1.0, {"hum": Sound(0.2 * wave(110, 1))}
    taken = b""
    for _ in range(4):
        backlog.blocks.extend(mixer.mix() for _ in range(7))
        taken += b"".join(backlog.take(count) for count in (1, 441, 9 * BLOCK_FRAMES))
    sound = np.frombuffer(taken, np.float32).reshape(-1, 2)
    assert len(sound) == 4 * (442 + 9 * BLOCK_FRAMES)
    assert sound.max() > 0.15
    assert backlog.times_dry == 4
    assert sharpest_corner(sound) < 0.012
