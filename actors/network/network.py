"""The Network actor."""

import math
import secrets
from collections.abc import Awaitable, Callable
from functools import partial

import trio

from actors.network.album import gone
from actors.network.hosting import Hosting
from actors.network.lan import Finder, announce
from actors.network.visiting import TurnedAwayError, Visiting
from actors.runtime.port import Letter, Port, new_ticket
from messages.album import AlbumRequest
from messages.errands import Answer, Declined, Done, Quit, Request
from messages.kinds import HOST, Message
from messages.lawns import GrassCut
from messages.room import Disconnect, NoSeatLeft, SiblingJoined
from messages.saves import GameLoaded, LeaveGame, PhotoTaken
from messages.together import (
    AnswerKnock,
    FindGames,
    GameOpened,
    GamesFound,
    GuestCommand,
    JoinGame,
    LawnDiffers,
    OpenGame,
    Profile,
    ProfileShown,
    SharedEvent,
    StopJoining,
    UpdateProfile,
)
from net import tls
from net.invites import TOKEN_BYTES, Invite
from net.wires import Sockets, Wires

__all__ = ["Network", "NetworkMail", "Sockets"]

NetworkMail = (
    OpenGame
    | AnswerKnock
    | JoinGame
    | StopJoining
    | FindGames
    | GameLoaded
    | LeaveGame
    | Quit
    | GuestCommand
    | SharedEvent
    | GrassCut
    | NoSeatLeft
    | PhotoTaken
    | LawnDiffers
    | AlbumRequest
)

_SECRET_BYTES = 32


class Network:
    """Opens this game to siblings, or joins another's. Until asked to, it has no socket at all."""

    def __init__(self, port: Port[Message], wires: Wires) -> None:
        self._port, self._wires = port, wires
        self._hosting: Hosting | None = None
        self._visiting: Visiting | None = None
        self._answers: dict[int, trio.MemorySendChannel[Answer]] = {}
        # Whatever is being done for the present game, and stops with it.
        self._this_game: list[trio.CancelScope] = []
        self._opening = trio.Lock()
        self._finder = Finder()

    async def run(self) -> None:
        """Returns after `Quit`, once every peer has been told."""
        async with trio.open_nursery() as self._nursery:
            while True:
                letters = []
                with trio.move_on_at(self._hosting.news_due if self._hosting else math.inf):
                    letters.append(await self._port.receive())
                for letter in [*letters, *self._port.drain()]:
                    self._read(letter)
                    if isinstance(letter.message, Quit):
                        self._nursery.cancel_scope.cancel()
                if self._hosting:
                    self._hosting.tell_news()

    def _read(self, letter: Letter[Message]) -> None:
        hosting, visiting = self._hosting, self._visiting
        match message := letter.message:
            case Answer(ticket=ticket):
                if waiting := self._answers.pop(ticket, None):
                    waiting.send_nowait(message)
            case OpenGame():
                self._nursery.start_soon(self._answer, message, self._open)
            case FindGames():
                self._nursery.start_soon(self._answer, message, self._find)
            case JoinGame():
                self._join(message)
            case StopJoining():
                if visiting and not visiting.joined:
                    visiting.stop()
            case AnswerKnock(ticket=ticket, admit=admit):
                answered = hosting and hosting.answer_knock(admit=admit)
                nobody = Declined(ticket, "Nobody is waiting to come in.")
                self._port.send(Done(ticket) if answered else nobody)
            case GameLoaded() | LeaveGame() | Quit():
                self._end_game()
            case _ if visiting and not visiting.over:
                visiting.hear(message)
            case _ if letter.at_a_guest and isinstance(message, AlbumRequest):
                self._port.send(gone(message))
            case SiblingJoined() if not (hosting and hosting.has_guest(message.player)):
                # They went between being let in and being seated.
                self._port.send(Disconnect(message.sibling))
            case _ if hosting:
                hosting.hear(letter)

    def _end_game(self) -> None:
        if self._hosting:
            self._hosting.close()
        if self._visiting:
            self._visiting.stop()
        for scope in self._this_game:
            scope.cancel()
        self._hosting, self._visiting, self._this_game = None, None, []

    async def _answer(self, request: Request, do: Callable[[int], Awaitable[Answer]]) -> None:
        try:
            self._port.send(await do(request.ticket))
        except TurnedAwayError as error:
            self._port.send(Declined(request.ticket, str(error)))

    async def _ask(self, request: Callable[[int], Request]) -> Answer:
        ticket = new_ticket()
        self._answers[ticket], answer = trio.open_memory_channel[Answer](1)
        self._port.send(request(ticket))
        return await answer.receive()

    async def _keep(self, profile: Profile) -> Profile:
        match await self._ask(partial(UpdateProfile, profile=profile)):
            case ProfileShown(profile=kept):
                return kept
            case declined:
                assert isinstance(declined, Declined)
                raise TurnedAwayError(declined.reason)

    async def _open(self, ticket: int) -> Answer:
        world = self._port.world
        if not world or world.me != HOST:
            raise TurnedAwayError("Only the host of a game can open it to siblings.")
        with self._until_the_game_ends():
            async with self._opening:
                self._hosting = self._hosting or await self._start_hosting(
                    world.name, world.siblings[HOST].name
                )
            invite = self._hosting.invite
            return GameOpened(ticket, invite.text().encode(), str(invite.address))
        raise TurnedAwayError("The game was left before it could be opened.")

    async def _start_hosting(self, name: str, host: str) -> Hosting:
        profile = await self._keep(Profile())
        if not profile.certificate:
            fresh = await trio.to_thread.run_sync(tls.new_certificate)
            profile = await self._keep(Profile(certificate=fresh))
        try:
            context, fingerprint = await trio.to_thread.run_sync(
                tls.host_context, profile.certificate
            )
        except (OSError, ValueError) as error:
            raise TurnedAwayError(f"The profile's certificate cannot be used: {error}.") from None
        try:
            listeners, address = await self._wires.listen()
        except OSError as error:
            cause = (error.strerror or "no such address").lower()
            raise TurnedAwayError(f"The game cannot listen for siblings: {cause}.") from None
        invite = Invite(address, fingerprint, secrets.token_bytes(TOKEN_BYTES))
        hosting = Hosting(self._port, invite, context, self._ask)
        self._nursery.start_soon(hosting.run, listeners)
        if self._wires.public:
            self._nursery.start_soon(announce, name, host, address, self._until_the_game_ends())
        return hosting

    def _until_the_game_ends(self) -> trio.CancelScope:
        self._this_game.append(trio.CancelScope())
        return self._this_game[-1]

    def _join(self, request: JoinGame) -> None:
        if self._port.world or (self._visiting and not self._visiting.over):
            self._port.send(Declined(request.ticket, "Leave this game before joining another."))
            return
        self._visiting = Visiting(self._port, request)
        secret = secrets.token_bytes(_SECRET_BYTES)
        self._nursery.start_soon(self._visiting.run, self._wires, self._keep, secret)

    async def _find(self, ticket: int) -> Answer:
        games = self._finder.games(self._nursery) if self._wires.public else ()
        return GamesFound(ticket, games, (await self._keep(Profile())).last_address)
