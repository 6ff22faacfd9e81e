"""The router beside pykka and thespian, on the same four patterns of messages.

Each figure is the best of several runs, taken in turn so that all see the same machine.
"""

import threading
import time

import pykka
import trio
from thespian.actors import Actor, ActorSystem

from actors.runtime.router import Desk, Router
from messages.kinds import Message

BURST = 50_000
ACTORS = 8
TICKS = 2_000
RUNS = 5


class Note(Message, frozen=True):
    n: int


class Reply(Message, frozen=True):
    n: int


class Counter:
    def __init__(self, desk):
        self.count = 0

    def receive(self, message):
        self.count += 1


class Answerer:
    def __init__(self, desk):
        self.post = desk.outbox.append

    def receive(self, message):
        self.post(Reply(message.n))


async def time_rounds(actors, build, batches):
    router = Router(Desk(str(n), Note) for n in range(actors))
    router.seat(build)
    replies = []
    router.tap("benchmark", Reply, replies.append)
    async with trio.open_nursery() as nursery:
        router.start(nursery)
        began = time.perf_counter()
        for batch in batches:
            await router.settle("benchmark", batch)
        took = time.perf_counter() - began
        nursery.cancel_scope.cancel()
    counted = sum(getattr(desk.actor, "count", 0) for desk in router.desks)
    assert counted + len(replies) == actors * sum(map(len, batches))
    return took


def rounds(actors, notes, answered):
    batches = [[note] for note in notes] if answered else [notes]
    return trio.run(time_rounds, actors, Answerer if answered else Counter, batches)


class PykkaActor(pykka.ThreadingActor):
    def __init__(self, last):
        super().__init__()
        self.last, self.count, self.done = last, 0, threading.Event()

    def on_receive(self, message):
        self.count += 1
        if self.count == self.last:
            self.done.set()
        return Reply(message.n) if self.last is None else None


def with_pykka(actors, notes, answered):
    refs = [PykkaActor.start(None if answered else len(notes)) for _ in range(actors)]
    finished = [ref.proxy().done.get() for ref in refs]
    began = time.perf_counter()
    if answered:
        for note in notes:
            pykka.get_all([ref.ask(note, block=False) for ref in refs])
    else:
        for note in notes:
            for ref in refs:
                ref.tell(note)
        for done in finished:
            done.wait()
    took = time.perf_counter() - began
    pykka.ActorRegistry.stop_all()
    return took


class ThespianCounter(Actor):
    count = 0

    def receiveMessage(self, message, sender):
        self.count += 1


class ThespianAnswerer(Actor):
    def receiveMessage(self, message, sender):
        if isinstance(message, Note):
            self.send(sender, Reply(message.n))


def with_thespian(actors, notes, answered):
    """simpleSystemBase is thespian's fastest: it calls actors in line, with no concurrency."""
    system = ActorSystem("simpleSystemBase", logDefs=False)
    addresses = [
        system.createActor(ThespianAnswerer if answered else ThespianCounter) for _ in range(actors)
    ]
    send = system.ask if answered else system.tell
    began = time.perf_counter()
    for note in notes:
        for address in addresses:
            send(address, note)
    took = time.perf_counter() - began
    system.shutdown()
    return took


PATTERNS = {
    "flood, one actor": (1, BURST, False),
    f"fan-out, {ACTORS} actors": (ACTORS, BURST // ACTORS, False),
    f"a tick to {ACTORS} actors and back": (ACTORS, TICKS, True),
    "one message there and back": (1, TICKS, True),
}
RUNTIMES = {"rounds": rounds, "pykka": with_pykka, "thespian": with_thespian}


def main():
    for pattern, (actors, count, answered) in PATTERNS.items():
        notes = [Note(n) for n in range(count)]
        runs = [
            {name: run(actors, notes, answered) for name, run in RUNTIMES.items()}
            for _ in range(RUNS)
        ]
        best = {name: min(run[name] for run in runs) for name in RUNTIMES}
        print(pattern)
        for name, took in best.items():
            figure = (
                f"{took / count * 1e6:8.1f} us"
                if answered
                else f"{actors * count / took / 1000:8.0f}k a second"
            )
            ratio = "" if name == "rounds" else f"   rounds is {took / best['rounds']:.2f}x"
            print(f"  {name:9}{figure}{ratio}")


if __name__ == "__main__":
    main()
