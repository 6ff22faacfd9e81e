"""Every operation of a save fails in turn, and then every operation of the recovery after it."""

import copy
import errno
import itertools
import random
from contextlib import suppress

import pytest

from persistence.data_folder import DataFolderError
from persistence.refusals import RefusedError
from persistence.shelf import Shelf
from tests.persistence.memory_disk import Killed, MemoryDisk, failure
from tests.persistence.player import DATA, NAME, SAVES, Player, edited, game_on, png_on
from tests.persistence.wholeness import day_recovered, day_shown

ID = "slot"
# A first save, a first backup, and a save that drops the oldest backup.
DAYS_BEFORE = pytest.mark.parametrize("before", [0, 1, 4])


class Trap:
    """Springs at the nth operation, and if `lasting` at every one after it."""

    def __init__(self, nth, error, lasting):
        self.left, self.error, self.lasting = nth, error, lasting
        self.sprung = False

    def __call__(self, operation, path):
        self.left -= 1
        if self.left == -1 or (self.sprung and self.lasting):
            self.sprung = True
            raise copy.copy(self.error)


FAULTS = {
    "kill": (Killed(), True),
    "one error": (failure(errno.EIO), False),
    "dead disk": (failure(errno.EIO), True),
}
EACH_FAULT = pytest.mark.parametrize("fault", FAULTS)


def each_failure(disk, act, fault):
    """The disk after `act` has met the fault at each operation, and whether it claimed success."""
    for nth in itertools.count():
        trial, finished = disk.after_kill(), False
        trial.fault = trap = Trap(nth, *FAULTS[fault])
        with suppress(Killed, OSError, RefusedError, DataFolderError):
            act(trial)
            finished = True
        yield trial.after_kill(), finished
        if not trap.sprung:
            assert finished
            return


def aftermaths(disk, mixtures):
    """With the power on, with nothing unsynced left, and with some of it left."""
    yield disk.after_kill()
    yield disk.after_power_cut()
    dice = random.Random(1)
    for _ in range(mixtures):
        yield disk.after_power_cut(lambda: dice.random() < 0.3)


def shelf_on(disk):
    return Shelf(disk, SAVES, DATA / "locks")


def save(disk, day):
    shelf = shelf_on(disk)
    with shelf.holding(ID):
        shelf.write(ID, game_on(day), png_on(day), None)


def recover(disk):
    shelf_on(disk).recover_all()


def recovered_day(disk):
    recover(disk)
    return day_recovered(shelf_on(disk), ID)


def saved_for(days):
    disk = MemoryDisk()
    Player(disk)
    for day in range(1, days + 1):
        save(disk, day)
    return disk


@DAYS_BEFORE
@EACH_FAULT
def test_a_save_cut_off_anywhere_leaves_the_old_or_the_new_and_can_go_on(before, fault):
    seen = set()
    for disk, finished in each_failure(saved_for(before), lambda d: save(d, before + 1), fault):
        for after in aftermaths(disk, mixtures=4):
            day = day_shown(shelf_on(after), ID)
            assert day in ([before + 1] if finished else [before, before + 1])
            assert recovered_day(after.after_kill()) == day
            seen.add(day)
        day = day_shown(shelf_on(disk), ID)
        save(disk, day + 1)
        assert recovered_day(disk.after_power_cut()) == day + 1
    assert seen == {before, before + 1}


@DAYS_BEFORE
def test_a_save_that_reports_an_error_has_not_replaced_the_last(before):
    failures = each_failure(saved_for(before), lambda d: save(d, before + 1), "one error")
    days = [(recovered_day(disk), finished) for disk, finished in failures]
    assert set(days) == {(before, False), (before + 1, True)}


@DAYS_BEFORE
@pytest.mark.parametrize("fault", ["kill", "one error"])
def test_a_recovery_cut_off_anywhere_is_finished_by_the_next(before, fault):
    def try_to_recover(disk):
        with suppress(OSError):
            recover(disk)

    tried = set()
    for killed, finished in each_failure(saved_for(before), lambda d: save(d, before + 1), "kill"):
        for first in aftermaths(killed, mixtures=0):
            if (state := first.shape()) in tried:
                continue
            tried.add(state)
            found = day_shown(shelf_on(first), ID)
            for second, _ in each_failure(first, try_to_recover, fault):
                assert recovered_day(second.after_kill()) == found
                day = recovered_day(second.after_power_cut())
                assert day in ([before + 1] if finished else [before, before + 1])
    assert len(tried) > 10


@EACH_FAULT
def test_a_rename_cut_off_anywhere_leaves_one_name_or_the_other(fault):
    def rename(disk):
        Player(disk).fridge.rename(ID, "Blade Runners")

    for disk, finished in each_failure(saved_for(2), rename, fault):
        for after in aftermaths(disk, mixtures=1):
            player = Player(after)
            [polaroid] = player.checked()
            assert polaroid.name in (["Blade Runners"] if finished else [NAME, "Blade Runners"])
            assert player.glance()[0].name == polaroid.name
            assert player.play(ID) == game_on(2, polaroid.name)


@EACH_FAULT
def test_a_save_is_thrown_away_whole_or_not_at_all(fault):
    for disk, finished in each_failure(saved_for(2), lambda d: Player(d).fridge.discard(ID), fault):
        for after in aftermaths(disk, mixtures=1):
            assert recovered_day(after) in ([0] if finished else [0, 2])


@EACH_FAULT
def test_a_restore_cut_off_anywhere_never_touches_the_torn_save(fault):
    torn = saved_for(2)
    torn.put(SAVES / ID / "save.json", b"garbage")
    for disk, finished in each_failure(torn, lambda d: Player(d).fridge.restore(ID), fault):
        after = disk.after_power_cut()
        others = [polaroid for polaroid in Player(after).checked() if polaroid.id != ID]
        assert after.files(SAVES / ID) == torn.files(SAVES / ID)
        assert len(others) in ([1] if finished else [0, 1])
        for polaroid in others:
            assert (polaroid.status, polaroid.day) == ("ok", 1)
            # A photo that cannot be read does not stand in the way.
            album = after.files(SAVES / polaroid.id / "album")
            assert album.items() <= torn.files(SAVES / ID / "album").items()
            assert len(album) in ([1, 2] if fault == "one error" else [2])


@EACH_FAULT
def test_the_old_save_is_imported_exactly_once_whatever_cuts_the_import_off(fault):
    old = saved_for(0)
    old.put(DATA / "save.json", b'{"day": 9, "minute": 600, "money": 7, "siblings": ["Mia"]}')
    for disk, _ in each_failure(old, Player, fault):
        for after in aftermaths(disk, mixtures=1):
            assert [(p.name, p.status) for p in Player(after).checked()] == [("The old save", "ok")]


@EACH_FAULT
def test_a_setting_cut_off_anywhere_costs_no_other(fault):
    def change(disk):
        Player(disk).folder.settings.change("invert_y", "true")

    before = saved_for(0)
    Player(before).folder.settings.change("field_of_view", "90")
    for disk, finished in each_failure(before, change, fault):
        for after in aftermaths(disk, mixtures=1):
            settings = Player(after).folder.settings.read()
            assert settings.field_of_view == 90
            assert settings.invert_y or not finished


def test_a_newer_games_unfinished_swap_is_left_for_it_to_finish():
    disk = saved_for(2)
    for name, data in disk.files(SAVES / ID).items():
        newer = edited(data, "version", 99) if name == "save.json" else data
        disk.put(SAVES / f"{ID}.new" / name, newer)
    before = disk.files(SAVES)
    assert Player(disk).statuses() == {ID: "newer"}
    assert disk.files(SAVES) == before


def test_the_power_cut_takes_what_was_not_synced(disk):
    disk.put(DATA / "kept", b"old")
    disk.write(DATA / "kept", b"new")
    disk.write(DATA / "unlisted", b"synced")
    disk.sync_file(DATA / "unlisted")
    assert disk.after_kill().files(DATA) == {"kept": b"new", "unlisted": b"synced"}
    assert disk.after_power_cut().files(DATA) == {"kept": b"old"}
