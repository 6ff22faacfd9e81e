"""The traffic: engines that change pitch as they go by, horns, bells, brakes and doors."""

import math
from collections.abc import Hashable, Iterator
from zlib import crc32

from render.scene.route import car_pose
from render.scene.shot import Shot
from render.sound.clips import music, traffic
from render.sound.ear import Ear, Spot
from render.sound.mixer import Group
from render.sound.noise import Noise
from rules.calendar import BEATS_PER_S
from rules.ground.geometry import Point, Pose
from rules.town.traffic.passers import BIKES, Passer

# Slower than the truth, or at the speed of a street the change of pitch would be lost.
_SOUND_M_S = 200.0
_STREET_M_S = 9.5
_MOST_ENGINES = 5
# A vehicle fades in between these distances, so that none is heard to appear.
_EARSHOT_M = (75.0, 45.0)
_RINGS_WITHIN_M = 16.0
_SQUEALS_UNDER_M_S = 2.5
_BUSES = ("bus", "school_bus")


class Passing:
    def __init__(self) -> None:
        # For each: whether it was near, was drawing up, and had its doors open.
        self._were: dict[Hashable, tuple[bool, bool, bool]] = {}

    def noises(self, shot: Shot, ear: Ear) -> Iterator[Noise]:
        here, were, self._were = ear.pose.point, self._were, {}
        trip, own = shot.world.trip_of(shot.me), (0.0, 0.0)
        if trip:
            before = car_pose(trip, shot.second - 1)
            own = (here[0] - before.x) * BEATS_PER_S, (here[1] - before.y) * BEATS_PER_S
        nearest = sorted(shot.traffic, key=lambda passer: math.dist(here, passer.pose.point))
        for rank, passer in enumerate(nearest):
            at, key, kind = passer.pose.point, passer.key, passer.kind
            if kind == "car" and rank >= _MOST_ENGINES and not passer.honking:
                continue
            metres, shift = math.dist(here, at), _doppler(passer, here, own)
            far_m, near_m = _EARSHOT_M
            if (fade := min(1.0, (far_m - metres) / (far_m - near_m))) > 0:
                yield _engine(passer, fade, shift)
            if kind == "ice_cream_van":
                from_s = shot.second / BEATS_PER_S
                yield Noise(
                    music.ice_cream_chimes, Spot(at, 9), key, 1, shift, from_s, Group.ENGINES
                )
            if kind in ("school_bus", "bike") and fade > 0:
                gain = fade * (1 if passer.doors_open else 0.45)
                yield Noise(traffic.children, Spot(at, 6), key, gain, from_s=_offset_s(key))
            if passer.honking and kind not in BIKES:
                yield Noise(traffic.horn, Spot(at, 6), key, rate=shift * _size(passer))
            near = metres < _RINGS_WITHIN_M and not passer.honking
            draws_up = passer.braking and passer.speed_m_s < _SQUEALS_UNDER_M_S
            self._were[key] = near, draws_up, passer.doors_open
            was_near, drew_up, doors_were_open = were.get(key, self._were[key])
            if kind in BIKES and near != was_near and metres < _RINGS_WITHIN_M:
                yield Noise(traffic.bike_bell, Spot(at, 6), key)
            if kind in _BUSES and draws_up and not drew_up:
                yield Noise(traffic.brakes, Spot(at, 6), key)
            if kind in _BUSES and passer.doors_open != doors_were_open:
                yield Noise(traffic.bus_doors, Spot(at, 5), key)


def _doppler(passer: Passer, here: Point, own: Point) -> float:
    east, north = Pose(0, 0, passer.pose.heading).ahead(passer.speed_m_s)
    x, y = here[0] - passer.pose.x, here[1] - passer.pose.y
    closing = ((east - own[0]) * x + (north - own[1]) * y) / max(1.0, math.hypot(x, y))
    return _SOUND_M_S / (_SOUND_M_S - min(max(closing, -_SOUND_M_S / 4), _SOUND_M_S / 4))


def _engine(passer: Passer, fade: float, shift: float) -> Noise:
    pace = min(1.2, passer.speed_m_s / _STREET_M_S)
    if passer.kind in BIKES:
        what, near_m, gain, rate = traffic.freewheel, 2, pace, 0.5 + pace
    elif passer.kind == "car":
        what, near_m, gain, rate = traffic.passing_car, 4, 0.25 + 0.75 * pace, 0.6 + 0.4 * pace
    else:
        what, near_m, gain, rate = traffic.diesel, 4, 0.5 + 0.5 * pace, 0.75 + 0.45 * pace
    spot, key, rate = Spot(passer.pose.point, near_m), passer.key, rate * shift * _size(passer)
    return Noise(what, spot, key, gain * fade, rate, _offset_s(key), Group.ENGINES)


def _size(passer: Passer) -> float:
    """No two cars have quite the same note, and a bus's is lowest."""
    return 0.8 if passer.kind in _BUSES else 0.9 + 0.04 * (passer.variety % 6)


def _offset_s(key: Hashable) -> float:
    """Two of the same clip in step would sound like one in a pipe."""
    return crc32(repr(key).encode()) % 500 / 100
