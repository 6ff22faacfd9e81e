"""Plays whoever is speaking. There is one channel for voices, so two never talk at once."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import NamedTuple

from miniaudio import MiniaudioError

from render.sound.clips.synthesis import Clip, faded, frames
from render.sound.ear import Ear
from render.sound.mixer import Group, Mixer, Sound
from render.sound.voices.floor import Turn

KEY = "voice"
_GAIN = 0.8
# A line that is joined later than this is taken up where it has got to.
_LATE_S = 0.5

# Runs a slow job off the frame's thread.
Errand = Callable[[Callable[[], Clip]], Future[Clip]]


class Speaking(NamedTuple):
    turn: Turn
    # Negative until it begins.
    into_s: float


class Mouth:
    def __init__(self, mixer: Mixer, errand: Errand) -> None:
        self._mixer, self._errand = mixer, errand
        self._turn: Turn | None = None
        self._coming: Future[Clip] | None = None
        self._clip: Clip | None = None

    def speak(self, speaking: Speaking | None, ear: Ear) -> Sound | None:
        """Returns the voice as it is heard just now."""
        if (speaking and speaking.turn) != self._turn:
            self._take_up(speaking)
        if not speaking:
            return None
        starts = self._coming and self._coming.done() and speaking.into_s >= 0
        if self._coming and starts:
            # A take that is missing or damaged leaves the subtitle.
            if not isinstance(self._coming.exception(), OSError | MiniaudioError):
                self._clip = self._coming.result()
            self._coming = None
        if self._clip is None:
            return None
        sound = Sound(self._clip, _GAIN, group=Group.VOICES)
        sound = ear.placed(sound, speaking.turn.utterance.spot)
        if starts:
            self._mixer.play(KEY, sound)
        return sound

    def _take_up(self, speaking: Speaking | None) -> None:
        if self._clip is not None:
            self._mixer.stop(KEY)
        if self._coming:
            self._coming.cancel()
        self._turn, self._coming, self._clip = speaking and speaking.turn, None, None
        if speaking and speaking.turn.utterance.seconds:
            self._coming = self._errand(lambda: _rest_of(speaking))


def _rest_of(speaking: Speaking) -> Clip:
    clip = speaking.turn.utterance.clip()
    if speaking.into_s < _LATE_S:
        return clip
    return faded(clip[min(frames(speaking.into_s), len(clip) - 1) :], 0.03, 0.005)
