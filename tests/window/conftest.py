import shutil

import pytest

from tests.window.desk import x_server


@pytest.fixture
def display(request):
    """A test may give the size of the screen as an indirect parameter."""
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("needs Xvfb and xdotool")
    with x_server(getattr(request, "param", "1280x720")) as name:
        yield name
