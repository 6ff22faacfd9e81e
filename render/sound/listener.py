"""Tells the mixer, frame by frame, all that can be heard from a shot."""

import random
from collections.abc import Hashable

from messages.settings import Settings
from render.easing import share
from render.scene.shot import Shot
from render.sound.clips.music import title_tune
from render.sound.clips.synthesis import RATE_HZ
from render.sound.ear import Ear, Spot
from render.sound.footsteps import Footsteps
from render.sound.hearing import Hearing
from render.sound.mixer import Group, Mixer, Sound
from render.sound.motors import Motor
from render.sound.surroundings import Surroundings
from render.sound.voices import mouth
from render.sound.voices.mouth import Errand, Mouth

_LONGEST_FRAME_S = 0.5
# The share of each that is taken off under a voice close by. It goes quickly and comes back slowly.
_DUCKS = {Group.ENGINES: 0.65, Group.AMBIENCE: 0.4, Group.MUSIC: 0.55}
_DUCK_RATE, _RETURN_RATE = 12.0, 2.0
# A voice with this gain, or more, counts as close by.
_CLOSE_BY = 0.3


def _level(volume: float) -> float:
    """Squared, a slider's steps sound about even."""
    return min(1.0, max(0.0, volume)) ** 2


class Listener:
    def __init__(self, mixer: Mixer, errand: Errand) -> None:
        dice = random.Random(0)
        self._mixer = mixer
        self._surroundings = Surroundings(mixer, dice)
        self._footsteps = Footsteps(mixer, dice)
        self._mouth = Mouth(mixer, errand)
        self._motors: dict[tuple[str, int | None], Motor] = {}
        # What is playing once, each with its spot and the time at which it will be over.
        self._sounding: dict[Hashable, tuple[Sound, Spot | None, float]] = {}
        self._place = ""
        self._time_s = self._ducked = 0.0

    def hear(self, shot: Shot, hearing: Hearing | None, settings: Settings) -> None:
        """There is no `hearing` at the title. A pause quiets the world, but not the cues."""
        seconds = min(max(shot.time_s - self._time_s, 0.0), _LONGEST_FRAME_S)
        self._time_s, ear = shot.time_s, Ear.of(shot)
        loops: dict[Hashable, Sound] = {}
        if hearing is None:
            self._motors.clear()
            loops["tune"] = Sound(title_tune(), group=Group.MUSIC)
            loops.update(self._surroundings.hear(shot, ear, seconds))
        elif not shot.world.clock.paused:
            loops.update(self._surroundings.hear(shot, ear, seconds))
            loops.update((one.key, ear.placed(one.sound(), one.spot)) for one in hearing.loops)
            self._footsteps.hear(shot, seconds)
            for tool in shot.world.tools:
                which = tool.name, tool.owner
                if which not in self._motors:
                    self._motors[which] = Motor(tool, self._mixer)
                loops.update(self._motors[which].hear(tool, shot, ear, seconds))
        moved = self._play_once(hearing, ear)
        if voice := self._mouth.speak(hearing and hearing.speaking(shot), ear):
            moved[mouth.KEY] = voice
        self._mixer.loops, self._mixer.moved = loops, moved
        self._set_levels(settings, voice.gain if voice else 0.0, seconds)

    def _play_once(self, hearing: Hearing | None, ear: Ear) -> dict[Hashable, Sound]:
        """Returns where each that is still sounding now seems to be."""
        left = hearing is None or ear.place != self._place
        self._place = ear.place
        for key, (_, _, over_s) in list(self._sounding.items()):
            if left:
                self._mixer.stop(key)
            if left or over_s < self._time_s:
                del self._sounding[key]
        while hearing and hearing.waiting:
            noise = hearing.waiting.popleft()
            sound = noise.sound()
            self._sounding[noise.key] = sound, noise.spot, self._time_s + len(sound.clip) / RATE_HZ
            self._mixer.play(noise.key, ear.placed(sound, noise.spot))
        return {key: ear.placed(sound, spot) for key, (sound, spot, _) in self._sounding.items()}

    def _set_levels(self, settings: Settings, voice_gain: float, seconds: float) -> None:
        duck = min(1.0, voice_gain * _level(settings.voices_volume) / _CLOSE_BY)
        rate = _DUCK_RATE if duck > self._ducked else _RETURN_RATE
        self._ducked += (duck - self._ducked) * share(rate, seconds)
        volumes = {
            Group.VOICES: settings.voices_volume,
            Group.EFFECTS: settings.effects_volume,
            Group.ENGINES: settings.effects_volume,
            Group.AMBIENCE: settings.ambience_volume,
            Group.MUSIC: settings.music_volume,
        }
        self._mixer.levels = {
            group: _level(volume) * (1 - _DUCKS.get(group, 0) * self._ducked)
            for group, volume in volumes.items()
        }
        self._mixer.gain = _level(settings.master_volume)
