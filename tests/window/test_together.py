from tests.window.desk import Desk, wait_for

ON_LOOPBACK = ("--bind", "127.0.0.1", "--port", "0")


def test_a_guest_pastes_an_invite_plays_and_is_sent_home(display, tmp_path):
    for name in ("host", "guest"):
        (tmp_path / name).mkdir()
    with Desk(display, tmp_path / "host", *ON_LOOPBACK) as host:
        host.share_the_screen("host", left=0)
        with Desk(display, tmp_path / "guest", *ON_LOOPBACK) as guest:
            guest.share_the_screen("guest", left=640)
            meet_in_the_room(host, guest)

            guest.take_the_keyboard()
            guest.console("goto", "portrait")
            guest.settle()
            guest.press("e")
            assert guest.wait_until_sent("PortraitSpoke")["sibling"] == 1
            guest.wait_until_sent("PhotoArrived", 2)
            assert host.console("saves")["saves"][0]["siblings"] == ["Louis", "Mia"]

            host.take_the_keyboard()
            host.press("Escape", "Up", "Up", "Return")
            host.settle()
            assert not host.state["paused"]
            assert not host.sent("LeaveGame"), "the warning comes first"
            host.press("Up", "Return")
            assert "host" in guest.wait_until_sent("SentToTitle")["reason"]
            assert not guest.console("saves")["saves"]


def meet_in_the_room(host, guest):
    host.take_the_keyboard()
    host.press("Return", "Return", "Return")
    host.wait_until_sent("GameLoaded")
    host.press("Down", "Return")
    host.wait_until_sent("GameOpened")
    host.press("Return")
    host.settle()

    guest.take_the_keyboard()
    guest.press("Down", "Down", "Return", "ctrl+v", "Tab")
    guest.type("Mia")
    guest.press("Return")
    guest.wait_until_sent("GameJoined")
    guest.press("Return")
    wait_for(lambda: host.sent("RoomView")[-1]["seats"][-1]["ready"])

    host.take_the_keyboard()
    host.press("Up", "Return")
    guest.wait_until_sent("Saved")
