"""Real processes, over real sockets on loopback."""

import base64
import json
import socket

import pytest

from net.invites import read_invite
from tests.commands.running import Game, replies, run

ON_LOOPBACK = ("--bind", "127.0.0.1", "--port", "0")


def logged(folder):
    folder.mkdir()
    return Game(folder, *ON_LOOPBACK, "--trace", folder / "trace", "--record", folder / "replay")


def test_two_processes_save_come_back_and_write_no_secret_into_a_trace_or_replay(tmp_path):
    with logged(tmp_path / "host") as host:
        host.say("new Test Louis")
        invite = host.say("open")["invite"]
        with logged(tmp_path / "guest") as guest:
            guest.say(f"join {invite} Mia")
            guest.say("use portrait")
            guest.say("until Saved")
            host.say("leave")
            assert "host has left" in guest.say("until SentToTitle")["event"]["reason"]
        host.say("continue")
        with Game(tmp_path / "guest", "-netjoin", host.say("open")["address"]) as guest:
            assert guest.say("state")["me"] == "Mia"
            assert guest.say("saves")["saves"] == []
            guest.kill()
        assert host.say("until SiblingLeft")["event"]["name"] == "Mia"

    secrets = [read_invite(invite).token, invite.rpartition("/")[2].encode()]
    for side in ("host", "guest"):
        file = tmp_path / side / "profile.json"
        assert file.stat().st_mode & 0o077 == 0
        profile = json.loads(file.read_text())
        secrets += [base64.b64decode(profile[key]) for key in ("secret", "certificate")]
    for side in ("host", "guest"):
        written = b"".join((tmp_path / side / name).read_bytes() for name in ("trace", "replay"))
        assert b"PortraitSpoke" in written
        for secret in filter(None, secrets):
            for spelling in (secret, secret.hex().encode(), base64.b64encode(secret)):
                assert spelling not in written
        assert replies(run("--replay", tmp_path / side / "replay", "--display", "none"))


@pytest.mark.parametrize("own", ["127.0.0.1", "::1"])
def test_nethost_opens_at_once_and_a_killed_host_sends_its_guest_home(tmp_path, own):
    try:
        socket.create_server((own, 0), family=socket.getaddrinfo(own, 0)[0][0]).close()
    except OSError:
        pytest.skip(f"this machine has no {own}")
    with (
        Game(tmp_path / "host", "--bind", own, "--port", "0", "-nethost") as host,
        Game(tmp_path / "guest", "-netjoin", host.say("open")["invite"]) as guest,
    ):
        assert len(guest.say("state")["siblings"]) == 2
        host.kill()
        assert "lost" in guest.say("until SentToTitle")["event"]["reason"]


def test_a_port_in_use_and_an_address_with_nobody_there_are_said_so(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        with Game(tmp_path, "--bind", "127.0.0.1", "--port", port) as game:
            game.say("new Test")
            assert "in use" in game.ask("open")["error"]
            game.say("leave")
            taken.close()
            assert "Nobody is there" in game.ask(f"join 127.0.0.1:{port}")["error"]
