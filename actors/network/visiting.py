"""This machine as a guest in another's game, from the first knock to the last word."""

import socket
from collections.abc import Awaitable, Callable

import trio

from actors.network.album import Borrowing
from actors.runtime.port import Port
from messages.album import AlbumRequest
from messages.errands import Declined, Done
from messages.kinds import HOST, Message
from messages.saves import LeaveGame
from messages.together import (
    DoorShown,
    GameJoined,
    GuestCommand,
    HostClockRead,
    HostSaid,
    JoinGame,
    LawnDiffers,
    PhotoArrived,
    Profile,
    SentToTitle,
)
from net import protocol, tls
from net.frames import Deframer, FrameError, OtherVersionError
from net.invites import Address, Invite, InviteError, read_invite
from net.link import HANDSHAKE_S, Link, LinkError, open_link, shake_hands
from net.photos import from_jpeg
from net.protocol import AlbumSaid, Goodbye, Hello, HostSays, Knocking, Photo, Ping, Pong
from net.timing import PING_EVERY_S, HostClock
from net.vetting import Vetting
from net.wires import Wires
from rules.saving import clean_name

# Adds to the profile on disk, and returns all of it.
KeepProfile = Callable[[Profile], Awaitable[Profile]]


class TurnedAwayError(Exception):
    """A sentence that says why a game cannot be opened, joined or stayed in."""


class Visiting:
    def __init__(self, port: Port[Message], request: JoinGame) -> None:
        self._port, self._request = port, request
        self._scope = trio.CancelScope()
        self._link: Link[HostSays] | None = None
        self._album = Borrowing(port.send, lambda request: self._link and self._link.send(request))
        self.joined = self.over = False

    def hear(self, message: Message) -> None:
        if self._link and self.joined:
            if isinstance(message, LawnDiffers):
                self._link.send(protocol.ResendLawn())
            elif isinstance(message, AlbumRequest):
                self._album.ask(message)
            elif isinstance(message, GuestCommand):
                self._link.send(message)

    def stop(self) -> None:
        self.over = True
        self._scope.cancel()

    async def run(self, wires: Wires, keep: KeepProfile, fresh_secret: bytes) -> None:
        reason = "You stopped joining."
        try:
            with self._scope:
                reason = await self._visit(wires, keep, fresh_secret)
        except (TurnedAwayError, InviteError) as error:
            reason = str(error)
        if not self.joined:
            self._port.send(DoorShown())
            self._port.send(Declined(self._request.ticket, reason))
        elif not self.over:
            self._port.send(SentToTitle(reason))
            self._port.send(LeaveGame())
        self._album.give_up()
        self.over = True

    async def _visit(self, wires: Wires, keep: KeepProfile, fresh_secret: bytes) -> str:
        invite, name = read_invite(self._request.where.decode(errors="replace")), self._name()
        profile, address = await keep(Profile(secret=fresh_secret)), invite.address
        stream = await _connect(wires, address)
        try:
            secure = trio.SSLStream(stream, tls.guest_context(), https_compatible=True)
            await shake_hands(secure)
            fingerprint = tls.fingerprint_of(secure.getpeercert(binary_form=True) or b"")
            _check_host(invite, fingerprint, profile)
            hello = Hello(protocol.identity_at(fingerprint, profile.secret), invite.token, name)
            met = Profile(known_hosts={str(address): fingerprint}, last_address=str(address))
            deframer = Deframer[HostSays](HostSays, protocol.MOST_HOST_BYTES)
            async with open_link(secure, deframer, lingers=False) as self._link:
                self._link.send(hello)
                why = await self._stay(self._link, lambda: keep(met))
            return protocol.PARTING_WORDS[why]
        except OtherVersionError:
            return "The host has another version of the game. You both need the same one."
        except (FrameError, LinkError) as error:
            if not self.joined:
                return f"Nobody is hosting at {address}: what is there is not an open game."
            if isinstance(error, FrameError):
                return "The host sent something that makes no sense, so you have left."
            return "The connection to the host was lost."
        finally:
            await trio.aclose_forcefully(stream)

    def _name(self) -> str | None:
        typed = self._request.sibling_name
        try:
            return None if typed is None else clean_name(typed)
        except ValueError as error:
            raise TurnedAwayError(str(error)) from None

    async def _stay(
        self, link: Link[HostSays], remember_host: Callable[[], Awaitable[object]]
    ) -> protocol.Parting:
        async def greet() -> None:
            try:
                await remember_host()
            except TurnedAwayError:
                pass
            finally:
                self._port.send(Done(self._request.ticket))

        async with trio.open_nursery() as nursery:
            nursery.start_soon(_keep_pinging, link)
            try:
                ending = await self._listen(link, lambda: nursery.start_soon(greet))
            except (LinkError, FrameError) as error:
                ending = error
            nursery.cancel_scope.cancel()
        if isinstance(ending, Exception):
            raise ending
        return ending

    async def _listen(self, link: Link[HostSays], joined: Callable[[], None]) -> protocol.Parting:
        send, vetting, clock = self._port.send, Vetting(), HostClock()
        while True:
            match said := await link.receive():
                case Goodbye(why=why):
                    return why
                case Knocking() if not self.joined:
                    send(DoorShown(knocking=True))
                case GameJoined() if not self.joined and said.me != HOST:
                    vetting.check(said)
                    self.joined = True
                    send(DoorShown())
                    send(said)
                    joined()
                case HostSaid() if self.joined:
                    vetting.check(said)
                    send(said)
                case Pong(sent_at=sent_at, played_s=played_s):
                    beats = clock.played_beats(sent_at, played_s, trio.current_time())
                    if self.joined:
                        send(HostClockRead(beats))
                case Photo(step=step, jpeg=jpeg) if self.joined:
                    if pixels := from_jpeg(jpeg):
                        send(PhotoArrived(step, pixels))
                case _ if isinstance(said, AlbumSaid):
                    self._album.hear(said)
                case _:
                    raise FrameError("out of turn")


async def _keep_pinging(link: Link[HostSays]) -> None:
    while True:
        link.send(Ping(trio.current_time()))
        await trio.sleep(PING_EVERY_S)


async def _connect(wires: Wires, address: Address) -> trio.abc.Stream:
    try:
        with trio.fail_after(HANDSHAKE_S):
            return await wires.connect(address)
    except socket.gaierror:
        raise TurnedAwayError(f"Nobody is there: no machine is called {address.host}.") from None
    except OSError, trio.TooSlowError:
        raise TurnedAwayError(
            f"Nobody is there at {address}. Check the address, and that the game is open."
        ) from None


def _check_host(invite: Invite, fingerprint: bytes, profile: Profile) -> None:
    if invite.fingerprint and invite.fingerprint != fingerprint:
        raise TurnedAwayError(
            f"That invite is wrong: the game at {invite.address} is not the host who made it."
        )
    known = profile.known_hosts.get(str(invite.address), fingerprint)
    if not invite.fingerprint and known != fingerprint:
        raise TurnedAwayError(
            f"The game at {invite.address} is not the host you knew there. Ask them for an invite."
        )
