"""The game as the console's JSON gives it."""

from typing import Any

from msgspec import to_builtins

from actors.console.diary import Event
from actors.runtime.port import Letter
from messages.errands import Polaroid
from messages.kinds import HOST
from messages.lawns import PickedUp
from messages.world import World
from rules.business.bookings import DAYS_AHEAD
from rules.business.paper import paper_for
from rules.business.wares import WARES, bills_on
from rules.business.week import kind_of
from rules.calendar import weekday
from rules.grass.dew import lawn_wetness
from rules.grass.lawn import digest_of
from rules.grass.tools import Tool
from rules.ground.places import CLIENTS, PROPERTIES
from rules.ground.things import CALENDAR, COMPUTER, PAPER, within_reach
from rules.ground.walking import Posture
from rules.sky import temperature_c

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
        "money": world.purse.money,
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
        "temperature_c": round(temperature_c(world.seed, clock.day, clock.minute), 1),
        "difficulty": world.work.difficulty.title,
        "company": world.purse.company or None,
        "owned": world.purse.owned,
        "mowers": {tool.name: _mower_report(tool) for tool in world.tools if tool.kind.motor},
        "can_litres": world.can_litres,
        "chore": to_builtins(world.chore_of(me.number)),
        "reading": clock.reading if world.me == HOST else None,
        "birthday": world.household.birthday,
        "digest": digest,
    }


def _mower_report(tool: Tool) -> Report:
    wear = tool.wear
    return {"fuel": wear.fuel, "sharp": wear.sharp, "damaged": wear.damaged, "place": tool.place}


def reading_report(world: World, thing: str) -> Report | None:
    """What is written on a thing, if anything is."""
    work, today = world.work, world.clock.day
    bookings = to_builtins(world.diary.bookings)
    if thing == PAPER:
        return {"paper": to_builtins(paper_for(world.seed, today))}
    if thing == CALENDAR:
        week = [
            {"day": day, "weekday": weekday(day), "note": kind_of(day).note}
            | {"bills": bills_on(day, work.difficulty)}
            for day in range(today, today + DAYS_AHEAD + 1)
        ]
        return {"calendar": {"days": week, "bookings": bookings}}
    if thing != COMPUTER:
        return None
    asking = ((enquiry.client, CLIENTS[enquiry.client]) for enquiry in work.enquiries)
    return {
        "computer": {
            "enquiries": [{"client": place, "pay": c.pay, "note": c.note} for place, c in asking],
            "bookings": bookings,
            "voicemail": to_builtins(world.phone.voicemail),
            "ledger": to_builtins(world.purse.ledger),
            "for_sale": {p: WARES[p].price for p in PROPERTIES if p not in world.purse.owned},
        }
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
    if isinstance(letter.message, PickedUp):
        report["loose"] = letter.message.loose.name
    for inner in ("hearers", "step", "save_id", "player"):
        report.pop(inner, None)
    return report | {"minute": round(report["minute"], 3)}


def polaroid_report(polaroid: Polaroid) -> Report:
    return to_builtins(polaroid) | {
        "weekday": polaroid.day and weekday(polaroid.day),
        "minute": polaroid.minute and round(polaroid.minute, 3),
    }
