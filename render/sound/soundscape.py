"""The game's sound, as the renderer uses it. With no device every call does nothing."""

from collections.abc import Sequence

from miniaudio import Backend

from render.scene.shot import Shot
from render.sound.clips.cues import CUCKOO_CALL_S, Cue, clip_for
from render.sound.listener import Listener
from render.sound.mixer import Mixer, Sound
from render.sound.speaker import AUDIBLE, Speaker

__all__ = ["CUCKOO_CALL_S", "Cue", "Soundscape"]


class Soundscape:
    def __init__(self, backends: Sequence[Backend] = AUDIBLE) -> None:
        self._mixer = Mixer()
        self._listener = Listener(self._mixer)
        self._speaker = Speaker(self._mixer.mix, backends)

    def update(self, shot: Shot | None, *, volume: float, paused: bool, at_title: bool) -> None:
        """Call each frame. `volume` is from 0 to 1. A pause quiets the world, but not the cues."""
        if self._speaker.live:
            self._listener.hear(shot, volume=volume, paused=paused, at_title=at_title)

    def play(self, cue: Cue, *, calls: int = 1) -> None:
        """A cue that is still sounding starts again. `calls` is for the cuckoo."""
        if self._speaker.live:
            self._mixer.play(cue, Sound(clip_for(cue, calls)))

    def close(self) -> None:
        self._speaker.close()
