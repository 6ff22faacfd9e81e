"""The room, Join and the pause menu, with the test standing in for the network."""

from functools import partial

import pytest
from msgspec.structs import replace

from messages.clock import Pause, Resume
from messages.errands import Declined, Done, NewGame, Quit
from messages.room import Connect, Disconnect, HandOver, SetReady, Start
from messages.saves import LeaveGame
from messages.together import (
    AnswerKnock,
    DoorShown,
    FindGames,
    GamesFound,
    JoinGame,
    OpenGame,
    OpenGameFound,
    SentToTitle,
    StopJoining,
)
from render.player.presses import Pointed, Press
from tests.render.rig import Rig

INVITE = "lawn:" + "Wx7q" * 24
OPEN = DoorShown(INVITE.encode(), "192.0.2.7:7777")
GAME = OpenGameFound("Mow Money", "Louis", "192.0.2.7:7777")


@pytest.fixture
def rig(gl_window):
    return Rig()


@pytest.fixture
async def host(household):
    """In the room of a new game."""
    player = household.host.player
    await player.ask(partial(NewGame, name="Mow Money", siblings=("Louis",)), Done)
    return player


async def test_a_game_waits_in_the_room_and_start_alone_never_opens_it(rig, household, host):
    rig.see(household.world)
    assert rig.labels == ["Start alone", "Wait for siblings", "Back"]
    assert not rig.front.playing
    assert not rig.take(Start)
    rig.do(Press.PICK)
    assert not rig.take(OpenGame)
    await host.do(*rig.take(Start))
    rig.see(household.world)
    assert rig.front.wants_the_mouse


async def test_the_host_waits_invites_hands_over_and_starts_without_ticks(rig, household, host):
    rig.see(household.world)
    rig.click("Wait for siblings")
    rig.hear(Declined(rig.take(OpenGame)[0].ticket, "The port is in use."))
    assert rig.top.complaint == "The port is in use."
    rig.hear(OPEN)
    assert OPEN.address in rig.top.widgets[1].detail
    rig.do(Press.PICK)
    assert rig.copied == [INVITE]
    assert "Copied" in rig.top.widgets[1].detail

    for command in (Connect("a", "Mia"), Connect("b", "Tom"), Disconnect(1)):
        await host.do(command)
    rig.see(household.world)
    assert rig.labels == ["Start", "Invite a friend", "Hand over Mia", "Back"]
    rig.click("Hand over Mia")
    rig.click("Hand over")
    assert rig.take(HandOver) == [HandOver(0, 1)]
    for way_out in (Press.BACK, Press.CLOSE_WINDOW):
        rig.do(way_out)
        assert rig.top.words == "Tom will be sent back to the title."
        rig.click("Stay")
    assert not rig.take(LeaveGame | Quit)
    rig.click("Start")
    assert rig.take(Start)


async def test_a_guest_ticks_ready_and_learns_why_they_were_sent_home(rig, household, host):
    await host.do(Connect("a", "Mia"))
    for ready in (True, False):
        rig.see(replace(household.world, me=1))
        assert "Waiting for Louis to start" in rig.top.words
        rig.click("I'm ready")
        assert rig.sent[-1] == SetReady(1, ready)
        await host.do(rig.sent[-1])
    rig.hear(SentToTitle("Louis has left the game."))
    rig.see(None)
    assert rig.top.farewell == "Louis has left the game."


def test_join_keeps_looking_and_the_focus_stays_on_its_game(rig):
    def find(*games):
        rig.front.pass_time(1.1)
        rig.front.pass_time(1.1)
        (request,) = rig.take(FindGames)
        rig.hear(GamesFound(request.ticket, games, "old.example:1"))

    rig.choose("Join")
    find(GAME)
    assert rig.top.where.text == "old.example:1"
    rig.do(Press.UP)
    find(replace(GAME, address="192.0.2.1:7777"), GAME)
    rig.do(Press.PICK)
    assert rig.take(JoinGame)[0].where == GAME.address.encode()


def test_a_join_can_be_refused_or_cancelled(rig):
    rig.choose("Join")
    join = rig.top
    rig.do(Press.PICK)
    assert join.complaint
    rig.do(INVITE, Press.NEXT, "Газон")
    rig.click("Join")
    (request,) = rig.take(JoinGame)
    assert (request.where, request.sibling_name) == (INVITE.encode(), "Газон")
    rig.hear(Declined(request.ticket, "That game is full."))
    assert (rig.top, join.complaint) == (join, "That game is full.")

    rig.click("Join")
    rig.hear(DoorShown(knocking=True))
    assert rig.top.heading == "Knocking…"
    rig.click("Cancel")
    assert rig.take(StopJoining)
    rig.hear(Declined(rig.take(JoinGame)[0].ticket, "You stopped."))
    assert (rig.top, join.complaint) == (join, "")


async def test_a_knock_takes_only_its_own_keys_and_clicks(rig, household, louis):
    rig.see(household.world)
    rig.do(Press.YES)
    rig.hear(replace(OPEN, strangers=("Mia",)))
    assert rig.front.wants_the_mouse
    rig.do(Press.NO, Press.BACK)
    rig.draw()
    let_in = rig.front.stranger.areas[True].frame
    rig.do(Pointed(let_in.x, let_in.y, clicked=True))
    assert [answer.admit for answer in rig.take(AnswerKnock)] == [False, True]


async def test_the_menu_stays_open_as_a_guest_comes_and_goes(rig, household, louis):
    rig.see(household.world)
    rig.do(Press.BACK)
    await louis.player.do(*rig.take(Pause))
    rig.see(household.world)
    await louis.player.do(Connect("a", "Mia"))
    rig.see(household.world)
    assert not household.world.clock.paused
    assert rig.top.words == "The game keeps going."
    await louis.player.do(Disconnect(1))
    rig.see(household.world)
    assert rig.take(Pause | Resume) == [Pause(0)]


async def test_a_host_is_warned_of_guests_and_a_guest_of_nothing(rig, household):
    await household.start("Louis", "Mia", "Tom")
    await household.pass_time(game_minutes=11)
    rig.see(household.world)
    rig.do(Press.CLOSE_WINDOW)
    assert rig.top.words.endswith("is lost. Mia and Tom will be sent back to the title.")

    guest = Rig()
    guest.see(replace(household.world, me=1))
    guest.do(Press.BACK, Press.BACK, Press.BACK)
    assert guest.labels == ["Resume", "Harold's manual", "I'm stuck", "Back to menu", "Quit"]
    guest.choose("Back to menu")
    assert guest.take(LeaveGame | Pause | Resume) == [LeaveGame()]
