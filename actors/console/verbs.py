"""The console's verbs. Each is a method, whose parameters are its words and docstring its help."""

import inspect
import math
from collections.abc import Awaitable, Callable
from functools import partial

from msgspec import to_builtins

from actors.console.album import newest_pages, turn_to
from actors.console.desk import minute_in, slot_in
from actors.console.diary import EVENT_NAMES
from actors.console.gardener import Gardener
from actors.console.legs import Legs
from actors.console.player import CannotError, Player
from actors.console.reports import (
    Report,
    event_report,
    polaroid_report,
    reading_report,
    state_report,
)
from messages import errands
from messages.clock import Pause, Resume, VoteForStoreRun, VoteToSkip
from messages.errands import Answer, DigestTaken, Done, Request, SavesListed
from messages.home import ComputerCommand
from messages.kinds import HOST, LONGEST_NAME
from messages.purse import BuyProperty, RegisterCompany
from messages.room import HandOver, Start
from messages.saves import LeaveGame, SaveFailed
from messages.siblings import Unstick
from messages.together import AnswerKnock, FindGames, GameOpened, GamesFound, JoinGame, OpenGame
from messages.tools import PutDown
from messages.work import Book, Unbook
from rules.business.wares import WARES
from rules.calendar import clock_face
from rules.difficulty import difficulty_called
from rules.ground.places import PROPERTIES, STORE
from rules.ground.things import ALBUM, COMPUTER, FOR_SALE
from rules.manual import manual_for
from rules.saving import DEFAULT_SIBLING, clean_name

LONGEST_WAIT_S = 100_000
# How long the local network gets to answer.
_SEARCH_S = 1.5

Verb = Callable[..., Awaitable[Report | None]]

VERBS: dict[str, Verb] = {}
# These only look on, so `until` still finds the events from before them.
ONLOOKERS = {
    "until",
    "wait",
    "state",
    "events",
    "look",
    "saves",
    "screenshot",
    "settings",
    "help",
    "games",
    "manual",
    "watch",
}


def verb[V: Verb](method: V) -> V:
    VERBS[method.__name__.rstrip("_")] = method
    return method


def usage(name: str) -> str:
    _, *words = inspect.signature(VERBS[name]).parameters.values()
    shown = (w.name.upper() if w.default is w.empty else f"[{w.name.upper()}]" for w in words)
    return " ".join([name, *shown])


def _number(word: str, what: str, most: float) -> float:
    try:
        number = float(word)
    except ValueError:
        number = math.nan
    if not 0 <= number <= most:
        raise CannotError(f"{what} must be a number from 0 to {most:,}, not {word!r}.")
    return number


def _understood[T](parse: Callable[[str], T], word: str) -> T:
    try:
        return parse(word)
    except ValueError as error:
        raise CannotError(str(error)) from None


def _name_in(word: str) -> str:
    """Of a thing or a place, cut to what a command can carry."""
    return word.strip().lower()[:LONGEST_NAME]


class Verbs:
    def __init__(self, player: Player, *, draws: bool) -> None:
        self._player = player
        self._legs = Legs(player)
        self._draws = draws

    async def _start(self, request: Callable[[int], Request]) -> Report:
        done = await self._player.ask(request, Done)
        await self._player.do(Start(HOST))
        return {"save": done.save_id}

    async def _ask_network[A: Answer](
        self, request: Callable[[int], Request], answer: type[A]
    ) -> A:
        if self._player.fake_time:
            raise CannotError("Fake time is solo only: start without --fake-time to play together.")
        return await self._player.ask(request, answer)

    async def _key_in(self, command: ComputerCommand) -> None:
        if self._player.reading != COMPUTER:
            await self._legs.goto(COMPUTER)
        await self._player.do(command)

    @verb
    async def new(
        self, name: str, sibling: str = DEFAULT_SIBLING, difficulty: str = "pro"
    ) -> Report:
        """Start a new game alone, and save it."""
        chosen = _understood(difficulty_called, difficulty)
        started = await self._start(
            partial(errands.NewGame, name=name, siblings=(sibling,), difficulty=chosen)
        )
        if isinstance(outcome := await self._player.until_saved(), SaveFailed):
            raise CannotError(outcome.error)
        return started

    @verb
    async def saves(self) -> Report:
        """List the saves, newest first."""
        listed = await self._player.ask(partial(errands.ListSaves, checked=True), SavesListed)
        return {"saves": [polaroid_report(polaroid) for polaroid in listed.polaroids]}

    @verb
    async def load(self, id: str) -> Report:
        """Play that save."""
        return await self._start(partial(errands.LoadSave, save_id=id))

    @verb
    async def continue_(self) -> Report:
        """Play the newest save."""
        return await self._start(errands.LoadNewest)

    @verb
    async def restore(self, id: str) -> Report:
        """Load the one before: a new polaroid from that save's newest good backup."""
        return await self._start(partial(errands.RestoreSave, save_id=id))

    @verb
    async def rename(self, id: str, name: str) -> None:
        """Give a save another name."""
        await self._player.ask(partial(errands.RenameSave, save_id=id, name=name), Done)

    @verb
    async def discard(self, id: str) -> None:
        """Throw a save away for good."""
        await self._player.ask(partial(errands.DiscardSave, save_id=id), Done)

    @verb
    async def open(self) -> Report:
        """Open this game to siblings, and give its invite."""
        if not self._player.playing:
            raise CannotError("There is no game to open: start one with new, load or continue.")
        opened = await self._ask_network(OpenGame, GameOpened)
        return {"invite": opened.invite.decode(), "address": opened.address}

    @verb
    async def join(self, invite_or_address: str, sibling: str | None = None) -> None:
        """Join another's game. SIBLING names a new sibling."""
        where = invite_or_address.encode(errors="replace")
        await self._ask_network(partial(JoinGame, where=where, sibling_name=sibling), Done)

    @verb
    async def games(self) -> Report:
        """List the open games on the local network."""
        await self._ask_network(FindGames, GamesFound)
        await self._player.wait(_SEARCH_S)
        return {"games": to_builtins((await self._ask_network(FindGames, GamesFound)).games)}

    @verb
    async def admit(self) -> None:
        """Say yes to the stranger who is waiting."""
        await self._ask_network(partial(AnswerKnock, admit=True), Done)

    @verb
    async def refuse(self) -> None:
        """Say no to the stranger who is waiting."""
        await self._ask_network(partial(AnswerKnock, admit=False), Done)

    @verb
    async def handover(self, sibling: str) -> None:
        """Free an absent sibling for the next newcomer."""
        world, name = self._player.world, sibling.strip().casefold()
        named = [s for s in world.siblings if s.name.casefold() == name and not s.connected]
        if world.me != HOST or not named:
            raise CannotError(f"You are not the host of an absent sibling called {sibling!r}.")
        await self._player.do(HandOver(HOST, named[0].number))

    @verb
    async def leave(self) -> None:
        """Go back to the title, saving nothing."""
        if not self._player.playing:
            raise CannotError("You are already at the title.")
        await self._player.do(LeaveGame())

    @verb
    async def look(self) -> Report:
        """List the things in this place."""
        return {"things": [{"name": t.name, "prompt": t.prompt} for t in self._legs.things()]}

    @verb
    async def goto(self, thing: str) -> None:
        """Walk to a thing."""
        await self._legs.goto(_name_in(thing))

    @verb
    async def use(self, thing: str) -> Report | None:
        """Walk to a thing and press E. What is read comes in the reply."""
        await self._legs.use(_name_in(thing))
        if _name_in(thing) == ALBUM:
            return await newest_pages(self._player)
        return reading_report(self._player.world, _name_in(thing))

    @verb
    async def album(self, page: str | None = None) -> Report:
        """Open the album at that page, or at its newest ones."""
        return await turn_to(self._player, self._legs, page)

    @verb
    async def manual(self) -> Report:
        """Read Harold's manual."""
        pages = manual_for(self._player.world.work.difficulty)
        return {"manual": [{"heading": p.heading, "paragraphs": p.paragraphs} for p in pages]}

    @verb
    async def drop(self) -> None:
        """Put down the tool in your hands."""
        await self._player.do(PutDown(self._player.me.number))

    @verb
    async def stuck(self) -> None:
        """Go, with what you hold, to the nearest free ground."""
        await self._player.do(Unstick(self._player.me.number))

    @verb
    async def ride(self, place: str, vehicle: str | None = None) -> None:
        """Load the tools, take a seat and ask for a place: by car, van, bicycle or bus."""
        await self._legs.ride(_name_in(place), vehicle and _name_in(vehicle))

    @verb
    async def watch(self) -> Report:
        """Raise the gold watch: the time, and what grandma wants next."""
        world = self._player.world
        return {
            "time": clock_face(world.clock.minute),
            "request": world.request_for(self._player.me),
        }

    @verb
    async def skip(self) -> None:
        """Vote to fast-forward the ride, or withdraw the vote."""
        await self._player.do(VoteToSkip(self._player.me.number))

    @verb
    async def mow(self, percent: str) -> None:
        """Mow and trim until that much of this lawn is cut."""
        share = _number(percent.removesuffix("%"), "PERCENT", 100) / 100
        await Gardener(self._player, self._legs).mow(share)

    @verb
    async def tidy(self) -> None:
        """Pick up all that lies on this lawn."""
        await Gardener(self._player, self._legs).tidy()

    @verb
    async def blow(self) -> None:
        """Clear this lawn's clumps with the blower."""
        await Gardener(self._player, self._legs).blow()

    @verb
    async def roll(self) -> None:
        """Roll what is cut of this lawn."""
        await Gardener(self._player, self._legs).roll()

    @verb
    async def book(self, client: str, time: str | None = None, day: str | None = None) -> Report:
        """At the computer, book a client who has rung: by default, in their next free slot."""
        slot = slot_in(self._player.world, _name_in(client), time, day)
        if reason := self._player.world.diary.why_not_book(
            _name_in(client), *slot, self._player.world.work.enquiries
        ):
            raise CannotError(reason)
        await self._key_in(Book(self._player.me.number, _name_in(client), *slot))
        return {"day": slot[0], "minute": slot[1]}

    @verb
    async def cancel(self, client: str) -> None:
        """At the computer, take a booking off the calendar."""
        await self._key_in(Unbook(self._player.me.number, _name_in(client)))

    @verb
    async def register(self, name: str) -> None:
        """At the computer, give the company its name."""
        await self._key_in(RegisterCompany(self._player.me.number, _understood(clean_name, name)))

    @verb
    async def buy(self, ware: str) -> None:
        """Buy something in the store, or a property at the computer or at its gate."""
        me, ware = self._player.me, _name_in(ware)
        if ware not in WARES:
            raise CannotError(f"Nobody sells {ware!r}: try {', '.join(WARES)}.")
        if ware not in PROPERTIES and me.place != STORE:
            raise CannotError("That is sold at the store: ride there first.")
        if reason := self._player.world.counter.why_not(ware):
            raise CannotError(reason)
        if ware in PROPERTIES and me.place != ware:
            await self._key_in(BuyProperty(me.number, ware))
        else:
            await self._legs.use(FOR_SALE if ware in PROPERTIES else f"{ware}_{FOR_SALE}")

    @verb
    async def dash(self) -> None:
        """Vote for an emergency store run in the middle of a job, or withdraw the vote."""
        await self._player.do(VoteForStoreRun(self._player.me.number))

    @verb
    async def wait(self, seconds: str) -> None:
        """Let that much play time pass."""
        await self._player.wait(_number(seconds, "SECONDS", LONGEST_WAIT_S))

    @verb
    async def until(self, time_or_event: str) -> Report | None:
        """Wait for the clock to show HH:MM, or for an event of that type."""
        word = time_or_event.strip()
        if (minute := minute_in(word)) is not None:
            return await self._player.until_clock_shows(minute)
        for name in EVENT_NAMES:
            if name.lower() == word.lower():
                return {"event": event_report(await self._player.until_event(name))}
        raise CannotError(
            f"{word!r} is neither a time from 0:00 to 23:59 nor one of {', '.join(EVENT_NAMES)}."
        )

    @verb
    async def pause(self) -> None:
        """Open the pause menu."""
        await self._player.do(Pause(self._player.me.number))

    @verb
    async def resume(self) -> None:
        """Close the pause menu."""
        await self._player.do(Resume(self._player.me.number))

    @verb
    async def events(self) -> Report:
        """List the events since the last `events`."""
        return {"events": [event_report(letter) for letter in self._player.diary.list_new()]}

    @verb
    async def state(self) -> Report:
        """Describe the game as it is now."""
        taken = await self._player.ask(errands.TakeDigest, DigestTaken)
        return state_report(self._player.world if self._player.playing else None, taken.digest)

    @verb
    async def settings(self) -> Report:
        """List this machine's settings."""
        return {"settings": to_builtins(await self._player.settings())}

    @verb
    async def set(self, key: str, value: str) -> None:
        """Change a setting."""
        await self._player.ask(partial(errands.ChangeSetting, key=key, value=value), Done)

    @verb
    async def screenshot(self, file: str) -> None:
        """Write what the player sees as a PNG."""
        if not self._draws:
            raise CannotError("Nothing is drawn with --display none: use window or offscreen.")
        await self._player.ask(partial(errands.TakeScreenshot, path=file), Done)

    @verb
    async def help(self) -> Report:
        """List the verbs."""
        return {"verbs": list(VERBS), "usage": {usage(n): v.__doc__ for n, v in VERBS.items()}}

    @verb
    async def quit(self) -> None:
        """Exit, saving nothing."""
