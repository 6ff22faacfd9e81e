"""Getting in, being turned away, and coming back."""

from functools import partial

import pytest
import trio

from actors.console.player import CannotError
from messages.errands import Done, NewGame, Quit
from messages.room import SetReady, SiblingLeft, Start
from messages.together import SentToTitle, StrangerKnocked
from net import frames
from tests.together.town import together


def company(hands):
    return [(s.name, s.connected) for s in hands.player.world.siblings]


async def knock_and(answer, host, guest, name="Mia"):
    async def be_asked():
        await host.player.until_event("StrangerKnocked")
        await answer()

    async with trio.open_nursery() as nursery:
        nursery.start_soon(be_asked)
        try:
            await guest.join(str(host.line.address), name)
        except CannotError as error:
            return str(error)


async def test_a_game_started_alone_listens_on_nothing(town, autojump_clock):
    louis, mia = town.machine(), town.machine()
    await louis.new("Test")
    assert not town.doors
    with pytest.raises(CannotError, match="Nobody is there"):
        await mia.join(str(louis.line.address))


async def test_a_guest_waits_in_the_room_with_a_tick_until_the_host_starts(town, autojump_clock):
    louis, mia = town.machine(), town.machine()
    await louis.player.ask(partial(NewGame, name="Mow Money", siblings=("Louis",)), Done)
    await mia.join((await louis.open())["invite"], "Mia")
    await mia.player.do(SetReady(1, True))
    await trio.sleep(30)
    assert (await mia.state())["screen"] == "room"
    assert mia.player.world.name == "Mow Money"
    assert [(s.name, s.ready) for s in louis.player.world.room.seats][1] == ("Mia", True)
    assert (await louis.saves())["saves"] == []
    await louis.player.do(Start(0))
    await trio.sleep(2)
    assert (await mia.state())["minute"] == pytest.approx(421, abs=0.1)
    assert (await louis.saves())["saves"][0]["siblings"] == ("Louis", "Mia")


async def test_a_stranger_needs_the_hosts_yes_and_is_known_afterwards(town, autojump_clock):
    (louis,), mia = await town.game("Louis"), town.machine()
    assert "refused" in await knock_and(louis.refuse, louis, mia)
    assert company(louis) == [("Louis", True)]
    assert await knock_and(louis.admit, louis, mia) is None
    await mia.leave()
    await mia.join(str(louis.line.address))
    assert company(louis) == [("Louis", True), ("Mia", True)]
    with pytest.raises(CannotError, match="Nobody is waiting"):
        await louis.admit()


async def test_a_knock_that_nobody_answers_ends(town, autojump_clock):
    (louis,), mia = await town.game("Louis"), town.machine()
    with pytest.raises(CannotError, match="did not answer"):
        await mia.join(str(louis.line.address), "Mia")
    assert [letter.message.name for letter in await louis.heard(StrangerKnocked)] == ["Mia"]


async def test_a_wrong_token_and_a_wrong_fingerprint_are_wrong_invites(town, autojump_clock):
    (louis,), mia = await town.game("Louis"), town.machine()
    for index in (-1, -30):
        letters = list(town.invite)
        letters[index] = "a" if letters[index] != "a" else "b"
        with pytest.raises(CannotError, match="invite is wrong"):
            await mia.join("".join(letters))
    assert company(louis) == [("Louis", True)]


async def test_another_host_at_a_known_address_needs_an_invite(town, autojump_clock):
    louis, mia = await town.game("Louis", "Mia")
    await louis.leave()
    await mia.player.until_event("SentToTitle")
    await trio.sleep(2)
    other = town.machine(louis.line.address.host)
    await other.new("Other")
    invite = (await other.open())["invite"]
    with pytest.raises(CannotError, match="not the host you knew"):
        await mia.join(str(other.line.address))
    await mia.join(invite)


async def test_another_version_is_told_so(town, autojump_clock, monkeypatch):
    await town.game("Louis")
    # Each side still sends this version's greeting, and now expects another.
    monkeypatch.setattr(frames, "GREETING", frames.GREETING[:-4] + b"else")
    with pytest.raises(CannotError, match="another version"):
        await town.machine().join(town.invite)


async def test_a_full_game_takes_a_newcomer_once_an_absent_sibling_is_handed_over(
    town, autojump_clock
):
    louis, mia, *_ = await town.game("Louis", "Mia", "Theo", "Zoe")
    newcomer = town.machine()
    await mia.leave()
    with pytest.raises(CannotError, match="full"):
        await newcomer.join(town.invite)
    with pytest.raises(CannotError, match="absent sibling called 'Theo'"):
        await louis.handover("Theo")
    await louis.handover("mia")
    await newcomer.join(town.invite)
    assert newcomer.me.name == "Mia"
    with pytest.raises(CannotError, match="full"):
        await mia.join(town.invite)


async def test_two_racing_for_the_last_seat_leave_one_told_it_is_full(town, autojump_clock):
    await town.game("Louis", "Mia", "Theo")
    outcomes = []

    async def race(hands):
        try:
            outcomes.append(await hands.join(town.invite) or "in")
        except CannotError as error:
            outcomes.append("full" if "full" in str(error) else error)

    await together((race, town.machine()), (race, town.machine()))
    assert sorted(outcomes) == ["full", "in"]


@pytest.mark.parametrize("names", [("Mia", "Theo"), ("Sam", "Sam")])
async def test_guests_who_come_back_in_the_other_order_get_their_own_siblings(
    town, autojump_clock, names
):
    louis, first, second = await town.game("Louis", *names)
    await first.use("portrait")
    await first.player.until_event("Saved")
    await louis.leave()
    await trio.sleep(2)
    await louis.continue_()
    await louis.open()
    for guest in (second, first):
        await guest.join(str(louis.line.address), "Somebody else")
    assert [(g.me.number, g.me.name) for g in (first, second)] == list(enumerate(names, 1))


async def test_a_guest_whose_link_died_unnoticed_replaces_it_at_once(town, autojump_clock):
    louis, mia = await town.game("Louis", "Mia")
    await mia.use("trimmer")
    mia.line.stall(15)
    again = town.machine(disk=mia.household.disk)
    await again.join(town.invite)
    assert (again.me.name, again.player.tool.name) == ("Mia", "trimmer")
    await trio.sleep(30)
    assert await louis.heard(SiblingLeft) == []
    await again.goto("bench")


@pytest.mark.parametrize("how", ["leave", "quit", "new game"])
async def test_when_the_host_goes_guests_land_on_their_title_with_the_reason(
    town, autojump_clock, how
):
    louis, mia = await town.game("Louis", "Mia", delay_s=0.1)
    if how == "quit":
        louis.household.engine.enter("test", Quit())
    else:
        await (louis.leave() if how == "leave" else louis.new("Another"))
    sent = await mia.household.next(SentToTitle)
    assert sent.reason == "The host has left the game."
    assert await mia.state() == {"screen": "title"}
    assert not town.doors


async def test_a_guests_own_saves_and_settings_are_never_touched(town, autojump_clock):
    (louis,), mia = await town.game("Louis"), town.machine()
    await mia.new("Mine")
    await mia.set("master_volume", "0.3")
    await mia.leave()
    before = await mia.saves(), await mia.settings()
    await mia.join(town.invite)
    await mia.use("portrait")
    await mia.player.until_event("Saved")
    await louis.set("master_volume", "1")
    await mia.leave()
    assert (await mia.saves(), await mia.settings()) == before
    await mia.continue_()
    assert mia.player.world.name == "Mine"


async def test_only_a_host_opens_and_only_from_the_title_does_one_join(town, autojump_clock):
    louis, mia = await town.game("Louis", "Mia")
    with pytest.raises(CannotError, match="Only the host"):
        await mia.open()
    with pytest.raises(CannotError, match="Leave this game"):
        await louis.join(town.invite)
    assert (await louis.open())["invite"] == town.invite
