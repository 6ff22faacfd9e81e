"""Whatever one peer does, only that peer is dropped."""

import contextlib
import math
import random

import pytest
import trio
from msgspec.structs import replace

from messages.clock import DayStarted, Pause
from messages.siblings import Move, Use
from messages.together import GameJoined, HostSaid, SentToTitle, Step
from net import link, tls
from net.frames import GREETING, Framer
from net.invites import read_invite
from net.protocol import Hello, Ping, ResendLawn
from rules.ground.geometry import Pose
from tests.net.test_frames import mangled

BROKEN = (trio.BrokenResourceError, trio.ClosedResourceError)


class Peer:
    """Speaks the protocol by hand, and reads nothing unless told to."""

    def __init__(self, town):
        self.line, self._invite = town.machine().line, read_invite(town.invite)
        self._framer = Framer()
        self.hello = Hello(bytes(32), self._invite.token, "Rex")

    async def connect(self, *, secure=True):
        self.stream = await self.line.connect(self._invite.address)
        if secure:
            self.stream = trio.SSLStream(self.stream, tls.guest_context())
            await self.stream.do_handshake()

    async def come_in(self, **changes):
        await self.connect()
        await self.send(GREETING)
        await self.say(replace(self.hello, **changes))
        await trio.sleep(0.5)

    async def send(self, data):
        with contextlib.suppress(*BROKEN):
            await self.stream.send_all(data)

    async def say(self, *messages):
        await self.send(b"".join(map(self._framer.frames, messages)))

    @property
    def dropped(self):
        return self.line.end.inward.closed


async def all_is_well(louis, mia):
    assert [s.name for s in louis.player.world.siblings if s.connected] == ["Louis", "Mia"]
    assert (louis.household.day, louis.me.posture.value) == (1, "standing")
    await mia.use("portrait")
    await mia.player.until_event("Saved")
    assert [save["status"] for save in (await louis.saves())["saves"]] == ["ok"]


@pytest.mark.parametrize(
    "said",
    [
        Use(0, "bed"),
        Use(1, "bed"),
        Pause(2),
        DayStarted(9, 420, False),
        Move(2, Pose(math.nan, 0), 0, False, 1),
        Use(2, "x" * 100_000),
        Hello(bytes(32), b"", None),
    ],
    ids=lambda said: repr(said)[:30],
)
async def test_a_guest_who_says_what_is_not_theirs_to_say(town, autojump_clock, said):
    players, peer = await town.game("Louis", "Mia"), Peer(town)
    await peer.come_in()
    assert players[0].player.world.siblings[2].connected
    await peer.say(said)
    await trio.sleep(2)
    assert peer.dropped
    await all_is_well(*players)


async def test_a_lasting_flood(town, autojump_clock):
    players, peer = await town.game("Louis", "Mia"), Peer(town)
    await peer.come_in()
    await peer.say(*[Use(2, "portrait"), ResendLawn()] * 1000)
    await trio.sleep(8)
    assert peer.dropped
    await all_is_well(*players)


@pytest.mark.parametrize("how_far", ["connects", "shakes hands", "comes in"])
async def test_a_peer_who_stays_silent(town, autojump_clock, how_far):
    players, peer = await town.game("Louis", "Mia"), Peer(town)
    await (peer.come_in() if how_far == "comes in" else peer.connect(secure=how_far != "connects"))
    await trio.sleep(link.SILENCE_S + 2)
    assert peer.dropped
    await all_is_well(*players)


async def test_a_guest_who_talks_and_never_reads(town, autojump_clock):
    players, peer = await town.game("Louis", "Mia"), Peer(town)
    await peer.come_in()
    with trio.fail_after(120):
        while not peer.dropped:
            await peer.say(Ping(trio.current_time()))
            await trio.sleep(0.012)
    await trio.sleep(1)
    await all_is_well(*players)


async def test_a_stranger_cannot_act_while_knocking(town, autojump_clock):
    players, peer = await town.game("Louis", "Mia"), Peer(town)
    await peer.come_in(token=b"")
    assert not peer.dropped
    await peer.say(Use(0, "bed"))
    await trio.sleep(2)
    assert peer.dropped
    await all_is_well(*players)


async def test_idlers_cannot_keep_a_guest_out(town, autojump_clock):
    (louis,), peer, mia = await town.game("Louis"), Peer(town), town.machine()
    for _ in range(100):
        await peer.connect(secure=False)
    await mia.join(town.invite, "Mia")
    await all_is_well(louis, mia)


async def test_mangled_handshakes_let_nobody_in(town, autojump_clock):
    players, peer, dice = await town.game("Louis", "Mia"), Peer(town), random.Random(4)
    hello = GREETING + Framer().frames(replace(peer.hello, token=b"not a token"))
    for _ in range(150):
        await peer.connect(secure=dice.random() < 0.8)
        await peer.send(mangled(hello, dice))
        await trio.sleep(0.05)
    assert len(players[0].player.world.siblings) == 2
    await all_is_well(*players)


@pytest.mark.parametrize(
    "said",
    [
        HostSaid(0, steps=(Step(3, 0, 0, 0, 0, False),)),
        GameJoined("id", "Test", 1, 1, HostSaid(0)),
        DayStarted(9, 420, False),
    ],
    ids=lambda said: type(said).__name__,
)
async def test_a_guest_leaves_a_host_who_talks_nonsense(town, autojump_clock, said):
    louis, mia = await town.game("Louis", "Mia")
    (guest,) = louis.household.network._hosting._guests.values()
    guest.link.send(said)
    assert "makes no sense" in (await mia.household.next(SentToTitle)).reason
