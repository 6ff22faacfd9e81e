"""What each piece of the business's news comes to, for the sibling at this machine."""

from typing import NamedTuple, assert_never

from messages.grandma import GRANDMA, CallRang
from messages.home import ChoreDone
from messages.lawns import Mishap, PickedUp, StoneThrown
from messages.purse import BillsPaid, Bought, CompanyRegistered
from messages.tools import RanDry, Stalled
from messages.town import Complaint, Tipped
from messages.work import JobBooked, JobMoved
from messages.world import World
from render.hud.gauges.chore import subject_of
from render.hud.news.slips import Slip
from render.hud.news.talk import callers_name
from render.mail import Business
from render.paper.stationery import BLUE, GOLD, GREEN, RED
from render.sound.ear import Spot
from render.sound.soundscape import Cue
from render.wording import at_place, capitalised
from rules.business.bookings import Booking
from rules.business.reputation import dent
from rules.business.wares import BLADE, FUEL, HEAD_TORCH, WARES
from rules.calendar import clock_face, weekday
from rules.grass.loose import BABY, MISHAPS, WINDOW
from rules.grass.tools import TOOL_KINDS
from rules.ground.places import BICYCLE, CLIENTS, PLACES, PROPERTIES
from rules.home.chores import Chore, ChoreKind
from rules.town.noise import NOISE_DENT

_DELIVERED = {
    FUEL: "The can is full.",
    BLADE: "Fitted to the most worn mower.",
    BICYCLE: "Ride it away, or it is sent home.",
    HEAD_TORCH: "Night clients can ring now.",
}
_MISHAP_CUES = {WINDOW: Cue.GLASS, BABY: Cue.BABY}
# A mishap is at full strength within this distance: it has to be heard over the mower.
_CARRIES_M = 8.0
_DONE = {
    ChoreKind.SHARPEN: "Sharpened",
    ChoreKind.REPAIR: "Repaired",
    ChoreKind.SCRUB: "Scrubbed",
    ChoreKind.REFUEL: "Refuelled",
    ChoreKind.LOAD: "Loaded",
}


class Tidings(NamedTuple):
    slip: Slip | None = None
    cue: Cue | None = None
    # Where the cue comes from, if not from the paper itself.
    spot: Spot | None = None
    # For a sound that is not a cue.
    caption: str = ""


_NOTHING = Tidings()


def tidings_of(news: Business, world: World) -> Tidings:
    me = world.siblings[world.me]
    match news:
        case CallRang():
            return _call(news)
        case Stalled() | RanDry():
            # Its own motor is heard, and whoever holds it has the gauges.
            who = world.siblings[news.sibling]
            what = "stalls" if isinstance(news, Stalled) else "runs out"
            beside_me = who.place == me.place and who.number != me.number
            return Tidings(caption=f"{who.name}'s mower {what}") if beside_me else _NOTHING
        case PickedUp(sibling=sibling, loose=loose):
            piece, cue = loose.piece, Cue.PICK_UP if sibling == me.number else None
            if not piece.dollars:
                return Tidings(cue=cue)
            found = Slip(loose.name, "star", GOLD, "Found", f"In {piece.title}.", piece.dollars)
            return Tidings(found, Cue.CASH)
        case StoneThrown(place=place, start=start):
            clang = Tidings(cue=Cue.CLANG, spot=Spot(start, _CARRIES_M))
            return clang if place == me.place else _NOTHING
        case Mishap():
            return _mishap(news, world)
        case JobBooked(booking=job):
            heading = f"Booked: {PLACES[job.client].title}"
            return Tidings(
                Slip("booked", "calendar", GREEN, heading, _when(job, world)), Cue.SCRIBBLE
            )
        case JobMoved(booking=job, no_show=no_show):
            why = "Nobody came, and people talk." if no_show else "Not finished."
            heading, detail = f"Moved: {PLACES[job.client].title}", f"{why} {_when(job, world)}"
            return Tidings(Slip(job.client, "calendar", RED, heading, detail), Cue.SCRIBBLE)
        case Bought(ware=ware, price=price):
            heading = capitalised(WARES[ware].title)
            return Tidings(Slip(ware, "tag", BLUE, heading, _delivery(ware), -price), Cue.TILL)
        case Complaint(place=place):
            lost = dent(NOISE_DENT, world.work.difficulty)
            detail = f"An engine in quiet hours, {at_place(place)}. Reputation -{lost}."
            slip = Slip("noise", "warning", RED, "A complaint", detail)
            return Tidings(slip) if place in CLIENTS else _NOTHING
        case Tipped(dollars=dollars):
            tip = Slip("tip", "star", GOLD, "A tip", "It came with the lemonade.", dollars)
            return Tidings(tip, Cue.CASH)
        case BillsPaid(dollars=dollars):
            detail = "You are in debt. Mow your way out." * (world.purse.money < 0)
            return Tidings(Slip("bills", "tag", RED, "Bills paid", detail, -dollars), Cue.TILL)
        case CompanyRegistered(name=name):
            return Tidings(Slip("company", "tick", GREEN, "Registered", name), Cue.SCRIBBLE)
        case ChoreDone(chore=chore):
            return _done(chore) if chore.sibling == me.number else _NOTHING
        case _:
            assert_never(news)


def _call(call: CallRang) -> Tidings:
    hers = call.caller == GRANDMA
    name = callers_name(call.caller)
    if call.missed:
        detail = f"From {name}. The computer has the voicemail."
        return Tidings(Slip("missed", "phone", RED, "Missed call", detail, times=1), Cue.PHONE)
    heading, detail = f"{name} is calling", "" if hers else "Book it at the computer."
    slip = Slip("call", "phone", RED, heading, detail, quote=call.line, signed=hers)
    return Tidings(slip, Cue.PHONE)


def _mishap(mishap: Mishap, world: World) -> Tidings:
    """The purse is everyone's, so what it pays for is news anywhere."""
    here, what = mishap.place == world.siblings[world.me].place, mishap.what
    if not here and not mishap.dollars:
        return _NOTHING
    detail = MISHAPS[what].remark + ("." if here else f", {at_place(mishap.place)}.")
    heading = f"{MISHAPS[what].points} points off" if mishap.place in CLIENTS else "Oh dear"
    slip = Slip(f"{mishap.place} {what}", "warning", RED, heading, detail, -mishap.dollars, times=1)
    cue = _MISHAP_CUES.get(what, Cue.CRUNCH) if here else None
    return Tidings(slip, cue, Spot(mishap.at, _CARRIES_M, most_muffle=0.4))


def _done(chore: Chore) -> Tidings:
    return Tidings(
        Slip("chore", "tick", GREEN, f"{_DONE[chore.kind]} {subject_of(chore)}"), Cue.DONE
    )


def _when(job: Booking, world: World) -> str:
    day = {0: "Today", 1: "Tomorrow"}.get(job.day - world.clock.day, weekday(job.day))
    return f"{day} at {clock_face(job.minute)}."


def _delivery(ware: str) -> str:
    if ware in PROPERTIES:
        return "Yours. There is a parcel on its porch."
    if ware in TOOL_KINDS and not TOOL_KINDS[ware].ridden:
        return "At the store's kerb. It packs itself when you leave."
    return _DELIVERED.get(ware, "Delivered to grandma's house.")
