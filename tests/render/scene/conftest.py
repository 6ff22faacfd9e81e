import pytest

from messages.settings import Settings
from tests.render.scene.easel import Easel


@pytest.fixture(scope="session")
def _easel(gl_window):
    return Easel()


@pytest.fixture
def easel(_easel):
    _easel.scene.follow(Settings())
    return _easel
