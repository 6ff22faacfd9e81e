"""One offscreen OpenGL context for every test that draws: pyglet allows a process only one."""

import pyglet
import pytest

pyglet.options.headless = True
pyglet.options.debug_gl = False
pyglet.options.shadow_window = False


@pytest.fixture(scope="session")
def gl_window():
    """1280x720, with a depth buffer, and current."""
    config = pyglet.gl.Config(
        red_size=8, green_size=8, blue_size=8, alpha_size=8, depth_size=24, double_buffer=True
    )
    window = pyglet.window.Window(1280, 720, config=config)
    window.switch_to()
    yield window
    window.close()
