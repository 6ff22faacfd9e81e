"""The Clock actor."""

from typing import assert_never

from messages.clock import (
    ChoresFellDue,
    ClockView,
    Cuckoo,
    DayStarted,
    EndNight,
    Hurry,
    MinuteStruck,
    PassedOut,
    Pause,
    Resume,
    StoreRunEnded,
    StrikeIfDue,
    Tick,
    VoteToSkip,
)
from messages.home import BirthdayHeld, ChoresView, KeyedIn, ReadingBegan
from messages.kinds import HOST, Post
from messages.purse import StoreRunWanted
from messages.ride import Arrived, AskForRide, VehiclesView
from messages.room import GameStarted
from messages.saves import ClockPart, PartHandedIn, SavedGame, SaveGame
from messages.siblings import Move, Refused, SiblingPlaced, Use
from messages.work import WorkView
from rules import calendar
from rules.album.story import BIRTHDAY
from rules.business.wares import STORE_RUN_MINUTES
from rules.business.week import why_closed
from rules.calendar import BEATS_PER_S, SECONDS_PER_MINUTE
from rules.ground.places import BUS, HOME
from rules.ground.vehicles import trip_by
from rules.ground.walking import Posture, Sibling
from rules.saving import SavePoint

ClockMail = (
    Tick
    | Pause
    | Resume
    | ReadingBegan
    | BirthdayHeld
    | VoteToSkip
    | StoreRunWanted
    | Move
    | KeyedIn
    | Use
    | SiblingPlaced
    | AskForRide
    | VehiclesView
    | Arrived
    | WorkView
    | ChoresView
    | EndNight
    | StrikeIfDue
    | GameStarted
    | SaveGame
)

_DAY_ENDS_S = calendar.PASS_OUT_MINUTE * SECONDS_PER_MINUTE
_BENCH_ENDS_S = calendar.BENCH_UNTIL_MINUTE * SECONDS_PER_MINUTE


class Clock:
    """The one clock: strikes the minutes, pauses, hurries when all agree, and ends the day."""

    def __init__(self, post: Post, game: SavedGame) -> None:
        self._post = post
        self._day = game.clock.day
        self._second = min(round(game.clock.minute * SECONDS_PER_MINUTE), _DAY_ENDS_S - 1)
        self._struck = game.clock.struck
        self._played_beats = round(game.clock.played_s * BEATS_PER_S)
        # Game seconds of a fast-forward that do not yet add up to a beat.
        self._spare_s = 0
        self._started = self._in_the_menu = False
        self._reading: str | None = None
        self._present: dict[int, Sibling] = {}
        self._skip_votes: set[int] = set()
        # When the next ride ends, if there is one.
        self._arrives_s: int | None = None
        self._chores_end_s: list[int] = []
        self._job_running = False
        # Who wants to dash to the store, and once all do, when they are back.
        self._run_votes: set[int] = set()
        self._back_s: int | None = None
        # When the agreed fast-forward begins, and its game seconds a beat.
        self._agreed: tuple[int, int] | None = None
        self._touched_since_save = False
        self._reckon()

    def receive(self, message: ClockMail) -> None:
        match message:
            case Tick(span_s=span_s):
                if self._started and not self._paused():
                    self._advance(span_s)
            case Move() | Use() | AskForRide() | KeyedIn():
                self._touched_since_save = True
            case Pause(sibling=sibling) | Resume(sibling=sibling):
                if sibling == HOST:
                    self._reading = message.reading if isinstance(message, Pause) else None
                    alone = len(self._present) == 1
                    self._in_the_menu = isinstance(message, Pause) and alone and not self._reading
                    self._reckon()
            case ReadingBegan(sibling=sibling, thing=thing):
                if sibling == HOST:
                    self._reading = thing
                    self._reckon()
            case BirthdayHeld():
                self._reading = BIRTHDAY
                self._reckon()
            case StoreRunWanted(sibling=sibling, refusal=refusal):
                self._vote_to_run(sibling, refusal)
            case VoteToSkip(sibling=sibling):
                self._vote(sibling)
            case SiblingPlaced(sibling=sibling):
                self._recount(sibling)
            case VehiclesView(vehicles=vehicles):
                ends = (v.trip.arrives_s for v in vehicles if v.trip and v.seats)
                self._arrives_s = min(ends, default=None)
                self._drop_idle_votes()
            case Arrived(riders=riders):
                if riders:
                    self._drop_votes()
            case WorkView(running=running):
                self._job_running = bool(running)
                if not running:
                    self._run_votes.clear()
                self._reckon()
            case ChoresView(chores=chores):
                self._chores_end_s = [chore.ends_s for chore in chores]
            case EndNight(passed_out=passed_out):
                self._start_day(passed_out)
            case StrikeIfDue():
                self._strike()
            case GameStarted(new=new):
                self._started = True
                self._reckon()
                if new:
                    self._post(SaveGame(SavePoint.INTRO, HOST))
                self._post(StrikeIfDue())
            case SaveGame():
                self._touched_since_save = False
                minute, played_s = self._second / 60, self._played_beats / BEATS_PER_S
                self._post(PartHandedIn(ClockPart(self._day, minute, played_s, self._struck)))
            case _:
                assert_never(message)

    def _paused(self) -> bool:
        """Only ever alone."""
        return len(self._present) == 1 and (self._in_the_menu or bool(self._reading))

    def _advance(self, span_s: int) -> None:
        """Never past the next thing that is due, so that each fires once and at its own time."""
        next_minute = (self._second // SECONDS_PER_MINUTE + 1) * SECONDS_PER_MINUTE
        hurries_s = self._agreed and self._agreed[0]
        stops = (next_minute, self._arrives_s, self._back_s, hurries_s, *self._chores_end_s)
        span_s = min(
            span_s, *(stop - self._second for stop in stops if stop and stop > self._second)
        )
        beats, self._spare_s = divmod(self._spare_s + span_s, self._rate())
        self._played_beats += beats
        self._second += span_s
        if back := self._second == self._back_s:
            self._back_s = self._agreed = None
        self._reckon()
        if self._second in self._chores_end_s:
            self._post(ChoresFellDue(self._second))
        if back:
            self._post(StoreRunEnded())
        if self._second == next_minute:
            self._struck = False
            self._strike()

    def _strike(self) -> None:
        if self._struck:
            return
        self._struck = True
        minute = self._second // SECONDS_PER_MINUTE
        self._post(MinuteStruck(minute, hurried=self._rate() > 1))
        if self._run_votes and why_closed(self._day, minute):
            self._run_votes.clear()
            self._reckon()
        if minute % 60 == 0:
            hearers = tuple(n for n, s in self._present.items() if s.place == HOME and s.indoors)
            self._post(Cuckoo((minute // 60 - 1) % 12 + 1, hearers))
        if minute == calendar.PASS_OUT_MINUTE:
            still_up = self._all_but(self._who(Posture.IN_BED))
            if still_up:
                self._post(PassedOut(still_up))
            self._post(EndNight(passed_out=bool(still_up)))

    def _start_day(self, passed_out: bool) -> None:
        minute = calendar.LATE_WAKE_MINUTE if passed_out else calendar.WAKE_MINUTE
        self._day += 1
        self._second, self._struck = minute * SECONDS_PER_MINUTE, False
        self._reading = None
        self._drop_votes()
        self._post(DayStarted(self._day, minute, passed_out))
        # A game left running must not rotate its backups away.
        if self._touched_since_save or not passed_out:
            self._post(SaveGame(SavePoint.BED, HOST))
        self._post(StrikeIfDue())

    def _vote(self, sibling: int) -> None:
        if self._journey_ends_s() or self._present[sibling].vehicle:
            self._skip_votes ^= {sibling}
            self._reckon()
        else:
            self._post(Refused(sibling, "There is no ride to skip."))

    def _vote_to_run(self, sibling: int, refusal: str | None) -> None:
        if self._back_s:
            refusal = "You are on your way there."
        elif sibling in self._run_votes:
            refusal = None
        elif not self._job_running:
            refusal = "A store run is for the middle of a job. Otherwise, ride there."
        if refusal:
            self._post(Refused(sibling, refusal))
        else:
            self._run_votes ^= {sibling}
            self._reckon()

    def _drop_votes(self) -> None:
        self._skip_votes.clear()
        self._agreed = None
        self._reckon()

    def _drop_idle_votes(self) -> None:
        """With nobody on the road, only those who sit waiting to leave have a ride to skip."""
        seated = self._who(Posture.IN_CAR)
        self._skip_votes &= self._present.keys() if self._journey_ends_s() else seated
        self._reckon()

    def _journey_ends_s(self) -> int | None:
        """The next that does. Waiting for the bus is part of the ride."""
        waits = (
            trip_by(BUS, one.place, one.destination, self._day, self._second).arrives_s
            for one in self._present.values()
            if one.destination
        )
        return min(filter(None, (self._arrives_s, *waits)), default=None)

    def _recount(self, sibling: Sibling) -> None:
        self._present[sibling.number] = sibling
        if not sibling.connected:
            del self._present[sibling.number]
        self._in_the_menu &= len(self._present) == 1
        self._run_votes &= self._present.keys()
        self._drop_idle_votes()

    def _who(self, posture: Posture) -> set[int]:
        return {n for n, sibling in self._present.items() if sibling.posture is posture}

    def _all_but(self, siblings: set[int]) -> tuple[int, ...]:
        return tuple(sorted(self._present.keys() - siblings))

    def _wanted(self) -> tuple[Hurry | None, set[int], int]:
        """The fast-forward that someone wants, who wants it, and the second it would run to."""
        if self._back_s:
            return Hurry.STORE_RUN, {*self._present}, self._back_s
        resting = self._who(Posture.IN_BED) | self._who(Posture.ON_BENCH)
        if self._run_votes:
            back_s = self._second + STORE_RUN_MINUTES * SECONDS_PER_MINUTE
            return Hurry.STORE_RUN, self._run_votes | resting, back_s
        if self._skip_votes and (ends_s := self._journey_ends_s()):
            return Hurry.RIDE, self._skip_votes | resting, ends_s
        if sleepers := self._who(Posture.IN_BED):
            return Hurry.NIGHT, sleepers, _DAY_ENDS_S
        if self._second < _BENCH_ENDS_S and (sitters := self._who(Posture.ON_BENCH)):
            return Hurry.BENCH, sitters, _BENCH_ENDS_S
        return None, set(), 0

    def _rate(self) -> int:
        return self._agreed[1] if self._agreed and self._second >= self._agreed[0] else 1

    def _count_votes(self) -> tuple[Hurry | None, tuple[int, ...]]:
        """Starts or stops a fast-forward. Returns the one that is wanted, and who is missing."""
        hurry, voters, until_s = self._wanted()
        missing = self._all_but(voters) if hurry else ()
        if hurry is Hurry.STORE_RUN and not missing:
            self._run_votes, self._back_s = set(), until_s
        if not hurry or missing or (self._job_running and not self._back_s):
            self._agreed, self._spare_s = None, 0
        elif not self._agreed:
            from_s = self._second + (calendar.DOZE_SECONDS if hurry is Hurry.NIGHT else 0)
            self._agreed = from_s, calendar.hurry_rate(until_s - from_s)
        return hurry, missing

    def _reckon(self) -> None:
        """After any change."""
        (hurry, missing), paused = self._count_votes(), self._paused()
        rate = self._rate() if self._started and not paused else 0
        when = self._day, self._second, self._played_beats
        self._post(ClockView(*when, paused, rate, hurry, missing, self._reading))
