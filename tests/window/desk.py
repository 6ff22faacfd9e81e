"""The real game in a real window, worked with real key and mouse events.

The console and the trace are how it is watched. Every wait is for a condition, so a slow machine
only takes longer.
"""

import ctypes
import json
import os
import shlex
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from PIL import Image

from rules.ground.geometry import turn_between

RUN_PY = Path(__file__).parents[2] / "run.py"
PATIENCE_S = 90
DEGREES_PER_PIXEL = 0.12


@contextmanager
def x_server(size="1280x720"):
    """The name of a display that nobody else uses."""
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        f"{size}x24",
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


def scale_the_display(display, percent):
    """As a desktop does, by the resource Xft.dpi."""
    xlib, resource = ctypes.CDLL("libX11.so.6"), f"Xft.dpi:\t{96 * percent // 100}\n".encode()
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    server = ctypes.c_void_p(xlib.XOpenDisplay(display.encode()))
    root, resource_manager, string = map(ctypes.c_ulong, (xlib.XDefaultRootWindow(server), 23, 31))
    xlib.XChangeProperty(server, root, resource_manager, string, 8, 0, resource, len(resource))
    xlib.XCloseDisplay(server)


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE_S
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.03)
    return found


class Desk:
    def __init__(self, display, folder, *flags):
        self._folder = folder
        self._env = {**os.environ, "DISPLAY": display}
        self._trace, self._read_to, self._traced = folder / "trace.jsonl", 0, []
        self.game = subprocess.Popen(
            [
                sys.executable,
                RUN_PY,
                "--console",
                "--data-dir",
                folder,
                "--trace",
                self._trace,
                *flags,
            ],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            env=self._env,
        )

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.game.kill()
        self.game.communicate()

    def console(self, *words):
        print(shlex.join(map(str, words)), file=self.game.stdin, flush=True)
        reply = json.loads(self.game.stdout.readline())
        assert reply["ok"], reply
        return reply

    @property
    def state(self):
        return self.console("state")

    def sent(self, kind, sender=None):
        """Every message of that kind so far."""
        assert self.game.poll() is None, "the game has stopped"
        with self._trace.open("rb") as trace:
            trace.seek(self._read_to)
            for line in trace:
                if line.endswith(b"\n"):
                    self._read_to += len(line)
                    self._traced.append(json.loads(line))
        of_kind = (line for line in self._traced if line["event"] == kind)
        return [line["message"] for line in of_kind if sender in (None, line["sender"])]

    def wait_until_sent(self, kind, count=1):
        wait_for(lambda: len(self.sent(kind)) >= count)
        self.settle()
        return self.sent(kind)[-1]

    def settle(self):
        """The window has read its letters and its input once it has answered in two frames."""
        for _ in range(2):
            self.console("screenshot", self._folder / "screen.png")

    def picture(self):
        self.settle()
        with Image.open(self._folder / "screen.png") as screen:
            return np.asarray(screen, float)

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.check_output(command, env=self._env, encoding="utf-8")

    def share_the_screen(self, name, left, size=(400, 240)):
        """Shrinks the newest window, and gives it a name of its own and a place."""
        self.settle()
        self._window = self.xdotool("search", "--name", "Grandma").strip()
        self.xdotool("set_window", "--name", name, self._window)
        self.xdotool("windowsize", self._window, *size, "windowmove", self._window, left, 0)

    def take_the_keyboard(self):
        self.xdotool("windowfocus", "--sync", self._window)
        self.settle()

    def press(self, *keys):
        self.xdotool("key", *keys)

    def type(self, text):
        self.xdotool("type", text)

    def click(self, x, y):
        self.xdotool("mousemove", x, y, "click", 1)

    @contextmanager
    def holding(self, *keys):
        self.xdotool("keydown", *keys)
        yield
        self.xdotool("keyup", *keys)

    def face(self, heading):
        def facing():
            turn = turn_between(self.state["pose"]["heading"], heading)
            if abs(turn) < 8:
                return True
            pixels = round(max(-50, min(50, turn)) / DEGREES_PER_PIXEL)
            self.xdotool("mousemove_relative", "--", pixels, 0)
            self.come_to_rest()
            return False

        wait_for(facing)

    def come_to_rest(self):
        def still():
            before = self.state["pose"]
            self.settle()
            return self.state["pose"] == before

        wait_for(still)
