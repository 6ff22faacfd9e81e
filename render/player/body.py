"""The player's own sibling, a moment ahead of the game.

It steps by the game's rules as soon as a key goes down and tells the game afterwards. When the
game, the console or a replay moves the sibling instead, it follows and says nothing.
"""

import math
from collections import deque
from collections.abc import Callable

from messages.kinds import Message
from messages.siblings import Move
from messages.world import World
from render.easing import share
from render.player.presses import Intent
from render.scene.shot import Eye
from rules.calendar import BEATS_PER_S
from rules.grass.tools import ToolKind
from rules.ground.geometry import Pose, turn_between
from rules.ground.obstacles import Obstacles
from rules.ground.places import PLACES
from rules.ground.things import resting_on
from rules.ground.walking import EYE_HEIGHT_M, Posture, Sibling, speed_m_s, steer, step

TOOL_PITCH = -24.0
_STEEPEST_PITCH = 85.0
_EYE_M = {Posture.IN_BED: 0.95, Posture.ON_BENCH: 1.2}
_PITCH_ON_ARRIVING = {Posture.IN_BED: 14.0}
# Further than this, being moved is a cut and not a glide.
_GLIDE_M = 3.5
_GLIDE_RATE = 10.0
_PICK_UP_RATE = 13.0
_STANDSTILL_M_S = 0.05
_WHEELED_SIDEWAYS = 0.55
_BOB_M = 0.016
_STRIDE_M = 1.5
# Moves come back in the world this many sends later at the very most.
_MOVES_REMEMBERED = 120


class Body:
    def __init__(self, sibling: Sibling, send: Callable[[Message], None]) -> None:
        self._send = send
        self._sibling = sibling
        self._tool: ToolKind | None = None
        self.pose = sibling.pose
        self.working = False
        self.look = self.pitch = 0.0
        # What is left of a turn and a tilt that the game asked for.
        self._turn = self._tilt = 0.0
        # Where the eyes are, trailing the pose after the game has moved it.
        self._trail = (0.0, 0.0, 0.0)
        self._eye_m = EYE_HEIGHT_M
        self._velocity = (0.0, 0.0)
        self._walked_m = 0.0
        # Whether the player, and not the game, was the last to move this body.
        self._driven = False
        self._sent: deque[Pose] = deque(maxlen=_MOVES_REMEMBERED)
        self._told = (sibling.pose, sibling.pitch, sibling.working)
        self._since_told_s = 0.0
        self._adopt(sibling, cut=True)

    @property
    def shown_pose(self) -> Pose:
        x, y, heading = self._trail
        return Pose(self.pose.x + x, self.pose.y + y, (self.pose.heading + heading) % 360)

    def eye(self, field_of_view: float) -> Eye:
        pace = min(1.5, math.hypot(*self._velocity) / speed_m_s(None, working=False))
        bob = _BOB_M * pace * math.sin(math.tau * self._walked_m / _STRIDE_M)
        return Eye(*self.shown_pose.point, self._eye_m + bob, self.look, self.pitch, field_of_view)

    def follow(self, sibling: Sibling, tool: ToolKind | None) -> None:
        """Takes in the world's word on this sibling."""
        before, self._sibling = self._sibling, sibling
        taken, self._tool = tool is not None and tool != self._tool, tool
        if (sibling.placed, sibling.posture) != (before.placed, before.posture):
            far = math.dist(sibling.pose.point, self.pose.point) > _GLIDE_M
            cut = far or sibling.place != before.place or sibling.posture is Posture.IN_CAR
            # A corrected step leaves the eyes where the player has them.
            if self._driven and not cut and not taken and sibling.posture is before.posture:
                self._move_to(Pose(*sibling.pose.point, self.pose.heading))
            else:
                self._adopt(sibling, cut=cut)
        elif sibling != before and sibling.pose not in self._sent:
            self._let_go(sibling)
            if sibling.posture is Posture.STANDING:
                self._move_to(sibling.pose)
                self._turn = turn_between(self.look, sibling.pose.heading)
            if sibling.pitch != before.pitch:
                self._tilt = sibling.pitch - self.pitch
        if taken and self.pitch + self._tilt > TOOL_PITCH:
            self._tilt = TOOL_PITCH - self.pitch

    def steer(self, intent: Intent, dt: float, world: World) -> None:
        self.look = (self.look + intent.turn) % 360
        self.pitch = max(-_STEEPEST_PITCH, min(_STEEPEST_PITCH, self.pitch + intent.tilt))
        self._driven |= intent.stirs
        if not self._driven or self._sibling.posture is not Posture.STANDING:
            return
        self.working = intent.working and self._tool is not None
        self._walk(intent, dt, world.obstacles_at(self._sibling.place))
        self._since_told_s += dt
        if self._since_told_s >= 1 / BEATS_PER_S:
            self._since_told_s %= 1 / BEATS_PER_S
            self.tell()

    def glide(self, dt: float) -> None:
        done = share(_GLIDE_RATE, dt)
        self.look = (self.look + self._turn * done) % 360
        self.pitch += self._tilt * done
        x, y, heading, self._turn, self._tilt = (
            left * (1 - done) if abs(left) > 1e-3 else 0.0
            for left in (*self._trail, self._turn, self._tilt)
        )
        self._trail = (x, y, heading)
        self._eye_m += (_EYE_M.get(self._sibling.posture, EYE_HEIGHT_M) - self._eye_m) * done

    def halt(self) -> None:
        """Stops dead and lets go of the bar, as when a menu opens."""
        if self._driven:
            self._velocity, self.working = (0.0, 0.0), False
            self.tell()

    def tell(self) -> None:
        """Sends whatever the player has done that the game has not heard of."""
        now = (self.pose, round(self.pitch, 1), self.working)
        if self._driven and now != self._told and self._sibling.posture is Posture.STANDING:
            self._told = now
            self._sent.append(self.pose)
            self._send(Move(self._sibling.number, *now, self._sibling.placed))

    def _walk(self, intent: Intent, dt: float, obstacles: Obstacles) -> None:
        tool = self._tool
        # A mower waits for the eyes to come round to it, instead of swinging out to meet them.
        heading = steer(self.pose.heading, (self.look + self._turn) % 360, tool, dt)
        wheeled = tool is not None and tool.wheeled
        forward, right = intent.forward, intent.right * (_WHEELED_SIDEWAYS if wheeled else 1)
        speed = speed_m_s(tool, working=self.working, sprinting=intent.sprinting)
        pace = speed / max(1.0, math.hypot(forward, right))
        angle = math.radians(heading if wheeled else self.look)
        sin, cos = math.sin(angle) * pace, math.cos(angle) * pace
        (x, y), gain = self._velocity, share(_PICK_UP_RATE, dt)
        x += (forward * sin + right * cos - x) * gain
        y += (forward * cos - right * sin - y) * gain
        going = math.hypot(x, y)
        if going > speed:
            x, y = x * speed / going, y * speed / going
        elif going < _STANDSTILL_M_S and not (forward or right):
            x = y = 0.0
        self._velocity = (x, y)
        if x or y or abs(turn_between(self.pose.heading, heading)) > 1e-3:
            start = self.pose
            self.pose = step(obstacles, start, (x * dt, y * dt), heading, tool)
            self._walked_m += math.dist(start.point, self.pose.point)

    def _let_go(self, sibling: Sibling) -> None:
        self._driven, self._velocity, self.working = False, (0.0, 0.0), sibling.working
        self._told = (sibling.pose, sibling.pitch, sibling.working)
        self._sent.clear()

    def _adopt(self, sibling: Sibling, *, cut: bool) -> None:
        self._let_go(sibling)
        pose = sibling.pose
        if sibling.posture is Posture.IN_CAR:
            pose = Pose(pose.x, pose.y)
        elif under := resting_on(sibling):
            fixture = PLACES[sibling.place].fixture(under, sibling.number)
            pose = fixture.rest or pose
        self._move_to(pose)
        pitch = TOOL_PITCH if self._tool else sibling.pitch
        self._tilt = _PITCH_ON_ARRIVING.get(sibling.posture, pitch) - self.pitch
        self._turn = turn_between(self.look, pose.heading)
        if cut:
            self.glide(math.inf)

    def _move_to(self, pose: Pose) -> None:
        shown, self.pose = self.shown_pose, pose
        turn = turn_between(pose.heading, shown.heading)
        near = math.dist(shown.point, pose.point) <= _GLIDE_M
        self._trail = (shown.x - pose.x, shown.y - pose.y, turn) if near else (0.0, 0.0, 0.0)
