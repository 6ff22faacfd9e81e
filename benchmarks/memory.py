"""The resident memory of a game that is drawn in every place on each of ten days. Linux only."""

import re
import tempfile
from pathlib import Path

from rules.ground.places import HOME, PLACES
from tests.commands.running import Game

DAYS = 10


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        Game(folder, "--fake-time", "--display", "offscreen", "--seed", "1") as game,
    ):
        look = f"screenshot {folder}/screen.png"
        game.say("new Timed")
        for day in range(1, DAYS + 1):
            for place in (*sorted(PLACES.keys() - {HOME}), HOME):
                for line in (f"ride {place}", "wait 5", look, "until Arrived", look):
                    game.say(line)
            for line in ("mow 60", look, "use bed", "until DayStarted", look):
                game.say(line)
            status = Path(f"/proc/{game.pid}/status").read_text("utf-8")
            now_kb, peak_kb = (re.search(rf"{k}:\s*(\d+)", status)[1] for k in ("VmRSS", "VmHWM"))
            print(f"day {day:2}: {int(now_kb) / 1024:.0f} MB, at most {int(peak_kb) / 1024:.0f}")


if __name__ == "__main__":
    main()
