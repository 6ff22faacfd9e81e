"""Who hears what, and on which thread.

An actor hears exactly the messages in its Mail union. Renderer runs on the main thread, as macOS
needs, and everything else under a second trio loop, so that a slow frame never stalls the game.
"""

import signal
import sys
from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from functools import partial

import trio

from actors.core.business.phone import Phone, PhoneMail
from actors.core.business.purse import Purse, PurseMail
from actors.core.business.work import Work, WorkMail
from actors.core.day.clock import Clock, ClockMail
from actors.core.day.sky import Sky, SkyMail
from actors.core.garden.hazards import Hazards, HazardsMail
from actors.core.garden.lawns import Lawns, LawnsMail
from actors.core.garden.shed import Shed, ShedMail
from actors.core.home.chores import Chores, ChoresMail
from actors.core.home.house import House, HouseMail
from actors.core.home.portrait import Portrait, PortraitMail
from actors.core.siblings.replica import Replica, ReplicaMail
from actors.core.siblings.ride import Ride, RideMail
from actors.core.siblings.room import Room, RoomMail
from actors.core.siblings.session.actor import Session, SessionMail
from actors.core.town.town import Town, TownMail
from actors.launch.journal import Journal
from actors.launch.modes import run_game
from actors.launch.options import Display, Options, StartError
from actors.runtime.engine import Engine, Role
from messages.errands import Quit

CORE = {
    "Clock": Role(ClockMail, Clock),
    "Sky": Role(SkyMail, Sky, at_guest=Sky),
    "Room": Role(RoomMail, Room),
    "Session": Role(SessionMail, Session),
    "Ride": Role(RideMail, Ride),
    "Portrait": Role(PortraitMail, Portrait),
    "House": Role(HouseMail, House),
    "Chores": Role(ChoresMail, Chores),
    "Lawns": Role(LawnsMail, Lawns),
    "Shed": Role(ShedMail, Shed),
    "Hazards": Role(HazardsMail, Hazards),
    "Work": Role(WorkMail, Work),
    "Purse": Role(PurseMail, Purse),
    "Phone": Role(PhoneMail, Phone),
    "Town": Role(TownMail, Town),
    "Replica": Role(ReplicaMail, at_guest=Replica),
}

# Python's default of 5 ms would let a frame keep a tick waiting, and a tick a frame.
_SWITCH_INTERVAL_S = 0.0005


def play(options: Options) -> None:
    """Runs the game to its end. Raises StartError with a sentence for the player."""
    sys.setswitchinterval(_SWITCH_INTERVAL_S)
    with ExitStack() as files:
        journal = Journal(options, files)
        engine = Engine(CORE, journal.tracer, journal.record)
        try:
            trio.run(_main_thread, engine, options)
        # Not except*: a refusal and a fault at once must end in one sentence, the fault's.
        except Exception as error:
            refusals, faults = ExceptionGroup("", [error]).split(StartError)
            if refusals and not faults:
                raise StartError.first_in(refusals) from None
            report = journal.write_crash_report(error, engine.router.ring)
            raise StartError(
                f"Something went wrong, and the game had to stop. Your saves are safe. "
                f"There is a report in {report}"
            ) from None


async def _main_thread(engine: Engine, options: Options) -> None:
    game: Callable[[], Awaitable[None]] = partial(run_game, engine, options)
    async with trio.open_nursery() as nursery:
        await nursery.start(_quit_on_signal, engine)
        if options.display is not Display.NONE:
            nursery.start_soon(_open_renderer(engine, options))
            game = partial(_on_second_thread, game, partial(engine.enter, "Renderer", Quit()))
        await game()
        nursery.cancel_scope.cancel()


def _open_renderer(engine: Engine, options: Options) -> Callable[[], Awaitable[None]]:
    # Imported here so that --display none loads no OpenGL and no sound at all.
    from actors.renderer import NoScreenError, Renderer, RendererMail

    try:
        return Renderer(
            engine.open_port("Renderer", RendererMail),
            offscreen=options.display is Display.OFFSCREEN,
            watching=bool(options.replay or options.demo),
            fake_time=options.fake_time,
        ).run
    except NoScreenError as error:
        raise StartError(str(error)) from None


async def _on_second_thread(game: Callable[[], Awaitable[None]], stop: Callable[[], None]) -> None:
    async def stop_when_cancelled() -> None:
        try:
            await trio.sleep_forever()
        finally:
            stop()

    async with trio.open_nursery() as nursery:
        nursery.start_soon(stop_when_cancelled)
        await trio.to_thread.run_sync(trio.run, game, thread_name="core")
        nursery.cancel_scope.cancel()


async def _quit_on_signal(engine: Engine, task_status: trio.TaskStatus[None]) -> None:
    with trio.open_signal_receiver(signal.SIGINT, signal.SIGTERM) as signals:
        task_status.started()
        async for _ in signals:
            engine.enter("Signal", Quit())
