"""How a sibling moves. Players step with these rules, and the host checks with them."""

import math
from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from rules.grass.tools import ToolKind
from rules.ground.geometry import Point, Pose, turn_between
from rules.ground.obstacles import Obstacles
from rules.ground.places import PLACES

MAX_SIBLINGS = 4
BODY_RADIUS_M = 0.28
# Half the narrowest gap that a sibling gets through.
NARROWEST_M = BODY_RADIUS_M - 0.005
EYE_HEIGHT_M = 1.6
# Four share a bench: how far along it each sits.
BENCH_SEATS_M = (-0.21, 0.21, -0.63, 0.63)
WALK_M_S = 2.8
SPRINT_M_S = 4.8
# A tool that is not cutting is carried or wheeled at a brisker pace.
CARRY_M_S = 2.4
DECK_RADIUS_M = 0.34
SNAP_DEG = 7.0

# So that uneven frames and a stalled Wi-Fi are never mistaken for an impossible move, the host lets
# steps run this much faster than the rules, catch up on this much time, and get this far ahead.
SPEED_ALLOWANCE = 1.15
MOVE_CREDIT_S = 15.0
MOVE_ADVANCE_S = 0.6
LONGEST_STEP_S = 1.0

_SUBSTEP_M = 0.1
_ELBOW_ROOM_M = 0.7
# Nobody is put down in front of another's eyes while there is room elsewhere.
_BESIDE_FIRST = (90, 270, 135, 225, 180, 45, 315, 0)


Pitch = Annotated[float, Meta(ge=-90, le=90)]


class Posture(StrEnum):
    STANDING = "standing"
    IN_BED = "in_bed"
    ON_BENCH = "on_bench"
    # In or on any vehicle.
    IN_CAR = "in_car"
    AT_THE_STOP = "at_the_stop"


class Sibling(Struct, frozen=True, omit_defaults=True):
    number: int
    name: str
    place: str
    pose: Pose
    posture: Posture = Posture.STANDING
    pitch: Pitch = 0.0
    # Holding the mower's bar or the trimmer's trigger.
    working: bool = False
    connected: bool = True
    # Goes up whenever the game moves them itself. A move made before that is out of date.
    placed: int = 0
    # What they sit in, while IN_CAR.
    vehicle: str | None = None
    # Where they want the bus to take them, while AT_THE_STOP.
    destination: str | None = None

    @property
    def indoors(self) -> bool:
        return self.connected and self.place in PLACES and PLACES[self.place].indoors(self.pose)


def speed_m_s(tool: ToolKind | None, *, working: bool, sprinting: bool = False) -> float:
    if tool is None:
        return SPRINT_M_S if sprinting else WALK_M_S
    return tool.speed_m_s if working else max(CARRY_M_S, tool.speed_m_s)


def steer(heading: float, look: float, tool: ToolKind | None, seconds: float) -> float:
    """The body's next heading. A tool follows the eyes at its own pace; wheels favour the axes."""
    if tool is None:
        return look % 360
    axis = round(look / 90) * 90
    if tool.wheeled and abs(look - axis) <= SNAP_DEG:
        look = axis
    most = tool.turn_deg_s * seconds
    return (heading + max(-most, min(most, turn_between(heading, look)))) % 360


def step(
    obstacles: Obstacles, start: Pose, by: Point, heading: float, tool: ToolKind | None
) -> Pose:
    """Moves and turns, sliding along whatever the body or a mower's deck runs into."""
    deck_m = tool.reach_m if tool and tool.wheeled else 0.0
    turn = turn_between(start.heading, heading)
    count = max(1, math.ceil((math.hypot(*by) + abs(math.radians(turn)) * deck_m) / _SUBSTEP_M))
    pose = start
    for done in range(1, count + 1):
        wanted = Pose(
            pose.x + by[0] / count,
            pose.y + by[1] / count,
            (heading - turn * (1 - done / count)) % 360,
        )
        x, y = wanted.point
        if deck_m:
            deck = wanted.ahead(deck_m)
            clear = obstacles.push_out(deck, DECK_RADIUS_M)
            # Bounded, so that a deck that starts inside something eases out of it.
            share = min(1.0, _SUBSTEP_M / (math.dist(deck, clear) or _SUBSTEP_M))
            x, y = x + (clear[0] - deck[0]) * share, y + (clear[1] - deck[1]) * share
        point = obstacles.push_out((x, y), BODY_RADIUS_M)
        if not obstacles.fits(point, NARROWEST_M):
            point = pose.point
        pose = Pose(*point, wanted.heading)
    return pose


def could_step(obstacles: Obstacles, start: Point, end: Point) -> bool:
    """The host's check: looser than `step`, as one move may stand for several frames."""
    return obstacles.fits(end, BODY_RADIUS_M / 2) and not obstacles.block(start, end)


def pay_for_step(paid_until_s: float, now_s: float, takes_s: float) -> float | None:
    """The play time up to which steps are paid for after this one, or None if it is too fast."""
    paid_until_s = max(paid_until_s, now_s - MOVE_CREDIT_S) + takes_s / SPEED_ALLOWANCE
    return (
        paid_until_s
        if paid_until_s <= now_s + MOVE_ADVANCE_S and takes_s <= LONGEST_STEP_S
        else None
    )


def free_ground_near(obstacles: Obstacles, wanted: Pose, taken: list[Point]) -> Pose:
    """`wanted`, or the closest spot in a straight line from it where nobody stands."""
    buried = not obstacles.fits(wanted.point, 0.01)
    for ring in range(12):
        for turn in _BESIDE_FIRST if ring else (0,):
            point = Pose(wanted.x, wanted.y, (wanted.heading + turn) % 360).ahead(ring * 0.35)
            if (
                obstacles.fits(point, BODY_RADIUS_M)
                and (buried or not obstacles.block(wanted.point, point))
                and all(math.dist(point, other) > 2 * BODY_RADIUS_M for other in taken)
            ):
                return Pose(*point, wanted.heading)
    return wanted


def elbow_room_near(obstacles: Obstacles, stuck: Pose, tool: ToolKind | None) -> Pose | None:
    """The closest spot with room to move, facing so that a tool has room too."""
    reach_m = tool.reach_m if tool else 0.0
    for ring in range(12):
        for eighth in range(8):
            outwards = (stuck.heading + eighth * 45) % 360
            pose = Pose(*Pose(*stuck.point, outwards).ahead(ring * 0.35), outwards)
            roomy = all(
                obstacles.fits(at, _ELBOW_ROOM_M) for at in (pose.point, pose.ahead(reach_m))
            )
            if roomy and not obstacles.block(stuck.point, pose.ahead(reach_m)):
                return pose
    return None
