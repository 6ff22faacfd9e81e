"""The sound device, and the thread that keeps it fed however long a frame takes."""

import atexit
import ctypes
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import suppress
from functools import cache

from miniaudio import Backend, MiniaudioError, PlaybackDevice, SampleFormat

from render.sound.clips.synthesis import RATE_HZ
from render.sound.mixer import BLOCK_S, RAMP, SILENCE, Stereo

# Left to choose, miniaudio settles for NULL, which would have us mix for nobody,
# and tries JACK, which complains on stderr.
AUDIBLE = tuple(b for b in Backend if b not in (Backend.NULL, Backend.JACK, Backend.CUSTOM))

_AHEAD_BLOCKS = 4
_CHECK_DEVICE_S = 0.25


@cache
def _hush_alsa() -> object:
    """ALSA prints its troubles unless given a handler. The cache keeps ours alive."""
    handler = ctypes.CFUNCTYPE(None)(lambda: None)
    with suppress(OSError):
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(handler)
    return handler


class Backlog:
    """Blocks that are mixed and waiting. If it runs dry the sound dips instead of clicking."""

    def __init__(self) -> None:
        self.blocks: deque[Stereo] = deque()
        self.times_dry = 0
        self._last: Stereo | None = None
        self._spare = b""

    def take(self, frame_count: int) -> bytes:
        size = frame_count * SILENCE.itemsize
        while len(self._spare) < size:
            self._spare += self._next().tobytes()
        taken, self._spare = self._spare[:size], self._spare[size:]
        return taken

    def _next(self) -> Stereo:
        last, self._last = self._last, self.blocks.popleft() if self.blocks else None
        if self._last is None:
            self.times_dry += last is not None
            # Backwards, the last block starts just where it ended.
            return SILENCE if last is None else (last[::-1] * (1 - RAMP)).astype(SILENCE.dtype)
        return (self._last * RAMP).astype(SILENCE.dtype) if last is None else self._last


class Speaker:
    """Opens the device on its own thread, as a sound server can be slow to answer."""

    def __init__(
        self, mix: Callable[[], Stereo], backends: Sequence[Backend], clips: Iterable[object]
    ) -> None:
        """`clips` is run through before it goes live, so that none is ever made during a frame."""
        # False until the device is open, and for good once it is missing, lost or closed.
        self.live = False
        self._mix, self._clips = mix, clips
        self.backlog = Backlog()
        self._hungry = threading.Event()
        self._closing = False
        self._thread = threading.Thread(
            target=self._run, args=[backends], name="sound", daemon=True
        )
        self._thread.start()
        # A device left open would call into an interpreter that is shutting down.
        atexit.register(self.close)

    def close(self) -> None:
        self._closing = True
        self._hungry.set()
        self._thread.join()
        atexit.unregister(self.close)

    def _run(self, backends: Sequence[Backend]) -> None:
        _hush_alsa()
        try:
            with (
                suppress(MiniaudioError),
                PlaybackDevice(
                    SampleFormat.FLOAT32,
                    sample_rate=RATE_HZ,
                    buffersize_msec=round(BLOCK_S * 1000),
                    backends=list(backends),
                    app_name="Grandma's Lawn",
                ) as device,
            ):
                self._feed(device)
        finally:
            self.live = False

    def _feed(self, device: PlaybackDevice) -> None:
        for _ in self._clips:
            if self._closing:
                return
        callback = self._callback()
        next(callback)
        device.start(callback)
        self.live = True
        while device.running and not self._closing:
            for _ in range(_AHEAD_BLOCKS - len(self.backlog.blocks)):
                self.backlog.blocks.append(self._mix())
            self._hungry.wait(_CHECK_DEVICE_S)
            self._hungry.clear()

    def _callback(self) -> Generator[bytes, int]:
        samples = b""
        while True:
            samples = self.backlog.take((yield samples))
            self._hungry.set()
