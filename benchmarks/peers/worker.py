"""One engine in a process of its own. It draws each frame that is asked for, and says how long."""

import ctypes
import json
import resource
import sys
import time
from importlib import import_module
from pathlib import Path


def main(module, name, brief):
    answers, sys.stdout = sys.stdout, sys.stderr
    engine = getattr(import_module(f"benchmarks.peers.{module}"), name)(
        json.loads(Path(brief).read_text("utf-8"))
    )
    finish = ctypes.CDLL("libGL.so.1").glFinish
    for line in sys.stdin:
        frame, picture = json.loads(line)
        started = time.perf_counter()
        engine.draw(frame)
        finish()
        seconds = time.perf_counter() - started
        peak_mb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        if picture:
            engine.save(picture)
        print(json.dumps([seconds, peak_mb]), file=answers, flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
