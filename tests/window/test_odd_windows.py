import numpy as np
import pytest

from tests.window.desk import Desk, scale_the_display, wait_for

HIGHLIGHTER = (255, 229, 115)


def highlighted(desk):
    """The middle of the highlighter's stroke, which marks the menu item with the focus."""
    picture = desk.picture()
    lower_left = np.zeros(picture.shape[:2], bool)
    lower_left[len(picture) // 2 :, : picture.shape[1] // 3] = True
    rows, columns = np.nonzero((abs(picture - HIGHLIGHTER).max(axis=2) < 12) & lower_left)
    return len(rows) > 100 and (int(np.median(columns)), int(np.median(rows)))


def click_where_quit_is_drawn(desk):
    desk.xdotool("mousemove", 2, 2)
    # The title's rows move once it knows that there is a save to continue.
    desk.settle()
    desk.wait_until_sent("SavesListed", len(desk.sent("ListSaves")))
    first = wait_for(lambda: highlighted(desk))
    desk.press("Up")
    last = wait_for(lambda: (now := highlighted(desk)) and now[1] > first[1] * 1.3 and now)
    desk.press("Down")
    wait_for(lambda: (now := highlighted(desk)) and now[1] < first[1] * 1.05)
    desk.click(*last)
    assert desk.game.wait(30) == 0


@pytest.mark.parametrize("display", ["2560x1440"], indirect=True)
def test_clicks_land_on_a_display_scaled_to_200_percent(display, tmp_path):
    scale_the_display(display, 200)
    with Desk(display, tmp_path) as desk:
        assert desk.picture().shape == (1440, 2560, 3)
        click_where_quit_is_drawn(desk)


def test_a_game_goes_on_at_1x1_and_minimised_and_clicks_land_afterwards(display, tmp_path):
    with Desk(display, tmp_path) as desk:
        desk.console("new", "Small")
        desk.console("set", "anti_aliasing", "on")
        window = desk.xdotool("search", "--name", "Grandma").strip()
        desk.xdotool("windowsize", window, 1, 1)
        wait_for(lambda: desk.picture().shape == (1, 1, 3))
        desk.xdotool("windowunmap", "--sync", window)
        minute = desk.state["minute"]
        wait_for(lambda: desk.state["minute"] > minute)

        desk.console("set", "anti_aliasing", "off")
        desk.xdotool("windowsize", window, 900, 640, "windowmap", "--sync", window)
        wait_for(lambda: desk.picture().shape == (640, 900, 3))
        assert desk.picture().std() > 20
        desk.console("leave")
        desk.xdotool("windowfocus", "--sync", window)
        click_where_quit_is_drawn(desk)
