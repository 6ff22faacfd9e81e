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
