"""Works out, frame by frame, all that can be heard from a shot."""

import random
from collections.abc import Hashable

from render.scene.shot import Shot
from render.sound.clips.music import title_tune
from render.sound.footsteps import Footsteps
from render.sound.mixer import Mixer, Sound
from render.sound.motors import Motor
from render.sound.surroundings import Surroundings

_LONGEST_FRAME_S = 0.5


class Listener:
    def __init__(self, mixer: Mixer) -> None:
        dice = random.Random(0)
        self._mixer = mixer
        self._surroundings = Surroundings(mixer, dice)
        self._footsteps = Footsteps(mixer, dice)
        self._motors: dict[tuple[str, int | None], Motor] = {}
        self._time_s = 0.0

    def hear(self, shot: Shot | None, *, volume: float, paused: bool, at_title: bool) -> None:
        loops: dict[Hashable, Sound] = {}
        if at_title:
            loops["tune"] = Sound(title_tune())
        if at_title or shot is None:
            self._motors.clear()
        if shot is not None and not paused:
            seconds = min(max(shot.time_s - self._time_s, 0.0), _LONGEST_FRAME_S)
            self._time_s = shot.time_s
            loops.update(self._surroundings.hear(shot, seconds))
            if not at_title:
                self._footsteps.hear(shot, seconds)
                for tool in shot.world.tools:
                    which = tool.name, tool.owner
                    if which not in self._motors:
                        self._motors[which] = Motor(tool, self._mixer)
                    loops.update(self._motors[which].hear(tool, shot, seconds))
        self._mixer.loops = loops
        # Squared, a slider's steps sound about even.
        self._mixer.gain = min(1.0, max(0.0, volume)) ** 2
