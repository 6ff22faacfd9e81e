"""What siblings ride in: where it is, who sits where, and where the tools are stowed."""

import math
import random
from collections.abc import Callable
from typing import NamedTuple

from messages.world import World
from render.scene.cast.cycling import cyclist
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
from render.scene.kit.moving import bicycle, bus, cars, van
from render.scene.kit.moving.people import SIBLINGS, own_hand
from render.scene.kit.moving.tools import tool_model
from render.scene.route import car_pose, car_speed, steering
from render.scene.shot import Shot
from render.scene.town.street import ROAD_Z
from rules.calendar import SECONDS_PER_MINUTE
from rules.grass.tools import BATTERY_MOWER, BLOWER, PETROL_MOWER, RIDE_ON, ROLLER, TRIMMER, Tool
from rules.ground.neighbours import HOUSEHOLDS
from rules.ground.places import BICYCLE, BUS, CAR, CAR_LENGTH, PLACES, VAN, VEHICLE_SIZES
from rules.ground.vehicles import Vehicle
from rules.town.timetable import BUS_SIZE, is_rush_hour

_WHEEL_GRIPS: tuple[Spot, Spot] = ((-0.165, 0, 0.07), (0.165, 0, 0.07))
# From a rider's hips to their eyes, and how much smaller they are drawn to fit under the roof.
_SEATED_EYE_M = 0.85
_RIDER_SCALE = 0.84
# From the hips of someone on the bus, and the seats that siblings leave to others.
_BUS_EYE_M = 0.75
_STRANGERS_SEATS = (0, 2, 3, 11, 12, 15, 17, 18)
# A bicycle keeps to the kerb, and leans into its bends.
_KERBWARDS_M = 0.9
_STEEPEST_LEAN_DEG = 9.0
_CRANK_HZ = 1.1
# The trimmer, over a cyclist's shoulder: x, y, z, heading and pitch.
_SLUNG = (0.25, -0.75, 1.75, 0, 62)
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
    # Width and length.
    size: tuple[float, float]
    # Where each rider's eyes are, the first aboard first.
    eyes: tuple[Spot, ...]
    # The middle of the front of where the tools go.
    hold_at: Spot
    # Of one that a sibling drives.
    cabin_at: Spot = (0, 0, 0)


def _eyes_in(cabin_at: Spot) -> tuple[Spot, ...]:
    return tuple((x, y + cabin_at[1], z + cabin_at[2]) for x, y, z in cars.SEAT_EYES)


_BUS_EYES = tuple((x, y, z + _BUS_EYE_M) for x, y, z in (bus.SEATS[seat] for seat in (8, 10, 5, 7)))
COACHWORK = {
    CAR: Coachwork(cars.grandmas_car, VEHICLE_SIZES[CAR], cars.SEAT_EYES, (0, 0.1, cars.RACK_Z)),
    VAN: Coachwork(
        van.van, VEHICLE_SIZES[VAN], _eyes_in(van.CABIN_AT), (0, -0.7, van.HOLD_Z), van.CABIN_AT
    ),
    BUS: Coachwork(bus.bus_inside, BUS_SIZE, _BUS_EYES, (0, 2.9, bus.FLOOR_Z)),
    BICYCLE: Coachwork(bicycle.bicycle, VEHICLE_SIZES[BICYCLE], ((0, -0.42, 1.46),), (0, 0, 0)),
}


def placed(vehicle: Vehicle, shot: Shot) -> Floats:
    if vehicle.trip is None:
        return standing(PLACES[vehicle.place].parking(vehicle.name))
    pose, speed = car_pose(vehicle.trip, shot.second), car_speed(vehicle.trip, shot.second)
    surge = (car_speed(vehicle.trip, shot.second + 6) - speed) * 12
    bounce = 0.005 * speed * math.sin(shot.time_s * 9)
    if vehicle.name == BICYCLE:
        sway = speed * 1.2 * math.sin(math.tau * _crank_turns(shot))
        bend = steering(vehicle.trip, shot.second)
        lean = speed * max(-_STEEPEST_LEAN_DEG, min(_STEEPEST_LEAN_DEG, bend))
        return placing(*pose.beside(_KERBWARDS_M, 0), ROAD_Z, pose.heading, 0, sway + lean)
    if vehicle.kind == BUS:
        # Its nose is where a car's would be, so it stops at the line.
        middle = pose.ahead((CAR_LENGTH - BUS_SIZE[1]) / 2)
        return placing(*middle, ROAD_Z + bounce, pose.heading, surge / 2)
    return placing(pose.x, pose.y, ROAD_Z + bounce, pose.heading, surge)


def _crank_turns(shot: Shot) -> float:
    return shot.time_s * _CRANK_HZ


def seat_eyes(vehicle: Vehicle, rider: int) -> Spot:
    return COACHWORK[vehicle.kind].eyes[vehicle.seats.index(rider)]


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
    """All but the coachwork."""
    show = {BUS: _on_the_bus, BICYCLE: _on_the_bicycle}.get(vehicle.kind, _in_the_cabin)
    return show(models, vehicle, body, shot)


def _seated(body: Floats, eyes: Spot) -> Floats:
    x, y, z = eyes
    hips = body @ placing(x, y, z - 0.1 - _SEATED_EYE_M * _RIDER_SCALE)
    hips[:3, :3] *= _RIDER_SCALE
    return hips


def _looking_about(shot: Shot, seat: int) -> float:
    return 28 * math.sin(shot.time_s * 0.5 + seat * 2)


def _on_the_bus(models: Models, vehicle: Vehicle, body: Floats, shot: Shot) -> Parts:
    """With the driver, and more strangers in the rush hour."""
    assert vehicle.trip, "a bus never parks"
    trip, world = vehicle.trip, shot.world
    full = is_rush_hour(world.clock.day, trip.leaves_s / SECONDS_PER_MINUTE)
    dice = random.Random(f"{world.seed} bus {world.clock.day} {trip.leaves_s}")
    driver, *strangers = (home.looks for home in dice.sample(HOUSEHOLDS, 7 if full else 3))
    seats = dice.sample([bus.SEATS[seat] for seat in _STRANGERS_SEATS], len(strangers))
    for looks, (x, y, z) in zip((driver, *strangers), (bus.DRIVER_AT, *seats), strict=True):
        yield from figure(models, looks, _seated(body, (x, y, z + _BUS_EYE_M)), seated=True)
    for seat, rider in enumerate(vehicle.seats):
        if rider != shot.me:
            hips, turn = _seated(body, seat_eyes(vehicle, rider)), _looking_about(shot, seat)
            worn = worn_by_siblings(world)
            yield from figure(models, SIBLINGS[rider], hips, seated=True, turn=turn, worn=worn)
    for row, tool in enumerate(tool for tool in world.tools if tool.vehicle == vehicle.name):
        lift, pitch, _ = tool_model(tool.name).at_rest
        aisle = placing(0, 1.7 - row * 1.1, bus.FLOOR_Z + lift, 0, pitch)
        yield tool_mesh(models, tool), body @ aisle


def _on_the_bicycle(models: Models, vehicle: Vehicle, body: Floats, shot: Shot) -> Parts:
    for tool in (tool for tool in shot.world.tools if tool.vehicle == BICYCLE):
        yield tool_mesh(models, tool), body @ placing(*_SLUNG)
    for rider in vehicle.seats:
        if rider != shot.me:
            yield from cyclist(models, SIBLINGS[rider], body, 0, worn_by_siblings(shot.world))
            continue
        for side, grip in zip((-1, 1), bicycle.GRIPS, strict=True):
            if side > 0 or not shot.watch:
                yield models(own_hand, SIBLINGS[rider], side), body @ placing(*grip, 0, 6)


def _in_the_cabin(models: Models, vehicle: Vehicle, body: Floats, shot: Shot) -> Parts:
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
            hips = _seated(body, seat_eyes(vehicle, rider))
            turn = _looking_about(shot, seat) if seat else turned / 4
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
                if side > 0 or not shot.watch:
                    yield models(own_hand, looks, side), hand
