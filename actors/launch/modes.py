"""The ways a game runs: played, scripted, playing itself, or replayed."""

import sys
import tempfile
from contextlib import ExitStack, aclosing
from functools import partial
from pathlib import Path

import trio

from actors.console.console import Console, lines_of, print_reply
from actors.console.demo import demo_lines
from actors.console.player import CannotError, Player, PlayerMail
from actors.console.reports import Report, state_report
from actors.launch.options import Display, Options, StartError
from actors.network.network import Network, NetworkMail, Sockets
from actors.runtime.engine import Engine
from actors.runtime.pacing import run_in_fake_time, run_in_real_time
from actors.runtime.replay import ReplayError, run_replay
from actors.savekeeper import DataFolderError, SaveKeeper, SaveKeeperMail
from messages.errands import (
    Done,
    ListSaves,
    LoadNewest,
    LoadSave,
    NewGame,
    Quit,
    SavesListed,
)
from messages.kinds import HOST
from messages.room import Start
from messages.together import GameOpened, JoinGame, OpenGame, SentToTitle
from rules.saving import DEFAULT_SIBLING
from rules.script import SCRIPT


async def run_game(engine: Engine, options: Options) -> None:
    async with trio.open_nursery() as nursery:
        engine.start(nursery)
        if options.replay:
            await _replay(engine, options.replay, options)
        else:
            await _play(engine, options)
        nursery.cancel_scope.cancel()


async def _play(engine: Engine, options: Options) -> None:
    """Ends after a Quit, once the saves before it are written and every peer has been told."""
    with ExitStack() as folders:
        data_dir = options.data_dir
        if options.demo:
            data_dir = Path(folders.enter_context(tempfile.TemporaryDirectory()))
        try:
            keeper = SaveKeeper(
                engine.open_port("SaveKeeper", SaveKeeperMail),
                data_dir,
                profile=options.profile,
                seed=options.seed,
                photos=options.display is not Display.NONE,
            )
        except DataFolderError as error:
            raise StartError(str(error)) from None
        async with trio.open_nursery() as nursery:
            nursery.start_soon(run_in_fake_time if options.fake_time else run_in_real_time, engine)
            if options.console or options.demo or options.skips_the_title:
                port = engine.open_port("Console", PlayerMail)
                nursery.start_soon(
                    _script, engine, Player(port, fake_time=options.fake_time), options
                )
            async with trio.open_nursery() as edges:
                edges.start_soon(keeper.run)
                if not options.fake_time:
                    wires = Sockets(options.bind, options.port)
                    edges.start_soon(Network(engine.open_port("Network", NetworkMail), wires).run)
            nursery.cancel_scope.cancel()


async def _script(engine: Engine, player: Player, options: Options) -> None:
    try:
        await _skip_title(player, options)
    except CannotError as error:
        if options.console or options.netjoin is None:
            raise StartError(str(error)) from None
        engine.enter("Console", SentToTitle(str(error)))
    console = Console(player, draws=options.display is not Display.NONE)
    if options.demo:
        await _demo(console, options.display)
    elif options.console:
        # Not sys.stdin, whose lock a reader that is still waiting would hold at exit.
        stream = open(0, encoding="utf-8-sig", errors="replace", closefd=False)  # noqa: ASYNC230, SIM115
        async with aclosing(lines_of(stream)) as lines:
            try:
                await console.run(lines, print_reply)
            except BrokenPipeError:
                pass
            except OSError as error:
                raise StartError(f"The console cannot go on: {error.strerror}.") from None
    else:
        return
    engine.enter("Console", Quit())


async def _skip_title(player: Player, options: Options) -> None:
    if options.netjoin is not None:
        await player.ask(partial(JoinGame, where=options.netjoin.encode(errors="replace")), Done)
        return
    if options.slot is not None:
        await player.ask(partial(LoadSave, save_id=options.slot), Done)
    elif options.notitle or options.nethost:
        listed = await player.ask(partial(ListSaves, checked=False), SavesListed)
        fresh = partial(NewGame, name=SCRIPT.save_names[0], siblings=(DEFAULT_SIBLING,))
        await player.ask(LoadNewest if listed.polaroids else fresh, Done)
    if player.playing:
        await player.do(Start(HOST))
    if options.nethost:
        await player.ask(OpenGame, GameOpened)


async def _demo(console: Console, display: Display) -> None:
    def check(reply: Report) -> None:
        if not reply["ok"]:
            raise StartError(f"The demo could not go on: {reply['error']}")
        if len(reply) > 1:
            print_reply(reply)

    pictures = None
    if display is Display.OFFSCREEN:
        pictures = Path(tempfile.mkdtemp(prefix="grandmas-lawn-demo-"))
    async with aclosing(demo_lines(pictures)) as lines:
        await console.run(lines, check)
    if pictures:
        print(f"The demo day's pictures are in {pictures}", file=sys.stderr)


async def _replay(engine: Engine, path: Path, options: Options) -> None:
    """No SaveKeeper runs, so a replay cannot touch a save."""
    real_time = options.display is Display.WINDOW and not options.fake_time
    try:
        with path.open("rb") as file:
            await run_replay(engine, file, real_time=real_time)
    except OSError as error:
        raise StartError(f"Cannot read {path}: {error.strerror}.") from None
    except ReplayError as error:
        raise StartError(str(error)) from None
    print_reply({"ok": True, **state_report(engine.world, engine.digest())})
