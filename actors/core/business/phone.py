"""The Phone actor."""

from typing import assert_never

from msgspec.structs import replace

from messages.clock import DayStarted, MinuteStruck
from messages.grandma import GRANDMA, CallRang, PhoneView, Voicemail, VoicemailPlayed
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
from rules.ground.places import CLIENTS, COTTAGE, ON_THE_ROAD
from rules.ground.walking import Posture
from rules.script import SCRIPT
from rules.town.calls import VOICEMAIL_APART_MINUTES, check_in

PhoneMail = MinuteStruck | SiblingView | WorkView | Bought | DayStarted | SaveGame

VOICEMAILS_KEPT = 6


class Phone:
    """Calls from clients and from grandma. One that nobody is free to take becomes voicemail,
    and is played on the next ride."""

    def __init__(self, post: Post, game: SavedGame) -> None:
        self._post = post
        self._seed, self._day, self._minute = game.seed, game.clock.day, int(game.clock.minute)
        self._scolding_due, self._voicemail = game.phone.scolding_due, game.phone.voicemail
        self._calls, self._due = game.phone.calls, call_minutes(self._seed, self._day)
        self._rang_minute = 0
        self._owned = set(game.purse.owned)
        self._work = WorkView(0, ())
        self._free: dict[int, bool] = {}
        # Each who is on the road, and the minute they set off.
        self._riding: dict[int, int] = {}
        self._spoke_minute = 0
        post(PhoneView(self._voicemail))

    def receive(self, message: PhoneMail) -> None:
        match message:
            case SiblingView(sibling=sibling):
                busy = sibling.working or sibling.posture is Posture.IN_BED
                self._free[sibling.number] = sibling.connected and not busy
                if sibling.connected and sibling.place == ON_THE_ROAD:
                    self._riding.setdefault(sibling.number, self._minute)
                else:
                    self._riding.pop(sibling.number, None)
            case MinuteStruck(minute=minute, hurried=hurried):
                self._minute = minute
                if line := check_in(self._seed, self._day, minute):
                    self._ring(GRANDMA, line)
                self._ring_if_due()
                if not hurried:
                    self._play_voicemail()
            case WorkView():
                self._work = message
            case Bought(ware=ware):
                self._owned.add(ware)
                if ware == COTTAGE:
                    self._ring(GRANDMA, SCRIPT.invitation)
            case DayStarted(day=day, passed_out=passed_out):
                self._day, self._scolding_due = day, passed_out
                self._calls, self._due, self._rang_minute = 0, call_minutes(self._seed, day), 0
                self._spoke_minute = 0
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

    def _play_voicemail(self) -> None:
        """One at a time, oldest first, and never over a call."""
        waiting = next((left for left in self._voicemail if not left.played), None)
        hearers = tuple(sorted(n for n, since in self._riding.items() if self._minute > since + 1))
        if waiting and hearers and self._minute >= self._spoke_minute + VOICEMAIL_APART_MINUTES:
            self._spoke_minute = self._minute
            self._voicemail = tuple(
                replace(left, played=True) if left is waiting else left for left in self._voicemail
            )
            self._post(VoicemailPlayed(waiting.caller, waiting.line, hearers))
            self._post(PhoneView(self._voicemail))

    def _ring(self, caller: str, line: str) -> None:
        self._rang_minute = self._spoke_minute = self._minute
        missed = not any(self._free.values())
        self._post(CallRang(caller, line, missed))
        if missed:
            left = Voicemail(caller, self._day, self._minute, line)
            self._voicemail = (*self._voicemail, left)[-VOICEMAILS_KEPT:]
            self._post(PhoneView(self._voicemail))
