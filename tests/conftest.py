import pytest
from hypothesis import settings

from tests.household import Household

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
async def household(nursery):
    return Household(nursery)


@pytest.fixture
async def louis(household):
    """The only sibling of a game that has just begun."""
    (sibling,) = await household.start("Louis")
    return sibling
