"""Advice at any of the homes: the party, the computer, the workbench, mud and bed."""

from messages.clock import Hurry
from messages.world import World
from render.company import others
from render.hud.advice.goals import Advice, fixture, here, on_the_ground
from render.wording import listed
from rules.ground import things
from rules.ground.places import CLIENTS, COTTAGE, PLACES
from rules.home.chores import MINUTES, ChoreKind, at_the_workbench
from rules.sky import NIGHT_MINUTE
from rules.town.affairs import note_spot

_BOOKING_MINUTES = 10
# A chore needs its minutes, and these to walk there and back.
_WALKING_MINUTES = 15
# Sharpening takes steel, so it waits for a blade as blunt as this.
_BLUNT = 0.6


def party_is_due(world: World) -> bool:
    return COTTAGE in world.purse.owned and world.household.birthday is None


def occasion(world: World) -> Advice | None:
    """What comes before any work."""
    if here(world) == COTTAGE and party_is_due(world):
        away = listed([one.name for one in others(world) if one.place != COTTAGE])
        waiting = f"We wait for {away} before the cake." if away else ""
        words = "I am in the garden, being ninety. Come and say so."
        return Advice(words, fixture(world, things.GRANDMA), waiting)
    if world.household.has_parcel(here(world), world.purse.owned):
        return Advice("There is a parcel on the porch. Open it!", fixture(world, things.PARCEL))
    return None


def paperwork(world: World, spare_minutes: float) -> Advice | None:
    """What is to be done at a computer. The goal is left to the caller."""
    if spare_minutes < _BOOKING_MINUTES:
        return None
    if not world.counter.why_not(COTTAGE):
        return Advice("You have enough for Harold's cottage! Buy it at the computer.")
    if rang := [CLIENTS[enquiry.client].name for enquiry in world.work.enquiries]:
        who = listed(rang) if len(rang) < 3 else f"{len(rang)} clients"
        return Advice(f"{who} rang. Book the work at the computer.")
    return None


def housework(world: World, spare_minutes: float) -> Advice | None:
    def time_for(chore: ChoreKind) -> bool:
        return spare_minutes >= MINUTES[chore] + _WALKING_MINUTES

    if advice := paperwork(world, spare_minutes):
        return advice._replace(goal=fixture(world, things.COMPUTER))
    if (note := world.affairs.note_at(here(world))) and note.note_has_come(*world.counter.when):
        at = on_the_ground(note_spot(here(world))[:2], 0.5)
        return Advice("There is a note on my porch. I can guess what about. Read it.", at)
    if (wanted := at_the_workbench(world.tools, here(world))) and time_for(wanted[0]):
        chore, tool = wanted
        if tool.wear.damaged or tool.wear.sharp < _BLUNT:
            words = f"{chore.capitalize()} {tool.kind.title} at the workbench. He would have."
            return Advice(words, fixture(world, things.WORKBENCH))
    if (prints := world.household.prints_at(here(world))) and time_for(ChoreKind.SCRUB):
        words = "Whose prints are those on my floor? Scrub them."
        return Advice(words, on_the_ground(prints[-1].pose.point, 0.4))
    return None


def bedtime(world: World) -> Advice | None:
    if world.clock.minute >= NIGHT_MINUTE:
        return to_bed(world, "It is dark out. Bed. Now.")
    if world.clock.hurry is Hurry.NIGHT:
        return to_bed(world, "Someone has had enough of today. The night waits for all of you.")
    return None


def to_bed(world: World, words: str) -> Advice:
    return Advice(words, fixture(world, things.BED))


def by_way_of_the_mat(world: World, advice: Advice) -> Advice:
    """Muddy boots are wiped before they are sent indoors."""
    if world.me not in world.household.muddy or not advice.goal:
        return advice
    rooms = (room for room in PLACES[here(world)].house.rooms if room.name != "garage")
    if not any(room.box.holds(*advice.goal.stand) for room in rooms):
        return advice
    return Advice("Not in those boots! Wipe your feet on the mat.", fixture(world, things.MAT))
