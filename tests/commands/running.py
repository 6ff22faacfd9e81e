import json
import os
import subprocess
import sys
from pathlib import Path

RUN = [sys.executable, str(Path(__file__).parents[2] / "run.py")]


def run(*flags, script=b"", **environment):
    script = script.encode() if isinstance(script, str) else script
    command = [*RUN, *map(str, flags)]
    return subprocess.run(
        command, input=script, capture_output=True, env=os.environ | environment, timeout=200
    )


def console_flags(folder, display="none"):
    return ["--console", "--fake-time", "--display", display, "--data-dir", str(folder)]


def replies(done):
    assert (done.returncode, done.stderr) == (0, b"")
    return [json.loads(line) for line in done.stdout.splitlines()]


def complaint(done):
    """The one line that a refused start prints."""
    (line,) = done.stderr.decode().splitlines()
    assert (done.returncode != 0, done.stdout) == (True, b"")
    return line


class Game(subprocess.Popen):
    """A process in real time, spoken to a line at a time."""

    def __init__(self, folder, *flags):
        command = [*RUN, "--console", "--display", "none", "--data-dir", folder, *flags]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
        super().__init__(command, **pipes)

    def ask(self, line):
        print(line, file=self.stdin, flush=True)
        return json.loads(self.stdout.readline())

    def say(self, line):
        reply = self.ask(line)
        assert reply["ok"], reply
        return reply

    def __exit__(self, kind, *error):
        if kind:
            self.kill()
        super().__exit__(kind, *error)
