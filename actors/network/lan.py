"""Listing this game on the local network, and finding others there.

Neither is needed to play, so a network that refuses multicast is only logged.
"""

import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Protocol

import trio

from messages.together import OpenGameFound
from net.invites import Address

# With nobody asking for this long, the search stops.
_SEARCH_LASTS_S = 5.0


class _Closeable(Protocol):
    def close(self) -> None: ...


@asynccontextmanager
async def _running[C: _Closeable](start: Callable[[], C]) -> AsyncIterator[C | None]:
    try:
        service = await trio.to_thread.run_sync(start)
    except (OSError, RuntimeError) as error:
        logging.getLogger(__name__).warning("Games cannot be listed on this network: %s", error)
        service = None
    try:
        yield service
    finally:
        if service:
            with trio.CancelScope(shield=True):
                await trio.to_thread.run_sync(service.close)


async def announce(name: str, host: str, address: Address, until: trio.CancelScope) -> None:
    def put_up() -> _Closeable:
        # zeroconf is slow to import, and a solo game never needs it.
        from net.discovery import Sign

        return Sign(name, host, address)

    with until:
        async with _running(put_up):
            await trio.sleep_forever()


class Finder:
    def __init__(self) -> None:
        self._games: Callable[[], tuple[OpenGameFound, ...]] = tuple
        self._searching: trio.CancelScope | None = None

    def games(self, nursery: trio.Nursery) -> tuple[OpenGameFound, ...]:
        """Those found so far. Asking starts the search, and keeps it going."""
        if not self._searching:
            self._searching = trio.CancelScope()
            nursery.start_soon(self._search, self._searching)
        self._searching.deadline = trio.current_time() + _SEARCH_LASTS_S
        return self._games()

    async def _search(self, scope: trio.CancelScope) -> None:
        def start():  # noqa: ANN202 - its type is imported only here
            from net.discovery import Search

            return Search()

        with scope:
            async with _running(start) as search:
                self._games = search.games if search else tuple
                await trio.sleep_forever()
        self._games, self._searching = tuple, None
