"""The schedule as it is really driven: whoever is held up runs late, and then makes up the time."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rules.calendar import BEATS_PER_S
from rules.grass.tools import Tool, blade_pose, held_by
from rules.ground.geometry import Box, Point, Pose
from rules.ground.obstacles import Obstacles
from rules.ground.places import FAR_KERB_Y, NEAR_KERB_Y
from rules.ground.walking import BODY_RADIUS_M, DECK_RADIUS_M, NARROWEST_M
from rules.town.traffic.drives import QUEUE_GAP_M
from rules.town.traffic.lanes import LANES, Lane
from rules.town.traffic.passers import Passer
from rules.town.traffic.schedule import Run, Street, runs_coming, runs_under_way

# After a longer step of the clock than this, the street is taken up afresh from the schedule.
_LONGEST_STEP_S = 2.0
_MAKING_UP = 1.35
_PULLS_AWAY_M_S2 = 3.5
_BRAKES_M_S2 = 5.0
_STOPS_SHORT_M = 1.5
_ELBOW_ROOM_M = 0.08
_CREEPING_M_S = 0.3
# Seconds into a wait. A driver gives up in the end, or a mower left in the road would be torture.
_HONKS_S = ((1.2, 1.55), (4.0, 4.2), (4.4, 5.0), (9.0, 10.0), (17.0, 17.3))
# No stride, with a mower before it, reaches farther.
_STRIDE_REACH_M = 7.0


class Disc(NamedTuple):
    """Ground that must not be driven over."""

    x: float
    y: float
    radius_m: float

    def touches(self, box: Box) -> bool:
        return math.dist((self.x, self.y), box.closest(self.x, self.y)) < self.radius_m


def _under(tool: Tool, blade: Pose) -> Disc:
    return Disc(*blade.point, max(DECK_RADIUS_M, tool.kind.width_m / 2))


def in_the_road(
    place: str, standing: Iterable[tuple[int, Pose]], tools: tuple[Tool, ...]
) -> list[Disc]:
    """The siblings who stand there, each with their number, and the tools held or left lying."""
    discs = [_under(tool, tool.pose) for tool in tools if tool.place == place and tool.lies_about]
    for number, pose in standing:
        discs.append(Disc(*pose.point, BODY_RADIUS_M))
        if (tool := held_by(number, tools)) and tool.kind.wheeled:
            discs.append(_under(tool, blade_pose(pose, tool.kind)))
    return [d for d in discs if FAR_KERB_Y - d.radius_m < d.y < NEAR_KERB_Y + d.radius_m]


def among(obstacles: Obstacles, passers: Iterable[Passer], at: Point) -> Obstacles:
    """What is in the way of one stride. Whoever has been put down in a vehicle can walk out."""

    def within_reach(boxes: Iterable[Box]) -> Iterator[Box]:
        return (box for box in boxes if math.dist(at, box.closest(*at)) < _STRIDE_REACH_M)

    close = (passer.box for passer in passers if abs(passer.pose.x - at[0]) < 2 * _STRIDE_REACH_M)
    vehicles = [box for box in within_reach(close) if not Disc(*at, NARROWEST_M).touches(box)]
    return Obstacles([*within_reach(obstacles.boxes), *vehicles]) if vehicles else obstacles


@dataclass(slots=True)
class _Driver:
    run: Run
    # How far into the drive it has got, and when that was.
    into_s: float
    as_of_s: float
    passer: Passer
    waited_s: float = 0.0

    @classmethod
    def setting_out(cls, run: Run, into_s: float, now_s: float) -> _Driver:
        return cls(run, into_s, now_s, run.passer(into_s))

    def room_behind(self, ahead: _Driver) -> float:
        spacing_m = ahead.run.drive.spacing_m(self.run.drive)
        return ahead.passer.rolled_m - self.passer.rolled_m - spacing_m

    def _room_before(self, discs: Sequence[Disc]) -> float:
        drive, metres, room_m = self.run.drive, self.passer.rolled_m, math.inf
        track_y = drive.lane.y - drive.lane.way * drive.right_m
        for x, y, radius_m in discs:
            ahead_m = drive.lane.metres_at(x) - metres - drive.length_m / 2
            aside_m = abs(y - track_y) - drive.width_m / 2 - radius_m
            # Once the bonnet is past, only someone who is really underneath stops it.
            if aside_m < _ELBOW_ROOM_M if ahead_m > 0 else self._is_over(x, y, radius_m):
                room_m = min(room_m, ahead_m - radius_m - _STOPS_SHORT_M)
        return room_m

    def _is_over(self, x: float, y: float, radius_m: float) -> bool:
        return Disc(x, y, radius_m - 0.01).touches(self.passer.box)

    def drive_on(self, now_s: float, ahead: _Driver | None, discs: Sequence[Disc]) -> None:
        run, was, span_s = self.run, self.passer, now_s - self.as_of_s
        if span_s <= 0:
            return
        room_m = clear_m = max(0.0, self._room_before(discs))
        fastest = min(
            was.speed_m_s + _PULLS_AWAY_M_S2 * span_s, math.sqrt(2 * _BRAKES_M_S2 * clear_m)
        )
        if ahead:
            gap_m = max(0.0, self.room_behind(ahead))
            room_m = min(room_m, gap_m)
            fastest = min(fastest, math.sqrt(2 * _BRAKES_M_S2 * gap_m + ahead.passer.speed_m_s**2))
        due_s = now_s - run.comes_s
        into_s = min(due_s, self.into_s + span_s * _MAKING_UP, run.drive.takes_s)
        passer, farthest_m = run.passer(into_s), was.rolled_m + min(room_m, fastest * span_s)
        if held_up := passer.rolled_m > farthest_m + 1e-9:
            into_s = run.drive.passes_s(farthest_m)
            passer = run.passer(into_s)
        if held_up or into_s < due_s:
            speed = max(0.0, passer.rolled_m - was.rolled_m) / span_s
            creeping = speed < _CREEPING_M_S
            self.waited_s = self.waited_s + span_s if creeping and clear_m < QUEUE_GAP_M else 0.0
            passer = passer._replace(
                speed_m_s=speed,
                braking=creeping or speed < was.speed_m_s - 0.5 * span_s,
                honking=any(start <= self.waited_s < end for start, end in _HONKS_S),
            )
        self.into_s, self.as_of_s, self.passer = into_s, now_s, passer


class Drivers:
    """Those on the street that is being looked at. Each machine works this out for itself."""

    def __init__(self) -> None:
        self._street: Street | None = None
        self._now_s = 0.0
        # Front first.
        self._lanes: dict[Lane, list[_Driver]] = {}
        self._kept_out: list[Run] = []

    def at(self, street: Street, second: float, discs: Sequence[Disc]) -> tuple[Passer, ...]:
        """Moves everyone on to that second of the clock."""
        now_s = second / BEATS_PER_S
        if street == self._street and 0 <= now_s - self._now_s <= _LONGEST_STEP_S:
            self._drive_on(now_s, discs)
            self._let_in(street, now_s, discs)
        else:
            self._take_up(street, now_s, discs)
        self._street, self._now_s = street, now_s
        return tuple(driver.passer for drivers in self._lanes.values() for driver in drivers)

    def _take_up(self, street: Street, now_s: float, discs: Sequence[Disc]) -> None:
        self._lanes, self._kept_out = {lane: [] for lane in LANES}, []
        for run in runs_under_way(street, now_s):
            driver = _Driver.setting_out(run, now_s - run.comes_s, now_s)
            if not any(disc.touches(driver.passer.box) for disc in discs):
                self._lanes[run.drive.lane].append(driver)

    def _drive_on(self, now_s: float, discs: Sequence[Disc]) -> None:
        for drivers in self._lanes.values():
            ahead = None
            for driver in drivers:
                driver.drive_on(now_s, ahead, discs)
                ahead = driver if driver.into_s < driver.run.drive.takes_s else None
            drivers[:] = (each for each in drivers if each.into_s < each.run.drive.takes_s)

    def _let_in(self, street: Street, now_s: float, discs: Sequence[Disc]) -> None:
        """When a queue reaches round the bend, cars go another way and the rest wait a while."""
        coming, self._kept_out = [*self._kept_out, *runs_coming(street, self._now_s, now_s)], []
        for run in coming:
            driver = _Driver.setting_out(run, 0.0, max(run.comes_s, self._now_s))
            drivers = self._lanes[run.drive.lane]
            if not drivers or driver.room_behind(drivers[-1]) >= 0:
                driver.drive_on(now_s, drivers[-1] if drivers else None, discs)
                drivers.append(driver)
            elif run.drive.kind != "car" and now_s < run.comes_s + run.drive.takes_s / 2:
                self._kept_out.append(run)
