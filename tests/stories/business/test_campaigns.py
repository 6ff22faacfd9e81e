"""Whole campaigns, played by bots with a player's commands."""

import statistics

from benchmarks.campaigns.bots import GEAR, Careful, Idle, Sloppy, campaign
from rules.ground.places import CLIENTS


def test_a_careful_player_alone_reaches_the_birthday_in_eight_to_twelve_days():
    record = campaign(Careful, 1, 1, ("fuel", "blade", *GEAR, "cottage"), 12)
    assert 8 <= (record.birthday or 0) <= 12
    assert 5 <= statistics.median(job.played_s for job in record.jobs) / 60 <= 7
    assert {job.paid.client for job in record.jobs} == CLIENTS.keys()
    assert [job for job in record.jobs if job.paid.penalty or job.paid.grade not in "SA"] == []


def test_sloppy_and_idle_siblings_are_poorer_but_never_stuck():
    sloppy, idle = (campaign(kind, 1, 2, ("fuel",), 4) for kind in (Sloppy, Idle))
    assert (idle.money, idle.reputation, idle.jobs) == (-20, 10, [])
    assert sloppy.money > idle.money and len(sloppy.jobs) >= 3
