"""What makes time pass: the wall clock, or whoever asks for it."""

import trio

from actors.runtime.engine import Engine, Input
from messages.errands import Done, PassTime
from messages.kinds import HOST
from rules.calendar import BEATS_PER_S

BEAT_S = 1 / BEATS_PER_S
# A hitch up to this long is made up for. After a longer one the clock just carries on.
CATCH_UP_BEATS = 8


def _waits_in(inputs: list[Input]) -> list[PassTime]:
    return [message for _, message in inputs if isinstance(message, PassTime)]


async def run_in_real_time(engine: Engine) -> None:
    due = trio.current_time() + BEAT_S
    # Each wait, and how many commands a guest had sent when it began.
    waiting: list[tuple[PassTime, int]] = []
    while True:
        inputs = engine.inputs_nowait()
        if not inputs:
            with trio.move_on_at(due):
                inputs = await engine.inputs()
        if inputs:
            await engine.step(inputs)
            waiting += [
                (wait, engine.world.sent if engine.world else 0) for wait in _waits_in(inputs)
            ]
        beats = int((trio.current_time() - due) / BEAT_S + 1 + 1e-6)
        if beats > 0:
            due += beats * BEAT_S
            await _play(engine, min(beats, CATCH_UP_BEATS))
        for wait, sent in list(waiting):
            confirmed = not engine.world or engine.world.confirmed >= min(sent, engine.world.sent)
            if beats > 0 if wait.span_s else confirmed:
                waiting.remove((wait, sent))
                engine.answer(Done(wait.ticket))


async def _play(engine: Engine, beats: int) -> None:
    """Ticks until that much play time has passed, which a fast-forward fills with many ticks."""
    if not engine.world:
        return
    if engine.world.me != HOST:
        await engine.step([], beats)
        return
    goal = engine.world.clock.played_beats + beats
    while (clock := engine.world.clock).rate and clock.played_beats < goal:
        await engine.step([], (goal - clock.played_beats) * clock.rate)


async def run_in_fake_time(engine: Engine) -> None:
    """Time passes only on a PassTime, and stands still while a save is being written."""
    waiting: list[PassTime] = []
    served: list[PassTime] = []
    while True:
        inputs = await engine.inputs()
        waiting += _waits_in(inputs)
        await engine.step(inputs)
        if waiting and not engine.saves_under_way:
            if span_s := min(wait.span_s for wait in waiting):
                await engine.step([], span_s)
            served, waiting = served + waiting, []
        if not engine.saves_under_way:
            for wait in served:
                engine.answer(Done(wait.ticket))
            served.clear()
