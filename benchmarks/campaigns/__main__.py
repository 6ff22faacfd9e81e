"""Plays campaigns over many seeds, and prints the tables of docs/business.md.

`python -m benchmarks.campaigns [SEEDS]`. Each seed takes about ten minutes of one core.
"""

import statistics
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from benchmarks.campaigns.bots import GEAR, Careful, Idle, Sloppy, campaign
from render.wording import dollars
from rules.business.wares import BLADE, FUEL, SUPPLIES, WARES
from rules.grass.tools import BLOWER, RIDE_ON
from rules.ground.places import COTTAGE, VAN

EVERYTHING = (*SUPPLIES, *GEAR, COTTAGE)
GIVES_UP_DAYS = 20
PLAYERS = {
    "Careful, alone, buys all the gear": (Careful, 1, EVERYTHING),
    "Careful, alone, no van or ride-on": (Careful, 1, (*SUPPLIES, *GEAR[:-2], COTTAGE)),
    "Careful, alone, only fuel and blades": (Careful, 1, (*SUPPLIES, COTTAGE)),
    "Careful, two": (Careful, 2, EVERYTHING),
    "Careful, three": (Careful, 3, EVERYTHING),
    "Careful, four": (Careful, 4, EVERYTHING),
    "Sloppy, alone": (Sloppy, 1, (FUEL, BLOWER, COTTAGE)),
    "Sloppy, four": (Sloppy, 4, (FUEL, BLOWER, COTTAGE)),
    "Idle, alone": (Idle, 1, ()),
    "Idle, four": (Idle, 4, ()),
}
# Each is added to those before it. The van is bought to carry the ride-on.
LADDER = ((FUEL,), (BLADE,), *((ware,) for ware in GEAR[:-2]), (VAN, RIDE_ON))
WORTH_DAYS = 20


def money(amount):
    return dollars(round(amount))


def spread(numbers, form="{:.0f}".format):
    low, middle, high = (form(f(numbers)) for f in (min, statistics.median, max))
    return middle if low == high else f"{middle} ({low} to {high})"


def players(pool, seeds):
    print("| Player | Birthday, day | Hours | Jobs | Minutes a job | Grades | Money at the end |")
    for name, (kind, siblings, shopping) in PLAYERS.items():
        plays = [pool.submit(campaign, kind, s, siblings, shopping, GIVES_UP_DAYS) for s in seeds]
        records = [play.result() for play in plays]
        ended = [record for record in records if record.birthday]
        jobs = [job for record in records for job in record.jobs]
        grades = Counter(job.paid.grade for job in jobs).most_common(2)
        days = [spread([record.birthday for record in ended])] if ended else []
        days += [f"{len(records) - len(ended)} not by {GIVES_UP_DAYS}"] * (ended != records)
        cells = (
            "; ".join(days),
            spread([r.birthday_played_s / 3600 for r in ended], "{:.1f}".format) if ended else "",
            spread([len(record.jobs) for record in records]),
            f"{statistics.median(job.played_s / 60 for job in jobs):.1f}" if jobs else "",
            ", ".join(f"{grade} {count / len(jobs):.0%}" for grade, count in grades),
            spread([record.money for record in records], money),
        )
        print(f"| {name} | {' | '.join(cells)} |", flush=True)


def worth(pool, seeds):
    def money_with(shopping):
        plays = [pool.submit(campaign, Careful, seed, 1, shopping, WORTH_DAYS) for seed in seeds]
        return [play.result().money for play in plays]

    print(f"\n| Bought | Price | More money on day {WORTH_DAYS} than without it, price paid |")
    shopping, before = (), money_with(())
    for wares in LADDER:
        shopping += wares
        without, before = before, money_with(shopping)
        gains = [rich - poor for rich, poor in zip(before, without, strict=True)]
        titles = " and ".join(WARES[ware].title for ware in wares).capitalize()
        price = sum(WARES[ware].price for ware in wares)
        print(f"| {titles} | ${price} | {spread(gains, money)} |", flush=True)


if __name__ == "__main__":
    seeds = range(1, 1 + (int(sys.argv[1]) if sys.argv[1:] else 4))
    with ProcessPoolExecutor() as pool:
        worth(pool, seeds)
        players(pool, seeds)
