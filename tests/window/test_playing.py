import math

from rules.calendar import BEATS_PER_S
from rules.saving import WORTH_A_WARNING_S
from tests.window.desk import Desk, wait_for


def test_a_newcomer_saves_mows_quits_and_continues(display, tmp_path):
    with Desk(display, tmp_path) as desk:
        desk.share_the_screen("Grandma's Lawn", 0, size=(640, 360))
        desk.take_the_keyboard()
        desk.xdotool("mousemove", 630, 10)
        desk.wait_until_sent("SavesListed")
        desk.press("Return")
        desk.type("Mow & Co")
        desk.press("Return", "Return")
        desk.wait_until_sent("GameLoaded")
        desk.press("Return")
        desk.wait_until_sent("Saved")
        assert not desk.sent("OpenGame"), "Start alone never listens"
        assert [save["name"] for save in desk.console("saves")["saves"]] == ["Mow & Co"]
        assert not desk.sent("Move"), "nobody has touched the controls"

        woke = desk.state["pose"]
        with desk.holding("w"):
            wait_for(lambda: desk.state["pose"]["x"] > woke["x"] + 0.5)
        desk.come_to_rest()
        desk.face(180)

        desk.console("goto", "portrait")
        desk.settle()
        desk.press("e")
        saved = desk.wait_until_sent("Saved", 2)
        assert saved["reason"] == "portrait"
        assert all(photo["pixels"] for photo in desk.sent("PhotoTaken"))
        at_portrait = desk.state["pose"]

        desk.console("goto", "petrol_mower")
        desk.settle()
        desk.press("e")
        wait_for(lambda: desk.state["holding"] == "petrol_mower")
        stall_in_the_jungle_and_start_again(desk)
        desk.console("ride", "higgins")
        desk.settle()
        desk.press("f")
        desk.wait_until_sent("Arrived")
        desk.console("goto", "petrol_mower")
        desk.settle()
        desk.press("e")
        wait_for(lambda: desk.state["holding"] == "petrol_mower")
        desk.come_to_rest()
        desk.face(45)
        desk.xdotool("mousedown", 1)
        with desk.holding("w"):
            wait_for(lambda: desk.state["lawn"]["cut"] > 0.004)
        desk.xdotool("mouseup", 1)

        wait_for(lambda: played_s(desk) > saved["played_s"] + WORTH_A_WARNING_S + 1)
        desk.press("Escape")
        wait_for(lambda: desk.state["paused"])
        desk.press("Up", "Return")
        desk.settle()
        assert not desk.sent("Quit"), "the warning comes first"
        desk.press("Up", "Return")
        assert desk.game.wait() == 0

    with Desk(display, tmp_path) as desk:
        desk.settle()
        desk.wait_until_sent("SavesListed")
        desk.press("Return")
        desk.wait_until_sent("GameLoaded")
        desk.press("Return")
        desk.wait_until_sent("GameStarted")
        state = desk.state
        assert (state["place"], state["near"]) == ("home", "portrait")
        assert math.isclose(state["pose"]["y"], at_portrait["y"], abs_tol=1)


def stall_in_the_jungle_and_start_again(desk):
    desk.settle()
    with desk.holding("w", "d"):
        wait_for(lambda: desk.state["pose"]["y"] < 8.4)
    desk.come_to_rest()
    desk.face(262)
    with desk.holding("w"):
        with desk.holding("space"):
            desk.wait_until_sent("Stalled")
            desk.come_to_rest()
            cut = desk.state["lawn"]["cut"]
        wait_for(lambda: not desk.sent("Move")[-1]["working"])
        with desk.holding("space"):
            wait_for(lambda: desk.state["lawn"]["cut"] > cut)
    desk.come_to_rest()


def played_s(desk):
    return desk.sent("ClockView")[-1]["played_beats"] / BEATS_PER_S


def test_the_fridge_renames_and_throws_away(display, tmp_path):
    with Desk(display, tmp_path) as desk:
        for name in ("Older", "Newer"):
            desk.console("new", name)
        desk.console("leave")
        desk.wait_until_sent("SavesListed", 2)
        desk.press("Down", "Down", "Return")
        desk.wait_until_sent("PhotoFetched", 2)

        desk.press("Right", "Return", "Down", "Return")
        desk.type("a/b {0} %s")
        desk.press("Return")
        wait_for(lambda: names(desk) == ["Newer", "a/b {0} %s"])
        desk.settle()
        desk.press("Escape")
        desk.settle()

        desk.click(210, 220)
        desk.settle()
        desk.press("Down", "Down", "Return", "Return")
        desk.settle()
        assert not desk.sent("DiscardSave"), "the safe answer has the focus"
        desk.press("Return", "Up", "Return")
        wait_for(lambda: names(desk) == ["a/b {0} %s"])

        desk.xdotool("search", "--name", "Grandma", "windowsize", 1, 1)
        desk.settle()
        desk.xdotool("search", "--name", "Grandma", "windowunmap")
        desk.console("continue")
        desk.console("use", "portrait")
        desk.wait_until_sent("PhotoTaken", 3)
        assert desk.sent("PhotoTaken")[-1]["pixels"], "a hidden window still takes photos"


def names(desk):
    return [save["name"] for save in desk.console("saves")["saves"]]
