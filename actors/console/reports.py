"""The game as the console's JSON gives it."""

from typing import Any

from msgspec import to_builtins

from actors.console.diary import Event
from actors.runtime.port import Letter
from messages.errands import Polaroid
from messages.world import World
from rules.calendar import weekday
from rules.grass.dew import lawn_wetness
from rules.grass.lawn import digest_of
from rules.ground.things import within_reach
from rules.ground.walking import Posture

Report = dict[str, Any]


def state_report(world: World | None, digest: str) -> Report:
    if not world:
        return {"screen": "title"}
    if not world.room.started:
        return {"screen": "room"}
    me, clock, sky = world.siblings[world.me], world.clock, world.sky
    near = within_reach(me, world.things_for(me))
    jobs = [job for job in world.work.bookings if job.client == me.place in world.work.running]
    return {
        "screen": "game",
        "save": world.save_id,
        "day": clock.day,
        "weekday": weekday(clock.day),
        "minute": round(clock.minute, 3),
        "paused": clock.paused,
        "money": world.work.money,
        "reputation": world.work.reputation,
        "place": me.place,
        "me": me.name,
        "near": near[0].name if near else None,
        "holding": next((tool.name for tool in world.tools if tool.holder == me.number), None),
        "pose": {key: round(getattr(me.pose, key), 2) for key in ("x", "y", "heading")},
        "siblings": [
            {
                "name": sibling.name,
                "place": sibling.place,
                "in_bed": sibling.posture is Posture.IN_BED,
                "connected": sibling.connected,
            }
            for sibling in world.siblings
        ],
        "sun": {"azimuth": round(sky.sun.azimuth, 2), "height": round(sky.sun.height, 2)},
        "weather": sky.weather.value,
        "lawn": _lawn_report(world, me.place),
        "job": to_builtins(jobs[0]) if jobs else None,
        "bookings": to_builtins(world.work.bookings),
        "digest": digest,
    }


def _lawn_report(world: World, place: str) -> Report | None:
    if not (lawn := world.lawns.get(place)):
        return None
    wet = lawn_wetness(world.seed, world.clock.day, world.clock.minute, place)
    digest = digest_of(lawn.bands)
    return {"id": place, "cut": round(lawn.cut, 4), "wet": round(wet, 3), "digest": digest}


def event_report(letter: Letter[Event]) -> Report:
    fields = to_builtins(letter.message)
    report = {"type": fields["type"], "day": letter.day, "minute": letter.minute} | fields
    for inner in ("hearers", "step", "save_id", "player"):
        report.pop(inner, None)
    return report | {"minute": round(report["minute"], 3)}


def polaroid_report(polaroid: Polaroid) -> Report:
    return to_builtins(polaroid) | {
        "weekday": polaroid.day and weekday(polaroid.day),
        "minute": polaroid.minute and round(polaroid.minute, 3),
    }
