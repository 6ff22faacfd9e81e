"""Keyboard and mouse: pyglet's events in, presses and an intent out."""

from contextlib import suppress

from pyglet.event import EVENT_HANDLED
from pyglet.window import BaseWindow, key, mouse

from messages.settings import Settings
from render.player.presses import Input, Intent, Pointed, Press, Scrolled, Typed

_DEGREES_PER_PIXEL = 0.12
_KEY_TURN_DEG_S = 120
# Catching the mouse moves it, and that is not the player looking round.
_SETTLING_FRAMES = 2
_LONGEST_PASTE = 2000
# The left button, among the held keys. No key has this symbol.
_BUTTON = -1

_PRESSES = {
    key.E: Press.USE,
    key.Q: Press.PUT_DOWN,
    key.F: Press.SKIP,
    key.R: Press.RIDE,
    key.Y: Press.YES,
    key.N: Press.NO,
    key.TAB: Press.NEXT,
    key.ENTER: Press.PICK,
    key.NUM_ENTER: Press.PICK,
    key.ESCAPE: Press.BACK,
}
# These repeat while held.
_MOTIONS = {
    key.MOTION_UP: Press.UP,
    key.MOTION_DOWN: Press.DOWN,
    key.MOTION_LEFT: Press.LEFT,
    key.MOTION_RIGHT: Press.RIGHT,
    key.MOTION_BEGINNING_OF_LINE: Press.FIRST,
    key.MOTION_END_OF_LINE: Press.LAST,
    key.MOTION_PREVIOUS_PAGE: Press.PAGE_UP,
    key.MOTION_NEXT_PAGE: Press.PAGE_DOWN,
    key.MOTION_BACKSPACE: Press.BACKSPACE,
    key.MOTION_DELETE: Press.DELETE,
}


class Controls:
    def __init__(self, window: BaseWindow) -> None:
        self.visible = True
        self._window = window
        self._focused = True
        self._caught = False
        self._settling = 0
        self._inputs: list[Input] = []
        self._held: set[int] = set()
        # Pressed since the last frame: a tap between two slow frames still counts.
        self._tapped: set[int] = set()
        self._fresh_space = False
        self._moved_x = self._moved_y = 0.0
        window.push_handlers(self)

    def catch_mouse(self, wanted: bool) -> None:
        caught = wanted and self._focused
        if caught != self._caught:
            self._caught, self._settling = caught, _SETTLING_FRAMES
            self._window.set_exclusive_mouse(caught)

    def take_inputs(self) -> list[Input]:
        inputs, self._inputs = self._inputs, []
        return inputs

    def take_intent(self, settings: Settings, dt: float) -> Intent:
        down = self._held | self._tapped

        def held(*symbols: int) -> bool:
            return not down.isdisjoint(symbols)

        degrees = 0 if self._settling else _DEGREES_PER_PIXEL * settings.mouse_look_speed
        key_turn = (held(key.RIGHT) - held(key.LEFT)) * _KEY_TURN_DEG_S * dt
        intent = Intent(
            forward=held(key.W, key.UP) - held(key.S, key.DOWN),
            right=held(key.D) - held(key.A),
            turn=self._moved_x * degrees + key_turn,
            tilt=self._moved_y * degrees * (-1 if settings.invert_y else 1),
            sprinting=held(key.LSHIFT, key.RSHIFT),
            working=held(key.SPACE, _BUTTON),
            highlight=held(key.TAB),
            watch=held(key.T),
        )
        self._tapped.clear()
        self._moved_x = self._moved_y = 0.0
        self._settling = max(0, self._settling - 1)
        return intent

    def on_key_press(self, symbol: int, modifiers: int) -> bool | None:
        self._fresh_space = symbol == key.SPACE
        if symbol == key.A and modifiers & key.MOD_ACCEL:
            self._inputs.append(Press.SELECT_ALL)
        elif symbol == key.V and modifiers & key.MOD_ACCEL and not self._caught:
            self._paste()
        elif symbol in _PRESSES:
            self._inputs.append(_PRESSES[symbol])
        self._hold(symbol)
        # Or pyglet closes the window on Esc.
        return EVENT_HANDLED

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        # With Shift down, X11 lets go of Tab under another symbol.
        renamed = symbol not in self._held and modifiers & key.MOD_SHIFT
        self._held.discard(key.TAB if renamed else symbol)

    def on_text(self, text: str) -> None:
        if text == " " and self._fresh_space:
            self._inputs.append(Press.SPACE)
        elif text not in "\r\n\t":
            self._inputs.append(Typed(text))
        self._fresh_space = False

    def on_text_motion(self, motion: int) -> None:
        if motion in _MOTIONS:
            self._inputs.append(_MOTIONS[motion])

    on_text_motion_select = on_text_motion

    def on_mouse_motion(self, x: float, y: float, dx: float, dy: float) -> None:
        if self._caught:
            self._moved_x += dx
            self._moved_y += dy
        else:
            self._inputs.append(Pointed(x, self._window.height - y))

    def on_mouse_drag(self, x: float, y: float, dx: float, dy: float, *_: int) -> None:
        self.on_mouse_motion(x, y, dx, dy)

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        if button == mouse.LEFT and self._caught:
            self._hold(_BUTTON)
        elif button == mouse.LEFT:
            self._inputs.append(Pointed(x, self._window.height - y, clicked=True))

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        if button == mouse.LEFT:
            self._held.discard(_BUTTON)

    def on_mouse_scroll(self, x: float, y: float, across: float, up: float) -> None:
        self._inputs.append(Scrolled(-up))

    def on_activate(self) -> None:
        self._focused = True

    def on_deactivate(self) -> None:
        self._focused = False
        self._held.clear()

    def on_show(self) -> None:
        self.visible = True

    def on_hide(self) -> None:
        self.visible = False

    def on_close(self) -> bool | None:
        self._inputs.append(Press.CLOSE_WINDOW)
        return EVENT_HANDLED

    def _paste(self) -> None:
        """As one line, without whatever could not have been typed."""
        with suppress(UnicodeDecodeError):
            line = " ".join(self._window.get_clipboard_text()[:_LONGEST_PASTE].split())
            if text := "".join(filter(str.isprintable, line)):
                self._inputs.append(Typed(text))

    def _hold(self, symbol: int) -> None:
        self._held.add(symbol)
        self._tapped.add(symbol)
