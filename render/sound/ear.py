"""Where a sound seems to come from."""

import math
from typing import NamedTuple

from render.scene.route import car_pose
from render.scene.shot import Shot
from render.sound.mixer import Sound
from rules.ground.geometry import Point, Pose, heading_to
from rules.ground.obstacles import walls_at
from rules.ground.places import BICYCLE, PLACES

# A sound is at full strength within this distance, unless it has its own, and thins out beyond.
NEAR_M = 2.0
_FALL_OFF = 0.85
# The far ear still hears some of a sound straight to one side.
_WIDEST_PAN = 0.85
_THROUGH_WALL = 0.55
# Windows let in more than walls do.
_WINDOWS_MUFFLE = 0.7


class Spot(NamedTuple):
    """In the frame of the place, or of the town on a ride, or else `aboard` the vehicle."""

    at: Point
    near_m: float = NEAR_M
    aboard: bool = False
    # Someone who means to be understood is never muffled more than this.
    most_muffle: float = 1.0


class Arrival(NamedTuple):
    gain: float
    pan: float
    muffle: float
    # In degrees, clockwise from where the listener is looking.
    bearing: float


class Ear(NamedTuple):
    place: str
    pose: Pose
    # On a ride: which way the vehicle is heading, and how much it keeps out.
    vehicle_heading: float = 0.0
    shut_in: float = 0.0

    @classmethod
    def of(cls, shot: Shot) -> Ear:
        vehicle = shot.world.vehicle_of(shot.me)
        if shot.place in PLACES or not vehicle or not vehicle.trip:
            return cls(shot.place, Pose(shot.eye.x, shot.eye.y, shot.eye.heading))
        car = car_pose(vehicle.trip, shot.second)
        pose = Pose(car.x, car.y, car.heading + shot.eye.heading)
        return cls(shot.place, pose, car.heading, _WINDOWS_MUFFLE * (vehicle.kind != BICYCLE))

    @property
    def muffle(self) -> float:
        """Of whatever is all around outside, such as the weather."""
        return (
            float(PLACES[self.place].indoors(self.pose)) if self.place in PLACES else self.shut_in
        )

    def arrival(self, spot: Spot) -> Arrival:
        here, heading, muffle = self.pose.point, self.pose.heading, self.shut_in
        if spot.aboard:
            here, heading, muffle = (0, 0), heading - self.vehicle_heading, 0.0
        elif self.place in PLACES:
            muffle = walls_at(self.place).block(here, spot.at) * spot.most_muffle
        metres, bearing = math.dist(here, spot.at), (heading_to(here, spot.at) - heading) % 360
        gain = (spot.near_m / max(metres, spot.near_m)) ** _FALL_OFF
        pan = _WIDEST_PAN * math.sin(math.radians(bearing)) * min(1.0, metres / NEAR_M)
        return Arrival(gain * (1 - muffle * (1 - _THROUGH_WALL)), pan, muffle, bearing)

    def placed(self, sound: Sound, spot: Spot | None) -> Sound:
        if spot is None:
            return sound
        gain, pan, muffle, _ = self.arrival(spot)
        return Sound(sound.clip, sound.gain * gain, pan, muffle, *sound[4:])
