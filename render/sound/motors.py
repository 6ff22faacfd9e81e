"""The tools: how fast each is turning, and so how it sounds."""

import math
from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple

from render.scene.shot import Shot
from render.sound.clips import machines
from render.sound.clips.synthesis import Clip
from render.sound.ear import Ear, Spot
from render.sound.mixer import Group, Mixer, Sound
from rules.grass import tools
from rules.grass.tools import Tool, blade_pose
from rules.ground.geometry import Point
from rules.ground.places import PLACES
from rules.ground.walking import Sibling

# Speeds are shares of flat out.
_IDLE = machines.IDLE_HZ / machines.FULL_HZ
_STOPPED = 0.04
_SAG_UNDER_LOAD = 0.2
# On the edge of a stall it sags this much more, and hunts.
_SAG_UNDER_STRAIN = 0.22
_HUNTING_HZ = 3.5
# An engine's start, as speeds until so many seconds: it is cranked, then catches with a flare.
_START = ((0.45, 0.2), (0.8, 0.7))
_SPIN_UP_S = 0.18
_SPIN_DOWN_S = 0.5
_CHOKE_S = 0.15
_LOAD_LAG_S = 0.12
# A sibling whose last stroke is older than this has left the grass.
_STROKE_LASTS_S = 0.3


class Timbre(NamedTuple):
    running: Callable[[], Clip]
    # How loud and how bright it is in the grass.
    rasp: float = 0.0
    rasp_pitch: float = 1.0
    # Only its wheels turn it.
    rolls: bool = False
    # A loop of its own for ticking over.
    idling: Callable[[], Clip] | None = None
    start: Callable[[], Clip] | None = None
    stall: Callable[[], Clip] | None = None


_TIMBRES = {
    tools.PETROL_MOWER: Timbre(
        machines.mower_running,
        1.0,
        idling=machines.mower_idling,
        start=machines.pull_cord,
        stall=machines.stall_cough,
    ),
    tools.RIDE_ON: Timbre(
        machines.ride_on_thump, 1.0, 0.8, start=machines.starter, stall=machines.stall_cough
    ),
    tools.BATTERY_MOWER: Timbre(machines.battery_whine, 0.7, 1.15, stall=machines.cut_out),
    tools.REEL_MOWER: Timbre(machines.reel_clicking, 0.4, 1.4, rolls=True),
    tools.TRIMMER: Timbre(machines.trimmer_whine, 1.0, 1.4),
    tools.BLOWER: Timbre(machines.blower_roar),
    tools.ROLLER: Timbre(machines.roller_rumble, rolls=True),
}


def _eased(value: float, target: float, seconds: float, lag_s: float) -> float:
    return target + (value - target) * math.exp(-seconds / lag_s)


class Motor:
    def __init__(self, tool: Tool, mixer: Mixer) -> None:
        self._mixer = mixer
        self._timbre = _TIMBRES[tool.name]
        self._source: Point | None = None
        self._still_s = math.inf
        # How long it has been in hand and able to run. One that is when first heard always was.
        self._live_s = math.inf if tool.holder is not None and tool.runs else 0.0
        self._speed = 0.0
        self._load = 0.0
        self._strokes = 0
        self._since_stroke_s = math.inf

    def hear(
        self, tool: Tool, shot: Shot, ear: Ear, seconds: float
    ) -> Iterator[tuple[Hashable, Sound]]:
        holder = None if tool.holder is None else shot.world.siblings[tool.holder]
        once = None
        if holder and tool.runs and not self._live_s and seconds:
            once = self._timbre.start
        elif holder and not tool.runs and self._live_s:
            once = self._timbre.stall
        place, source = tool.place, tool.pose.point
        if holder:
            pose = shot.pose if holder.number == shot.me and shot.pose else holder.pose
            place, source = holder.place, blade_pose(pose, tool.kind).point
        self._still_s = self._still_s + seconds if source == self._source else 0.0
        self._source = source
        self._turn(tool, holder if tool.runs else None, shot, seconds)
        if place != shot.place or place not in PLACES:
            return
        if once:
            self._mixer.play(tool.name, ear.placed(Sound(once()), Spot(source)))
        if self._speed > _STOPPED:
            for part, sound in self._parts():
                yield (
                    (tool.name, tool.owner, part),
                    ear.placed(sound._replace(group=Group.ENGINES), Spot(source)),
                )

    def _turn(self, tool: Tool, holder: Sibling | None, shot: Shot, seconds: float) -> None:
        working, load, strain = self._effort(holder, shot, seconds) if holder else (False, 0, 0)
        if self._timbre.rolls:
            working &= self._still_s < _STROKE_LASTS_S
        self._load = _eased(self._load, min(load, 1.0) if working else 0.0, seconds, _LOAD_LAG_S)
        self._live_s = self._live_s + seconds if holder else 0.0
        hunting = 1 + 0.5 * math.sin(math.tau * _HUNTING_HZ * shot.time_s)
        sag = _SAG_UNDER_LOAD * self._load + _SAG_UNDER_STRAIN * strain**2 * hunting
        target = 1 - sag if working else 0.0
        if tool.kind.burns_petrol and holder:
            starting = (speed for until_s, speed in _START if self._live_s < until_s)
            target = next(starting, max(target, _IDLE))
        lag_s = _SPIN_UP_S if target > self._speed or working else _SPIN_DOWN_S
        self._speed = _eased(self._speed, target, seconds, _CHOKE_S if tool.stalled else lag_s)

    def _effort(self, holder: Sibling, shot: Shot, seconds: float) -> tuple[bool, float, float]:
        """Whether the bar is held, the load and the strain."""
        blade = shot.world.blades.get(holder.number)
        strain = blade.effort.strain_at(shot.world.clock.played_s) if blade else 0.0
        if holder.number == shot.me:
            return shot.working, shot.load, strain
        self._since_stroke_s += seconds
        if blade and blade.strokes != self._strokes:
            self._strokes, self._since_stroke_s = blade.strokes, 0.0
        cutting = blade and self._since_stroke_s < _STROKE_LASTS_S
        return holder.working, min(1.0, blade.effort.load) if blade and cutting else 0.0, strain

    def _parts(self) -> Iterator[tuple[str, Sound]]:
        speed, timbre = self._speed, self._timbre
        if timbre.idling:
            # It is all the running loop by the slowest that a full load drags it.
            revved = min(max((speed - _IDLE) / (1 - _SAG_UNDER_LOAD - _IDLE), 0.0), 1.0)
            idling = math.sqrt(1 - revved**2) * min(1.0, (speed - _STOPPED) / (_IDLE - _STOPPED))
            yield "idle", Sound(timbre.idling(), idling, rate=speed / _IDLE)
            yield "running", Sound(timbre.running(), revved, rate=speed)
        else:
            yield "running", Sound(timbre.running(), speed - _STOPPED, rate=speed)
        if self._load > 0 and timbre.rasp:
            gain = self._load**0.7 * timbre.rasp
            yield "blades", Sound(machines.blades_in_grass(), gain, rate=timbre.rasp_pitch * speed)
