"""The Console actor: one command a line in, one line of JSON out."""

import inspect
import json
import shlex
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from io import StringIO
from typing import TextIO

import trio

from actors.console.player import CannotError, Player
from actors.console.reports import Report
from actors.console.verbs import ONLOOKERS, VERBS, Verbs, usage

LONGEST_LINE = 4096


def split(line: str) -> list[str]:
    """As a shell would. shlex alone takes a # inside a word for the start of a comment."""
    stream = StringIO(line)
    lexer = shlex.shlex(stream, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    words: list[str] = []
    try:
        while not line[stream.tell() :].lstrip().startswith("#"):
            if (word := lexer.get_token()) is None:
                break
            words.append(word)
    except ValueError as error:
        raise CannotError(f"That line cannot be split into words: {str(error).lower()}.") from None
    return words


async def lines_of(stream: TextIO) -> AsyncGenerator[str]:
    """Of a line that is too long, only enough is kept to tell that it is."""

    def read() -> str:
        line = rest = stream.readline(LONGEST_LINE + 1)
        while rest and not rest.endswith("\n"):
            rest = stream.readline(LONGEST_LINE)
        return line

    while line := await trio.to_thread.run_sync(read, abandon_on_cancel=True):
        yield line.removesuffix("\n")


def print_reply(reply: Report) -> None:
    print(json.dumps(reply), flush=True)


class Console:
    def __init__(self, player: Player, *, draws: bool) -> None:
        self._player = player
        self._verbs = Verbs(player, draws=draws)
        self._quitting = False

    async def run(self, lines: AsyncIterator[str], reply: Callable[[Report], None]) -> None:
        """Returns on `quit`, or at the end of the lines."""
        async for line in lines:
            if answer := await self.answer(line):
                reply(answer)
            if self._quitting:
                return

    async def answer(self, line: str) -> Report | None:
        try:
            if len(line) > LONGEST_LINE:
                raise CannotError(f"A line can have at most {LONGEST_LINE} characters.")
            words = split(line)
            return {"ok": True, **await self._obey(*words)} if words else None
        except CannotError as error:
            return {"ok": False, "error": str(error)}

    async def _obey(self, typed: str, *words: str) -> Report:
        name = typed.lower()
        if name not in VERBS:
            raise CannotError(f"There is no verb {typed!r}: help lists them.")
        try:
            inspect.signature(VERBS[name]).bind(self._verbs, *words)
        except TypeError:
            raise CannotError(f"Wrong number of words: the usage is {usage(name)}.") from None
        await self._player.settle()
        events_before = self._player.diary.count
        report = await VERBS[name](self._verbs, *words)
        if name not in ONLOOKERS:
            self._player.diary.turn_page(events_before)
        self._quitting = name == "quit"
        return report or {}
