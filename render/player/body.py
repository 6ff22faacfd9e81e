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
from render.player.handling import handling_of
from render.player.presses import Intent
from render.scene.shot import Eye
from rules.calendar import BEATS_PER_S
from rules.grass.motor import pace
from rules.grass.tools import Tool
from rules.ground.geometry import Pose, turn_between
from rules.ground.obstacles import Obstacles
from rules.ground.places import PLACES
from rules.ground.things import resting_on
from rules.ground.walking import (
    BENCH_SEATS_M,
    EYE_HEIGHT_M,
    Posture,
    Sibling,
    speed_m_s,
    steer,
    step,
)
from rules.town.traffic.giving_way import among
from rules.town.traffic.passers import Passer

TOOL_PITCH = -24.0
_STEEPEST_PITCH = 85.0
_EYE_M = {Posture.IN_BED: 0.95, Posture.ON_BENCH: 1.2, Posture.AT_THE_STOP: 1.2}
_PITCH_ON_ARRIVING = {Posture.IN_BED: 14.0, Posture.AT_THE_STOP: 0.0, Posture.IN_CAR: -5.0}
# Further than this, being moved is a cut and not a glide.
_GLIDE_M = 3.5
_GLIDE_RATE = 10.0
_STANDSTILL_M_S = 0.05
# However lazily a tool swings round, it gets there.
_SLOWEST_SWING_DEG_S = 12.0
# Of its tightest turn, for A and D on something that is ridden.
_STEERING = 0.8
# What is ridden into something loses its way at this rate.
_BUMP_RATE = 20.0
_SHUDDER_HZ = 11.0
_STRIDE_M = 1.5
# Moves come back in the world this many sends later at the very most.
_MOVES_REMEMBERED = 120


class Body:
    def __init__(self, sibling: Sibling, send: Callable[[Message], None]) -> None:
        self._send = send
        self._sibling = sibling
        self._tool: Tool | None = None
        # On the blade, 0 to 1, and smoothed.
        self.load = 0.0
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

    @property
    def cutting(self) -> bool:
        """The bar is held, and the tool answers to it."""
        return self.working and self._tool is not None and self._tool.runs

    def eye(self, field_of_view: float, time_s: float = 0.0) -> Eye:
        handling = handling_of(self._tool)
        briskness = min(1.5, math.hypot(*self._velocity) / speed_m_s(None, working=False))
        bob = handling.bob_m * briskness * math.sin(math.tau * self._walked_m / _STRIDE_M)
        shudder = handling.shudder_deg * self.load**2 * math.sin(math.tau * _SHUDDER_HZ * time_s)
        x, y = self.shown_pose.point
        return Eye(x, y, self._eye_m + bob, self.look, self.pitch + shudder, field_of_view)

    def follow(self, sibling: Sibling, tool: Tool | None) -> None:
        """Takes in the world's word on this sibling."""
        before, self._sibling = self._sibling, sibling
        taken = tool is not None and tool.name != (self._tool and self._tool.name)
        self._tool = tool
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

    def steer(
        self, intent: Intent, dt: float, world: World, traffic: tuple[Passer, ...] = ()
    ) -> None:
        self.look = (self.look + intent.turn) % 360
        self.pitch = max(-_STEEPEST_PITCH, min(_STEEPEST_PITCH, self.pitch + intent.tilt))
        self._driven |= intent.stirs
        if not self._driven or self._sibling.posture is not Posture.STANDING:
            return
        tool = self._tool
        # With nothing in the tank the bar does nothing, and the mower is only wheeled.
        self.working = intent.working and tool is not None and tool.wear.fuel > 0
        if tool and tool.kind.ridden:
            self.look = (self.look + intent.right * _STEERING * tool.kind.turn_deg_s * dt) % 360
        obstacles = world.obstacles_at(self._sibling.place)
        self._walk(intent, dt, among(obstacles, traffic, self.pose.point))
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
        handling = handling_of(self._tool)
        self._eye_m += (_EYE_M.get(self._sibling.posture, handling.eye_m) - self._eye_m) * done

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
        kind, start = self._tool and self._tool.kind, self.pose
        heading = self._swing(dt)
        self._velocity = x, y = self._pick_up_speed(intent, heading, dt)
        if x or y or abs(turn_between(start.heading, heading)) > 1e-3:
            self.pose = step(obstacles, start, (x * dt, y * dt), heading, kind)
            went_m = math.dist(start.point, self.pose.point)
            self._walked_m += went_m
            if kind and kind.ridden and went_m < math.hypot(x, y) * dt / 2:
                left = 1 - share(_BUMP_RATE, dt)
                self._velocity = x * left, y * left

    def _swing(self, dt: float) -> float:
        """The next heading. A heavy tool eases into line."""
        heading, kind = self.pose.heading, self._tool and self._tool.kind
        # A mower waits for the eyes to come round to it, instead of swinging out to meet them.
        look = (self.look + self._turn) % 360
        turned = steer(heading, look, kind, dt)
        if not kind:
            return turned
        left = abs(turn_between(heading, steer(heading, look, kind, math.inf)))
        most = max(left * share(handling_of(self._tool).swing_rate, dt), _SLOWEST_SWING_DEG_S * dt)
        turn = turn_between(heading, turned)
        return turned if abs(turn) <= most else (heading + math.copysign(most, turn)) % 360

    def _pick_up_speed(self, intent: Intent, heading: float, dt: float) -> tuple[float, float]:
        tool, handling = self._tool, handling_of(self._tool)
        kind = tool and tool.kind
        speed = speed_m_s(kind, working=self.working, sprinting=intent.sprinting)
        if tool and self.working:
            speed *= pace(tool, self.load)
        forward, right = intent.forward, intent.right * handling.sideways
        wanted = speed / max(1.0, math.hypot(forward, right))
        angle = math.radians(heading if kind and kind.wheeled else self.look)
        sin, cos = math.sin(angle), math.cos(angle)
        x, y = self._velocity
        if kind and kind.ridden:
            # Its tyres grip: all its way goes where it points.
            along = math.copysign(math.hypot(x, y), x * sin + y * cos)
            x, y = along * sin, along * cos
        gain = share(handling.pick_up_rate if forward or right else handling.stopping_rate, dt)
        x += ((forward * sin + right * cos) * wanted - x) * gain
        y += ((forward * cos - right * sin) * wanted - y) * gain
        going = math.hypot(x, y)
        if going > speed:
            return x * speed / going, y * speed / going
        return (0.0, 0.0) if going < _STANDSTILL_M_S and not (forward or right) else (x, y)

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
            if sibling.posture is not Posture.IN_BED:
                pose = Pose(*pose.beside(BENCH_SEATS_M[sibling.number], 0), pose.heading)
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
