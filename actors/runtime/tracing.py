"""`--trace`: every message as a structlog line."""

from collections.abc import Callable
from typing import Any, TextIO

import msgspec
import structlog

from messages.kinds import Message


def describe(message: Message) -> dict[str, Any]:
    """A message's fields as plain values, with only the size of any bytes."""
    fields = _abridge(msgspec.to_builtins(message, builtin_types=(bytes,)))
    del fields["type"]
    return fields


def _abridge(value: Any) -> Any:  # noqa: ANN401 - any plain value
    match value:
        case bytes():
            return f"<{len(value)} bytes>"
        case dict():
            return {key: _abridge(item) for key, item in value.items()}
        case list() | tuple():
            return [_abridge(item) for item in value]
        case _:
            return value


class Tracer:
    def __init__(self, stream: TextIO, *, readable: bool) -> None:
        renderer = (
            structlog.dev.ConsoleRenderer(colors=False, sort_keys=False, pad_event_to=16)
            if readable
            else structlog.processors.JSONRenderer()
        )
        self._log = structlog.wrap_logger(structlog.WriteLogger(stream), [renderer]).bind()
        self._count = 0
        # This step's messages by identity. Holding each one keeps its id from being reused.
        self._numbers: dict[int, tuple[int, Message]] = {}

    def write(
        self,
        stamp: Callable[[], tuple[int, int, float]],
        sender: str,
        message: Message,
        receivers: list[str],
        cause: Message | None,
    ) -> None:
        step, day, minute = stamp()
        self._count += 1
        self._numbers[id(message)] = self._count, message
        self._log.info(
            type(message).__name__,
            id=self._count,
            tick=step,
            day=day,
            minute=round(minute, 3),
            sender=sender,
            receivers=receivers,
            cause=cause and self._numbers[id(cause)][0],
            message=describe(message),
        )

    def end_step(self) -> None:
        self._numbers.clear()
