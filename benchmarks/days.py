"""Whole days in fake time, through the console of a real process, beside real time."""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

RUN = [sys.executable, str(Path(__file__).parents[1] / "run.py")]
RUNS = 3
JOB = "ride {}\nuntil Arrived\nmow 100\nuse door\n"
DAYS = {
    "an idle day, 7:00 to 2:00": "until PassedOut\n",
    "a day with two jobs, 7:00 to bed at 18:00": JOB.format("higgins")
    + JOB.format("parkers")
    + "ride home\nuntil Arrived\nuntil 18:00\nuse bed\nuntil DayStarted\n",
}


def play(script):
    """Seconds of play, and the seconds that they took. Starting the process is not counted."""
    with tempfile.TemporaryDirectory() as folder:
        flags = ["--console", "--fake-time", "--display", "none", "--data-dir", folder]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen([*RUN, *flags], **pipes) as game:

            def say(line):
                print(line, file=game.stdin, flush=True)
                reply = json.loads(game.stdout.readline())
                assert reply["ok"], reply
                return reply

            say("new Benchmark")
            began = time.perf_counter()
            for line in script.splitlines():
                say(line)
            took = time.perf_counter() - began
            say("use portrait")
            return say("until Saved")["event"]["played_s"], took


def main():
    for day, script in DAYS.items():
        played_s, took_s = min((play(script) for _ in range(RUNS)), key=lambda run: run[1])
        print(f"{day}: {played_s:.0f} s of play in {took_s:.2f} s, {played_s / took_s:,.0f}x")


if __name__ == "__main__":
    main()
