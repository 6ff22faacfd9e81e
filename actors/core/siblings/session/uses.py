"""Whose business it is when a sibling uses a thing."""

from typing import assert_never

from messages.grandma import SayHi
from messages.home import Celebrate, ReadingBegan, StartChore, Unwrap, WipeFeet
from messages.kinds import Message
from messages.lawns import PickUp
from messages.purse import Buy
from messages.siblings import Refused
from messages.tools import LoadTool, TakeTool
from messages.town import DrinkLemonade, ReadNote
from messages.work import Knock
from rules.ground.things import Act, Thing
from rules.ground.walking import Posture, Sibling
from rules.home.chores import MINUTES


def outcome_of(sibling: Sibling, thing: Thing, second: int) -> Message | Posture:
    """A message for the owner of whatever it changes, or the sibling's own new posture."""
    number = sibling.number
    match thing.act:
        case Act.LIE_DOWN:
            return Posture.IN_BED
        case Act.SIT:
            return Posture.ON_BENCH
        case Act.GREET:
            return SayHi(number)
        case Act.KNOCK:
            return Knock(number, sibling.place)
        case Act.READ:
            return ReadingBegan(number, thing.name)
        case Act.TAKE:
            return TakeTool(number, thing.name)
        case Act.LOAD:
            return LoadTool(number, thing.name)
        case Act.BOARD:
            return Refused(number, "There is nothing to load. To get aboard, ask for a ride.")
        case Act.CHORE:
            assert thing.chore, "a workbench with nothing to do refuses"
            return StartChore(number, thing.chore, thing.subject, MINUTES[thing.chore], second)
        case Act.BUY:
            return Buy(number, thing.subject)
        case Act.PICK_UP:
            return PickUp(number, sibling.place, thing.name)
        case Act.WIPE:
            return WipeFeet(number)
        case Act.UNWRAP:
            return Unwrap(number, sibling.place)
        case Act.CELEBRATE:
            return Celebrate(number)
        case Act.UNFOLD:
            return ReadNote(number, sibling.place)
        case Act.DRINK:
            return DrinkLemonade(number)
        case _:
            assert_never(thing.act)
