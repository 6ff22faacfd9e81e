"""Replays: every step's inputs, as a sequence of CBOR items.

A game's first input is the whole save it starts from, so a replay needs nothing else.
"""

from collections.abc import Iterator
from typing import Annotated, BinaryIO

import cbor2
import msgspec
import trio
from msgspec import Meta, Struct

from actors.runtime.engine import Engine, Input
from messages.clock import Pause, Resume
from messages.errands import Quit
from messages.kinds import Errand
from messages.room import Connect, Disconnect, HandOver, Start
from messages.saves import GameLoaded, LeaveGame, Saved, SaveFailed
from messages.together import GameJoined, GuestCommand, HostClockRead, HostSaid

# Goes up whenever a change to the rules would make an older replay play out differently.
VERSION = 1
_MAGIC = "grandmas-lawn replay"
_END = "end"
_DEEPEST = 16

Recorded = (
    GuestCommand
    | Pause
    | Resume
    | Start
    | HandOver
    | Connect
    | Disconnect
    | GameLoaded
    | LeaveGame
    | Saved
    | SaveFailed
    | GameJoined
    | HostSaid
    | HostClockRead
)


class ReplayError(Exception):
    """A sentence that says why a file cannot be replayed."""


class Step(Struct, array_like=True, omit_defaults=True):
    number: int
    span_s: Annotated[int, Meta(ge=0)]
    inputs: tuple[tuple[str, Recorded], ...] = ()


class Recorder:
    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._finished = False
        cbor2.dump([_MAGIC, VERSION], file)

    def write(self, number: int, inputs: list[Input], span_s: int) -> None:
        kept = [entry for entry in inputs if not isinstance(entry.message, Errand)]
        if kept or span_s:
            plain = msgspec.to_builtins(kept, builtin_types=(bytes,))
            self._file.write(cbor2.dumps([number, span_s, plain]))

    def finish(self) -> None:
        if not self._finished:
            self._finished = True
            cbor2.dump(_END, self._file)


def read_steps(file: BinaryIO) -> Iterator[Step]:
    decoder = cbor2.CBORDecoder(file, max_depth=_DEEPEST, allow_indefinite=False)
    try:
        header = decoder.decode()
    except cbor2.CBORDecodeError:
        header = None
    match header:
        case [magic, version] if magic == _MAGIC:
            if version != VERSION:
                raise ReplayError("That replay was made by another version of the game.")
        case _:
            raise ReplayError("That file is not a replay.")
    try:
        while (item := decoder.decode()) != _END:
            yield msgspec.convert(item, Step, builtin_types=(bytes,))
    except cbor2.CBORDecodeEOF:
        raise ReplayError("That replay is cut off before its end.") from None
    except (cbor2.CBORDecodeError, msgspec.ValidationError) as error:
        raise ReplayError(f"That replay is damaged: {error}.") from None


async def run_replay(engine: Engine, file: BinaryIO, *, real_time: bool) -> None:
    """Plays the steps again. What edges send meanwhile is heard only if it changes nothing."""
    due = trio.current_time()
    for step in read_steps(file):
        before = engine.world
        errands = [entry for entry in engine.inputs_nowait() if isinstance(entry.message, Errand)]
        if any(isinstance(entry.message, Quit) for entry in errands):
            return
        engine.steps = step.number - 1
        await engine.step([*errands, *(Input(*entry) for entry in step.inputs)], step.span_s)
        if real_time and before and engine.world and step.span_s:
            due += engine.world.clock.played_s - before.clock.played_s
            await trio.sleep_until(due)
