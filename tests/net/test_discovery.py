"""Multicast is sent only inside a network namespace that the test makes."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

OWN_NETWORK = ["unshare", "--user", "--map-root-user", "--net"]
WIRING = "ip link set lo up multicast on && ip addr add 192.168.77.1/24 dev lo"
TWO_GAMES = """
import json, sys
from pathlib import Path
from tests.commands.running import Game

with Game(Path(sys.argv[1], "host")) as host, Game(Path(sys.argv[1], "guest")) as guest:
    host.say('new "Mow Money" Louis')
    closed = guest.say("games")["games"]
    host.say("open")
    listed = next(filter(None, (guest.say("games")["games"] for _ in range(10))), [])
    print(json.dumps([closed, listed]))
"""


def test_an_open_game_is_listed_and_a_closed_one_is_not(tmp_path):
    tools = shutil.which("unshare") and shutil.which("ip")
    if not tools or subprocess.run([*OWN_NETWORK, "sh", "-c", WIRING]).returncode:
        pytest.skip("needs a network namespace of its own")
    command = [*OWN_NETWORK, "sh", "-c", f'{WIRING} && exec "$@"', "sh", sys.executable]
    output = subprocess.check_output(
        [*command, "-c", TWO_GAMES, tmp_path], cwd=Path(__file__).parents[2]
    )
    game = {"name": "Mow Money", "host": "Louis", "address": "192.168.77.1:47310"}
    assert json.loads(output) == [[], [game]]
