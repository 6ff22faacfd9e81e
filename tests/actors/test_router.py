from typing import ClassVar

import pytest
import trio

from actors.runtime.router import Desk, MessageLoopError, Router
from messages.kinds import Message


class Ping(Message, frozen=True):
    by: str = ""


class Pong(Message, frozen=True):
    by: str = ""


class Census(Message, frozen=True):
    waits_for_quiet: ClassVar[bool] = True


class Echo:
    def __init__(self, desk, answers):
        self.desk, self.answers = desk, answers

    def receive(self, message):
        self.desk.outbox += self.answers(self.desk.name, message)


def routed(nursery, mail, answers, trace=None):
    router = Router((Desk(name, kinds) for name, kinds in mail.items()), trace)
    router.seat(lambda desk: Echo(desk, answers))
    router.start(nursery)
    return router


async def test_outboxes_merge_in_registration_order_however_trio_schedules(nursery):
    router = routed(nursery, dict.fromkeys("abcdef", Ping), lambda name, _: [Pong(name)])
    for _ in range(50):
        await router.settle("test", [Ping()])
        assert "".join(pong.by for pong in list(router.ring)[-6:]) == "abcdef"


async def test_a_message_that_waits_for_quiet_comes_after_all_the_rest(nursery):
    def answers(name, message):
        return {
            Ping: [Census(), Pong("first")],
            Pong: [Pong("second")] * (message == Pong("first")),
        }.get(type(message), [])

    router = routed(nursery, {"a": Ping | Pong | Census}, answers)
    await router.settle("test", [Ping()])
    assert list(router.ring) == [Ping(), Pong("first"), Pong("second"), Census()]


async def test_an_endless_exchange_is_named(nursery):
    router = routed(nursery, {"a": Ping, "b": Pong}, lambda n, _: [Pong() if n == "a" else Ping()])
    with pytest.raises(MessageLoopError, match=r"16 rounds: .*Pong, Ping; unread: Ping for a"):
        await router.settle("test", [Ping()])


async def test_the_trace_has_sender_receivers_and_cause(nursery):
    lines = []
    router = routed(
        nursery,
        {"a": Ping, "b": Pong},
        lambda name, ping: [Pong(ping.by)] * (name == "a"),
        lambda *line: lines.append(line),
    )
    await router.settle("test", [Ping("x"), Ping("y")])
    assert lines[2:] == [("a", Pong(by), ["b"], Ping(by)) for by in "xy"]


async def test_an_actor_that_raises_stops_the_rounds_and_is_named():
    with pytest.RaisesGroup(pytest.RaisesExc(ZeroDivisionError, match="a was reading Ping")):
        async with trio.open_nursery() as nursery:
            await routed(nursery, {"a": Ping}, lambda *_: 1 / 0).settle("test", [Ping()])
