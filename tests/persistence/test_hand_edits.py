"""Whatever edit the reader lets through, the real game must be able to play and save."""

import pytest

from messages.saves import Saved
from tests.persistence.player import SAVES, Player, edited

EDITS = {
    "the last moment of the day": {"clock.minute": 1559.999},
    "centuries on": {"clock.day": 1_000_000, "clock.played_s": 9e9},
    "deep in debt": {"purse.money": -(10**12), "work.reputation": 10},
    "no lawns and no bookings": {"lawns.lawns": [], "work.bookings": []},
    "tools along at home": {"shed.tools_along": ["trimmer"], "session.spot": "lawn"},
    "a ride-on and no van": {"purse.owned": ["ride_on"], "shed.tools_along": ["ride_on"]},
    "wear on a tool not owned": {"shed.wear": {"ride_on": {"fuel": 0}, "trimmer": {"sharp": 0}}},
    "in bed at a house not owned": {"session.place": "villa", "household.hung": ["cottage"]},
    "four namesakes on the sofa": {"session.siblings": ["Mia"] * 4, "session.spot": "sofa"},
    "at a door with no tools": {"session.place": "parkers", "session.spot": "door"},
    "a line she never said": {"portrait.last_line": "{0} %s", "phone.scolding_due": True},
}


@pytest.mark.parametrize("edit", EDITS)
async def test_an_odd_but_valid_edit_plays_on(household, edit):
    disk = household.disk
    save_id = Player(disk).make()
    file = SAVES / save_id / "save.json"
    for path, value in EDITS[edit].items():
        disk.put(file, edited(disk.read(file, 2**20), path, value))
    host = household.host
    await host.load(save_id)
    await household.pass_time(game_minutes=2)
    if host.me.place != "home":
        await host.travel("home")
    await host.use("portrait")
    await host.player.until_saved()
    assert (await host.heard(Saved))[-1].message.reason == "portrait"
