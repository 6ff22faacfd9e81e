"""The game's sound, as the renderer uses it. With no device every call does nothing."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from miniaudio import Backend

from messages.settings import Settings
from render.scene.shot import Shot
from render.sound.clips.cues import CUCKOO_CALL_S, Cue, clip_for
from render.sound.clips.stock import every_clip
from render.sound.hearing import Hearing
from render.sound.listener import Listener
from render.sound.mixer import Group, Mixer, Sound
from render.sound.speaker import AUDIBLE, Speaker

__all__ = ["CUCKOO_CALL_S", "Cue", "Soundscape"]

_TUNES = (Cue.BIRTHDAY, Cue.FAREWELL)


class Soundscape:
    def __init__(self, backends: Sequence[Backend] = AUDIBLE) -> None:
        self._mixer = Mixer()
        self._decoder = ThreadPoolExecutor(1, "voices")
        self._listener = Listener(self._mixer, self._decoder.submit)
        self.speaker = Speaker(self._mixer.mix, backends, every_clip())

    def update(self, shot: Shot, hearing: Hearing | None, settings: Settings) -> None:
        """There is no `hearing` at the title."""
        if self.speaker.live:
            self._listener.hear(shot, hearing, settings)
        elif hearing:
            hearing.waiting.clear()

    def play(self, cue: Cue) -> None:
        """For a cue that comes from nowhere in particular. One still sounding starts again."""
        if self.speaker.live:
            group = Group.MUSIC if cue in _TUNES else Group.EFFECTS
            self._mixer.play(cue, Sound(clip_for(cue), group=group))

    def close(self) -> None:
        self.speaker.close()
        self._decoder.shutdown(cancel_futures=True)
