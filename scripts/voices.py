"""Records each line that has no recording yet, and removes recordings that have no line.

    uv run --isolated --group voices scripts/voices.py [TAKE ...]

Name a take to have it made again: no two readings are quite alike. Piper is under the GPL, so it is
a tool here and no part of the game.
"""

import json
import re
import sys
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime
import soundfile
from huggingface_hub import hf_hub_download, try_to_load_from_cache
from piper_tts import PiperVoice, SynthesisConfig

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from render.sound.voices.cast import CAST, HOST, NEIGHBOURS  # noqa: E402
from render.sound.voices.lines import all_phrases  # noqa: E402

MODELS = "rhasspy/piper-voices"
TAKES = ROOT / "render/sound/voices/takes"
RATE_HZ = 16_000
# Enough for those who are only heard through a small speaker or across a street.
THIN_RATE_HZ = 11_025
# From 0, the best, to 1, the smallest.
COMPRESSION = 0.9
SPEECH_DB = -18
PEAK = 0.8
BETWEEN_SENTENCES_S = 0.26
QUAVER_HZ, VIBRATO, TREMOLO = 5.5, 0.025, 0.1
# What the synthesiser would spell out, stop at or get wrong.
RESPELT = {
    r"\bMrs\.": "Missus",
    r"\bMr\.": "Mister",
    r"\bDr\.": "Doctor",
    r"\bShh\b": "Shush",
    r"\bHm\b": "Hmm",
    r"\bMm\b": "Um",
    r"\bWind it\b": "Wined it",
    r"\bDiaz": "Dee-az",
    r"\b1958\b": "nineteen fifty-eight",
    r"(?<!\w)'|'(?!\w)": "",
}


def fetched(path):
    return try_to_load_from_cache(MODELS, path) or hf_hub_download(MODELS, path)


@cache
def model(name):
    locale, speaker, quality = name.split("-")
    path = f"{locale[:2]}/{locale}/{speaker}/{quality}/{name}.onnx"
    weights, _ = (fetched(path + end) for end in ("", ".json"))
    piper = PiperVoice.load(weights)
    # Its threads spin while they wait, which is slower than one thread on a busy machine.
    options = onnxruntime.SessionOptions()
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    piper.session = onnxruntime.InferenceSession(weights, options)
    return piper


def respelt(words):
    for pattern, spelling in RESPELT.items():
        words = re.sub(pattern, spelling, words)
    words = re.sub(r"\b[A-Z]{2,}\b", lambda shouted: shouted[0].lower(), words)
    # Only a capital begins a new sentence.
    return re.sub(r"(^|[.!?] )[a-z]", lambda start: start[0].upper(), words)


def powers(samples):
    """Of each hundredth of a second."""
    step = RATE_HZ // 100
    return np.square(samples[: len(samples) // step * step]).reshape(-1, step).mean(axis=1)


def trimmed(samples):
    power, step = powers(samples), RATE_HZ // 100
    first, *_, last = np.flatnonzero(power > power.max() * 10 ** (-38 / 10))
    kept = samples[max(0, first - 2) * step : (last + 3) * step]
    along = np.arange(len(kept))
    return kept * np.minimum(1, np.minimum(along, along[::-1]) / step)


def performed(samples, source_hz, voice):
    """At the voice's pitch and with its quaver, at our own sample rate."""
    count = round(len(samples) * RATE_HZ / source_hz / voice.pitch)
    # Four times too fine, so that reading between its samples loses nothing.
    fine = np.fft.irfft(np.fft.rfft(samples)[: count // 2], 4 * count)
    shake = voice.quaver * np.sin(2 * np.pi * QUAVER_HZ * np.arange(count) / RATE_HZ)
    places = 4 * np.cumsum(1 + VIBRATO * shake)
    return np.interp(places, np.arange(len(fine)), fine) * (1 + TREMOLO * shake)


def levelled(samples):
    """Pauses do not count towards loudness, and the highest peaks are rounded off."""
    power = powers(samples)
    speech = power[power > power.max() / 100].mean()
    samples = samples * 10 ** (SPEECH_DB / 20) / np.sqrt(speech)
    return samples / (1 + (samples / PEAK) ** 4) ** 0.25


def record(phrase):
    voice = CAST[phrase.voice]
    config = SynthesisConfig(length_scale=voice.drawl)
    parts = []
    for sentence in model(voice.model).synthesize(respelt(phrase.words), config):
        said = performed(sentence.audio_float_array, sentence.sample_rate, voice)
        parts += [np.zeros(round(BETWEEN_SENTENCES_S * RATE_HZ)), levelled(trimmed(said))]
    samples = np.concatenate(parts[1:])
    hz = THIN_RATE_HZ if phrase.voice in (HOST, *NEIGHBOURS) else RATE_HZ
    samples = np.fft.irfft(np.fft.rfft(samples), len(samples) * hz // RATE_HZ) * hz / RATE_HZ
    unfinished = TAKES / "unfinished"
    soundfile.write(unfinished, samples, hz, "VORBIS", format="OGG", compression_level=COMPRESSION)
    unfinished.replace(TAKES / f"{phrase.take}.ogg")


def main(again):
    wanted = {phrase.take: phrase for phrase in sorted(all_phrases())}
    for path in TAKES.glob("*.ogg"):
        if path.stem not in wanted or path.stem in again:
            print("removed", path.name)
            path.unlink()
    lengths = {}
    for take, phrase in wanted.items():
        path = TAKES / f"{take}.ogg"
        if not path.exists():
            record(phrase)
            print("recorded", path.name, phrase.words, flush=True)
        lengths[take] = round(soundfile.info(path).duration, 2)
    (TAKES / "seconds.json").write_text(json.dumps(lengths, indent=0, sort_keys=True) + "\n")
    size_mb = sum(path.stat().st_size for path in TAKES.iterdir()) / 1e6
    print(f"{len(lengths)} takes, {sum(lengths.values()) / 60:.0f} minutes, {size_mb:.1f} MB")


if __name__ == "__main__":
    main(sys.argv[1:])
