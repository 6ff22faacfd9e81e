"""Times whole frames of the real game, with its actors, sound and HUD, through part of a day."""

import argparse
import json
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from benchmarks.shots import SIZE

LEGS = {
    "indoors": ("use portrait", "until Saved", "goto petrol_mower"),
    "the ride": ("ride higgins", "until Arrived"),
    "mowing": ("mow 12",),
}


def play_timed(asked):
    """The game itself, noting the time at the end of each frame."""
    import pyglet

    import actors.renderer
    import render.window
    import run

    def open_window(offscreen):
        window = render.window.open_window(offscreen=asked.offscreen)
        flip, gl, fences = window.flip, pyglet.gl, []

        def timed_flip():
            """As with a screen's two buffers, the driver may be one frame behind."""
            flip()
            fences.append(gl.glFenceSync(gl.GL_SYNC_GPU_COMMANDS_COMPLETE, 0))
            if len(fences) > 1:
                gl.glClientWaitSync(fences[0], gl.GL_SYNC_FLUSH_COMMANDS_BIT, 10**10)
                gl.glDeleteSync(fences.pop(0))
            ends.append(time.monotonic())

        window.flip = timed_flip
        return window

    ends, render.window.SIZE, actors.renderer.open_window = [], asked.size, open_window
    sys.argv = ["run.py", "--console", "--seed", "1", "--data-dir", str(asked.game)]
    try:
        run.main()
    finally:
        np.save(asked.game / "ends.npy", ends)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", nargs=2, type=int, default=SIZE, metavar=("W", "H"))
    parser.add_argument("--offscreen", action="store_true", help="the same frames, with no display")
    parser.add_argument("--game", type=Path, help=argparse.SUPPRESS)
    asked = parser.parse_args()
    if asked.game:
        return play_timed(asked)

    def done(*lines):
        for line in lines:
            print(line, file=game.stdin, flush=True)
            reply = json.loads(game.stdout.readline())
            assert reply["ok"], reply
        return time.monotonic()

    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "benchmarks.window", *sys.argv[1:], "--game", folder]
        started, pipe = time.monotonic(), subprocess.PIPE
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as game:
            marks = [done("new Timed", "wait 1"), *(done(*lines) for lines in LEGS.values())]
        ends = np.load(Path(folder, "ends.npy"))

    print(f"{'ms':10}{'median':>8}{'99th':>8}{'worst':>8}")
    for name, leg in zip(LEGS, np.split(ends, np.searchsorted(ends, marks))[1:], strict=False):
        figures = np.percentile(np.diff(leg) * 1000, (50, 99, 100))
        print(f"{name:10}" + "".join(f"{ms:8.1f}" for ms in figures))
    peak_mb = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
    return print(f"first frame after {ends[0] - started:.2f} s; peak memory {peak_mb:.0f} MB")


if __name__ == "__main__":
    main()
