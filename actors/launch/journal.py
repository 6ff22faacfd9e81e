"""The trace, the replay and the crash report."""

import json
import shutil
import sys
import tempfile
import traceback
from collections.abc import Iterable
from contextlib import ExitStack
from importlib.metadata import version
from pathlib import Path

from actors.launch.options import Options, StartError
from actors.runtime.replay import Recorder
from actors.runtime.tracing import Tracer, describe
from messages.kinds import Message


class Journal:
    def __init__(self, options: Options, files: ExitStack) -> None:
        self.tracer: Tracer | None = None
        try:
            if options.trace == "-":
                self.tracer = Tracer(sys.stderr, readable=True)
            elif options.trace:
                stream = files.enter_context(Path(options.trace).open("w", encoding="utf-8"))
                self.tracer = Tracer(stream, readable=False)
            # Every game is recorded, so that any crash can be played again.
            self._replay = files.enter_context(
                options.record.open("w+b") if options.record else tempfile.TemporaryFile()
            )
        except OSError as error:
            raise StartError(f"Cannot write {error.filename}: {error.strerror}.") from None
        self._recorder = Recorder(self._replay)
        self.record = self._recorder.write
        files.callback(self._recorder.finish)

    def write_crash_report(self, error: BaseException, ring: Iterable[Message]) -> Path:
        folder = Path(tempfile.mkdtemp(prefix="grandmas-lawn-crash-"))
        heading = f"Grandma's Lawn {version('grandmas-lawn')}, Python {sys.version}, {sys.platform}"
        details = "".join(traceback.format_exception(error))
        (folder / "error.txt").write_text(f"{heading}\n\n{details}", encoding="utf-8")
        lines = (json.dumps({"event": type(m).__name__, "message": describe(m)}) for m in ring)
        (folder / "messages.jsonl").write_text("\n".join(lines) + "\n", encoding="utf-8")
        self._recorder.finish()
        self._replay.seek(0)
        with (folder / "crash.replay").open("wb") as copy:
            shutil.copyfileobj(self._replay, copy)
        return folder
