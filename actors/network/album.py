"""The host's album at a guest. One thing is asked at a time, so photos never pile up on a link."""

from collections import deque
from collections.abc import Awaitable, Callable

import trio
from msgspec.structs import replace

from messages.album import AlbumRequest
from messages.errands import Answer, Declined, Request
from messages.kinds import Post
from net.album import MOST_ASKED, PIECE_EVERY_S, Awaited, pieces_of
from net.frames import FrameError
from net.protocol import AlbumSaid

# Of another edge actor: the request is made from a ticket.
Ask = Callable[[Callable[[int], Request]], Awaitable[Answer]]
Say = Callable[[object], object]

_MOST_WAITING = 64


class Lending:
    """At the host, for one guest."""

    def __init__(self, ask: Ask, say: Say) -> None:
        self._ask, self._say = ask, say
        self._slot, self._asked = trio.open_memory_channel[AlbumRequest](MOST_ASKED)

    def hear(self, request: AlbumRequest) -> None:
        """Raises FrameError."""
        try:
            self._slot.send_nowait(request)
        except trio.WouldBlock:
            raise FrameError("a flood") from None

    async def run(self, scope: trio.CancelScope) -> None:
        with scope:
            async for request in self._asked:
                await self._lend(request)

    async def _lend(self, request: AlbumRequest) -> None:
        answer = await self._ask(lambda ticket: replace(request, ticket=ticket))
        for piece in await trio.to_thread.run_sync(list, pieces_of(answer)):
            self._say(piece)
            await trio.sleep(PIECE_EVERY_S)


class Borrowing:
    """At a guest."""

    def __init__(self, post: Post, say: Say) -> None:
        self._post, self._say = post, say
        self._waiting: deque[Awaited] = deque()

    def ask(self, request: AlbumRequest) -> None:
        if len(self._waiting) >= _MOST_WAITING:
            self._post(Declined(request.ticket, "The host's album is busy."))
            return
        self._waiting.append(Awaited(request))
        if len(self._waiting) == 1:
            self._say(request)

    def hear(self, said: AlbumSaid) -> None:
        """Raises FrameError."""
        if not self._waiting:
            raise FrameError("out of turn")
        if answer := self._waiting[0].take(said):
            self._waiting.popleft()
            self._post(answer)
            if self._waiting:
                self._say(self._waiting[0].request)

    def give_up(self) -> None:
        while self._waiting:
            self._post(gone(self._waiting.popleft().request))


def gone(request: AlbumRequest) -> Declined:
    return Declined(request.ticket, "The host has gone, and the album with them.")
