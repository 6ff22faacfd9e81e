"""Siblings' poses arrive a few times a second. This fills in between, and counts their steps."""

import math
from dataclasses import dataclass

from rules.ground.geometry import Pose, turn_between
from rules.ground.walking import WALK_M_S, Sibling

_CATCH_UP_PER_S = 12.0
STRIDE_M = 1.7
# Farther than this, they were put somewhere and did not walk there.
_JUMP_M = 3.0


@dataclass(frozen=True)
class Stride:
    pose: Pose
    # In radians, and from 0 to 1.
    phase: float = 0.0
    vigour: float = 0.0


def stride_on(last: Stride | None, sibling: Sibling, seconds: float) -> Stride:
    goal = sibling.pose
    if last is None or math.dist(last.pose.point, goal.point) > _JUMP_M:
        return Stride(goal)
    share, was = 1 - math.exp(-_CATCH_UP_PER_S * seconds), last.pose
    pose = Pose(
        was.x + (goal.x - was.x) * share,
        was.y + (goal.y - was.y) * share,
        (was.heading + turn_between(was.heading, goal.heading) * share) % 360,
    )
    moved_m = math.dist(was.point, pose.point)
    vigour = min(1.0, 1.5 * moved_m / seconds / WALK_M_S)
    phase = last.phase + moved_m / STRIDE_M * math.tau
    return Stride(pose, phase, last.vigour + (vigour - last.vigour) * share)
