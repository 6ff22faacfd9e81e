"""Turns what should be heard into blocks of samples. The game sets it; one other thread mixes.

numpy lets go of the interpreter for any array of more than 500 items, and a busy frame then keeps
it for 5 ms, every time. So no array here is longer than that: a block is 480 frames, and a stereo
frame is one complex number, left in the real part and right in the imaginary.
"""

import math
from collections import deque
from collections.abc import Hashable
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from render.sound.clips.synthesis import Clip, frames

BLOCK_S = 0.02
BLOCK_FRAMES = frames(BLOCK_S)
MOST_CUES = 24

Stereo = NDArray[np.complex64]

RAMP = np.linspace(0, 1, BLOCK_FRAMES + 1, dtype=np.float32)[1:]
SILENCE: Stereo = np.zeros(BLOCK_FRAMES, np.complex64)
_STEREO_RAMP = RAMP.astype(np.complex64)
_STEPS = np.arange(BLOCK_FRAMES, dtype=np.float32)

# The share of the way to a new setting covered in a block: enough to bridge slow frames.
_EASING = 0.3
_INAUDIBLE = 1e-3
# A gain this near its goal is left where it is, which saves a ramp.
_SETTLED = 2e-4
# A sound asked for again this soon is the same moment, not a new one.
_RETRIGGER_FRAMES = frames(0.06)
_WALL_FRAMES = 20
# What a wall lets by unfiltered, so that birds are faint indoors rather than gone.
_WALL_LEAK = 0.14


class Group(IntEnum):
    VOICES = 0
    EFFECTS = 1
    # The effects that go on and on. They have no setting of their own, but make way for voices.
    ENGINES = 2
    AMBIENCE = 3
    MUSIC = 4


class Sound(NamedTuple):
    clip: Clip
    gain: float = 1.0
    # From -1, left, to 1, right.
    pan: float = 0.0
    # From 0, in the open, to 1, through a wall.
    muffle: float = 0.0
    # Loops only: how fast it is played, and where in the clip it comes in.
    rate: float = 1.0
    from_s: float = 0.0
    group: Group = Group.EFFECTS

    def sends(self, level: float) -> tuple[complex, complex]:
        """Its stereo gains in the open and through the wall. Power is the same at any pan."""
        both = level * self.gain * complex(math.sqrt(1 - self.pan), math.sqrt(1 + self.pan))
        walled = self.muffle * (1 - _WALL_LEAK)
        return both * (1 - walled), both * walled


class _Channel:
    """One sound, gliding towards the gain and the place that it is wanted at."""

    def __init__(self, sound: Sound, sends: tuple[complex, complex]) -> None:
        self.sound = sound
        self.sends = list(sends)

    def _send(self, samples: Clip, buses: tuple[Stereo, Stereo], level: float) -> None:
        stereo = samples.astype(np.complex64)
        for way, wanted in enumerate(self.sound.sends(level)):
            was, bus = self.sends[way], buses[way]
            if abs(wanted - was) > _SETTLED or (was and not wanted):
                step = _EASING * (wanted - was) if wanted or abs(was) > _SETTLED else -was
                self.sends[way] += step
                gains = _STEREO_RAMP * step
                gains += was
                gains *= stereo
                bus += gains
            elif was:
                bus += stereo * was


class _Loop(_Channel):
    def __init__(self, sound: Sound) -> None:
        super().__init__(sound, (0j, 0j))
        self._rate = sound.rate
        self._at = float(frames(sound.from_s) % len(sound.clip))

    def add_to(self, buses: tuple[Stereo, Stereo], level: float) -> None:
        clip, start = self.sound.clip, int(self._at)
        rate = self._rate = self._rate + _EASING * (self.sound.rate - self._rate)
        if rate == 1 and start == self._at and start + BLOCK_FRAMES <= len(clip):
            samples = clip[start : start + BLOCK_FRAMES]
        else:
            places = _STEPS * rate
            places += self._at - start
            whole = np.floor(places)
            places -= whole
            index = whole.astype(np.intp)
            if start + rate * BLOCK_FRAMES + 2 < len(clip):
                before, samples = clip[start:][index], clip[start + 1 :][index]
            else:
                before, samples = (
                    clip[(index + first) % len(clip)] for first in (start, start + 1)
                )
            samples -= before
            samples *= places
            samples += before
        self._at = (self._at + rate * BLOCK_FRAMES) % len(clip)
        self._send(samples, buses, level)


class _Once(_Channel):
    def __init__(self, sound: Sound, level: float) -> None:
        super().__init__(sound, sound.sends(level))
        self.at = 0

    @property
    def over(self) -> bool:
        return self.at >= len(self.sound.clip)

    def add_to(self, buses: tuple[Stereo, Stereo], level: float, *, cut_off: bool = False) -> None:
        samples = self.sound.clip[self.at : self.at + BLOCK_FRAMES]
        self.at += BLOCK_FRAMES
        if len(samples) < BLOCK_FRAMES:
            samples, last = np.zeros_like(RAMP), samples
            samples[: len(last)] = last
        self._send(samples * (1 - RAMP) if cut_off else samples, buses, level)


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
        # Where those that play once have got to since they began. Replace it whole, too.
        self.moved: dict[Hashable, Sound] = {}
        self.gain = 0.0
        self.levels = dict.fromkeys(Group, 1.0)
        self._asked: deque[tuple[Hashable, Sound | None]] = deque(maxlen=MOST_CUES)
        self._looping: dict[Hashable, _Loop] = {}
        self._playing: dict[Hashable, _Once] = {}
        self._walls = (_Wall(), _Wall())
        self._gain = 0.0

    def play(self, key: Hashable, sound: Sound) -> None:
        """Plays it once, in place of any other with this key."""
        self._asked.append((key, sound))

    def stop(self, key: Hashable) -> None:
        self._asked.append((key, None))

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
        wanted, levels = self.loops, self.levels
        for key, sound in wanted.items():
            if key not in self._looping and sound.gain > _INAUDIBLE:
                self._looping[key] = _Loop(sound)
        for key, loop in list(self._looping.items()):
            sound = loop.sound = wanted.get(key) or loop.sound._replace(gain=0.0)
            loop.add_to(buses, levels[sound.group])
            if sound.gain <= _INAUDIBLE and max(map(abs, loop.sends)) <= _INAUDIBLE:
                del self._looping[key]

    def _mix_cues(self, buses: tuple[Stereo, Stereo]) -> None:
        moved, levels = self.moved, self.levels
        for key, sound in dict(self._asked.popleft() for _ in range(len(self._asked))).items():
            if old := self._playing.get(key):
                if sound and sound.clip is old.sound.clip and old.at < _RETRIGGER_FRAMES:
                    continue
                self._playing.pop(key).add_to(buses, levels[old.sound.group], cut_off=True)
            if sound and len(self._playing) < MOST_CUES:
                self._playing[key] = _Once(sound, levels[sound.group])
        for key, once in list(self._playing.items()):
            if (now := moved.get(key)) and now.clip is once.sound.clip:
                once.sound = now
            once.add_to(buses, levels[once.sound.group])
            if once.over:
                del self._playing[key]
