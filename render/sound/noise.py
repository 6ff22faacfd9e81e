"""Something that can be heard, before it is either mixed or captioned."""

from collections.abc import Hashable
from typing import NamedTuple

from render.sound.clips.cues import Cue, clip_for
from render.sound.clips.stock import LOOPS, Recipe
from render.sound.ear import Spot
from render.sound.mixer import Group, Sound


class Noise(NamedTuple):
    what: Recipe | Cue
    spot: Spot | None
    # Tells it from others of its kind.
    whose: Hashable = None
    gain: float = 1.0
    rate: float = 1.0
    from_s: float = 0.0
    group: Group = Group.EFFECTS
    calls: int = 1

    @property
    def key(self) -> Hashable:
        return self.what, self.whose

    @property
    def loops(self) -> bool:
        return self.what in LOOPS

    def sound(self) -> Sound:
        clip = clip_for(self.what, self.calls) if isinstance(self.what, Cue) else self.what()
        return Sound(clip, self.gain, 0.0, 0.0, self.rate, self.from_s, self.group)
