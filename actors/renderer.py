"""The Renderer actor."""

import trio

from actors.runtime.port import Letter, Port, new_ticket
from messages.errands import Declined, Done, TakeScreenshot
from messages.kinds import Message
from messages.together import JoinGame, OpenGame
from messages.world import World
from render.easing import AT_ONCE
from render.mail import Heard
from render.window import NoScreenError, open_window

__all__ = ["NoScreenError", "Renderer", "RendererMail"]

RendererMail = Heard | TakeScreenshot

# A longer frame plays as slow motion instead of as a jump.
_LONGEST_STEP_S = 0.1
# Where nothing waits for the display, frames are still no shorter than these.
_PLAY_FRAME_S = 1 / 240
_MENU_FRAME_S = 1 / 60
_HIDDEN_FRAME_S = 1 / 20
_SCREENSHOT_PATIENCE_S = 3.0


class Renderer:
    """Shows the game, sounds it, and sends what the player does. It runs on the main thread."""

    def __init__(
        self, port: Port[RendererMail], *, offscreen: bool, watching: bool, fake_time: bool
    ) -> None:
        self._port = port
        self._offscreen = offscreen
        self._fake_time = fake_time
        self._aged_to: World | None = None
        self._window = open_window(offscreen=offscreen)
        # These import OpenGL, which only the window knows how to set up.
        from render.front import Front
        from render.scene.scene import Scene
        from render.sound.soundscape import Soundscape

        self._sound = None if offscreen else Soundscape()
        copy = self._window.set_clipboard_text
        self._front = Front(
            self._send, new_ticket, Scene(), self._sound, copy=copy, watching=watching
        )

    async def run(self) -> None:
        try:
            await (self._draw_on_request() if self._offscreen else self._draw_frames())
        finally:
            if self._sound:
                self._sound.close()
            self._window.close()

    async def _draw_on_request(self) -> None:
        """With nobody looking, time is the game's own and nothing needs easing."""
        self._front.see(None)
        while True:
            letter = await self._port.receive()
            if isinstance(letter.message, TakeScreenshot):
                # A player would see an album's photos arrive, so its screenshot waits for them.
                with trio.move_on_after(_SCREENSHOT_PATIENCE_S):
                    while self._front.menus.await_answers:
                        self._catch_up(await self._port.receive())
            self._catch_up(letter)

    def _catch_up(self, letter: Letter[RendererMail]) -> None:
        self._front.see(letter.world)
        self._age_to(letter.world)
        self._read(letter)

    async def _draw_frames(self) -> None:
        import pyglet

        from render.player.controls import Controls

        front, window, controls = self._front, self._window, Controls(self._window)
        pyglet.app.platform_event_loop.start()
        began = trio.current_time()
        while True:
            before, began = began, trio.current_time()
            dt = min(began - before, _LONGEST_STEP_S)
            pyglet.clock.tick()
            pyglet.app.platform_event_loop.step(0)
            window.dispatch_events()
            front.pass_time(dt)
            for letter in self._port.drain():
                if self._fake_time:
                    self._age_to(letter.world)
                self._read(letter)
            front.see(self._port.world)
            for happened in controls.take_inputs():
                front.handle(happened)
            controls.catch_mouse(front.wants_the_mouse)
            front.steer(controls.take_intent(front.settings, dt), dt)
            front.glide(dt, clock_runs=not self._fake_time)
            front.sound()
            if controls.visible:
                front.draw(*self._size(), dt)
                window.flip()
            frame_s = _MENU_FRAME_S if front.menus.screens else _PLAY_FRAME_S
            await trio.sleep_until(began + (frame_s if controls.visible else _HIDDEN_FRAME_S))

    def _send(self, message: Message) -> None:
        # No Network runs in fake time, and a menu would wait for its answer for ever.
        if self._fake_time and isinstance(message, OpenGame | JoinGame):
            self._front.menus.hear(Declined(message.ticket, "Fake time is solo only."))
        else:
            self._port.send(message)

    def _age_to(self, world: World | None) -> None:
        """Where the game outruns the frames, cards and subtitles run down in its time."""
        self._front.pass_time(_played_s_between(self._aged_to, world))
        self._aged_to = world

    def _read(self, letter: Letter[RendererMail]) -> None:
        if isinstance(letter.message, TakeScreenshot):
            self._front.see(letter.world if self._offscreen else self._port.world)
            self._take_screenshot(letter.message)
        else:
            self._front.hear(letter.message, letter.world, letter.step)

    def _take_screenshot(self, request: TakeScreenshot) -> None:
        from render.paper.quads import read_screen

        # In fake time the last frame can be hours behind the game.
        dt = AT_ONCE if self._offscreen or self._fake_time else 0.0
        if dt:
            self._front.glide(dt, clock_runs=False)
        self._front.draw(*self._size(), dt)
        try:
            read_screen(*self._size()).save(request.path, "PNG", compress_level=3)
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or error
            self._port.send(Declined(request.ticket, f"Cannot write {request.path}: {cause}."))
        else:
            self._port.send(Done(request.ticket))

    def _size(self) -> tuple[int, int]:
        width, height = self._window.get_framebuffer_size()
        return max(1, width), max(1, height)


def _played_s_between(before: World | None, after: World | None) -> float:
    if before is None or after is None or before.save_id != after.save_id:
        return 0.0
    return max(0.0, after.clock.played_s - before.clock.played_s)
