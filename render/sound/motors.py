"""The mowers and the trimmer: how fast each is turning, and so how it sounds."""

import math
from collections.abc import Hashable, Iterator

from render.scene.shot import Shot
from render.sound.clips import machines
from render.sound.ear import placed
from render.sound.mixer import Mixer, Sound
from rules.grass.tools import PETROL_MOWER, REEL_MOWER, Tool, blade_pose
from rules.ground.geometry import Point
from rules.ground.places import PLACES
from rules.ground.walking import Sibling

# Speeds are shares of flat out.
_IDLE = machines.IDLE_HZ / machines.FULL_HZ
_STOPPED = 0.04
_SAG_UNDER_LOAD = 0.2
# A pull-start, as speeds until so many seconds: it is cranked, then catches with a flare.
_PULL_START = ((0.45, 0.2), (0.8, 0.7))
_SPIN_UP_S = 0.18
_SPIN_DOWN_S = 0.5
_LOAD_LAG_S = 0.12
# A line in the grass is brighter than a blade.
_LINE_PITCH = 1.4
# A sibling whose last stroke is older than this has left the grass.
_STROKE_LASTS_S = 0.3
# A reel snips where a blade tears.
_REEL_RASP = 0.4


def _eased(value: float, target: float, seconds: float, lag_s: float) -> float:
    return target + (value - target) * math.exp(-seconds / lag_s)


class Motor:
    def __init__(self, tool: Tool, mixer: Mixer) -> None:
        self._mixer = mixer
        self._petrol = tool.name == PETROL_MOWER
        self._reel = tool.name == REEL_MOWER
        self._source: Point | None = None
        self._still_s = math.inf
        # One that is already in hand when first heard was started long ago.
        self._held_s = 0.0 if tool.holder is None else math.inf
        self._speed = 0.0
        self._load = 0.0
        self._strokes = 0
        self._since_stroke_s = math.inf

    def hear(self, tool: Tool, shot: Shot, seconds: float) -> Iterator[tuple[Hashable, Sound]]:
        holder = None if tool.holder is None else shot.world.siblings[tool.holder]
        pulled = self._petrol and holder is not None and self._held_s == 0 and seconds > 0
        place, source = tool.place, tool.pose.point
        if holder:
            pose = shot.pose if holder.number == shot.me and shot.pose else holder.pose
            place, source = holder.place, blade_pose(pose, tool.kind).point
        self._still_s = self._still_s + seconds if source == self._source else 0.0
        self._source = source
        self._turn(holder, shot, seconds)
        if place != shot.place or place not in PLACES:
            return
        if pulled:
            self._mixer.play(tool.name, placed(Sound(machines.pull_cord()), source, shot))
        if self._speed > _STOPPED:
            for part, sound in self._parts():
                yield (tool.name, tool.owner, part), placed(sound, source, shot)

    def _turn(self, holder: Sibling | None, shot: Shot, seconds: float) -> None:
        working, load = self._effort(holder, shot, seconds) if holder else (False, 0.0)
        # Only its wheels turn a reel.
        working &= not self._reel or self._still_s < _STROKE_LASTS_S
        self._load = _eased(self._load, min(load, 1.0) if working else 0.0, seconds, _LOAD_LAG_S)
        self._held_s = self._held_s + seconds if holder else 0.0
        target = 1 - _SAG_UNDER_LOAD * self._load if working else 0.0
        if self._petrol and holder:
            starting = (speed for until_s, speed in _PULL_START if self._held_s < until_s)
            target = next(starting, max(target, _IDLE))
        lag_s = _SPIN_UP_S if target > self._speed or working else _SPIN_DOWN_S
        self._speed = _eased(self._speed, target, seconds, lag_s)

    def _effort(self, holder: Sibling, shot: Shot, seconds: float) -> tuple[bool, float]:
        if holder.number == shot.me:
            return shot.working, shot.load
        blade = shot.world.blades.get(holder.number)
        self._since_stroke_s += seconds
        if blade and blade.strokes != self._strokes:
            self._strokes, self._since_stroke_s = blade.strokes, 0.0
        cutting = blade and self._since_stroke_s < _STROKE_LASTS_S
        return holder.working, min(1.0, blade.effort.load) if blade and cutting else 0.0

    def _parts(self) -> Iterator[tuple[str, Sound]]:
        speed = self._speed
        if self._petrol:
            # It is all the running loop by the slowest that a full load drags it.
            revved = min(max((speed - _IDLE) / (1 - _SAG_UNDER_LOAD - _IDLE), 0.0), 1.0)
            idling = math.sqrt(1 - revved**2) * min(1.0, (speed - _STOPPED) / (_IDLE - _STOPPED))
            yield "idle", Sound(machines.mower_idling(), idling, rate=speed / _IDLE)
            yield "engine", Sound(machines.mower_running(), revved, rate=speed)
        elif self._reel:
            yield "reel", Sound(machines.reel_clicking(), speed - _STOPPED, rate=speed)
        else:
            yield "motor", Sound(machines.trimmer_whine(), speed - _STOPPED, rate=speed)
        if self._load > 0:
            rasp_rate = speed if self._petrol else _LINE_PITCH * speed
            gain = self._load**0.7 * (_REEL_RASP if self._reel else 1)
            yield "blades", Sound(machines.blades_in_grass(), gain, rate=rasp_rate)
