import pytest

from tests.render.rig import Rig


@pytest.fixture
async def rig(gl_window, household, louis):
    rig = Rig()
    rig.see(household.world)
    return rig
