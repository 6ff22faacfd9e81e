"""Where things are from the eyes, and which of them E would work on."""

import math

from messages.world import World
from render.scene.shot import Eye
from rules.ground.geometry import heading_to, turn_between
from rules.ground.things import Thing, resting_on, within_reach
from rules.ground.walking import Sibling

Spot = tuple[float, float, float]

_WIDEST_DEG = 55.0
# What is underfoot has no direction to speak of.
_UNDERFOOT_M = 0.45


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


def thing_in_front(sibling: Sibling, look: float, world: World) -> Thing | None:
    things = world.things_for(sibling)
    if under := resting_on(sibling):
        return next((thing for thing in things if thing.name == under), None)

    def degrees_off(thing: Thing) -> float:
        here, there = sibling.pose.point, thing.at[:2]
        off = abs(turn_between(look, heading_to(here, there)))
        return min(off, _WIDEST_DEG) if math.dist(here, there) < _UNDERFOOT_M else off

    best = min(within_reach(sibling, things), key=degrees_off, default=None)
    return best if best and degrees_off(best) <= _WIDEST_DEG else None
