"""How a neighbour holds themselves at each pastime. All is in the frame of their own feet."""

from collections.abc import Callable, Hashable, Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from render.scene.cast.figures import figure, spots_on
from render.scene.gl.mesh import Mesh
from render.scene.kit.forms.shape import Floats, Shape, Spot, join, placing
from render.scene.kit.moving import belongings as things
from render.scene.kit.moving.people import HIP_Z
from render.scene.kit.moving.tools import tool_model, tool_shape
from rules.grass.tools import REEL_MOWER, TOOL_KINDS
from rules.ground.pastimes import Pastime
from rules.ground.people import Looks

# A wave goes from -1 to 1. From far off it has only this many steps each way.
STEPS = 3
_UMBRELLA_HAND = (-0.2, 0.3, 1.15)


class Act(NamedTuple):
    """A hand that is not given swings at the side."""

    left: Spot | None = None
    right: Spot | None = None
    # What is carried, and where. It is in the right hand if it has no spot of its own.
    holds: Callable[..., Shape] | None = None
    at: Spot | None = None
    # How far the busy hands and what they hold move with the wave, and how many waves a second.
    sway: Spot = (0, 0, 0)
    per_s: float = 0.4
    lean: float = 2
    nod: float = 0
    hop_m: float = 0
    # How far the legs swing, when walking.
    stride: float = 0.7


def _mower() -> Shape:
    return tool_shape(REEL_MOWER, "red")


def _both(x: float, y: float, z: float) -> tuple[Spot, Spot]:
    return (-x, y, z), (x, y, z)


def _mowing() -> Act:
    reach_m = TOOL_KINDS[REEL_MOWER].reach_m
    left, right = ((x, y + reach_m, z) for x, y, z in tool_model(REEL_MOWER).grips)
    return Act(left, right, _mower, (0, reach_m, 0), lean=8, stride=0.55)


PLAIN = Act()
SEATED = Act(per_s=0)
ASLEEP = Act(per_s=0.22)
LICKING = Act(right=(0.14, 0.36, 1.05), holds=things.cornet, sway=(0, 0.03, 0.05), per_s=0.8)
_JOGGING = Act(lean=11, hop_m=0.09, stride=1.25)
_COMMUTING = Act(right=(0.38, 0, 0.72), holds=things.briefcase, sway=(0, 0.12, 0), stride=0.85)
_WITH_WASHING = Act(*_both(0.32, 0.38, 0.95), things.basket, (0, 0.42, 0.98), lean=-3)
_PEGGING = Act(*_both(0.24, 0.3, 1.75), sway=(0.14, 0, 0.08), per_s=0.6, lean=-3, nod=22)
_BAG = (-0.38, 0, 0.95)

# On the way, and at the spot.
_ACTS: dict[Pastime, tuple[Act, Act]] = {
    Pastime.PAPER: (
        Act(right=(0.36, 0.05, 0.75), holds=things.rolled_paper),
        Act(*_both(0.4, 0.4, 1.08), things.open_paper, (0, 0.38, 1.05), (0, 0, 0.02), nod=-12),
    ),
    Pastime.JOG: (_JOGGING, PLAIN),
    Pastime.TO_WORK: (_COMMUTING, PLAIN),
    Pastime.FROM_WORK: (_COMMUTING._replace(lean=7, nod=-14), PLAIN),
    Pastime.POST: (
        Act(holds=things.postbag, at=_BAG),
        Act(right=(0.2, 0.5, 1.2), holds=things.postbag, at=_BAG, sway=(0, 0.06, 0), per_s=0.7),
    ),
    Pastime.PEG: (_WITH_WASHING, _PEGGING),
    Pastime.UNPEG: (_WITH_WASHING, _PEGGING),
    Pastime.SWEEP: (
        Act(right=(0.3, 0.2, 1.05), holds=things.broom),
        Act((0.04, 0.14, 1.15), (0.06, 0.32, 0.95), things.broom, None, (0, 0.16, 0), 0.9, 12),
    ),
    Pastime.WATER: (
        Act(right=(0.4, 0, 0.74), holds=things.watering_can),
        Act(right=(0.26, 0.42, 1.3), holds=things.watering_can, sway=(0.14, 0, 0), lean=6, nod=-15),
    ),
    Pastime.MOW: (_mowing(), PLAIN),
    Pastime.PRAM: (Act(*_both(0.2, 0.48, 1.02), things.pram, (0, 0.48, 1.02), lean=6), PLAIN),
    Pastime.STROLL: (PLAIN, PLAIN),
    Pastime.DOG: (Act(right=(0.25, 0.45, 0.95), holds=things.dog_on_a_lead, lean=-4), PLAIN),
    Pastime.BUBBLES: (PLAIN, Act(right=(0.06, 0.42, 1.42), sway=(0.05, 0, 0.03), nod=12)),
    Pastime.NAP: (PLAIN, ASLEEP),
    Pastime.SIT: (PLAIN, SEATED),
    Pastime.ICE_CREAM: (PLAIN, Act(right=(0.35, 0.1, 1.8), sway=(0.15, 0, 0), per_s=1, hop_m=0.2)),
    Pastime.CATCH: (PLAIN, Act(*_both(0.3, 0.35, 1.6), sway=(0, 0.1, 0.2), hop_m=0.12, nod=15)),
    Pastime.KITE: (PLAIN, Act(*_both(0.08, 0.45, 1.45), sway=(0, 0.08, 0.05), lean=-8, nod=25)),
    Pastime.GRILL: (
        PLAIN,
        Act(right=(0.2, 0.4, 1.2), holds=things.spatula, sway=(0.08, 0, 0.1), per_s=0.6, nod=-12),
    ),
    Pastime.BINS: (Act(*_both(0.3, 0.42, 1), things.full_bin, (0, 0.42, 1), lean=-7), PLAIN),
}
EVERY_ACT = (LICKING, *dict.fromkeys(act for pair in _ACTS.values() for act in pair))


class Role(NamedTuple):
    """All that decides how someone looks, but for the wave."""

    looks: Looks
    act: Act
    walking: bool
    raining: bool = False


def act_for(pastime: Pastime, *, walking: bool) -> Act:
    return _ACTS[pastime][not walking]


def stepped(wave: float) -> float:
    return round(wave * STEPS) / STEPS


@cache
def shape_of(make: Callable[..., Shape], *arguments: Hashable) -> Shape:
    return make(*arguments)


def held[Part: (Mesh, Shape)](models: Callable[..., Part], act: Act, wave: float) -> Part | None:
    if act.holds is things.dog_on_a_lead:
        return models(act.holds, stepped(wave))
    return models(act.holds) if act.holds else None


def acting[Part: (Mesh, Shape)](
    models: Callable[..., Part], role: Role, wave: float, turn: float = 0.0
) -> Iterator[tuple[Part, Floats]]:
    """`turn` is the head's."""
    looks, act, walking, raining = role
    if act is SEATED:
        yield from figure(models, looks, placing(z=0.64, pitch=5), seated=True, turn=turn)
        return
    if act is ASLEEP:
        hips = placing(z=0.44, pitch=52 + wave)
        hands = spots_on(hips, ((-0.07, 0.24, 0.14), (0.07, 0.24, 0.1)))
        yield from figure(models, looks, hips, bend=(34, -6), turn=20, hands=hands, asleep=True)
        return
    swing, rise = wave * act.stride * walking, act.hop_m * (wave**2 if walking else max(0, wave))
    moved = np.array(act.sway, np.float32) * wave + (0, 0, rise)
    free_z = 0.72 + 2.6 * act.hop_m * walking + rise
    hands: list[Floats] = [
        spot + moved if spot else np.array([side * 0.34, 0.08 - side * swing * 0.3, free_z])
        for side, spot in ((-1, act.left), (1, act.right))
    ]
    if raining and not act.left:
        hands[0] = np.array(_UMBRELLA_HAND)
        yield models(things.umbrella, looks.top), placing(*_UMBRELLA_HAND)
    if thing := held(models, act, wave):
        yield thing, placing(*(act.at or hands[1].tolist()))
    hips = placing(z=HIP_Z - 0.04 * swing**2 + rise, pitch=-act.lean)
    yield from figure(models, looks, hips, swing=swing, nod=act.nod, turn=turn, hands=hands)


def in_one_piece(role: Role, wave: float) -> Shape:
    return join(*(shape.moved(matrix) for shape, matrix in acting(shape_of, role, wave)))
