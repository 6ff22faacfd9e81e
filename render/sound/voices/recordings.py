"""The takes that `scripts/voices.py` recorded, joined into lines."""

import json
from enum import Enum, auto
from importlib.resources import files
from typing import NamedTuple

import miniaudio
import numpy as np

from render.sound.clips.synthesis import RATE_HZ, Clip, faded, frames, small_speaker
from render.sound.ear import Spot
from render.sound.voices.cast import Part
from render.sound.voices.lines import Phrase, phrases_of

TAKES = files("render.sound.voices") / "takes"
SECONDS: dict[str, float] = json.loads((TAKES / "seconds.json").read_bytes())

_BETWEEN_SENTENCES_S = 0.25
# The filter rings a little past the end, and is quickest on a round number of samples.
_ROUND_FRAMES = 2048


class Through(Enum):
    AIR = auto()
    PHONE = auto()
    RADIO = auto()


class Utterance(NamedTuple):
    part: Part
    line: str
    through: Through = Through.AIR
    # None is at the listener's ear, wherever they go. Any other is in `place`.
    spot: Spot | None = None
    place: str | None = None

    def _pieces(self) -> list[tuple[Phrase, float]]:
        """Each with the pause after it. A line that is not recorded whole is not said at all."""
        phrases = phrases_of(self.part.voice, self.line)
        if not all(phrase.take in SECONDS for phrase in phrases):
            return []
        runs_on = (phrase.words.endswith(",") or phrase is phrases[-1] for phrase in phrases)
        pauses = (0.0 if joined else _BETWEEN_SENTENCES_S for joined in runs_on)
        return list(zip(phrases, pauses, strict=True))

    @property
    def seconds(self) -> float:
        pieces = self._pieces()
        return sum(SECONDS[phrase.take] / self.part.speed + pause_s for phrase, pause_s in pieces)

    def clip(self) -> Clip:
        """It takes some milliseconds, so it is not for the frame's thread or the mixer's."""
        parts = []
        for phrase, pause_s in self._pieces():
            parts += decoded(phrase.take, self.part.speed), np.zeros(frames(pause_s), np.float32)
        padding = np.zeros(-sum(map(len, parts)) % _ROUND_FRAMES, np.float32)
        clip = np.concatenate([*parts, padding])
        if self.through is not Through.AIR:
            clip = small_speaker(clip, 330 if self.through is Through.PHONE else 160)
        return faded(clip, 0.005, 0.005)


def decoded(take: str, speed: float = 1.0) -> Clip:
    ogg = (TAKES / f"{take}.ogg").read_bytes()
    sound = miniaudio.decode(ogg, miniaudio.SampleFormat.FLOAT32, 1, round(RATE_HZ / speed))
    return np.frombuffer(sound.samples, np.float32)
