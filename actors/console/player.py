"""A player without a keyboard: sends a sibling's commands, and waits for what comes of them."""

from collections.abc import Callable

import trio

from actors.console.diary import Diary, Event
from actors.runtime.port import Letter, Port, new_ticket
from messages.clock import Resume
from messages.errands import Answer, Declined, PassTime, Request, SettingsShown
from messages.kinds import HOST, Command
from messages.saves import LeaveGame, Saved, SaveFailed, SaveGame
from messages.settings import Settings
from messages.siblings import Refused
from messages.world import World
from rules import calendar
from rules.calendar import BEATS_PER_S, MINUTES_PER_DAY, SECONDS_PER_MINUTE
from rules.grass.tools import Tool, held_by
from rules.ground.walking import Sibling

PlayerMail = Event | Answer | Refused | SaveGame | SettingsShown


# The clock cuts any tick short at the next minute, so this is as long as a tick gets.
_LONG_TICK_S = SECONDS_PER_MINUTE


class CannotError(Exception):
    """A sentence that says why something cannot be done."""


class Player:
    def __init__(
        self, port: Port[PlayerMail], *, fake_time: bool, sibling: int | None = None
    ) -> None:
        """Plays `sibling`, or else whoever is played on this machine."""
        self.fake_time = fake_time
        self.diary = Diary()
        self._settings: Settings | None = None
        self._port = port
        self._sibling = sibling
        self._refusal: str | None = None
        self._saves_under_way = 0
        self._last_save: Saved | SaveFailed | None = None

    @property
    def playing(self) -> bool:
        return self._port.world is not None

    @property
    def world(self) -> World:
        if not self._port.world:
            raise CannotError("No game is being played: start one with new, load or continue.")
        return self._port.world

    @property
    def me(self) -> Sibling:
        world = self.world
        return world.siblings[world.me if self._sibling is None else self._sibling]

    @property
    def tool(self) -> Tool | None:
        return held_by(self.me.number, self.world.tools)

    @property
    def reading(self) -> str | None:
        """Only the host's reading matters to the game, as only it can pause."""
        return self.world.clock.reading if self.me.number == HOST else None

    async def stop_reading(self) -> None:
        if self.playing and self.reading:
            await self.do(Resume(HOST))

    async def finish_chore(self) -> None:
        day = self.world.clock.day
        while chore := self.world.chore_of(self.me.number):
            self.need_a_running_clock()
            await self.tick(max(1, chore.ends_s - self.world.clock.second))
        if self.world.clock.day != day:
            raise CannotError("You passed out in the middle of it.")

    def send(self, command: Command) -> None:
        self._port.send(command)

    async def do(self, command: Command | LeaveGame) -> None:
        """Returns once the command has taken effect, or raises with the game's reason."""
        self._refusal = None
        self._port.send(command)
        await self.settle()
        if self._refusal:
            raise CannotError(self._refusal)

    async def ask[A: Answer](self, request: Callable[[int], Request], answer: type[A]) -> A:
        ticket = new_ticket()
        self._port.send(request(ticket))
        while True:
            letter = await self._port.receive()
            message = letter.message
            if isinstance(message, Declined) and message.ticket == ticket:
                raise CannotError(message.reason)
            if isinstance(message, answer) and message.ticket == ticket:
                return message
            self._read(letter)

    async def settle(self) -> None:
        await self.tick(0)

    async def tick(self, span_s: int) -> None:
        await self.ask(lambda ticket: PassTime(ticket, span_s), Answer)

    async def pass_beats(self, beats: int) -> None:
        """Lets that much play time pass, or less if the game stops."""
        goal = self.world.clock.played_beats + beats
        while (clock := self.world.clock).played_beats < goal and clock.rate:
            await self.tick((goal - clock.played_beats) * clock.rate)

    async def wait(self, seconds: float) -> None:
        if not self.fake_time:
            await trio.sleep(seconds)
        elif self.playing:
            await self.pass_beats(round(seconds * BEATS_PER_S))
        await self.settle()

    async def until_clock_shows(self, minute_of_day: int) -> None:
        face = calendar.clock_face(minute_of_day)
        minute = minute_of_day + (MINUTES_PER_DAY if minute_of_day < calendar.WAKE_MINUTE else 0)
        if minute > calendar.PASS_OUT_MINUTE:
            raise CannotError(
                f"The clock never shows {face}: everyone is asleep from 2:00 to 7:00."
            )
        await self.stop_reading()
        clock = self.world.clock
        goal = clock.day + (minute <= clock.minute), minute
        while ((clock := self.world.clock).day, clock.minute) < goal:
            self.need_a_running_clock()
            await self.tick(_LONG_TICK_S)
        if self.diary.slept_through(*goal):
            raise CannotError(f"You passed out, and slept through {face}.")

    async def until_event(self, kind: str) -> Letter[Event]:
        gives_up = self._minutes() + MINUTES_PER_DAY if self.playing else 0
        while not (found := self.diary.take(kind)):
            if self._saves_under_way:
                self._read(await self._port.receive())
                continue
            await self.stop_reading()
            self.need_a_running_clock()
            if self._minutes() >= gives_up:
                raise CannotError(f"A whole day went by with no {kind}.")
            await self.tick(_LONG_TICK_S)
        return found

    async def until_saved(self) -> Saved | SaveFailed | None:
        """How the latest save point went, once that is known."""
        await self.settle()
        while self._saves_under_way:
            self._read(await self._port.receive())
        return self._last_save

    async def settings(self) -> Settings:
        while not self._settings:
            self._read(await self._port.receive())
        return self._settings

    def need_a_running_clock(self) -> None:
        if self.world.clock.paused:
            raise CannotError("The game is paused: resume first.")
        if not self.world.room.started:
            raise CannotError("The game has not started yet.")

    def _minutes(self) -> float:
        return self.world.clock.day * MINUTES_PER_DAY + self.world.clock.minute

    def _read(self, letter: Letter[PlayerMail]) -> None:
        match message := letter.message:
            case Refused(sibling=sibling, reason=reason):
                if self.playing and sibling == self.me.number:
                    self._refusal = reason
            case SettingsShown(settings=settings):
                self._settings = settings
            case SaveGame():
                self._saves_under_way += 1
            case Answer():
                pass
            case _:
                if isinstance(message, Saved | SaveFailed):
                    self._saves_under_way = max(0, self._saves_under_way - 1)
                    self._last_save = message
                me = (
                    self._sibling if self._sibling is not None else letter.world and letter.world.me
                )
                if me in getattr(message, "hearers", getattr(message, "riders", (me,))):
                    # Without its world, which would keep that moment's lawns in memory.
                    self.diary.note(Letter(message, letter.step, letter.day, letter.minute, None))
