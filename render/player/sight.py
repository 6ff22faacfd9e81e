"""Where things are from the eyes, and which of them E would work on."""

import math

from messages.world import World
from render.scene.shot import Eye
from rules.ground.geometry import Pose, heading_to, turn_between
from rules.ground.places import PLACES
from rules.ground.things import PRINTS, REACH_M, Act, Thing, resting_on, within_reach
from rules.ground.vehicles import VEHICLE_TITLES
from rules.ground.walking import Sibling

Spot = tuple[float, float, float]

_WIDEST_DEG = 55.0
# What is underfoot has no direction to speak of.
_UNDERFOOT_M = 0.45
# A small thing on the ground has to be this near the middle of the view.
_SMALL_WIDEST_DEG = 40.0
# How far above and below its middle a thing reaches.
_HALF_HEIGHT_M = 0.3
_VEHICLE_HALF_HEIGHT_M = 0.7


def seen_from(eye: Eye, spot: Spot) -> Spot:
    """Metres to the right of the line of sight, above it and along it."""
    x, y, z = spot[0] - eye.x, spot[1] - eye.y, spot[2] - eye.z
    heading, pitch = math.radians(eye.heading), math.radians(eye.pitch)
    ahead = x * math.sin(heading) + y * math.cos(heading)
    return (
        x * math.cos(heading) - y * math.sin(heading),
        z * math.cos(pitch) - ahead * math.sin(pitch),
        z * math.sin(pitch) + ahead * math.cos(pitch),
    )


def on_screen(eye: Eye, spot: Spot, height: float) -> tuple[float, float] | None:
    """Across and down from the middle of a view that high, or None if it is behind the eyes."""
    right, up, ahead = seen_from(eye, spot)
    zoom = height / 2 / math.tan(math.radians(eye.field_of_view / 2)) / max(ahead, 0.01)
    return (right * zoom, -up * zoom) if ahead >= 0 else None


def thing_in_front(sibling: Sibling, eye: Eye, world: World) -> Thing | None:
    """Of what is in reach, whatever the eyes are most nearly on."""
    things = world.things_for(sibling)
    if under := resting_on(sibling):
        return next((thing for thing in things if thing.name == under), None)
    near = within_reach(sibling, things)
    if seen := [(off, thing) for thing in near if (off := _off(eye, thing)) is not None]:
        return min(seen, key=lambda pair: pair[0])[1]
    # Any part of a vehicle stands for its door.
    here, vehicles = (eye.x, eye.y), (thing for thing in near if thing.name in VEHICLE_TITLES)
    ahead = Pose(*here, eye.heading).ahead(REACH_M)
    faced = (
        v for v in vehicles if PLACES[sibling.place].parking_box(v.name).crossed_by(here, ahead)
    )
    return next(faced, None)


def _off(eye: Eye, thing: Thing) -> float | None:
    """Degrees from the line of sight to the thing, or None if it is not being looked at."""
    (x, y, z), here = thing.at, (eye.x, eye.y)
    metres = math.dist(here, (x, y))
    small = thing.act is Act.PICK_UP or thing.name == PRINTS
    half_m = _VEHICLE_HALF_HEIGHT_M if thing.name in VEHICLE_TITLES else _HALF_HEIGHT_M
    half_m = 0.0 if small else half_m
    aimed_z = eye.z + metres * math.tan(math.radians(eye.pitch))
    right, up, ahead = seen_from(eye, (x, y, min(max(aimed_z, z - half_m), z + half_m)))
    off = math.degrees(math.atan2(math.hypot(right, up), ahead))
    if small:
        return off if off <= _SMALL_WIDEST_DEG else None
    aside = abs(turn_between(eye.heading, heading_to(here, (x, y))))
    return off if aside <= _WIDEST_DEG or metres < _UNDERFOOT_M else None
