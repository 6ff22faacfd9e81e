"""Open games on the local network, by multicast DNS. Every call here blocks: use a thread."""

import secrets
from contextlib import suppress

from zeroconf import Error, ServiceBrowser, ServiceInfo, ServiceStateChange, Zeroconf

from messages.together import OpenGameFound
from net.invites import Address
from rules.saving import clean_name

_SERVICE = "_grandmas-lawn._tcp.local."
_MOST_GAMES = 32


class Sign:
    """Lists one open game until it is closed. It gives names and an address, never a token."""

    def __init__(self, name: str, host: str, address: Address) -> None:
        label = secrets.token_hex(6)
        self._zeroconf = Zeroconf()
        self._info = ServiceInfo(
            _SERVICE,
            f"{label}.{_SERVICE}",
            port=address.port,
            properties={"name": name, "host": host},
            server=f"{label}.local.",
            parsed_addresses=[address.host],
        )
        with suppress(Error):
            # The label is random, so there is no need to wait and hear whether it is taken.
            self._zeroconf.register_service(self._info, cooperating_responders=True)

    def close(self) -> None:
        self._zeroconf.close()


class Search:
    def __init__(self) -> None:
        self._zeroconf = Zeroconf()
        self._found: dict[str, OpenGameFound] = {}
        ServiceBrowser(self._zeroconf, _SERVICE, handlers=[self._changed])

    def games(self) -> tuple[OpenGameFound, ...]:
        return tuple(self._found.values())

    def close(self) -> None:
        self._zeroconf.close()

    def _changed(
        self, zeroconf: Zeroconf, service_type: str, name: str, state_change: ServiceStateChange
    ) -> None:
        """On zeroconf's thread, so the dict is replaced and never changed."""
        found = {label: game for label, game in self._found.items() if label != name}
        if state_change is not ServiceStateChange.Removed and len(found) < _MOST_GAMES:
            with suppress(Error, ValueError, IndexError):
                if (info := zeroconf.get_service_info(service_type, name)) and info.port:
                    said = info.decoded_properties
                    names = (clean_name(said.get(key) or "") for key in ("name", "host"))
                    address = Address(info.parsed_addresses()[0], info.port)
                    found[name] = OpenGameFound(*names, address=str(address))
        self._found = found
