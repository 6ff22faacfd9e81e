"""The Room actor."""

from typing import assert_never

from msgspec.structs import replace

from messages.kinds import HOST, Post
from messages.room import (
    Connect,
    Disconnect,
    GameStarted,
    HandOver,
    NoSeatLeft,
    RoomView,
    Seat,
    SetReady,
    SiblingJoined,
    SiblingLeft,
    Start,
)
from messages.saves import GameLoaded, PartHandedIn, RoomPart, SavedGame, SaveGame
from messages.siblings import Refused
from rules.script import SCRIPT
from rules.seating import seat_for

RoomMail = GameLoaded | Connect | Disconnect | SetReady | HandOver | Start | SaveGame


class Room:
    """Who is playing. A guest gets the sibling they had before, a free one, or a new one."""

    def __init__(self, post: Post, game: SavedGame) -> None:
        self._post = post
        players = dict(enumerate(game.room.players))
        self._seats = [
            Seat(name, players.get(n, "")) for n, name in enumerate(game.session.siblings)
        ]
        self._seats[HOST] = Seat(self._seats[HOST].name, connected=True, ready=True)
        self._started = self._new = False

    def receive(self, message: RoomMail) -> None:
        match message:
            case GameLoaded(new=new):
                self._new = new
            case Connect(player=player, name=name):
                self._seat(player, name)
            case Disconnect(sibling=number):
                self._seats[number] = replace(self._seats[number], connected=False, ready=False)
                self._post(SiblingLeft(number, self._seats[number].name))
            case SetReady(sibling=number, ready=ready):
                self._seats[number] = replace(self._seats[number], ready=ready)
            case HandOver(sibling=number, absent=absent):
                if number != HOST or absent >= len(self._seats) or self._seats[absent].connected:
                    self._post(Refused(number, "Only the host can hand over an absent sibling."))
                else:
                    self._seats[absent] = Seat(self._seats[absent].name)
            case Start(sibling=number):
                if number != HOST:
                    self._post(Refused(number, "Only the host can start the game."))
                elif not self._started:
                    self._started = True
                    self._post(GameStarted(self._new))
            case SaveGame():
                self._post(PartHandedIn(RoomPart(self._players())))
            case _:
                assert_never(message)
        self._post(RoomView(tuple(self._seats), self._started, self._new))

    def _players(self) -> tuple[str, ...]:
        return tuple(seat.player for seat in self._seats)

    def _seat(self, player: str, name: str | None) -> None:
        number = seat_for(player, self._players())
        if number is None:
            self._post(NoSeatLeft(player))
            return
        if number == len(self._seats):
            taken = [seat.name for seat in self._seats]
            self._seats.append(
                Seat(name or next(n for n in SCRIPT.sibling_names if n not in taken))
            )
        self._seats[number] = Seat(self._seats[number].name, player, connected=True)
        self._post(SiblingJoined(number, self._seats[number].name, player))
