"""The few operations that all the clips are made with."""

import zlib
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

RATE_HZ = 24_000

# Mono samples. They are float32, which numpy's types lose track of in arithmetic.
Clip = NDArray[np.floating]

_LOUDNESS_WINDOW_S = 0.1
_PEAK = 0.6
_RELEASE_S = 0.02


def frames(seconds: float) -> int:
    return round(seconds * RATE_HZ)


def times(seconds: float) -> Clip:
    return np.arange(frames(seconds), dtype=np.float32) / np.float32(RATE_HZ)


def dice_for(*recipe: object) -> np.random.Generator:
    """The same recipe makes the same clip in every process."""
    return np.random.default_rng(zlib.crc32(repr(recipe).encode()))


def band(clip: Clip, low_hz: float, high_hz: float) -> Clip:
    """Keeps a band, with gentle slopes. It filters round the ends, so a loop stays seamless."""
    hz = np.fft.rfftfreq(len(clip), 1 / RATE_HZ).astype(np.float32)
    above, below = np.square(hz / low_hz), np.square(hz / high_hz)
    response = above / np.sqrt((1 + above * above) * (1 + below * below))
    return np.fft.irfft(np.fft.rfft(clip) * response, len(clip)).astype(np.float32)


def noise(seconds: float, low_hz: float, high_hz: float, take: int = 0) -> Clip:
    """A seamless band of noise of unit power. Each take is different."""
    dice = dice_for(seconds, low_hz, high_hz, take)
    hiss = band(dice.standard_normal(frames(seconds), np.float32), low_hz, high_hz)
    return hiss / hiss.std()


def crackle(seconds: float, per_s: float, low_hz: float, high_hz: float, take: int = 0) -> Clip:
    """Seamless scattered ticks of unit power: drops, stalks, creases."""
    dice = dice_for(seconds, per_s, take)
    ticks = np.zeros(frames(seconds), np.float32)
    count = round(seconds * per_s)
    ticks[dice.integers(len(ticks), size=count)] = dice.uniform(-1, 1, count)
    ticks = band(ticks, low_hz, high_hz)
    return ticks / ticks.std()


def wave(hz: float, seconds: float) -> Clip:
    """A sine, seamless if it makes a whole number of cycles."""
    return np.sin(np.float32(2 * np.pi * hz) * times(seconds))


def glide(seconds: float, *hz: float, harmonics: tuple[float, ...] = (1.0,)) -> Clip:
    """A tone that slides through evenly spaced pitches."""
    pitch = np.interp(times(seconds), np.linspace(0, seconds, len(hz)), hz)
    phase = (np.cumsum(pitch) * (2 * np.pi / RATE_HZ)).astype(np.float32)
    return np.sum([gain * np.sin(n * phase) for n, gain in enumerate(harmonics, 1)], axis=0)


def faded(clip: Clip, in_s: float, out_s: float) -> Clip:
    since = times(len(clip) / RATE_HZ)
    edges = np.minimum(since / in_s, 1) * np.minimum(since[::-1] / out_s, 1)
    return (clip * edges * edges * (3 - 2 * edges)).astype(np.float32)


def struck(clip: Clip, decay_s: float, attack_s: float = 0.002) -> Clip:
    return faded(clip * np.exp(times(len(clip) / RATE_HZ) / -decay_s), attack_s, _RELEASE_S)


def ring(decay_s: float, *partials: tuple[float, float]) -> Clip:
    """Something struck, as pairs of pitch and gain. Each partial dies sooner than the last."""
    seconds = 5 * decay_s + _RELEASE_S
    since = times(seconds)
    tones = [
        gain * wave(hz, seconds) * np.exp(since * (-(1 + n / 2) / decay_s))
        for n, (hz, gain) in enumerate(partials)
    ]
    return faded(np.sum(tones, axis=0), 0.002, _RELEASE_S)


def small_speaker(clip: Clip, low_hz: float = 330, high_hz: float = 3400) -> Clip:
    """As from a telephone or a cheap radio: thin, with steep sides, and as loud as it was."""
    thin = band(band(clip, low_hz, high_hz), low_hz, high_hz)
    return thin * (clip.std() / thin.std())


def sequence(*parts: tuple[float, Clip]) -> Clip:
    """Lays each clip at its time in seconds."""
    return looped(max(frames(at_s) + len(clip) for at_s, clip in parts) / RATE_HZ, parts)


def looped(seconds: float, parts: Iterable[tuple[float, Clip]]) -> Clip:
    """Lays each clip at its time. What runs over the end comes round to the start."""
    whole = np.zeros(frames(seconds), np.float32)
    for at_s, clip in parts:
        start = frames(at_s) % len(whole)
        fits = min(len(clip), len(whole) - start)
        whole[start : start + fits] += clip[:fits]
        whole[: len(clip) - fits] += clip[fits:]
    return whole


def loudness_db(clip: Clip) -> float:
    """The power of the loudest moment, against full scale."""
    window = frames(_LOUDNESS_WINDOW_S)
    energy = np.add.reduceat(np.square(clip), np.arange(0, len(clip), window // 4))
    return float(10 * np.log10(np.convolve(energy, np.ones(4)).max() / window))


def levelled(clip: Clip, db: float) -> Clip:
    """At that loudness, or as near as its peaks allow."""
    gain = min(10 ** ((db - loudness_db(clip)) / 20), _PEAK / float(np.abs(clip).max()))
    return clip * np.float32(gain)
