"""The Phone actor."""

from typing import assert_never

from messages.clock import DayStarted, MinuteStruck
from messages.grandma import CallRang
from messages.kinds import Post
from messages.saves import PartHandedIn, PhonePart, SavedGame, SaveGame
from rules.calendar import SCOLDING_MINUTE
from rules.script import SCRIPT

PhoneMail = DayStarted | MinuteStruck | SaveGame


class Phone:
    """Calls. After a night out cold, grandma has always heard about it by 9:05."""

    def __init__(self, post: Post, game: SavedGame) -> None:
        self._post = post
        self._scolding_due = game.phone.scolding_due

    def receive(self, message: PhoneMail) -> None:
        match message:
            case DayStarted(passed_out=passed_out):
                self._scolding_due = passed_out
            case MinuteStruck(minute=minute):
                if self._scolding_due and minute >= SCOLDING_MINUTE:
                    self._scolding_due = False
                    self._post(CallRang("grandma", SCRIPT.scolding))
            case SaveGame():
                self._post(PartHandedIn(PhonePart(self._scolding_due)))
            case _:
                assert_never(message)
