import pytest

from tests.persistence.memory_disk import MemoryDisk
from tests.persistence.player import Player


@pytest.fixture
def disk():
    return MemoryDisk()


@pytest.fixture
def player(disk):
    return Player(disk)
