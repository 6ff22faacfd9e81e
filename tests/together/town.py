"""Several machines, each a whole game, joined by wires in memory that delay, stall and break.

They run in real time as far as they can tell, on a mock clock that jumps whenever all are waiting.
"""

import errno
import math
import random
from collections import deque

import pytest
import trio

from actors.runtime.pacing import run_in_real_time
from net.invites import DEFAULT_PORT, Address
from tests.household import Household

BUFFER_BYTES = 64 * 1024


class Pipe:
    """One direction of a connection. Like TCP it keeps order, and holds only so much."""

    def __init__(self, line):
        self.line = line
        self.chunks = deque()
        self.closed = self.deaf = False
        self.sent_bytes = self.sent_chunks = 0
        self._changed = trio.Event()

    def wake(self):
        self._changed.set()
        self._changed = trio.Event()

    async def put(self, data):
        await trio.lowlevel.checkpoint()
        while sum(len(chunk) for _, chunk in self.chunks) > BUFFER_BYTES and not self.deaf:
            await self._changed.wait()
        if self.deaf:
            raise trio.BrokenResourceError
        self.sent_bytes += len(data)
        self.sent_chunks += 1
        self.chunks.append((trio.current_time() + self.line.latency_s(), bytes(data)))
        self.wake()

    async def get(self):
        await trio.lowlevel.checkpoint()
        while True:
            due = max(self.chunks[0][0] if self.chunks else 0, self.line.stalled_until)
            if due <= trio.current_time():
                if self.chunks:
                    self.wake()
                    return self.chunks.popleft()[1]
                if self.closed:
                    return b""
                due = math.inf
            with trio.move_on_at(due):
                await self._changed.wait()


class End(trio.abc.Stream):
    def __init__(self, inward, outward):
        self.inward, self.outward = inward, outward

    async def send_all(self, data):
        await self.outward.put(data)

    async def wait_send_all_might_not_block(self):
        await trio.lowlevel.checkpoint()

    async def receive_some(self, max_bytes=None):
        return await self.inward.get()

    async def aclose(self):
        self.outward.closed = self.inward.deaf = True
        self.outward.wake()
        self.inward.wake()
        await trio.lowlevel.checkpoint()


class Door(trio.abc.Listener):
    def __init__(self, close):
        self.knock, self._knocks = trio.open_memory_channel(math.inf)
        self._close = close

    async def accept(self):
        return await self._knocks.receive()

    async def aclose(self):
        self._close()


class Line:
    """One machine's way onto the network."""

    public = False

    def __init__(self, town, name, delay_s=0.0, jitter_s=0.0):
        self.address = Address(name, DEFAULT_PORT)
        self.delay_s, self.jitter_s = delay_s, jitter_s
        self.stalled_until = 0.0
        self.end = None
        self._town, self._dice = town, random.Random(name)

    def latency_s(self):
        return self.delay_s + self._dice.uniform(0, self.jitter_s)

    def stall(self, seconds):
        self.stalled_until = trio.current_time() + seconds

    async def cut(self):
        await self.end.aclose()
        self.end.inward.closed = True
        self.end.inward.chunks.clear()

    async def listen(self):
        doors = self._town.doors
        doors[self.address] = Door(lambda: doors.pop(self.address))
        return [doors[self.address]], self.address

    async def connect(self, address):
        if address not in self._town.doors:
            raise ConnectionRefusedError(errno.ECONNREFUSED, "Connection refused")
        up, down = Pipe(self), Pipe(self)
        self._town.doors[address].knock.send_nowait(End(up, down))
        self.end = End(down, up)
        return self.end


class Town:
    def __init__(self, nursery):
        self.doors = {}
        self.machines = []
        self._nursery = nursery

    def machine(self, name=None, *, disk=None, seed=1, **delays):
        """The hands of whoever plays there, with its `line` and its `household`."""
        line = Line(self, name or f"pc{len(self.machines)}", **delays)
        household = Household(
            self._nursery, seed=seed, pace=run_in_real_time, disk=disk, wires=line
        )
        hands = household.host
        hands.line, hands.household = line, household
        self.machines.append(hands)
        return hands

    async def game(self, host, *guests, parts=None, **delays):
        """A new game, open, with these guests in it."""
        players = [self.machine(), *(self.machine(**delays) for _ in guests)]
        await players[0].new("Test", host)
        if parts:
            await players[0].household.edit(**parts)
        self.invite = (await players[0].open())["invite"]
        for hands, name in zip(players[1:], guests, strict=True):
            await hands.join(self.invite, name)
        await trio.sleep(1)
        return players


async def agreed(*players):
    """What each machine says of the money, the day and its own lawn, checked against the host."""
    await trio.sleep(1.5)
    host = players[0].player.world
    for hands in players[1:]:
        world, place = hands.player.world, hands.me.place
        assert (world.work, world.purse, world.clock.day) == (host.work, host.purse, host.clock.day)
        assert (world.hazards, world.household) == (host.hazards, host.household)
        assert (world.phone, world.can_litres) == (host.phone, host.can_litres)
        assert world.affairs == host.affairs
        assert world.clock.minute == pytest.approx(host.clock.minute, abs=0.05)
        assert world.lawns.get(place) == host.lawns.get(place)
        assert (world.tools, world.vehicles) == (host.tools, host.vehicles)
        for theirs, truth in zip(world.siblings, host.siblings, strict=True):
            assert (theirs.place, theirs.posture) == (truth.place, truth.posture)
            assert theirs.pose.point == pytest.approx(truth.pose.point, abs=0.01)


async def together(*tasks):
    async with trio.open_nursery() as nursery:
        for task, *arguments in tasks:
            nursery.start_soon(task, *arguments)


async def inline(function, *arguments, **_):
    """Stands in for a worker thread, past which the mock clock would jump."""
    await trio.lowlevel.checkpoint()
    return function(*arguments)
