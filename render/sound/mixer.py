"""Turns what should be heard into blocks of samples. The game sets it; one other thread mixes.

numpy lets go of the interpreter for any array of more than 500 items, and a busy frame then keeps
it for 5 ms, every time. So no array here is longer than that: a block is 480 frames, and a stereo
frame is one complex number, left in the real part and right in the imaginary.
"""

import math
from collections import deque
from collections.abc import Hashable
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from render.sound.clips.synthesis import Clip, frames

BLOCK_S = 0.02
BLOCK_FRAMES = frames(BLOCK_S)
MOST_CUES = 24

Stereo = NDArray[np.complex64]

RAMP = np.linspace(0, 1, BLOCK_FRAMES + 1, dtype=np.float32)[1:]
SILENCE: Stereo = np.zeros(BLOCK_FRAMES, np.complex64)

# The share of the way to a new setting covered in a block: enough to bridge slow frames.
_EASING = 0.3
_INAUDIBLE = 1e-3
# A sound asked for again this soon is the same moment, not a new one.
_RETRIGGER_FRAMES = frames(0.06)
_WALL_FRAMES = 20
# What a wall lets by unfiltered, so that birds are faint indoors rather than gone.
_WALL_LEAK = 0.14


@dataclass(frozen=True, slots=True)
class Sound:
    clip: Clip
    gain: float = 1.0
    # From -1, left, to 1, right.
    pan: float = 0.0
    # From 0, in the open, to 1, through a wall.
    muffle: float = 0.0
    # Loops only: how fast it is played.
    rate: float = 1.0

    def sends(self) -> tuple[complex, complex]:
        """Its stereo gains in the open and through the wall. Power is the same at any pan."""
        both = self.gain * complex(math.sqrt(1 - self.pan), math.sqrt(1 + self.pan))
        walled = self.muffle * (1 - _WALL_LEAK)
        return both * (1 - walled), both * walled


class _Loop:
    def __init__(self, sound: Sound) -> None:
        self.sound = sound
        self.sends = (0j, 0j)
        self._rate = sound.rate
        self._at = 0.0

    def add_to(self, buses: tuple[Stereo, Stereo]) -> None:
        clip = self.sound.clip
        rate = self._rate + _EASING * (self.sound.rate - self._rate)
        places = self._at + np.cumsum(self._rate + (rate - self._rate) * RAMP, dtype=np.float64)
        self._rate, self._at = rate, float(places[-1]) % len(clip)
        whole = places.astype(np.intp)
        before, after = clip[whole % len(clip)], clip[(whole + 1) % len(clip)]
        samples = before + (after - before) * (places - whole).astype(np.float32)
        old = self.sends
        self.sends = tuple(
            was + _EASING * (wanted - was)
            for was, wanted in zip(old, self.sound.sends(), strict=True)
        )
        for bus, start, end in zip(buses, old, self.sends, strict=True):
            if start or end:
                bus += samples * (start + (end - start) * RAMP)


class _Once:
    def __init__(self, sound: Sound) -> None:
        self._sound = sound
        self.at = 0

    @property
    def over(self) -> bool:
        return self.at >= len(self._sound.clip)

    def add_to(self, buses: tuple[Stereo, Stereo], *, cut_off: bool = False) -> None:
        samples = self._sound.clip[self.at : self.at + BLOCK_FRAMES]
        self.at += BLOCK_FRAMES
        if cut_off:
            samples = samples * (1 - RAMP[: len(samples)])
        for bus, send in zip(buses, self._sound.sends(), strict=True):
            if send:
                bus[: len(samples)] += samples * send


class _Wall:
    """A moving average. Two in a row pass little above 500 Hz."""

    def __init__(self) -> None:
        self._recent = np.zeros(_WALL_FRAMES + BLOCK_FRAMES, np.complex64)

    def filter(self, block: Stereo) -> Stereo:
        self._recent[:_WALL_FRAMES] = self._recent[-_WALL_FRAMES:]
        self._recent[_WALL_FRAMES:] = block
        sums = np.cumsum(self._recent)
        return (sums[_WALL_FRAMES:] - sums[:-_WALL_FRAMES]) * np.complex64(1 / _WALL_FRAMES)


class Mixer:
    def __init__(self) -> None:
        # Replace `loops` whole. One that is left out fades away; a key always names one clip.
        self.loops: dict[Hashable, Sound] = {}
        self.gain = 0.0
        self._asked: deque[tuple[Hashable, Sound]] = deque(maxlen=MOST_CUES)
        self._looping: dict[Hashable, _Loop] = {}
        self._playing: dict[Hashable, _Once] = {}
        self._walls = (_Wall(), _Wall())
        self._gain = 0.0

    def play(self, key: Hashable, sound: Sound) -> None:
        """Plays it once, in place of any other with this key."""
        self._asked.append((key, sound))

    def mix(self) -> Stereo:
        buses = clear, walled = SILENCE.copy(), SILENCE.copy()
        self._mix_loops(buses)
        self._mix_cues(buses)
        for wall in self._walls:
            walled = wall.filter(walled)
        block = clear + walled
        for side in (block.real, block.imag):
            # All but straight at ordinary levels, and never beyond full scale.
            side /= np.sqrt(np.sqrt(1 + np.square(np.square(side))))
        was, self._gain = self._gain, self.gain
        block *= was + (self._gain - was) * RAMP
        return block

    def _mix_loops(self, buses: tuple[Stereo, Stereo]) -> None:
        wanted = self.loops
        for key, sound in wanted.items():
            if key not in self._looping and sound.gain > _INAUDIBLE:
                self._looping[key] = _Loop(sound)
        for key, loop in list(self._looping.items()):
            loop.sound = wanted.get(key) or replace(loop.sound, gain=0.0)
            loop.add_to(buses)
            if max(loop.sound.gain, *map(abs, loop.sends)) <= _INAUDIBLE:
                del self._looping[key]

    def _mix_cues(self, buses: tuple[Stereo, Stereo]) -> None:
        for key, sound in dict(self._asked.popleft() for _ in range(len(self._asked))).items():
            old = self._playing.get(key)
            if old and old.at >= _RETRIGGER_FRAMES:
                old.add_to(buses, cut_off=True)
            elif old or len(self._playing) >= MOST_CUES:
                continue
            self._playing[key] = _Once(sound)
        for key, once in list(self._playing.items()):
            once.add_to(buses)
            if once.over:
                del self._playing[key]
