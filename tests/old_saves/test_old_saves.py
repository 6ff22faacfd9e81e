"""Each `version-N` is a data folder as that version of the format left it. Never edit one."""

import json
from pathlib import Path

import pytest

from persistence.format import lawn
from persistence.format.migrations import VERSION
from rules.grass.lawn import Lawn
from tests.persistence.memory_disk import MemoryDisk
from tests.persistence.player import DATA, SAVES, Player, edited, game_on

HERE = Path(__file__).parent
OLD_SAVE = (HERE / "version-0/save.json").read_bytes()


def disk_of(version):
    disk, folder = MemoryDisk(), HERE / f"version-{version}"
    for file in folder.rglob("*"):
        if file.is_file():
            disk.put(DATA / file.relative_to(folder), file.read_bytes())
    return disk


@pytest.mark.parametrize("version", range(VERSION + 1))
def test_a_save_of_every_version_loads_and_saves_again(version):
    player = Player(disk_of(version))
    [polaroid] = player.checked()
    game = player.play(polaroid.id)
    player.fridge.save(game, None)
    assert player.play(polaroid.id) == game
    assert player.fridge.restore(polaroid.id).game == game


def test_version_1_is_at_the_door_of_a_mown_lawn():
    fridge = Player(disk_of(1)).fridge
    loaded = fridge.load_newest()
    game = loaded.game
    assert fridge.photo(loaded.save_id)
    assert (game.name, game.point) == ("The Lawn Rangers", "job")
    assert (game.session.place, game.session.spot, game.clock.day) == ("higgins", "door", 1)
    assert Lawn("higgins", game.lawns.lawns["higgins"]).cut > 0.5


def test_version_1_keeps_its_money_tools_and_bookings():
    disk = disk_of(1)
    file = SAVES / "brm8q4/save.json"
    old = json.loads(disk.read(file, 2**20))
    disk.put(file, edited(disk.read(file, 2**20), "clock.day", 5))
    game = Player(disk).fridge.load_newest().game
    assert (game.purse.money, game.purse.owned) == (old["work"]["money"], ())
    assert game.work.reputation == old["work"]["reputation"]
    assert list(game.shed.tools_along) == old["lawns"]["tools_along"] != []
    assert [(job.client, job.slot) for job in game.work.bookings] == [("parkers", (5, 750))]


def test_version_2_has_a_company_with_its_wear_and_its_mud():
    game = Player(disk_of(2)).fridge.load_newest().game
    assert (game.purse.company, game.purse.owned) == ("Blade & Co", ("blower",))
    assert (game.difficulty.title, len(game.household.prints)) == ("Harold's Way", 12)
    assert game.shed.wear["petrol_mower"].sharp == pytest.approx(0.52, abs=0.01)


def test_the_old_save_joins_the_fridge_and_the_original_is_kept():
    disk = disk_of(0)
    game = Player(disk).fridge.load_newest().game
    assert (game.name, game.session.siblings) == ("The old save", ("Mia", "Théo"))
    assert (game.clock.day, game.clock.minute, game.purse.money) == (9, 615.5, 310)
    # Two siblings had a van before there was a store to sell it.
    assert game.purse.owned == ("van",)
    assert disk.files(DATA)["save.json"] == OLD_SAVE


def test_the_old_save_is_looked_for_at_every_start_and_imported_once():
    disk = MemoryDisk()
    Player(disk)
    disk.put(DATA / "save.json", b"\xef\xbb\xbf" + OLD_SAVE.replace(b"\n", b"\r\n"))
    Player(disk)
    [polaroid] = Player(disk).glance()
    Player(disk).fridge.discard(polaroid.id)
    assert Player(disk).glance() == ()


def test_the_old_lawns_that_read_come_along():
    disk, grass = disk_of(0), game_on(3).lawns.lawns["home"]
    disk.put(DATA / "lawns/home.lawn", lawn.encode(grass))
    disk.put(DATA / "lawns/higgins.lawn", b"garbage")
    assert Player(disk).fridge.load_newest().game.lawns.lawns == {"home": grass}


@pytest.mark.parametrize("broken", [b"", b"{}", edited(OLD_SAVE, "minute", float("nan"))])
def test_an_old_save_that_does_not_read_is_left_until_it_is_mended(broken, caplog):
    disk = MemoryDisk()
    disk.put(DATA / "save.json", broken)
    Player(disk)
    assert "The old save was not imported" in caplog.text
    assert (disk.entries(SAVES), disk.files(DATA)["save.json"]) == ({}, broken)
    disk.put(DATA / "save.json", OLD_SAVE)
    assert len(Player(disk).glance()) == 1
