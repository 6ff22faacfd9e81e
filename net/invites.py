"""Addresses and invites, as people type and paste them."""

import base64
import ipaddress
import re
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

DEFAULT_PORT = 47310
FINGERPRINT_BYTES = 15
TOKEN_BYTES = 10
LONGEST_PASTE = 1000

_SCHEME = "grandmas-lawn://"
_CODE_LETTERS = (FINGERPRINT_BYTES + TOKEN_BYTES) * 8 // 5
_INVITE = re.compile(rf"{_SCHEME}([^/]*)/([a-z2-7]{{{_CODE_LETTERS}}})")
_WITH_PORT = re.compile(r"(?:\[(.+)\]|([^:]+))(?::([0-9]+))?")
_HOST_NAME = re.compile(r"(?:[\w-]{1,63}\.){0,8}[\w-]{1,63}\.?")
_WRAPPING = "\"'`<>\u201c\u201d\u2018\u2019/\ufeff\u200b"


class InviteError(Exception):
    """A sentence. It never quotes what was typed, which may hold a token."""


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


@dataclass(frozen=True)
class Invite:
    """A bare address is an invite with no fingerprint and no token."""

    address: Address
    fingerprint: bytes = b""
    token: bytes = field(default=b"", repr=False)

    def text(self) -> str:
        code = base64.b32encode(self.fingerprint + self.token).decode().lower()
        return f"{_SCHEME}{self.address}/{code}"


def read_invite(pasted: str) -> Invite:
    if len(pasted) > LONGEST_PASTE:
        raise InviteError("That is too long to be an invite or an address.")
    # Chat programs wrap lines, and put words and quotes round a link.
    text = "".join(pasted.split()).lower()
    if found := _INVITE.search(text):
        code = base64.b32decode(found[2], casefold=True)
        return Invite(_address(found[1]), code[:FINGERPRINT_BYTES], code[FINGERPRINT_BYTES:])
    text = text.strip(_WRAPPING)
    if _SCHEME in text:
        raise InviteError("That invite is cut short or mistyped. Copy the whole of it.")
    if not text:
        raise InviteError("Give an invite, or the host's address.")
    return Invite(_address(text))


def _address(text: str) -> Address:
    with suppress(ValueError):
        return Address(str(ipaddress.ip_address(text)), DEFAULT_PORT)
    if parts := _WITH_PORT.fullmatch(text):
        bracketed, host, port = parts[1], parts[2], int(parts[3] or DEFAULT_PORT)
        if not 0 < port < 2**16:
            raise InviteError("The port in that address must be from 1 to 65535.")
        with suppress(ValueError):
            return Address(str(ipaddress.ip_address(bracketed or host)), port)
        # The system would read 1.2.3 as some address, and never the one that was meant.
        if host and _HOST_NAME.fullmatch(host) and not host.replace(".", "").isdecimal():
            return Address(host, port)
    raise InviteError(f"That is neither an invite nor an address like 192.168.1.5:{DEFAULT_PORT}.")
