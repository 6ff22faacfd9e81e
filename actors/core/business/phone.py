"""The Phone actor."""

from typing import assert_never

from messages.clock import DayStarted, MinuteStruck
from messages.grandma import GRANDMA, CallRang, PhoneView, Voicemail
from messages.kinds import Post
from messages.purse import Bought
from messages.saves import PartHandedIn, PhonePart, SavedGame, SaveGame
from messages.siblings import SiblingView
from messages.work import WorkView
from rules.business.reputation import (
    CALLS_APART_MINUTES,
    LAST_CALL_MINUTE,
    call_minutes,
    next_caller,
)
from rules.calendar import SCOLDING_MINUTE
from rules.ground.places import CLIENTS, COTTAGE
from rules.ground.walking import Posture
from rules.script import SCRIPT

PhoneMail = MinuteStruck | SiblingView | WorkView | Bought | DayStarted | SaveGame

VOICEMAILS_KEPT = 6


class Phone:
    """Calls from clients and from grandma. One that nobody is free to take becomes voicemail."""

    def __init__(self, post: Post, game: SavedGame) -> None:
        self._post = post
        self._seed, self._day, self._minute = game.seed, game.clock.day, int(game.clock.minute)
        self._scolding_due, self._voicemail = game.phone.scolding_due, game.phone.voicemail
        self._calls, self._due = game.phone.calls, call_minutes(self._seed, self._day)
        self._rang_minute = 0
        self._owned = set(game.purse.owned)
        self._work = WorkView(0, ())
        self._free: dict[int, bool] = {}
        post(PhoneView(self._voicemail))

    def receive(self, message: PhoneMail) -> None:
        match message:
            case SiblingView(sibling=sibling):
                busy = sibling.working or sibling.posture is Posture.IN_BED
                self._free[sibling.number] = sibling.connected and not busy
            case MinuteStruck(minute=minute):
                self._minute = minute
                self._ring_if_due()
            case WorkView():
                self._work = message
            case Bought(ware=ware):
                self._owned.add(ware)
                if ware == COTTAGE:
                    self._ring(GRANDMA, SCRIPT.invitation)
            case DayStarted(day=day, passed_out=passed_out):
                self._day, self._scolding_due = day, passed_out
                self._calls, self._due, self._rang_minute = 0, call_minutes(self._seed, day), 0
            case SaveGame():
                part = PhonePart(self._scolding_due, self._calls, self._voicemail)
                self._post(PartHandedIn(part))
            case _:
                assert_never(message)

    def _ring_if_due(self) -> None:
        """After a night out cold, grandma has always heard about it by 9:05, and rings first."""
        if self._scolding_due:
            if self._minute >= SCOLDING_MINUTE:
                self._scolding_due = False
                self._ring(GRANDMA, SCRIPT.scolding)
            return
        due = self._due[self._calls :]
        free_from = self._rang_minute + CALLS_APART_MINUTES
        if not due or not max(due[0], free_from) <= self._minute <= LAST_CALL_MINUTE:
            return
        work, served = self._work, dict(self._work.served)
        busy = {one.client for one in (*work.bookings, *work.ahead, *work.enquiries)}
        if caller := next_caller(work.reputation, self._day, served, busy, self._owned):
            self._calls += 1
            self._ring(caller, CLIENTS[caller].lines["again" if caller in served else "call"])

    def _ring(self, caller: str, line: str) -> None:
        self._rang_minute, missed = self._minute, not any(self._free.values())
        self._post(CallRang(caller, line, missed))
        if missed:
            left = Voicemail(caller, self._day, self._minute, line)
            self._voicemail = (*self._voicemail, left)[-VOICEMAILS_KEPT:]
            self._post(PhoneView(self._voicemail))
