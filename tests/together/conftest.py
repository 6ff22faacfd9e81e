import pytest
import trio
import trio.testing

from tests.together.town import Town, inline


@pytest.fixture
async def town(nursery, monkeypatch):
    # pytest-trio takes a clock only from the test's own arguments.
    assert isinstance(trio.lowlevel.current_clock(), trio.testing.MockClock), "add autojump_clock"
    monkeypatch.setattr(trio.to_thread, "run_sync", inline)
    return Town(nursery)
