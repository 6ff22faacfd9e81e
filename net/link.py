"""Messages to and from one peer, with a bound on every wait and every queue."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import trio

from net.frames import GREETING, Deframer, FrameError, Framer

HANDSHAKE_S = 10.0
# Longer than any Wi-Fi stall that a guest should sit through.
SILENCE_S = 20.0
MOST_UNSENT_BYTES = 2 * 1024 * 1024
# The time that last words get to arrive.
_LINGER_S = 1.0
_BROKEN = (trio.BrokenResourceError, trio.ClosedResourceError)


class LinkError(Exception):
    """The peer has gone, or is as good as gone."""


class Link[M]:
    def __init__(self, stream: trio.abc.Stream, deframer: Deframer[M]) -> None:
        self._stream, self._deframer, self._framer = stream, deframer, Framer()
        self._unsent = bytearray(GREETING)
        self._more_to_send = trio.Event()
        self._hanging_up = self._lost = False
        self._listening = trio.CancelScope()

    def send(self, message: object) -> None:
        """Never waits. A peer who lets too much pile up is lost, which `receive` then says."""
        if not self._lost:
            self._unsent += self._framer.frames(message)
            self._more_to_send.set()
        if len(self._unsent) > MOST_UNSENT_BYTES:
            self._lose()

    async def receive(self) -> M:
        """Raises LinkError or FrameError."""
        with trio.move_on_after(SILENCE_S) as self._listening, suppress(*_BROKEN):
            await trio.lowlevel.checkpoint()
            while not self._lost:
                if (message := self._deframer.next()) is not None:
                    return message
                if not (data := await self._stream.receive_some()):
                    break
                self._deframer.feed(data)
        self._lose()
        raise LinkError

    def _lose(self) -> None:
        self._lost = True
        self._unsent.clear()
        self._listening.cancel()

    async def write(self, shelter: trio.CancelScope) -> None:
        """Until it has hung up and all is sent."""
        with shelter, suppress(*_BROKEN, trio.TooSlowError):
            while self._unsent or not self._hanging_up:
                if self._unsent:
                    data, self._unsent = self._unsent, bytearray()
                    with trio.fail_after(SILENCE_S):
                        await self._stream.send_all(data)
                else:
                    self._more_to_send = trio.Event()
                    await self._more_to_send.wait()
            return
        self._lose()

    def hang_up(self) -> None:
        self._hanging_up = True
        self._more_to_send.set()

    async def linger(self) -> None:
        """Closing with bytes unread resets the connection, and the peer can lose the last words."""
        with suppress(*_BROKEN):
            while not self._lost and await self._stream.receive_some():
                pass


@asynccontextmanager
async def open_link[M](
    stream: trio.abc.Stream, deframer: Deframer[M], *, lingers: bool
) -> AsyncIterator[Link[M]]:
    """However the block ends, what was sent in it gets a moment to arrive."""
    link, shelter, trouble = Link(stream, deframer), trio.CancelScope(shield=True), None
    async with trio.open_nursery() as nursery:
        nursery.start_soon(link.write, shelter)
        try:
            yield link
        except (LinkError, FrameError) as error:
            # Raised again outside the nursery, which would wrap it in a group.
            trouble = error
        finally:
            link.hang_up()
            shelter.relative_deadline = _LINGER_S
            with trio.move_on_after(_LINGER_S if lingers else 0, shield=True):
                await link.linger()
    if trouble:
        raise trouble


async def shake_hands(stream: trio.SSLStream[trio.abc.Stream]) -> None:
    with trio.move_on_after(HANDSHAKE_S), suppress(*_BROKEN):
        return await stream.do_handshake()
    raise LinkError
