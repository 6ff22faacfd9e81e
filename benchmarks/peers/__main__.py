"""Runs the engines in turns of a few frames, so that a busy machine slows them all alike."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import numpy as np
import pyglet
from PIL import Image, ImageDraw

from benchmarks.peers.street import FRAMES, PICTURED_FRAME, SIZE

ENGINES = {
    "Grandma's Lawn": ("ours", "Game"),
    "Panda3D, tuned": ("in_panda", "Tuned"),
    "Panda3D, tuned and with LODNodes": ("in_panda", "WithLevels"),
    "Ursina": ("in_ursina", "Ursina"),
}
TURN = 8
STARTS = 5


@contextmanager
def engine(name, brief):
    """Yields a function that draws a frame, and returns its seconds and the peak megabytes."""
    command = [sys.executable, "-m", "benchmarks.peers.worker", *ENGINES[name], brief]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as child:

        def draw(frame, picture=None):
            print(json.dumps([frame, picture and str(picture)]), file=child.stdin, flush=True)
            return json.loads(child.stdout.readline())

        yield draw


def start_s(name, brief):
    started = time.perf_counter()
    with engine(name, brief) as draw:
        draw(0)
        return time.perf_counter() - started


def walk(draws):
    """By engine, frame and figure."""
    figures = [[] for _ in draws]
    for first in range(0, FRAMES, TURN):
        for draw, found in zip(draws, figures, strict=True):
            found += [draw(frame) for frame in range(first, first + TURN)]
    return np.array(figures)


def side_by_side(pictures, labels):
    sheet = Image.new("RGB", (SIZE[0] * 2, SIZE[1] * 2))
    for number, (picture, label) in enumerate(zip(pictures, labels, strict=True)):
        corner = number % 2 * SIZE[0], number // 2 * SIZE[1]
        with Image.open(picture) as drawn:
            sheet.paste(drawn, corner)
        ink = {"fill": "white", "font_size": 44, "stroke_width": 3, "stroke_fill": "black"}
        ImageDraw.Draw(sheet).text((corner[0] + 20, corner[1] + 14), label, **ink)
    return sheet


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("picture", type=Path, help="where to write what each engine drew")
    asked = parser.parse_args()
    pyglet.options.headless, pyglet.options.shadow_window = True, False
    from benchmarks.peers.brief import brief

    with tempfile.TemporaryDirectory() as folder, ExitStack() as running:
        briefed = Path(folder, "brief.json")
        briefed.write_text(json.dumps(brief()), "utf-8")
        # The first start of each compiles its modules and shaders, as a player's does once.
        os.environ.update(PYTHONDONTWRITEBYTECODE="", PYTHONPYCACHEPREFIX=folder)
        rounds = [[start_s(name, briefed) for name in ENGINES] for _ in range(1 + STARTS)]
        starts = np.median(rounds[1:], axis=0)
        draws = [running.enter_context(engine(name, briefed)) for name in ENGINES]
        pictures = [Path(folder, f"{number}.png") for number in range(len(draws))]
        for draw, picture in zip(draws, pictures, strict=True):
            for frame in range(0, FRAMES, TURN):
                draw(frame)
            draw(PICTURED_FRAME, picture)
        seconds, peaks = walk(draws).transpose(2, 0, 1)
        medians, slowest = np.percentile(seconds * 1000, (50, 99), axis=1)
        labels = (f"{name}: {median:.1f} ms" for name, median in zip(ENGINES, medians, strict=True))
        side_by_side(pictures, labels).save(asked.picture)

    print(f"{'':34}{'median ms':>10}{'ratio':>10}{'99th ms':>10}{'start s':>10}{'peak MB':>10}")
    columns = medians, medians / medians[0], slowest, starts, peaks[:, -1]
    for name, *figures in zip(ENGINES, *columns, strict=True):
        print(f"{name:34}" + "".join(f"{figure:10.2f}" for figure in figures))


if __name__ == "__main__":
    main()
