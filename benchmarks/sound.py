"""Times the mixer, then plays the real game to a null device and counts each time it runs dry."""

import argparse
import itertools
import json
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from miniaudio import Backend

from benchmarks.shots import SIZE
from benchmarks.window import LEGS, play_timed
from render.sound import soundscape, speaker
from render.sound.clips.stock import LOOPS, every_clip
from render.sound.mixer import BLOCK_S, Mixer, Sound

SOUNDS = 32
BLOCKS = 1500


def share_of_a_core(clips, *, moving):
    """Those that are `moving` change in gain, side and pitch every other block."""
    dice, mixer, spent_s = random.Random(0), Mixer(), 0.0
    for block in range(BLOCKS):
        if block % 2 == 0:
            mixer.loops = {
                n: Sound(
                    clip, dice.random(), dice.uniform(-1, 1), n % 4 == 0, dice.uniform(0.7, 1.3)
                )
                if n < moving
                else Sound(clip, 0.5, muffle=n % 4 == 0)
                for n, clip in enumerate(clips)
            }
        began = time.thread_time()
        mixer.mix()
        spent_s += time.thread_time() - began
    return spent_s / (BLOCKS * BLOCK_S)


def time_the_mixer():
    began = time.thread_time()
    size_mb = sum(clip.nbytes for clip in every_clip()) / 1e6
    print(f"making every clip: {time.thread_time() - began:.2f} s of CPU, {size_mb:.0f} MB")
    loops = itertools.cycle(recipe(*takes[0]) for recipe, takes in LOOPS.items())
    clips = list(itertools.islice(loops, SOUNDS))
    for moving in (0, SOUNDS // 2, SOUNDS):
        share = share_of_a_core(clips, moving=moving)
        print(f"{SOUNDS} sounds, {moving} of them moving: {share:.1%} of a core")


def play_listening(asked):
    """The game itself, noting each block that the device takes and each frame's work on sound."""
    import render.window

    notes = {"blocks": [], "frames": []}
    make, take = soundscape.Soundscape.__init__, speaker.Backlog.take
    open_window = render.window.open_window

    def noted_take(backlog, count):
        notes["blocks"].append((time.monotonic(), backlog.times_dry))
        return take(backlog, count)

    def with_noted_sound(**how):
        """The front can be imported only once there is a window."""
        window = open_window(**how)
        from render.front import Front

        def noted_sound(front, sound=Front.sound):
            began = time.thread_time()
            sound(front)
            notes["frames"].append((time.monotonic(), time.thread_time() - began))

        Front.sound = noted_sound
        return window

    soundscape.Soundscape.__init__ = lambda self: make(self, [Backend.NULL])
    speaker.Backlog.take, render.window.open_window = noted_take, with_noted_sound
    try:
        play_timed(asked)
    finally:
        np.savez(asked.game / "sound.npz", **notes)


def listen_to_the_game():
    def done(*lines):
        for line in lines:
            print(line, file=game.stdin, flush=True)
            reply = json.loads(game.stdout.readline())
            assert reply["ok"], reply
        return time.monotonic()

    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "benchmarks.sound", *sys.argv[1:], "--game", folder]
        started, pipe = time.monotonic(), subprocess.PIPE
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as game:
            marks = [done("new Timed", "wait 1"), *(done(*lines) for lines in LEGS.values())]
        with np.load(Path(folder, "sound.npz")) as notes:
            blocks, frames = notes["blocks"], notes["frames"]

    first_frame_s, first_sound_s = frames[0, 0] - started, blocks[0, 0] - started
    print(f"first frame after {first_frame_s:.2f} s, and sound after {first_sound_s:.2f} s")
    print(f"{'':10}{'blocks':>8}{'ran dry':>9}{'worst gap':>11}   ms a frame: median, worst")
    for name, (since, until) in zip(LEGS, itertools.pairwise(marks), strict=True):
        taken, work = (
            rows[(since < rows[:, 0]) & (rows[:, 0] < until)] for rows in (blocks, frames)
        )
        dry, gap_ms = taken[-1, 1] - taken[0, 1], np.diff(taken[:, 0]).max() * 1000
        median_ms, worst_ms = np.percentile(work[:, 1] * 1000, (50, 100))
        print(f"{name:10}{len(taken):8}{dry:9.0f}{gap_ms:8.0f} ms{median_ms:21.2f}{worst_ms:7.2f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", nargs=2, type=int, default=SIZE, metavar=("W", "H"))
    parser.add_argument("--offscreen", action="store_true", help="the same frames, with no display")
    parser.add_argument("--mixer", action="store_true", help="leave the game out")
    parser.add_argument("--game", type=Path, help=argparse.SUPPRESS)
    asked = parser.parse_args()
    if asked.game:
        return play_listening(asked)
    time_the_mixer()
    return None if asked.mixer else listen_to_the_game()


if __name__ == "__main__":
    main()
