import os
import subprocess
import sys

from tests.window.desk import RUN_PY


def start(tmp_path, **env):
    command = [sys.executable, RUN_PY, "--data-dir", tmp_path]
    return subprocess.run(command, env={**os.environ, **env}, capture_output=True, text=True)


def test_old_opengl_gets_one_sentence(display, tmp_path):
    ended = start(tmp_path, DISPLAY=display, MESA_GL_VERSION_OVERRIDE="3.0")
    (sentence,) = ended.stderr.splitlines()
    assert "OpenGL 3.3" in sentence
    assert ended.returncode


def test_no_display_gets_one_sentence(display, tmp_path):
    ended = start(tmp_path, DISPLAY="")
    (sentence,) = ended.stderr.splitlines()
    assert "no display" in sentence
    assert ended.returncode
