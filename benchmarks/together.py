"""Traffic to a guest, a guest's clock, and the host's tick: `python -m benchmarks.together`.

Four whole games run with real TLS, over lines in memory with 150 ms of delay and 40 of jitter.
"""

import time
from functools import partial
from unittest.mock import patch

import numpy as np
import trio
from trio.testing import MockClock

from messages.ride import AskForRide, LeaveNow
from rules.calendar import BEATS_PER_S
from tests.together.town import Town, inline, together

SPAN_S = 40
TCP_IP_HEADER_BYTES = 52


async def watch(what, players, *busy):
    host, guest = players[0], players[-1]
    pipe, engine = guest.line.end.inward, host.household.engine
    sent, packets, step, ticks_ms, gaps = pipe.sent_bytes, pipe.sent_chunks, engine.step, [], []

    async def timed_step(*arguments):
        began = time.perf_counter()
        await step(*arguments)
        ticks_ms.append((time.perf_counter() - began) * 1000)

    async def compare_clocks():
        while True:
            await trio.sleep(0.013)
            gaps.append(abs(guest.player.world.clock.second - host.player.world.clock.second))

    with patch.object(engine, "step", timed_step), trio.move_on_after(SPAN_S):
        await together((compare_clocks,), *busy)
    sent, packets = pipe.sent_bytes - sent, pipe.sent_chunks - packets
    print(
        f"{what}: {sent / SPAN_S / 1000:.2f} kB/s "
        f"({(sent + packets * TCP_IP_HEADER_BYTES) / SPAN_S / 1000:.2f} with TCP/IP headers); "
        f"clocks at most {max(gaps) / BEATS_PER_S:.3f} s apart; host's tick "
        "{:.2f} ms, 99th percentile {:.2f}".format(*np.percentile(ticks_ms, (50, 99)))
    )


async def drive(hands, vehicle, place):
    await hands.use(vehicle)
    await hands.goto(vehicle)
    await hands.player.do(AskForRide(hands.me.number, place, vehicle))
    await hands.player.do(LeaveNow(hands.me.number))
    await hands.player.until_event("Arrived")


async def main():
    async with trio.open_nursery() as nursery:
        game = partial(Town(nursery).game, "Louis", "Mia", "Theo", "Zoe")
        players = await game(delay_s=0.15, jitter_s=0.04, parts={"purse": {"owned": ["van"]}})
        await trio.sleep(5)
        await watch("idle", players)
        await together(*((hands.mow, 3) for hands in players))
        await watch("four mowing one lawn", players, *((hands.mow, 100) for hands in players))

        await drive(players[2], "van", "parkers")
        await drive(players[3], "car", "higgins")
        places = len({hands.me.place for hands in players})
        await watch(f"four mowing in {places} places", players, *((h.mow, 100) for h in players))
        nursery.cancel_scope.cancel()


if __name__ == "__main__":
    with patch.object(trio.to_thread, "run_sync", inline):
        trio.run(main, clock=MockClock(autojump_threshold=0))
