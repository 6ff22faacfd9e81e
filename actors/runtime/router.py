"""Deterministic rounds.

Each actor is a trio task that reads batches from its own channel. trio runs ready tasks in any
order it likes, so actors never post to each other directly: the router wakes those with mail, waits
for them all, merges their outboxes in a fixed order, and repeats until nobody has anything to say.
"""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from types import UnionType
from typing import Any, Protocol, get_args

import trio

from messages.kinds import Message, Post, View

MAX_ROUNDS = 16
RING_MESSAGES = 4096

# The message type, or union of them, that an actor's `receive` takes.
Mail = type[Message] | UnionType


class Actor(Protocol):
    def receive(self, message: Any) -> None: ...  # noqa: ANN401 - each has its own Mail


class Trace(Protocol):
    def __call__(
        self, sender: str, message: Message, receivers: list[str], cause: Message | None
    ) -> None: ...


class MessageLoopError(Exception):
    """Actors keep answering each other, and the step would never end."""


def kinds_in(mail: Mail) -> tuple[type[Message], ...]:
    return (mail,) if isinstance(mail, type) else get_args(mail)


class Desk:
    """Where one actor works: its task, its mail and its outbox. It outlasts any one game."""

    def __init__(self, name: str, mail: Mail) -> None:
        self.name = name
        self.kinds = kinds_in(mail)
        self.actor: Actor | None = None
        self.mail: list[Message] = []
        self.outbox: list[Message] = []
        # Only while tracing: for each message in the outbox, the one it answers.
        self.causes: list[Message | None] = []
        self.slot, self.inbox = trio.open_memory_channel[list[Message]](1)


class Router:
    def __init__(self, desks: Iterable[Desk], trace: Trace | None = None) -> None:
        self.desks = list(desks)
        # The latest messages, for a crash report. Views are left out: they can be large.
        self.ring: deque[Message] = deque(maxlen=RING_MESSAGES)
        self._trace = trace
        self._taps: list[tuple[str, tuple[type[Message], ...], Post]] = []
        self._routes: dict[type[Message], list[Post]] = {}
        self._held: deque[Message] = deque()
        self._working = 0
        self._round_over = trio.lowlevel.ParkingLot()

    def start(self, nursery: trio.Nursery) -> None:
        for desk in self.desks:
            nursery.start_soon(self._work, desk, name=desk.name)

    def tap(self, name: str, mail: Mail, hear: Post) -> None:
        """Lets something outside the rounds hear these messages, in the order they are sent."""
        self._taps.append((name, kinds_in(mail), hear))
        self._routes.clear()

    def seat(self, build: Callable[[Desk], Actor | None]) -> None:
        """Puts a new actor, or nobody, at every desk, and sends what each says on sitting down."""
        for desk in self.desks:
            desk.actor = build(desk)
        self._routes.clear()
        for desk in self.desks:
            self._collect(desk)

    async def settle(self, sender: str, messages: Sequence[Message]) -> None:
        """Sends messages from outside, and returns when all that follows from them is done."""
        self._send(sender, messages, ())
        for _ in range(MAX_ROUNDS):
            awake = [desk for desk in self.desks if desk.mail]
            while not awake and self._held:
                message = self._held.popleft()
                for hear in self._hearers(type(message)):
                    hear(message)
                awake = [desk for desk in self.desks if desk.mail]
            if not awake:
                return
            self._working = len(awake)
            for desk in awake:
                desk.slot.send_nowait(desk.mail)
            await self._round_over.park()
            for desk in awake:
                if desk.outbox:
                    self._collect(desk)
        unread = (f"{type(m).__name__} for {desk.name}" for desk in self.desks for m in desk.mail)
        last = ", ".join(type(message).__name__ for message in list(self.ring)[-6:])
        raise MessageLoopError(
            f"Still talking after {MAX_ROUNDS} rounds: {last}; unread: {', '.join(unread)}"
        )

    async def _work(self, desk: Desk) -> None:
        while True:
            batch = await desk.inbox.receive()
            assert desk.actor, "an empty desk gets no mail"
            receive, message = desk.actor.receive, None
            try:
                for message in batch:
                    receive(message)
                    if self._trace:
                        desk.causes += [message] * (len(desk.outbox) - len(desk.causes))
            except Exception as error:
                error.add_note(f"{desk.name} was reading {type(message).__name__}")
                raise
            batch.clear()
            self._working -= 1
            if not self._working:
                self._round_over.unpark()

    def _collect(self, desk: Desk) -> None:
        self._send(desk.name, desk.outbox, desk.causes)
        desk.outbox.clear()
        desk.causes.clear()

    def _send(
        self, sender: str, messages: Sequence[Message], causes: Sequence[Message | None]
    ) -> None:
        if self._trace:
            for message, cause in zip(messages, causes or [None] * len(messages), strict=True):
                self._trace(sender, message, self._receivers(type(message)), cause)
        routes = self._routes
        for message in messages:
            for hear in routes.get(type(message)) or self._route(type(message)):
                hear(message)

    def _route(self, kind: type[Message]) -> list[Post]:
        self._routes[kind] = [self._held.append] if kind.waits_for_quiet else self._hearers(kind)
        return self._routes[kind]

    def _hearers(self, kind: type[Message]) -> list[Post]:
        # Edges share one tap, and hear a message once however many of them want it.
        taps = dict.fromkeys(hear for _, kinds, hear in self._taps if issubclass(kind, kinds))
        return [
            *(desk.mail.append for desk in self._desks_for(kind)),
            *taps,
            *([] if issubclass(kind, View) else [self.ring.append]),
        ]

    def _receivers(self, kind: type[Message]) -> list[str]:
        return [
            *(desk.name for desk in self._desks_for(kind)),
            *(name for name, kinds, _ in self._taps if name and issubclass(kind, kinds)),
        ]

    def _desks_for(self, kind: type[Message]) -> list[Desk]:
        return [desk for desk in self.desks if desk.actor and issubclass(kind, desk.kinds)]
