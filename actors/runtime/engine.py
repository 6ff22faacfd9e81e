"""The game's one way in. What edge actors send enters between ticks, in steps that are recorded."""

from collections import deque
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

import trio

from actors.runtime.digest import digest_of
from actors.runtime.lookout import Lookout, LookoutMail
from actors.runtime.port import Letter, Port
from actors.runtime.router import Actor, Desk, Mail, Router, kinds_in
from actors.runtime.tracing import Tracer
from messages.clock import Tick
from messages.errands import Answer, DigestTaken, Request, TakeDigest
from messages.kinds import Command, Message, Post
from messages.saves import GameLoaded, LeaveGame, Saved, SavedGame, SaveFailed, SaveGame
from messages.together import GameJoined
from messages.world import World


class Role(NamedTuple):
    """A core actor: what it hears, and how to build it where the game is hosted and at a guest."""

    mail: Mail
    at_host: Callable[[Post, SavedGame], Actor] | None = None
    at_guest: Callable[[Post, GameJoined], Actor] | None = None

    def build(self, post: Post, game: GameLoaded | GameJoined | None) -> Actor | None:
        if isinstance(game, GameLoaded):
            return self.at_host and self.at_host(post, game.game)
        return game and self.at_guest and self.at_guest(post, game)


class Input(NamedTuple):
    sender: str
    message: Message


_NEW_CAST = GameLoaded | GameJoined | LeaveGame

Record = Callable[[int, list[Input], int], None]


class Engine:
    def __init__(
        self, roles: Mapping[str, Role], tracer: Tracer | None = None, record: Record | None = None
    ) -> None:
        self.steps = 0
        self.world: World | None = None
        # Save points that have been reached and are not answered yet.
        self.saves_under_way = 0
        self._roles = roles
        self._tracer, self._record = tracer, record
        self._lookout = Lookout()
        desks = (Desk(name, role.mail) for name, role in roles.items())
        self.router = Router(desks, tracer and partial(tracer.write, self._stamp))
        self.router.tap("", LookoutMail | Request | Answer | SaveGame | SaveFailed, self._hear)
        self._ports: dict[str, tuple[Port[Any], tuple[type[Message], ...]]] = {}
        self._readers: dict[type[Message], list[Port[Any]]] = {}
        self._askers: dict[int, Port[Any]] = {}
        self._outgoing: list[tuple[Port[Any], Message, int, float]] = []
        self._inputs: deque[Input] = deque()
        self._thread: trio.lowlevel.TrioToken | None = None
        self._listening = trio.lowlevel.ParkingLot()

    def open_port(self, name: str, mail: Mail) -> Port[Any]:
        """Call it on the edge's own thread, and from another thread only before `start`."""
        port: Port[Any] = Port(partial(self.enter, name))
        port.world = self.world
        self._ports[name] = port, kinds_in(mail)
        self._readers.clear()
        self.router.tap(name, mail, self._hear)
        return port

    def start(self, nursery: trio.Nursery) -> None:
        self._thread = trio.lowlevel.current_trio_token()
        self.router.start(nursery)

    async def inputs(self) -> list[Input]:
        """All that edges have sent, waiting until there is something."""
        while not self._inputs:
            await self._listening.park()
        return self.inputs_nowait()

    def inputs_nowait(self) -> list[Input]:
        return [self._inputs.popleft() for _ in range(len(self._inputs))]

    async def step(self, inputs: list[Input], span_s: int = 0) -> None:
        """Each input takes effect in turn, and then up to `span_s` game seconds pass."""
        self.steps += 1
        if self._record:
            self._record(self.steps, inputs, span_s)
        for sender, message in inputs:
            if isinstance(message, Request):
                self._askers[message.ticket] = self._ports[sender][0]
            elif isinstance(message, Command) and not self._lookout.is_playing(message.sibling):
                # It was on its way when that sibling, or the whole game, went.
                continue
            elif isinstance(message, _NEW_CAST):
                self._recast(None if isinstance(message, LeaveGame) else message)
            await self.router.settle(sender, (message,))
            if isinstance(message, TakeDigest):
                await self.router.settle("Engine", (DigestTaken(message.ticket, self.digest()),))
            if isinstance(message, _NEW_CAST) or self.saves_under_way:
                # A letter's world must be the one it speaks of, whatever the next input does.
                self._publish()
        if span_s and self.world:
            await self.router.settle("Engine", (Tick(span_s),))
        self._publish()
        if self._tracer:
            self._tracer.end_step()

    def answer(self, answer: Answer) -> None:
        """For the pacer's answers, which carry nothing worth a step or a trace."""
        self._hear(answer)
        self._deliver()

    def digest(self) -> str:
        return digest_of(self.router.desks)

    def enter(self, sender: str, message: Message) -> None:
        """From any thread."""
        self._inputs.append(Input(sender, message))
        if trio.lowlevel.in_trio_run() and trio.lowlevel.current_trio_token() is self._thread:
            self._listening.unpark()
        elif self._thread:
            with suppress(trio.RunFinishedError):
                self._thread.run_sync_soon(self._listening.unpark)

    def _recast(self, game: GameLoaded | GameJoined | None) -> None:
        self._publish()
        self._lookout.begin(game)
        self.router.seat(lambda desk: self._roles[desk.name].build(desk.outbox.append, game))

    def _stamp(self) -> tuple[int, int, float]:
        return self.steps, self._lookout.when.day, self._lookout.when.minute

    def _hear(self, message: Message) -> None:
        self._lookout.hear(message)
        if isinstance(message, Answer):
            asker = self._askers.pop(message.ticket, None)
            readers = [asker] if asker else []
        else:
            readers = self._readers_of(type(message))
            if isinstance(message, SaveGame):
                self.saves_under_way += 1
            elif isinstance(message, Saved | SaveFailed):
                # A guest hears only how the host's saves end.
                self.saves_under_way = max(0, self.saves_under_way - 1)
        when = self._lookout.when
        self._outgoing += [(port, message, when.day, when.minute) for port in readers]

    def _readers_of(self, kind: type[Message]) -> list[Port[Any]]:
        if kind not in self._readers:
            ports = self._ports.values()
            self._readers[kind] = [port for port, kinds in ports if issubclass(kind, kinds)]
        return self._readers[kind]

    def _publish(self) -> None:
        self.world = self._lookout.world()
        for port, _ in self._ports.values():
            port.world = self.world
        self._deliver()

    def _deliver(self) -> None:
        for port, message, day, minute in self._outgoing:
            port.deliver(Letter(message, self.steps, day, minute, self.world))
        self._outgoing.clear()
