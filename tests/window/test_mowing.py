from tests.window.desk import Desk, wait_for


def test_the_jungle_stalls_the_mower_until_the_bar_is_squeezed_again(display, tmp_path):
    with Desk(display, tmp_path) as desk:
        desk.console("new", "Stallers")
        desk.share_the_screen("Mowing", 0)
        desk.take_the_keyboard()
        desk.console("use", "petrol_mower")
        desk.settle()
        with desk.holding("w", "d"):
            wait_for(lambda: desk.state["pose"]["y"] < 8.4)
        desk.come_to_rest()
        with desk.holding("Right"):
            wait_for(lambda: desk.state["pose"]["heading"] > 232)
        with desk.holding("w"):
            with desk.holding("space"):
                desk.wait_until_sent("Stalled")
                desk.come_to_rest()
                cut = desk.state["lawn"]["cut"]
            wait_for(lambda: not desk.sent("Move")[-1]["working"])
            with desk.holding("space"):
                wait_for(lambda: desk.state["lawn"]["cut"] > cut)
