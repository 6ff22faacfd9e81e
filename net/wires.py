"""How this machine reaches others. Tests put a network in memory in its place."""

import errno
import ipaddress
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Protocol

import trio

from net.invites import DEFAULT_PORT, Address

Listeners = Sequence[trio.abc.Listener[Any]]


class Wires(Protocol):
    # Whether other machines could reach this one, and so whether games are listed on the LAN.
    public: bool

    async def listen(self) -> tuple[Listeners, Address]:
        """With the address to give to friends. Raises OSError."""
        ...

    async def connect(self, address: Address) -> trio.abc.Stream:
        """Raises OSError."""
        ...


class Sockets:
    def __init__(self, bind: str | None, port: int | None) -> None:
        self._bind, self._port = ipaddress.ip_address(bind or "0.0.0.0"), port
        self._both_families = bind is None
        self.public = not self._bind.is_loopback

    async def listen(self) -> tuple[Listeners, Address]:
        host = str(self._bind)
        try:
            wanted = DEFAULT_PORT if self._port is None else self._port
            listeners = await trio.open_tcp_listeners(wanted, host=host)
        except OSError as error:
            if self._port is not None or error.errno != errno.EADDRINUSE:
                raise
            listeners = await trio.open_tcp_listeners(0, host=host)
        port = listeners[0].socket.getsockname()[1]
        if self._both_families:
            with suppress(OSError):
                listeners += await trio.open_tcp_listeners(port, host="::")
        if self._bind.is_unspecified:
            host = await trio.to_thread.run_sync(_own_address, self._bind.version)
        return listeners, Address(host, port)

    async def connect(self, address: Address) -> trio.abc.Stream:
        try:
            return await trio.open_tcp_stream(*address)
        except UnicodeError as error:
            raise OSError(errno.EINVAL, "not a host name") from error


def _own_address(version: int) -> str:
    """Read from the adapters: finding it by connecting outward would send a packet."""
    import ifaddr

    texts = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    found = [ipaddress.ip_address(text if isinstance(text, str) else text[0]) for text in texts]
    # A home router's range first, as containers and virtual machines take the 172s.
    return str(
        min(
            (address for address in found if address.version == version),
            key=lambda address: (
                address.is_loopback,
                address.is_link_local,
                not str(address).startswith("192.168."),
                str(address).startswith("172."),
            ),
            default=ipaddress.ip_address("127.0.0.1" if version == 4 else "::1"),
        )
    )
