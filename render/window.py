"""Opens the window. pyglet reads its options as OpenGL is imported, so this comes first."""

from typing import TYPE_CHECKING

import pyglet

if TYPE_CHECKING:
    from pyglet.window import BaseWindow

TITLE = "Grandma's Lawn"
SIZE = (1280, 720)
_NO_OPENGL = "The game needs OpenGL 3.3, which this machine's graphics driver does not offer."


class NoScreenError(Exception):
    """There is nothing to draw on. The text is one sentence for the player."""


def open_window(*, offscreen: bool) -> BaseWindow:
    pyglet.options.debug_gl = False
    pyglet.options.shadow_window = False
    pyglet.options.headless = offscreen
    # The window grows with the display's scale, and the mouse is in framebuffer pixels everywhere.
    pyglet.options.dpi_scaling = "scaled"
    try:
        from pyglet import gl
        from pyglet.display.base import Display
        from pyglet.window import Window

        display: Display = pyglet.display.get_display()
    except ImportError as error:
        cause = str(error).rstrip(".")
        raise NoScreenError(
            f"A graphics library that the game needs is missing: {cause}."
        ) from error
    except Exception as error:  # Each platform has a class of its own for this.
        raise NoScreenError("There is no display to open the game's window on.") from error

    colour = {
        "red_size": 8,
        "green_size": 8,
        "blue_size": 8,
        "alpha_size": 8 if offscreen else None,
    }
    config = gl.Config(
        major_version=3, minor_version=3, depth_size=24, double_buffer=True, **colour
    )
    try:
        window = Window(*SIZE, caption=TITLE, resizable=True, display=display, config=config)
    except Exception as error:  # Likewise, from no matching config to a shader that will not build.
        raise NoScreenError(_NO_OPENGL) from error
    if not window.context.get_info().have_version(3, 3):
        window.close()
        raise NoScreenError(_NO_OPENGL)
    return window
