"""Which piece of advice comes first."""

import math

from messages.world import World
from render.hud.advice import home, mowing, shopping, travel
from render.hud.advice.goals import Advice, fixture, here
from render.hud.advice.tally import tally_of
from render.hud.waiting import on_a_store_run, store_run_offer
from render.wording import quiet_until, to_place
from rules.business.bookings import Booking
from rules.calendar import YAWN_MINUTE, clock_face
from rules.grass.dew import DRY_IN_SHADE_MINUTE
from rules.grass.grading import SENT_BACK_UNDER
from rules.grass.tools import held_by
from rules.ground import things
from rules.ground.places import CLIENTS, COTTAGE, HOME, PLACES
from rules.ground.walking import Posture
from rules.home.household import homes_of
from rules.sky import SUNSET_MINUTE
from rules.town.hours import is_quiet

# With less than this to spare, it is time to load up and go.
_TIME_TO_GO_MINUTES = 60


def advice_for(world: World) -> Advice | None:
    me = world.siblings[world.me]
    busy = world.chore_of(world.me) or on_a_store_run(world)
    if busy or me.posture is not Posture.STANDING or me.place not in PLACES:
        return None
    if advice := mowing.racket(world):
        return advice
    if any(job.client == me.place for job in world.work.bookings):
        return mowing.trouble(world) or _on_the_job(world)
    job = travel.next_job(world)
    if me.place in homes_of(world.purse.owned):
        advice = home.by_way_of_the_mat(world, _at_home(world, job))
    else:
        advice = _out_and_about(world, job)
    if advice.postscript or held_by(world.me, world.tools):
        return advice
    return advice._replace(postscript=shopping.the_aim(world))


def _is_up(client: str, world: World) -> bool:
    """Nobody minds an early start, but night clients sleep by day."""
    return not CLIENTS[client].night or world.clock.minute >= SUNSET_MINUTE


def _on_the_job(world: World) -> Advice:
    later = (
        job for job in world.work.bookings if job.client not in (here(world), *world.work.running)
    )
    hurried = any(travel.minutes_to_spare(world, job) < _TIME_TO_GO_MINUTES for job in later)
    if advice := mowing.work_on_the_lawn(world, hurried=hurried):
        return advice
    lawn = world.lawns.get(here(world))
    if lawn and mowing.is_mown(world):
        if not _is_up(here(world), world):
            return Advice(f"Lovely. They sleep until {clock_face(SUNSET_MINUTE)}: knock then.")
        clumps = tally_of(lawn).clumps > mowing.FEW_CLUMPS
        aside = "Those clumps cost marks. Mow across them, or get a blower." * clumps
        return Advice("Lovely. Now knock, and get paid. Smile!", fixture(world, things.DOOR), aside)
    if any(
        tool.place == here(world) and tool.holder not in (None, world.me) for tool in world.tools
    ):
        return Advice("No tool for you? Then point at the bits they missed. Hold Tab.")
    if store_run_offer(world):
        return Advice("Nothing here will run. Press F, to dash to the store.")
    if lawn and lawn.cut >= SENT_BACK_UNDER:
        words = "That is all you can do with what you have. Knock, and hope."
        return Advice(words, fixture(world, things.DOOR))
    words = "Mowing with what, your teeth? Go home for a mower that will do."
    return travel.ride(world, HOME, words)


def _at_home(world: World, job: Booking | None) -> Advice:
    spare_minutes = travel.minutes_to_spare(world, job) if job else YAWN_MINUTE - world.clock.minute
    # Whoever has a tool in hand is left to get on with it.
    held = held_by(world.me, world.tools)
    if advice := mowing.trouble(world) or home.occasion(world):
        return advice
    pressed = job and spare_minutes < _TIME_TO_GO_MINUTES
    if not pressed and (advice := _to_the_party(world)):
        return advice
    if not held and (advice := home.housework(world, spare_minutes)):
        return advice
    if job and pressed:
        return travel.set_off(world, job) or travel.catch_up(world, job)
    if not job and (advice := home.bedtime(world)):
        return advice
    if held and held.kind.does in ("blow", "roll"):
        return Advice(f"Save {held.kind.title} for people who pay. Load it, or put it down.")
    if not held and (advice := _errand(world, job)):
        return advice
    gardening = mowing.work_on_the_lawn(world)
    if not gardening and (advice := home.housework(world, spare_minutes)):
        return advice
    if job:
        waiting = _wait_for(world, job)
        if gardening:
            return gardening._replace(postscript=waiting)
        if early := _set_off_early(world, job):
            return early
        return Advice(f"{waiting} Read the paper, or the album. Not bed!")
    return gardening or home.to_bed(world, "Nothing more today. Off to bed with you.")


def _out_and_about(world: World, job: Booking | None) -> Advice:
    spare_minutes = travel.minutes_to_spare(world, job, HOME) if job else math.inf
    advice = shopping.shop(world, job)
    if not job or spare_minutes >= _TIME_TO_GO_MINUTES:
        return _to_the_party(world) or advice or _homewards(world, job, spare_minutes)
    return advice or travel.set_off(world, job) or travel.catch_up(world, job)


def _homewards(world: World, job: Booking | None, spare_minutes: float) -> Advice:
    if paperwork := home.paperwork(world, spare_minutes):
        return travel.ride(world, HOME, f"{paperwork.words} Drive home.")
    if not job:
        return travel.ride(world, HOME, "That's all for today. Drive home, and mind my paintwork.")
    waiting = f"{_wait_for(world, job)} Drive home till then."
    return _set_off_early(world, job) or travel.ride(world, HOME, waiting)


def _set_off_early(world: World, job: Booking) -> Advice | None:
    if not _is_up(job.client, world) or not (advice := travel.set_off(world, job)):
        return None
    dewy = world.clock.minute < DRY_IN_SHADE_MINUTE
    dew = f", but shade stays wet until {clock_face(DRY_IN_SHADE_MINUTE)}" * dewy
    if is_quiet(world.clock.day, world.clock.minute) and not CLIENTS[job.client].night:
        dew = f", but no engines {quiet_until(world.clock.day, world.clock.minute)}"
    return advice._replace(postscript=f"Nobody minds an early start{dew}.")


def _errand(world: World, job: Booking | None) -> Advice | None:
    if advice := shopping.shop(world, job):
        return advice
    owned = world.purse.owned
    if not job and (
        place := next((p for p in owned if world.household.has_parcel(p, owned)), None)
    ):
        return travel.ride(world, place, f"I have sent a parcel {to_place(place)}. Go and see.")
    return None


def _to_the_party(world: World) -> Advice | None:
    words = "My party is at the cottage, and I am not getting younger. Drive over!"
    return travel.ride(world, COTTAGE, words) if home.party_is_due(world) else None


def _wait_for(world: World, job: Booking) -> str:
    return f"Next: {travel.appointment(world, job)}."
