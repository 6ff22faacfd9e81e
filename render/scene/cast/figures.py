"""Puts the parts of a person together, in a posture."""

import math
from collections.abc import Callable, Iterable

import numpy as np

from messages.world import World
from render.scene.gl.mesh import Mesh
from render.scene.kit.forms.shape import Floats, Shape, Spot, join, placing
from render.scene.kit.moving import people
from render.scene.kit.moving.heads import head
from render.scene.kit.moving.people import ARM_M, HIP_Z, NECK_Z, SHOULDER, SIBLINGS
from render.scene.kit.moving.tools import tool_shape
from render.scene.town.street import ground_z
from rules.business.wares import HEAD_TORCH
from rules.grass.tools import Tool
from rules.ground.geometry import Pose
from rules.ground.people import Looks

Parts = Iterable[tuple[Mesh, Floats]]
# The mesh of `make(*arguments)`, built the first time that it is asked for.
Models = Callable[..., Mesh]


_SEATED = (85, -80)


def standing(pose: Pose) -> Floats:
    return placing(*pose.point, ground_z(pose.y), pose.heading)


def tool_mesh(models: Models, tool: Tool) -> Mesh:
    """A sibling's own is in their colour."""
    return models(tool_shape, tool.name, None if tool.owner is None else SIBLINGS[tool.owner].top)


def worn_by_siblings(world: World) -> tuple[str, ...]:
    return (HEAD_TORCH,) if HEAD_TORCH in world.purse.owned else ()


def _reaching(shoulder: Floats, hand: Floats) -> Floats:
    x, y, z = (hand - shoulder).tolist()
    level = math.hypot(x, y)
    heading, rise = math.degrees(math.atan2(x, y)), math.degrees(math.atan2(z, level))
    matrix = placing(heading=heading, pitch=rise)
    matrix[:3, 3] = shoulder
    matrix[:3, 1] *= math.hypot(level, z) / ARM_M
    return matrix


def figure[Part: (Mesh, Shape)](
    models: Callable[..., Part],
    looks: Looks,
    hips: Floats,
    *,
    swing: float = 0.0,
    seated: bool = False,
    bend: tuple[float, float] | None = None,
    asleep: bool = False,
    nod: float = 0.0,
    turn: float = 0.0,
    hands: list[Floats] | None = None,
    worn: tuple[str, ...] = (),
) -> Iterable[tuple[Part, Floats]]:
    """`swing` is the stride's, from -1 to 1. `hands` is where in the world the two fists go.

    `bend` holds both legs at these angles of hip and knee. `worn` is added to the head.
    """
    bend = _SEATED if seated else bend
    yield models(people.torso, looks), hips
    yield models(head, looks, asleep, *worn), hips @ placing(0, 0, NECK_Z, turn, nod)
    for number, side in enumerate((-1, 1)):
        kick, knee = bend or (side * swing * 36, min(0, side * swing * 40))
        thigh = hips @ placing(side * 0.115, pitch=kick)
        yield models(people.thigh, looks), thigh
        yield models(people.shin, looks), thigh @ placing(z=-HIP_Z / 2, pitch=knee)
        lift = -55 if seated else -88 - side * swing * 34
        arm = (
            hips @ placing(side * SHOULDER[0], *SHOULDER[1:], 0, lift) @ placing(heading=side * 11)
        )
        yield models(people.arm, looks), _reaching(arm[:3, 3], hands[number]) if hands else arm


def walker(
    models: Models,
    looks: Looks,
    pose: Pose,
    swing: float,
    nod: float = 0.0,
    hands: list[Floats] | None = None,
    worn: tuple[str, ...] = (),
) -> Parts:
    """Leans into whatever the hands are pushing."""
    hips = standing(pose) @ placing(z=HIP_Z - 0.04 * swing**2, pitch=-8 if hands else -2)
    yield from figure(models, looks, hips, swing=swing, nod=nod, hands=hands, worn=worn)


def posed(looks: Looks, hands: tuple[Spot, Spot], worn: tuple[str, ...]) -> Shape:
    """All in one piece, standing at the origin, with the hands at these spots from the hips."""

    def made(make: Callable[..., Shape], *arguments: object) -> Shape:
        return make(*arguments)

    hips = placing(z=HIP_Z)
    parts = figure(made, looks, hips, hands=spots_on(hips, hands), worn=worn)
    return join(*(shape.moved(matrix) for shape, matrix in parts))


def spots_on(matrix: Floats, spots: tuple[Spot, ...]) -> list[Floats]:
    return list(np.array(spots, np.float32) @ matrix[:3, :3].T + matrix[:3, 3])
