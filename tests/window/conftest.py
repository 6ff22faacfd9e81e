import shutil

import pytest

from tests.window.desk import x_server


@pytest.fixture
def display():
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("needs Xvfb and xdotool")
    with x_server() as name:
        yield name
