"""`--demo`: a day that plays itself, as a console script."""

import shlex
from collections.abc import AsyncGenerator
from pathlib import Path

DAY = """
new "The Lawn Rangers"
use portrait
wait 1
screenshot 1-grandma
ride higgins
wait 12
screenshot 2-the-ride
skip
until Arrived
mow 55
screenshot 3-mowing
mow 100
use door
wait 1
screenshot 4-paid
ride parkers
skip
until Arrived
mow 100
use door
ride home
skip
until Arrived
mow 60
screenshot 5-home
use bed
until DayStarted
until Saved
wait 1.5
screenshot 6-the-next-morning
state
"""


async def demo_lines(pictures: Path | None) -> AsyncGenerator[str]:
    for line in DAY.splitlines():
        if not line.startswith("screenshot "):
            yield line
        elif pictures:
            yield shlex.join(["screenshot", str(pictures / f"{line.split()[1]}.png")])
