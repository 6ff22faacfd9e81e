import pytest

from tests.render.screens.player import AtTheWindow


@pytest.fixture
async def window(gl_window, household, nursery):
    return AtTheWindow(household, nursery)
