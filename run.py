"""Grandma's Lawn: a first-person lawn-mowing game."""

import argparse
import ipaddress
import sys
from dataclasses import replace
from pathlib import Path
from typing import NoReturn

from actors.launch.options import Display, Options, StartError

_LARGEST_SEED = 2**63 - 1


class _Flags(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (--help lists the flags).\n")


def _seed(text: str) -> int:
    if not (text.strip().isdecimal() and int(text) <= _LARGEST_SEED):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 0 to 2^63-1")
    return int(text)


def _port(text: str) -> int:
    if not (text.strip().isdecimal() and int(text) < 2**16):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 0 to 65535")
    return int(text)


def _own_address(text: str) -> str:
    bare = text.strip().strip("[]").lower()
    try:
        return str(ipaddress.ip_address("127.0.0.1" if bare == "localhost" else bare))
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not an IP address") from None


def _path(text: str) -> Path:
    return Path(text).expanduser()


def read_flags(arguments: list[str] | None = None) -> Options:
    flags = _Flags(prog="grandmas-lawn", description=__doc__, allow_abbrev=False)
    add = flags.add_argument
    displays = [display.value for display in Display]
    add("--display", type=str.lower, choices=displays, default="window", help="where to draw")
    add("--fake-time", action="store_true", help="time passes only while a command runs")
    add("--data-dir", type=_path, metavar="DIR", help="where saves and settings go")
    add("--seed", type=_seed, metavar="N", help="the seed of new games")
    add("--bind", type=_own_address, metavar="ADDRESS", help="where an opened game listens")
    add("--port", type=_port, metavar="N", help="the port it listens on; 0 takes a free one")
    add("--trace", metavar="FILE", help="every message as JSON lines; - for readable stderr")
    add("--record", type=_path, metavar="FILE", help="write a replay")
    add("-profile", "--profile", metavar="NAME", help="keep saves apart, in saves-NAME")
    add("-slot", "--slot", metavar="ID", help="play that save, skipping the title")
    add("-notitle", "--notitle", action="store_true", help="play the newest save, or a new game")
    add("-nethost", "--nethost", action="store_true", help="as -notitle, and open it to siblings")
    add("-netjoin", "--netjoin", metavar="ADDRESS", help="join the game at that address or invite")
    add = flags.add_mutually_exclusive_group().add_argument
    add("--console", action="store_true", help="read commands on standard input")
    add("--replay", type=_path, metavar="FILE", help="play a replay")
    add("--demo", action="store_true", help="the game plays one day by itself")
    given = vars(flags.parse_args(arguments))
    given["display"] = Display(given["display"])
    options = Options(**given)

    if not (options.console or options.replay or options.demo):
        if options.display is not Display.WINDOW:
            flags.error(f"--display {options.display} needs --console, --replay or --demo")
        if options.fake_time:
            flags.error("--fake-time needs --console, --replay or --demo")
    if options.netjoin is not None and (options.nethost or options.slot or options.notitle):
        flags.error("-netjoin cannot be used with -nethost, -slot or -notitle")
    together = options.nethost or options.netjoin is not None
    if together and (options.fake_time or options.demo or options.replay):
        flags.error("-nethost and -netjoin cannot be used with --fake-time, --demo or --replay")
    if options.replay and options.record:
        flags.error("--replay and --record cannot be used together")
    if options.demo and options.display is not Display.WINDOW:
        return replace(options, fake_time=True)
    return options


def main() -> int:
    try:
        options = read_flags()
        # After the flags, so that a mistake in them is answered at once.
        from actors.wiring import play

        play(options)
    except StartError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        pass
    return 0


if __name__ == "__main__":
    sys.exit(main())
