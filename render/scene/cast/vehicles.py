"""The car and the van: where they are, who sits where, and where the tools are stowed."""

import math
from collections.abc import Callable
from typing import NamedTuple

from messages.world import World
from render.scene.cast.figures import (
    Models,
    Parts,
    figure,
    spots_on,
    standing,
    tool_mesh,
    worn_by_siblings,
)
from render.scene.kit.forms.shape import Floats, Shape, Spot, placing
from render.scene.kit.moving import cars, van
from render.scene.kit.moving.people import SIBLINGS, own_hand
from render.scene.kit.moving.tools import tool_model
from render.scene.route import car_pose, car_speed, steering
from render.scene.shot import Shot
from render.scene.town.street import ROAD_Z
from rules.grass.tools import BATTERY_MOWER, BLOWER, PETROL_MOWER, RIDE_ON, ROLLER, TRIMMER, Tool
from rules.ground.places import CAR, PLACES, VAN
from rules.ground.vehicles import Vehicle

_WHEEL_GRIPS: tuple[Spot, Spot] = ((-0.165, 0, 0.07), (0.165, 0, 0.07))
# From a rider's hips to their eyes, and how much smaller they are drawn to fit under the roof.
_SEATED_EYE_M = 0.85
_RIDER_SCALE = 0.84
# Mowers nest like shopping trolleys.
_NESTED_M = 0.3
# x, y and heading.
_BERTHS = {
    PETROL_MOWER: (-0.36, -0.1, 0),
    BATTERY_MOWER: (-0.33, -0.8, 0),
    ROLLER: (0.1, -1.42, 180),
    TRIMMER: (0.05, 0, 8),
    BLOWER: (0.56, -0.1, 24),
    RIDE_ON: (0, -0.47, 0),
}


class Coachwork(NamedTuple):
    shape: Callable[[], Shape]
    cabin_at: Spot
    # The middle of the front of where the tools go.
    hold_at: Spot


COACHWORK = {
    CAR: Coachwork(cars.grandmas_car, (0, 0, 0), (0, 0.1, cars.RACK_Z)),
    VAN: Coachwork(van.van, van.CABIN_AT, (0, -0.7, van.HOLD_Z)),
}


def placed(vehicle: Vehicle, shot: Shot) -> Floats:
    if vehicle.trip is None:
        return standing(PLACES[vehicle.place].parking(vehicle.name))
    pose, speed = car_pose(vehicle.trip, shot.second), car_speed(vehicle.trip, shot.second)
    surge = (car_speed(vehicle.trip, shot.second + 6) - speed) * 12
    bounce = 0.005 * speed * math.sin(shot.time_s * 9)
    return placing(pose.x, pose.y, ROAD_Z + bounce, pose.heading, surge)


def seat_eyes(vehicle: Vehicle, rider: int) -> Spot:
    x, y, z = cars.SEAT_EYES[vehicle.seats.index(rider)]
    _, forward, up = COACHWORK[vehicle.name].cabin_at
    return x, y + forward, z + up


def _stowed(tool: Tool) -> Floats:
    """Each has a berth of its own, from the middle of the front of a rack or a hold."""
    if tool.kind.one_each:
        return placing(0.4, -0.1 - (tool.owner or 0) * _NESTED_M)
    x, y, heading = _BERTHS[tool.name]
    lift, pitch, _ = tool_model(tool.name).at_rest
    return placing(x, y, lift, heading, pitch)


def _load(models: Models, vehicle: Vehicle, body: Floats, world: World) -> Parts:
    tools = [tool for tool in world.tools if tool.vehicle == vehicle.name]
    hold = rack = body @ placing(*COACHWORK[vehicle.name].hold_at)
    # The ride-on fills the van, and the rest then goes on the roof.
    if any(tool.kind.ridden for tool in tools):
        rack = body @ placing(*van.RACK_AT)
    for tool in tools:
        yield tool_mesh(models, tool), (hold if tool.kind.ridden else rack) @ _stowed(tool)


def aboard(models: Models, vehicle: Vehicle, body: Floats, shot: Shot) -> Parts:
    """The steering wheel, the tools, the name on the side and the riders."""
    coachwork = COACHWORK[vehicle.name]
    turned = steering(vehicle.trip, shot.second) if vehicle.trip else 0
    column = placing(*cars.STEERING_HUB, 0, cars.STEERING_RAKE_DEG, turned)
    wheel = body @ placing(*coachwork.cabin_at) @ column
    yield models(cars.steering_wheel), wheel
    yield from _load(models, vehicle, body, shot.world)
    if vehicle.name == VAN and shot.world.purse.company:
        yield models(van.livery, shot.world.purse.company), body
    worn = worn_by_siblings(shot.world)
    for seat, rider in enumerate(vehicle.seats):
        looks, grips = SIBLINGS[rider], spots_on(wheel, _WHEEL_GRIPS)
        if rider != shot.me:
            x, y, z = seat_eyes(vehicle, rider)
            hips = body @ placing(x, y, z - 0.1 - _SEATED_EYE_M * _RIDER_SCALE)
            hips[:3, :3] *= _RIDER_SCALE
            # Passengers look about them.
            turn = 28 * math.sin(shot.time_s * 0.5 + seat * 2) if seat else turned / 4
            yield from figure(
                models,
                looks,
                hips,
                seated=True,
                turn=turn,
                hands=None if seat else grips,
                worn=worn,
            )
        elif seat == 0:
            for side, grip in zip((-1, 1), grips, strict=True):
                hand = body @ placing(pitch=38, roll=side * 55 + turned)
                hand[:3, 3] = grip
                yield models(own_hand, looks, side), hand
