"""An open game: who may come in, and what passes to and from each guest."""

import math
import ssl
from contextlib import suppress
from dataclasses import dataclass, field

import trio

from actors.network.album import Ask, Lending
from actors.runtime.port import Letter, Port
from messages.album import AlbumRequest
from messages.kinds import Command, Message
from messages.lawns import GrassCut
from messages.room import Connect, Disconnect, NoSeatLeft, SiblingJoined
from messages.saves import PhotoTaken, Saved
from messages.together import DoorShown, GameJoined, Happened, SharedEvent, StrangerKnocked
from net import protocol
from net.frames import Deframer, FrameError
from net.invites import Invite
from net.link import HANDSHAKE_S, Link, LinkError, open_link, shake_hands
from net.news import News
from net.photos import to_jpeg
from net.protocol import Door, Goodbye, GuestSays, Hello, Parting, Ping, Pong, ResendLawn
from net.timing import Throttle
from net.wires import Listeners

NEWS_EVERY_S = 0.1
KNOCK_PATIENCE_S = 120.0
# Past these, whoever has waited longest makes room, so that idlers cannot keep a guest out.
MOST_UNNAMED = 16
MOST_STRANGERS = 4


@dataclass(eq=False)
class _Caller:
    link: Link[GuestSays]
    hello: Hello
    scope: trio.CancelScope = field(default_factory=trio.CancelScope)
    # Set once they have a sibling.
    news: News | None = None
    welcomed: bool = False

    def send_away(self, why: Parting) -> None:
        self.link.send(Goodbye(why))
        self.scope.cancel()


class Hosting:
    def __init__(
        self, port: Port[Message], invite: Invite, context: ssl.SSLContext, ask: Ask
    ) -> None:
        self.invite = invite
        self.news_due = math.inf
        self._port, self._context, self._ask = port, context, ask
        self._open = trio.CancelScope()
        self._unnamed: list[trio.CancelScope] = []
        self._strangers: list[_Caller] = []
        self._guests: dict[str, _Caller] = {}
        self._photo = PhotoTaken(0, None)

    async def run(self, listeners: Listeners) -> None:
        self._show_door()
        with self._open:
            async with trio.open_nursery() as self._nursery:
                await trio.serve_listeners(self._serve, list(listeners))

    def close(self) -> None:
        callers = [*self._strangers, *self._guests.values()]
        self._strangers, self._guests = [], {}
        for caller in callers:
            caller.send_away(Parting.HOST_LEFT)
        self._open.cancel()
        self._port.send(DoorShown())

    def answer_knock(self, *, admit: bool) -> bool:
        """False if nobody is waiting."""
        if not self._strangers:
            return False
        caller = self._strangers.pop(0)
        self._show_door()
        if admit:
            self._let_in(caller)
        else:
            caller.send_away(Parting.REFUSED)
        return True

    def has_guest(self, player: str) -> bool:
        return player in self._guests

    def hear(self, letter: Letter[Message]) -> None:
        match message := letter.message:
            case SiblingJoined(player=player) if player in self._guests:
                guest = self._guests[player]
                guest.news = guest.news or News(message.sibling)
            case NoSeatLeft(player=player) if player in self._guests:
                self._guests.pop(player).send_away(Parting.FULL)
            case PhotoTaken():
                self._photo = message
            case Saved(step=step) if step == self._photo.step and self._photo.pixels:
                photo = protocol.Photo(step, to_jpeg(self._photo.pixels))
                for guest in self._guests.values():
                    if guest.welcomed:
                        guest.link.send(photo)
        for news in (guest.news for guest in self._guests.values() if guest.news):
            if isinstance(message, Command):
                if message.sibling == news.sibling:
                    news.carried_out(message)
            elif isinstance(message, GrassCut):
                news.grass_cut(message)
            elif isinstance(message, SharedEvent):
                news.happened(Happened(letter.day, letter.minute, message))

    def tell_news(self) -> None:
        """Call it with no letter unread, so that the news and the world agree."""
        world, now = self._port.world, trio.current_time()
        due = now >= self.news_due
        if due or self.news_due == math.inf:
            self.news_due = now + NEWS_EVERY_S if self._guests else math.inf
        for guest in self._guests.values():
            news = guest.news
            if world and news and (due or news.urgent) and (said := news.take(world)):
                if guest.welcomed:
                    guest.link.send(said)
                else:
                    game = world.save_id, world.name, world.seed
                    guest.link.send(GameJoined(*game, news.sibling, said))
                    guest.welcomed = True

    async def _serve(self, stream: trio.abc.Stream) -> None:
        """Whatever a peer does ends here, and only for that peer."""
        secure = trio.SSLStream(stream, self._context, server_side=True, https_compatible=True)
        deframer = Deframer[GuestSays](GuestSays, protocol.MOST_GUEST_BYTES)
        patience = trio.CancelScope(relative_deadline=HANDSHAKE_S)
        self._unnamed.append(patience)
        if len(self._unnamed) > MOST_UNNAMED:
            self._unnamed.pop(0).cancel()
        try:
            with patience, suppress(LinkError, FrameError):
                await shake_hands(secure)
                async with open_link(secure, deframer, lingers=True) as link:
                    hello = await link.receive()
                    if isinstance(hello, Hello) and patience in self._unnamed:
                        patience.deadline = math.inf
                        self._unnamed.remove(patience)
                        await self._attend(_Caller(link, hello))
        finally:
            if patience in self._unnamed:
                self._unnamed.remove(patience)

    async def _attend(self, caller: _Caller) -> None:
        seats = self._port.world.room.seats if self._port.world else ()
        album, lending = Lending(self._ask, caller.link.send), trio.CancelScope()
        self._nursery.start_soon(album.run, lending)
        try:
            with caller.scope:
                match protocol.answer_to(
                    caller.hello, self.invite.token, [s.player for s in seats]
                ):
                    case Door.COME_IN:
                        self._let_in(caller)
                    case Door.KNOCK:
                        self._knock(caller)
                    case why:
                        caller.send_away(why)
                await self._listen_to(caller, album)
            if caller in self._strangers:
                caller.send_away(Parting.UNANSWERED)
        finally:
            lending.cancel()
            self._forget(caller)

    def _knock(self, caller: _Caller) -> None:
        self._strangers.append(caller)
        if len(self._strangers) > MOST_STRANGERS:
            self._strangers.pop(0).send_away(Parting.UNANSWERED)
        caller.scope.relative_deadline = KNOCK_PATIENCE_S
        caller.link.send(protocol.Knocking())
        self._port.send(StrangerKnocked(_name_of(caller)))
        self._show_door()

    def _let_in(self, caller: _Caller) -> None:
        player = caller.hello.player
        if stale := self._guests.get(player):
            stale.send_away(Parting.REPLACED)
        caller.scope.deadline = math.inf
        self._guests[player] = caller
        self._port.send(Connect(player, caller.hello.name))

    def _forget(self, caller: _Caller) -> None:
        if caller in self._strangers:
            self._strangers.remove(caller)
            self._show_door()
        elif self._guests.get(caller.hello.player) is caller:
            del self._guests[caller.hello.player]
            if caller.news:
                self._port.send(Disconnect(caller.news.sibling))

    async def _listen_to(self, caller: _Caller, album: Lending) -> None:
        throttle = Throttle()
        while True:
            said = await caller.link.receive()
            if (wait_s := throttle.wait_s(trio.current_time())) is None:
                raise FrameError("a flood")
            await trio.sleep(wait_s)
            world, news = self._port.world, caller.news
            match said:
                case Ping(sent_at=sent_at):
                    caller.link.send(Pong(sent_at, world.clock.played_s if world else 0))
                case ResendLawn() if news:
                    news.want_lawn()
                case _ if news and isinstance(said, AlbumRequest):
                    album.hear(said)
                case Command(sibling=sibling) if news and sibling == news.sibling:
                    news.commanded(said)
                    self._port.send(said)
                case _:
                    raise FrameError("not theirs to say")

    def _show_door(self) -> None:
        invite, strangers = self.invite, tuple(map(_name_of, self._strangers))
        self._port.send(DoorShown(invite.text().encode(), str(invite.address), strangers))


def _name_of(caller: _Caller) -> str:
    return caller.hello.name or "Someone"
