"""An edge actor's one connection to the game, from whichever thread it runs on."""

import itertools
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

import trio

from messages.kinds import HOST, Message
from messages.world import World

# An edge that falls this far behind loses its oldest letters: it must never hold up the game.
INBOX_LETTERS = 4096

_tickets = itertools.count(1)


def new_ticket() -> int:
    return next(_tickets)


@dataclass(frozen=True, slots=True)
class Letter[M: Message]:
    """A message, the step and game time it was sent in, and the world at the end of that step."""

    message: M
    step: int
    day: int
    minute: float
    world: World | None

    @property
    def at_a_guest(self) -> bool:
        return self.world is not None and self.world.me != HOST


class Port[M: Message]:
    """Make it on the trio thread that will read it."""

    def __init__(self, send: Callable[[Message], None]) -> None:
        self.send = send
        # The newest view of the game; None at the title.
        self.world: World | None = None
        self._thread = trio.lowlevel.current_trio_token()
        self._slot, self._inbox = trio.open_memory_channel[Letter[M]](INBOX_LETTERS)

    async def receive(self) -> Letter[M]:
        return await self._inbox.receive()

    def drain(self) -> list[Letter[M]]:
        """The letters that have come, without waiting."""
        waiting = self._inbox.statistics().current_buffer_used
        return [self._inbox.receive_nowait() for _ in range(waiting)]

    def deliver(self, letter: Letter[M]) -> None:
        if trio.lowlevel.current_trio_token() is self._thread:
            self._put(letter)
        else:
            with suppress(trio.RunFinishedError):
                self._thread.run_sync_soon(self._put, letter)

    def _put(self, letter: Letter[M]) -> None:
        try:
            self._slot.send_nowait(letter)
        except trio.WouldBlock:
            self._inbox.receive_nowait()
            self._slot.send_nowait(letter)
